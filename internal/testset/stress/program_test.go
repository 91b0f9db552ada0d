//go:build unix

package stress

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func shell(script string, args ...string) Program {
	return Program{Args: append([]string{"sh", "-c", script}, args...), Timeout: time.Hour}
}

func TestOutcomes(t *testing.T) {
	input := strings.Repeat("1\n", 1<<20) // more than a pipe holds
	for script, want := range map[string]Outcome{
		"head -n 2":                         {Stdout: "1\n1\n"},
		"echo 7":                            {Stdout: "7\n"},
		"echo 7; echo oops >&2; exit 3":     {"7\n", "oops\n", Crash, "exit status 3"},
		"kill -KILL $$":                     {Fault: Crash, Detail: "signal: killed"},
		"yes":                               {Stdout: strings.Repeat("y\n", mostOutput)[:mostOutput+1], Fault: Flood, Detail: "more than 64 KiB"},
		"cat >&2; echo debugging is no sin": {Stdout: "debugging is no sin\n", Stderr: input[:mostOutput+1]},
	} {
		if got, err := shell(script).Run(t.Context(), input); got != want || err != nil {
			t.Errorf("%s: got %.80q, %v; want %.80q", script, got, err, want)
		}
	}
}

func TestTimeOut(t *testing.T) {
	p := shell("sleep 3600")
	p.Timeout = time.Millisecond
	if got, err := p.Run(t.Context(), ""); got.Fault != TimeOut || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestNoChildOutlivesARun(t *testing.T) {
	checkChildEnds(t, "sleep 3600 &")
}

// The child holds a named pipe open, so the pipe ends when the child does.
func checkChildEnds(t *testing.T, startChild string) {
	for ending, want := range map[string]error{"exit": nil, "yes": nil, "wait": context.Canceled} {
		path := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(path, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		ended := make(chan error)
		go func() {
			_, err := shell(`exec 3>"$0"; `+startChild+" echo >&3; "+ending, path).Run(ctx, "")
			ended <- err
		}()
		pipe, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := pipe.Read(make([]byte, 1)); err != nil {
			t.Fatalf("%s: the child did not start: %v", ending, err)
		}
		if want != nil {
			cancel()
		}
		if err := <-ended; !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", ending, err, want)
		}
		if _, err := io.Copy(io.Discard, pipe); err != nil {
			t.Error(err)
		}
		pipe.Close()
		cancel()
	}
}
