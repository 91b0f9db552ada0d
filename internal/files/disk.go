package files

import (
	"io/fs"
	"os"
)

// Disk is the operating system's file system, for code that takes one as an interface.
type Disk struct{}

// Stat is [os.Stat].
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// Lstat is [os.Lstat].
func (Disk) Lstat(path string) (fs.FileInfo, error) { return os.Lstat(path) }

// ReadDir is [os.ReadDir].
func (Disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// Read is [Read].
func (Disk) Read(path string, limit int64) ([]byte, error) { return Read(path, limit) }

// Write is [Write].
func (Disk) Write(path, content string) error { return Write(path, content) }
