// Package files reads files within a limit and writes them whole or not at all.
package files

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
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

// IsRegular reports whether a path leads to a plain file: not to a folder, a pipe or nothing.
func IsRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Exists reports whether a name is taken, if only by a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Resolved returns a path made absolute and, if it leads anywhere, free of symbolic links.
func Resolved(path string) string {
	absolute, _ := filepath.Abs(path) // it fails only if the working directory is gone
	target, _ := filepath.EvalSymlinks(absolute)
	return cmp.Or(target, absolute)
}

// Same reports whether two paths lead to one file.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// Write makes a file, or replaces one by renaming a full copy over it, with the
// same mode and owner. A symbolic link stays, and its target is replaced.
func Write(path, content string) error {
	return Stream(context.Background(), path, func(w *bufio.Writer) { _, _ = w.WriteString(content) }) // w keeps the error
}

// Stream is [Write] for a content that is too large to hold. Once ctx is done it gives up,
// without waiting for content to return.
func Stream(ctx context.Context, path string, content func(*bufio.Writer)) error {
	if err := write(ctx, path, content); err != nil {
		switch err.(type) { //nolint:errorlint // only an outermost one names the temporary file
		case *fs.PathError, *os.LinkError:
			err = errors.Unwrap(err)
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func write(ctx context.Context, path string, content func(*bufio.Writer)) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o666) // less the umask
	old, err := os.Lstat(path)
	if err == nil {
		mode, err = old.Mode(), checkReplaceable(path, old)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	if err != nil {
		return err
	}

	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".snakels-%x", rand.Uint64()))
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode.Perm())
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer f.Close()
	if err := fill(ctx, f, content); err != nil {
		return err
	}
	if old != nil {
		if err := copyOwner(path, temporary); err != nil {
			return errors.New("it would get another owner")
		}
		if err := f.Chmod(mode); err != nil {
			return err
		}
	}
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	return robustio.Rename(temporary, path) // on Windows it waits a little for readers to close the file
}

func fill(ctx context.Context, f *os.File, content func(*bufio.Writer)) error {
	filled := make(chan error, 1)
	go func() {
		w := bufio.NewWriter(f)
		content(w)
		filled <- w.Flush()
	}()
	select {
	case err := <-filled:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// checkReplaceable refuses a file that a rename would replace although it should not:
// one that we may not write, or one with other hard links.
func checkReplaceable(path string, info fs.FileInfo) error {
	switch {
	case !info.Mode().IsRegular():
		return errors.New("not a regular file")
	case info.Mode()&0o200 == 0: // root may open it all the same
		return errors.New("it is read-only")
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	links, err := hardLinks(f)
	if links > 1 {
		return errors.New("it has other hard links, which would keep the old text")
	}
	return err
}
