package lsp

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"testing"
	"testing/synctest"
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
