package judge

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// An input is a program's standard input: a regular file, as on a judge. This one is in
// memory, so it is never left behind, and it has an access time however /tmp is mounted.
type input struct{ *os.File }

func newInput(text string) (input, error) {
	fd, err := unix.MemfdCreate("input", unix.MFD_CLOEXEC)
	if err != nil {
		return input{}, err
	}
	in := input{os.NewFile(uintptr(fd), "input")}
	_, err = in.WriteAt([]byte(text), 0)
	if err = errors.Join(err, unix.Futimes(fd, make([]unix.Timeval, 2))); err != nil {
		in.remove()
	}
	return in, err
}

// unread goes by the access time, since mmap and /dev/stdin leave the offset at 0.
func (in input) unread() bool {
	var stat unix.Stat_t
	return unix.Fstat(int(in.Fd()), &stat) == nil && stat.Atim.Sec == 0
}

func (in input) remove() { in.Close() }
