package lsp

import (
	"errors"
	"time"
)

var errClientGone = errors.New("the client's process has gone")

// watch ends the session when a process ends. The end of input is not enough: a child
// of the client may still hold the pipe open.
func (s *server) watch(pid int) {
	s.spawn("watching the client's process", func() {
		for isAlive(pid) {
			if !sleep(s.ctx, 500*time.Millisecond) {
				return
			}
		}
		s.stream.ended <- errClientGone
	})
}
