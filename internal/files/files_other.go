//go:build !windows

package files

import (
	"errors"
	"os"
	"syscall"
)

func hardLinks(f *os.File) (int, error) {
	var stat syscall.Stat_t
	err := syscall.Fstat(int(f.Fd()), &stat)
	return int(stat.Nlink), err
}

// copyOwner changes nothing if it need not, since some file systems refuse any change.
func copyOwner(from, to string) error {
	var want, have syscall.Stat_t
	if err := errors.Join(syscall.Stat(from, &want), syscall.Stat(to, &have)); err != nil || want.Uid == have.Uid && want.Gid == have.Gid {
		return err
	}
	return os.Chown(to, int(want.Uid), int(want.Gid))
}
