//go:build unix

package judge

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func shell(script string, args ...string) Program {
	return Program{Args: append([]string{"sh", "-c", script}, args...), Timeout: time.Hour, Memory: NoMemoryLimit}
}

func TestASignalIsACrash(t *testing.T) {
	if o := mustRun(t, shell("kill -KILL $$"), "1"); o.Fault != Crash || o.Detail != "signal: killed" {
		t.Errorf("got %+v", o)
	}
}

func TestReadingByNameIsReading(t *testing.T) {
	if o := mustRun(t, shell("cat /dev/stdin"), "1"); o.Unread || o.Stdout != "1" {
		t.Errorf("got %+v", o)
	}
}

func TestATinyProgramReadsAsTiny(t *testing.T) {
	ours := touch(64)
	if o := mustRun(t, shell("exit"), "1"); o.Peak < 100<<10 || o.Peak > 6<<20 {
		t.Errorf("a shell's peak is %d bytes", o.Peak)
	}
	runtime.KeepAlive(ours)
}

func TestTextIsNotRunAsAScript(t *testing.T) {
	path := filepath.Join(t.TempDir(), "snake.cpp")
	if err := os.WriteFile(path, []byte("exit 0\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	if o, err := (Program{Args: []string{path}, Timeout: time.Hour}).Run(t.Context(), "1"); !errors.Is(err, syscall.ENOEXEC) {
		t.Errorf("got %+v, %v", o, err)
	}
}

func TestTheStackMayUseTheMemoryLimit(t *testing.T) {
	var system syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_STACK, &system); err != nil {
		t.Fatal(err)
	}
	for memory, least := range map[int64]uint64{MemoryLimit: MemoryLimit, 1 << 30: 1 << 30, NoMemoryLimit: MemoryLimit} {
		p := shell("ulimit -s; kill -SEGV $$")
		p.Memory = memory
		o := mustRun(t, p, "1")
		kilobytes, _ := strconv.ParseUint(strings.TrimSpace(o.Stdout), 10, 64)
		if kilobytes<<10 < min(least, system.Max) || o.shortOfStack != (system.Max < least) {
			t.Errorf("with %d MB: %+v", memory>>20, o)
		}
	}
}

func TestAFullStackIsNamedOverTheMemoryLimitToo(t *testing.T) {
	p := shell("dd if=/dev/zero of=/dev/null bs=250000000 count=1; kill -SEGV $$")
	p.Memory = 8 << 20
	if o := mustRun(t, p, "1"); o.Fault != OutOfMemory || !strings.Contains(o.Hint(), "stack") {
		t.Errorf("got %+v", o)
	}
}

// A local array that is larger than the whole stack touches none of it.
func TestASegmentationFaultBeforeAnyInputMayBeALocalArray(t *testing.T) {
	for script, want := range map[string]bool{"kill -SEGV $$": true, "read line; kill -SEGV $$": false, "exit 1": false} {
		if hint := mustRun(t, shell(script), "1\n").Hint(); strings.Contains(hint, "local array") != want {
			t.Errorf("%s: %q", script, hint)
		}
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
