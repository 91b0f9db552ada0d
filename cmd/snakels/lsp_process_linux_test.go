package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// A serverProcess is `snakels lsp` behind real pipes, for the benchmarks.
type serverProcess struct {
	*testing.B
	cmd *exec.Cmd
	in  io.Writer
	out *bufio.Reader
}

func startServer(b *testing.B) *serverProcess {
	capabilities, err := os.ReadFile("../../lsp/testdata/neovim-0.12.json")
	cmd := exec.Command("snakels", "lsp")
	in, errIn := cmd.StdinPipe()
	out, errOut := cmd.StdoutPipe()
	if err != nil || errIn != nil || errOut != nil || cmd.Start() != nil {
		b.Fatal("cannot start the server")
	}
	b.Cleanup(func() {
		in.Close()
		if err := cmd.Wait(); err != nil {
			b.Error(err)
		}
	})
	s := &serverProcess{b, cmd, in, bufio.NewReader(out)}
	s.exchange(`"id":0,"method":"initialize","params":{"capabilities":`+string(capabilities)+`}`, `"id":0`)
	return s
}

func frame(members string) []byte {
	body := `{"jsonrpc":"2.0",` + members + "}"
	return fmt.Appendf(nil, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

func (s *serverProcess) write(frames []byte) {
	if _, err := s.in.Write(frames); err != nil {
		s.Fatal(err)
	}
}

// await reads until a message that contains a text, and returns it.
func (s *serverProcess) await(text string) []byte {
	for {
		var length int
		if _, err := fmt.Fscanf(s.out, "Content-Length: %d\r\n\r\n", &length); err != nil {
			s.Fatal(err)
		}
		got := make([]byte, length)
		if _, err := io.ReadFull(s.out, got); err != nil {
			s.Fatal(err)
		}
		if bytes.Contains(got, []byte(text)) {
			return got
		}
	}
}

// exchange times a message until a reply that contains a text.
func (s *serverProcess) exchange(members, reply string) time.Duration {
	message := frame(members)
	start := time.Now()
	s.write(message)
	s.await(reply)
	return time.Since(start)
}

// cpu is the processor time that the server has used, on all its threads.
func (s *serverProcess) cpu() time.Duration {
	const schedulerClock = 2 // as in clock_getcpuclockid(3)
	var used unix.Timespec
	if err := unix.ClockGettime(int32(^s.cmd.Process.Pid<<3|schedulerClock), &used); err != nil {
		s.Fatal(err)
	}
	return time.Duration(used.Nano())
}

func (s *serverProcess) peakMegabytes() float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	if _, err := fmt.Sscan(rest, &kilobytes); err != nil {
		s.Fatal(err)
	}
	return kilobytes / 1024
}
