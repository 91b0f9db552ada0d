package lsp

import (
	"errors"
	"io/fs"
	"time"
)

// Files is where the server finds and writes the answer file of a level. Its paths are
// those of file: URIs, in the form of package path/filepath. Calls may run concurrently.
type Files interface {
	// Stat, Lstat and ReadDir behave as those of package os.
	Stat(path string) (fs.FileInfo, error)
	Lstat(path string) (fs.FileInfo, error)
	ReadDir(path string) ([]fs.DirEntry, error)
	// Read returns a file's content, cut off after limit bytes.
	Read(path string, limit int64) ([]byte, error)
	// Write creates or replaces a file, whole or not at all.
	Write(path, content string) error
}

// Processes tells the server whether its client still runs. Calls may run concurrently.
type Processes interface {
	IsAlive(pid int) bool
}

// filePath is "" for a document that is no file, and for any if the server has no files.
func (s *server) filePath(doc *snapshot) string {
	if s.files == nil {
		return ""
	}
	return doc.diskPath()
}

var errClientGone = errors.New("the client's process has gone")

// watch ends the session when a process ends. The end of input is not enough: a child
// of the client may still hold the pipe open.
func (s *server) watch(pid int) {
	s.spawn("watching the client's process", func() {
		for s.processes.IsAlive(pid) {
			select {
			case <-time.After(500 * time.Millisecond):
			case <-s.ctx.Done():
				return
			}
		}
		select {
		case s.aborted <- errClientGone:
		case <-s.ctx.Done():
		}
	})
}
