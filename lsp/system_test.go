package lsp

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"go.lsp.dev/uri"
)

const clientVariable = "SNAKELS_TEST_CLIENT"

// startProcess runs this test binary as a process that does nothing until it is ended.
func startProcess(t *testing.T) (pid int, end func()) {
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), clientVariable+"=1")
	in, err := cmd.StdinPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("cannot start a process")
	}
	return cmd.Process.Pid, func() {
		if err := errors.Join(in.Close(), cmd.Wait()); err != nil {
			t.Error(err)
		}
	}
}

func TestTheServerEndsWithItsClientsProcess(t *testing.T) {
	pid, end := startProcess(t)
	e := start(t, setup{uninitialized: true})
	e.ask("initialize", object{"processId": pid})
	in, silent := io.Pipe()
	defer silent.Close()
	served := make(chan error)
	go func() { served <- Serve(t.Context(), in, io.Discard, Options{ClientProcess: pid}) }()

	e.open("1\n" + easyCase)
	end()
	for _, exited := range []chan error{e.exited, served} {
		if err := receive(t, exited); !errors.Is(err, errClientGone) {
			t.Errorf("got %v", err)
		}
	}
}

func TestOnlyAVisibleProcessThatGoesEndsTheServer(t *testing.T) {
	unseen, end := startProcess(t)
	end()
	for _, pid := range []any{os.Getpid(), unseen, nil, 0, -1, "7"} {
		synctest.Test(t, func(t *testing.T) {
			e := start(t, setup{uninitialized: true})
			e.ask("initialize", object{"processId": pid})
			if settle(); len(e.exited) > 0 {
				t.Errorf("with the processId %v it ended: %v", pid, <-e.exited)
			}
		})
	}
}

type fakeProcess struct{ ended atomic.Bool }

func (p *fakeProcess) IsAlive(pid int) bool { return pid == 7 && !p.ended.Load() }

func TestTheServerWatchesTheProcessesThatItIsGiven(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var client fakeProcess
		e := start(t, setup{uninitialized: true, server: Options{ClientProcess: 7, Processes: &client}})
		if settle(); len(e.exited) > 0 {
			t.Fatalf("it ended before its client: %v", <-e.exited)
		}
		client.ended.Store(true)
		if err := receive(t, e.exited); !errors.Is(err, errClientGone) {
			t.Errorf("got %v", err)
		}
	})
}

// memoryFiles is one folder, which is not on the disk.
type memoryFiles struct {
	mu     sync.Mutex
	folder fstest.MapFS
}

func (m *memoryFiles) Stat(path string) (fs.FileInfo, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.folder.Stat(filepath.Base(path))
}

func (m *memoryFiles) Lstat(path string) (fs.FileInfo, error) { return m.Stat(path) }

func (m *memoryFiles) ReadDir(string) ([]fs.DirEntry, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.folder.ReadDir(".")
}

func (m *memoryFiles) Read(path string, limit int64) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	content, err := m.folder.ReadFile(filepath.Base(path))
	return content[:min(int64(len(content)), limit)], err
}

func (m *memoryFiles) Write(path, content string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.folder[filepath.Base(path)] = &fstest.MapFile{Data: []byte(content)}
	return nil
}

func TestTheServerUsesTheFilesThatItIsGiven(t *testing.T) {
	given := &memoryFiles{folder: fstest.MapFS{"1.in": {Data: []byte("1\n" + easyCase)}, "2.in": {}, "2.out": {Data: []byte("5")}}}
	input := string(uri.File(filepath.Join(t.TempDir(), "1.in")))
	e := start(t, setup{server: Options{Files: given}})
	e.openAs(input, "snake", "1\n"+easyCase)
	e.ask("workspace/executeCommand", command{Command: commandWriteAnswers, Arguments: []any{object{"uri": input}}})
	if got, err := given.Read("1.out", 9); string(got) != "2\n" {
		t.Errorf("the answer file holds %q (%v)", got, err)
	}
	e.change(input, object{"text": "1\n" + hardCase})
	e.diagnostics(input, "1.out says 2, but the answer is 18")
}

func TestAServerWithNoFilesOrProcessesStillServes(t *testing.T) {
	dir := t.TempDir()
	save(t, filepath.Join(dir, "1.in"), "1\n"+easyCase)
	input := string(uri.File(filepath.Join(dir, "1.in")))
	e := start(t, setup{uninitialized: true, prepare: func(s *server) { s.files, s.processes = nil, nil }})
	e.ask("initialize", object{"processId": 7, "capabilities": object{"workspace": object{"workspaceEdit": object{"resourceOperations": []string{"create"}}}}})
	e.openAs(input, "snake", "2\n"+easyCase+easyCase)
	for _, a := range as[[]struct{ Title string }](t, e.ask("textDocument/codeAction", about(input, object{"range": extent{at(1, 0), at(1, 0)}}))) {
		if strings.HasPrefix(a.Title, "Copy") {
			t.Errorf("it offers %q", a.Title)
		}
	}
	e.wantError(e.request("workspace/executeCommand", command{Command: commandWriteAnswers, Arguments: []any{object{"uri": input}}}), -32803)
}
