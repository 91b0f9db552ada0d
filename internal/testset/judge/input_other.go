//go:build !linux

package judge

import (
	"io"
	"os"
)

// An input is a program's standard input: a regular file, as on a judge.
type input struct{ *os.File }

func newInput(text string) (input, error) {
	f, err := os.CreateTemp("", "snakels-input-")
	if err != nil {
		return input{}, err
	}
	in := input{f}
	if _, err = in.WriteAt([]byte(text), 0); err != nil {
		in.remove()
	}
	return in, err
}

// unread goes by the offset, which the program shares with us.
func (in input) unread() bool {
	offset, err := in.Seek(0, io.SeekCurrent)
	return err == nil && offset == 0
}

func (in input) remove() {
	in.Close()
	os.Remove(in.Name())
}
