package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/windows"

	"snakels/internal/files"
	"snakels/internal/testkit/cases"
)

func init() {
	programs["family"] = family
	programs["console"] = console
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// patience is how long a test waits for what should happen at once.
const patience = time.Minute

func eventually(t *testing.T, what string, wait func()) {
	t.Helper()
	done := make(chan struct{})
	go func() {
		wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(patience):
		t.Fatalf("still waiting for %s", what)
	}
}

// lock holds a lock on a file until the file is closed, or the process ends.
func lock(path string, flags uint32) (*os.File, error) {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return nil, err
	}
	return f, windows.LockFileEx(windows.Handle(f.Fd()), flags, 0, 1, 0, new(windows.Overlapped))
}

// family is a solution that starts a child which never ends. Each holds a shared lock
// on a file. `family FILE solve` then answers rightly, and `family FILE flood` prints
// too much and does not end either.
func family() {
	held, err := lock(os.Args[1], 0)
	if err != nil {
		panic(err)
	}
	defer held.Close()
	if os.Args[2] == "child" {
		fmt.Println("locked")
		time.Sleep(2 * patience)
		return
	}
	child := exec.Command("family", os.Args[1], "child")
	out, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		panic(err)
	}
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		panic(err)
	}
	if os.Args[2] == "solve" {
		os.Exit(run([]string{"solve"}))
	}
	fmt.Print(strings.Repeat("1\n", 1<<20))
	time.Sleep(2 * patience)
}

func TestStressEndsASolutionAndItsChildren(t *testing.T) {
	for role, want := range map[string]status{"solve": statusFine, "flood": statusFault} {
		path := filepath.Join(t.TempDir(), "lock")
		cmd := exec.CommandContext(t.Context(), "snakels", "stress", "--runs", "1", "--timeout", "1h", "--", "family", path, role)
		var out []byte
		eventually(t, "stress to end", func() { out, _ = cmd.CombinedOutput() })
		if cmd.ProcessState.ExitCode() != int(want) || strings.Contains(string(out), "crash") {
			t.Fatalf("%s: %v\n%s", role, cmd.ProcessState, out)
		}
		eventually(t, "the family to end", func() {
			held, err := lock(path, windows.LOCKFILE_EXCLUSIVE_LOCK)
			if err := errors.Join(err, held.Close()); err != nil {
				t.Error(err)
			}
		})
	}
}

// console shows a diagnostic on a console that does not yet obey escape sequences,
// and prints whether it does afterwards.
func console() {
	screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		panic(err)
	}
	handle, stdout := windows.Handle(screen.Fd()), os.Stdout
	var mode uint32
	os.Stdout = screen
	err = windows.SetConsoleMode(handle, windows.ENABLE_PROCESSED_OUTPUT)
	run([]string{"check"})
	err = errors.Join(err, windows.GetConsoleMode(handle, &mode))
	fmt.Fprint(stdout, mode&windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING != 0, err)
}

func TestEscapesAreTurnedOnBeforeColour(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "console")
	cmd.Env = append(os.Environ(), "TERM=")
	cmd.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW} // a console of its own
	if out, err := cmd.CombinedOutput(); string(out) != "true <nil>" {
		t.Errorf("got %s (%v)", out, err)
	}
}

func TestAFileThatIsOpenElsewhereStaysWhole(t *testing.T) {
	folder, sample := t.TempDir(), cases.Read(t, "sample.in")
	path := filepath.Join(folder, "1.in")
	must(t, os.WriteFile(path, []byte(sample), 0o644))
	held, err := os.Open(path)
	must(t, err)
	defer held.Close()

	out, _ := exec.CommandContext(t.Context(), "snakels", "fmt", "--write", path).CombinedOutput()
	content, err := os.ReadFile(path)
	must(t, err)
	entries, err := os.ReadDir(folder)
	must(t, err)
	if !strings.Contains(string(out), "cannot write "+path) || string(content) != sample || len(entries) != 1 {
		t.Errorf("it says %q, and leaves %q among %v", out, content, entries)
	}
}

func TestARewriteWaitsForAReader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "1.ans")
	reader, err := os.Create(path)
	must(t, err)
	// The reader leaves a moment after the copy is written, when the rename has failed once.
	must(t, files.Stream(t.Context(), path, func(*bufio.Writer) {
		time.AfterFunc(200*time.Millisecond, func() { reader.Close() })
	}))
}

// A session is `snakels lsp` behind real pipes.
type session struct {
	*testing.T
	cmd *exec.Cmd
	in  io.Writer
	out *bufio.Reader
}

func startSession(t *testing.T, flags ...string) session {
	cmd := exec.CommandContext(t.Context(), "snakels", append([]string{"lsp"}, flags...)...)
	in, errIn := cmd.StdinPipe()
	out, errOut := cmd.StdoutPipe()
	must(t, errors.Join(errIn, errOut, cmd.Start()))
	s := session{t, cmd, in, bufio.NewReader(out)}
	s.send(`"id":1,"method":"initialize","params":{"capabilities":{}}`)
	s.await(`"id":1,`)
	s.send(`"method":"initialized","params":{}`)
	return s
}

func (s session) send(members string) {
	body := `{"jsonrpc":"2.0",` + members + "}"
	_, err := fmt.Fprintf(s.in, "Content-Length: %d\r\n\r\n%s", len(body), body)
	must(s.T, err)
}

// await returns the next message that contains a text.
func (s session) await(text string) string {
	s.Helper()
	var body []byte
	var err error
	eventually(s.T, text, func() {
		for err == nil && !strings.Contains(string(body), text) {
			var length int
			if _, err = fmt.Fscanf(s.out, "Content-Length: %d\r\n\r\n", &length); err == nil {
				body = make([]byte, length)
				_, err = io.ReadFull(s.out, body)
			}
		}
	})
	must(s.T, err)
	return string(body)
}

func TestASessionWithDriveLetters(t *testing.T) {
	sample := strings.ReplaceAll(cases.Read(t, "sample.in"), "\n", "\r\n")
	text, _ := json.Marshal(sample)
	for editor, spell := range map[string]func(drive string) string{
		"VS Code": func(drive string) string { return strings.ToLower(drive) + "%3A" },
		"Neovim":  func(drive string) string { return strings.ToUpper(drive) + ":" },
	} {
		t.Run(editor, func(t *testing.T) {
			stem := filepath.Join(t.TempDir(), "my level")
			must(t, os.WriteFile(stem+".snake", []byte(sample), 0o644))
			must(t, os.WriteFile(stem+".ans", []byte("20\r\n"), 0o644))
			uri := strconv.Quote("file:///" + spell(stem[:1]) + strings.NewReplacer(`\`, "/", " ", "%20").Replace(stem[2:]) + ".snake")

			s := startSession(t)
			s.send(`"method":"textDocument/didOpen","params":{"textDocument":{"uri":` + uri + `,"languageId":"snake","version":1,"text":` + string(text) + `}}`)
			if published := s.await("my level.ans says 20, but the answer is 21"); !strings.Contains(published, uri) {
				t.Errorf("the URI is respelled in %s", published)
			}
			s.send(`"id":2,"method":"workspace/executeCommand","params":{"command":"snakels.writeAnswers","arguments":[{"uri":` + uri + `}]}`)
			reply := s.await(`"id":2,`)
			if answers, _ := os.ReadFile(stem + ".ans"); string(answers) != "21\n" {
				t.Errorf("the answer file holds %q after %s", answers, reply)
			}
			s.send(`"id":3,"method":"shutdown"`)
			s.await(`"id":3,`)
			s.send(`"method":"exit"`)
			must(t, s.cmd.Wait())
		})
	}
}

func TestTheServerEndsWithItsClient(t *testing.T) {
	client := startSession(t).cmd // any process will do
	s := startSession(t, "--clientProcessId", strconv.Itoa(client.Process.Pid))
	must(t, client.Process.Kill())
	eventually(t, "the server to end", func() { _ = s.cmd.Wait() })
	if s.cmd.ProcessState.ExitCode() != int(statusFault) {
		t.Errorf("got %v", s.cmd.ProcessState)
	}
}
