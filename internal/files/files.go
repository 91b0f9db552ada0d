// Package files reads files within a limit and writes them whole or not at all.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Read returns a file's first most bytes.
func Read(path string, most int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, most))
}

// Same reports whether two paths lead to one file.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// Write replaces a file in one step, keeping its mode, or makes a new one. A
// symbolic link stays, and its target is replaced.
func Write(path, content string) error {
	if err := write(path, content); err != nil {
		if inner := errors.Unwrap(err); inner != nil {
			err = inner // drops the name of the temporary file
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func write(path, content string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o666) // less the umask
	old, err := os.Stat(path)
	switch {
	case err == nil && !old.Mode().IsRegular():
		return errors.New("not a regular file")
	case err == nil:
		mode = old.Mode()
	case !errors.Is(err, fs.ErrNotExist):
		return err
	}

	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".snakels-%x", rand.Uint64()))
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode.Perm())
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer f.Close()
	if _, err := f.WriteString(content); err != nil {
		return err
	}
	if old != nil {
		if err := f.Chmod(mode); err != nil {
			return err
		}
	}
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}
