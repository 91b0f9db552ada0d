package judge

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"
)

// moreActs are those that only one system can play.
var moreActs = map[string]func(){}

// The test binary plays the solutions: "play" is followed by what to do.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "play" {
		os.Setenv("GORACE", "atexit_sleep_ms=0")
		os.Exit(m.Run())
	}
	var held [][]byte
	for _, act := range os.Args[2:] {
		switch act, argument, _ := strings.Cut(act, "="); act {
		case "echo":
			_, _ = io.Copy(os.Stdout, os.Stdin)
		case "debug":
			_, _ = io.Copy(os.Stderr, os.Stdin)
		case "peek":
			_, _ = os.Stdin.Read(make([]byte, 1))
		case "print":
			fmt.Println(argument)
		case "complain":
			fmt.Fprint(os.Stderr, argument)
		case "by-size":
			info, _ := os.Stdin.Stat()
			content := make([]byte, info.Size())
			_, _ = io.ReadFull(os.Stdin, content)
			os.Stdout.Write(content)
		case "flood":
			for {
				fmt.Println("1 1 1 1 1 1 1 1")
			}
		case "take":
			megabytes, _ := strconv.Atoi(argument)
			for range megabytes {
				held = append(held, touch(1))
			}
		case "child": // it takes memory and stays
			_ = exec.Command(os.Args[0], "play", "take="+argument, "sleep").Start()
		case "sleep":
			time.Sleep(time.Hour)
		case "fail":
			os.Exit(3)
		default:
			moreActs[act]()
		}
	}
	runtime.KeepAlive(held)
}

func touch(megabytes int) []byte {
	block := make([]byte, megabytes<<20)
	for i := 0; i < len(block); i += 4096 {
		block[i] = 1
	}
	return block
}

func playing(acts string) Program {
	return Program{Args: append([]string{os.Args[0], "play"}, strings.Fields(acts)...), Timeout: time.Minute, Memory: NoMemoryLimit}
}

func mustRun(t *testing.T, p Program, input string) Outcome {
	t.Helper()
	o, err := p.Run(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestOutcomes(t *testing.T) {
	input := strings.Repeat("1\n", 1<<18) // more than a pipe holds
	for acts, want := range map[string]Outcome{
		"echo":              {Stdout: input},
		"by-size":           {Stdout: input},
		"peek print=7":      {Stdout: "7\n"},
		"print=7":           {Stdout: "7\n", Unread: true},
		"debug print=7":     {Stdout: "7\n", Stderr: input[:2*spareOutput]},
		"peek print=7 fail": {Stdout: "7\n", Fault: Crash, Detail: "exit status 3"},
	} {
		got := mustRun(t, playing(acts), input)
		if want.Time, want.CPU, want.Peak, want.command = got.Time, got.CPU, got.Peak, got.command; got != want || got.Time <= 0 {
			t.Errorf("%s: got %.80v, want %.80v", acts, got, want)
		}
	}
}

func TestAFloodIsStopped(t *testing.T) {
	if o := mustRun(t, playing("flood"), "1").Against([]int{1, 2, 1}); o.Fault != Flood || o.Fault.Verdict() != "wrong-answer" || o.Case != 2 {
		t.Errorf("got %.80v", o)
	}
}

func TestTimeOut(t *testing.T) {
	p := playing("sleep")
	p.Timeout = 20 * time.Millisecond
	if o := mustRun(t, p, "1"); o.Fault != TimeOut || o.Time < p.Timeout {
		t.Errorf("got %+v", o)
	}
}

// The race detector makes a program some times larger.
func TestMemory(t *testing.T) {
	const limit = 100 << 20
	for acts, want := range map[string]struct {
		Fault
		least, most int64 // megabytes
	}{
		"take=10":                   {"", 5, 100},
		"take=150":                  {OutOfMemory, 120, 1000},
		"take=150 fail":             {OutOfMemory, 120, 1000},
		"take=3000":                 {OutOfMemory, 356, 1500},
		"child=200 child=200 sleep": {OutOfMemory, 356, 1500},
	} {
		p := playing(acts)
		p.Memory = limit
		if o := mustRun(t, p, "1"); o.Fault != want.Fault || o.Peak>>20 < want.least || o.Peak>>20 > want.most || o.Time >= p.Timeout {
			t.Errorf("%s: got %+v", acts, o)
		}
	}
}

func TestAgainst(t *testing.T) {
	for printed, want := range map[string]string{
		" 21\r\n\r\n-1": "accepted 0 ",
		"21\u00A0\n-1":  "wrong-answer 1 printed 21<U+00A0>, but 21 is right",
		"21\u0085-1":    "wrong-answer 1 printed 21<U+0085>-1, but 21 is right",
		"21\v\f\t-1":    "accepted 0 ",
		"21 1":          "wrong-answer 2 printed 1, but -1 is right",
		"Case 1: 21":    "wrong-answer 1 printed Case, but 21 is right",
		"21\n":          "wrong-answer 2 no answer, but -1 is right",
		"21 -1 \x1b":    "wrong-answer 2 printed <U+001B> after the last answer",
	} {
		o := Outcome{Stdout: printed}.Against([]int{21, -1})
		if got := fmt.Sprint(o.Fault.Verdict(), " ", o.Case, " ", o.Detail); got != want {
			t.Errorf("%q: got %q, want %q", printed, got, want)
		}
	}
	if o := (Outcome{Stdout: "21", Fault: Crash}).Against([]int{21}); o.Fault != Crash || o.Case != 0 {
		t.Errorf("right answers excuse a crash: %+v", o)
	}
}

func TestTheLastLineOfATracebackIsShown(t *testing.T) {
	got := Outcome{Stderr: "Traceback\n" + strings.Repeat("  File\n", 40) + "IndexError\n"}.StderrExcerpt()
	if !strings.Contains(got, "Traceback") || !strings.HasSuffix(got, "IndexError\n") || strings.Count(got, "\n") > 14 {
		t.Error(got)
	}
}

func TestAFreopenIsSuspectedOnlyWithoutABetterCause(t *testing.T) {
	for o, want := range map[Outcome]bool{
		{Fault: WrongAnswer}:                  true,
		{Fault: TimeOut}:                      true,
		{Fault: Crash}:                        true,
		{Fault: Crash, Stderr: "SyntaxError"}: false,
		{Fault: OutOfMemory, Peak: 1 << 30}:   false,
	} {
		o.Unread = true
		if hint := o.Hint(); !strings.Contains(hint, "never read") || strings.Contains(hint, "freopen") != want {
			t.Errorf("%+v: %s", o, hint)
		}
	}
}

func TestBothLimitsAreNamed(t *testing.T) {
	p := playing("take=10 sleep")
	p.Memory, p.Timeout = 1, 50*time.Millisecond
	if o := mustRun(t, p, "1"); o.Fault != OutOfMemory || !strings.Contains(o.Detail, "MB, and over the time limit too") {
		t.Errorf("got %+v", o)
	}
}

func TestTheRealEndOfALongStandardErrorIsShown(t *testing.T) {
	for _, debug := range []string{"line\n", "one long line "} {
		got := mustRun(t, playing("complain=first debug complain=last fail"), strings.Repeat(debug, 200_000)).StderrExcerpt()
		if !strings.HasPrefix(got, "Its standard error:\n  first") || !strings.HasSuffix(got, "last\n") {
			t.Error(got)
		}
	}
}

func TestOutputOfTheWrongFormIsNamed(t *testing.T) {
	const text = "more than numbers"
	for printed, want := range map[string]string{
		"Case 1: 21\nCase 2: -1\n":   text,
		"Case #1:\n21\nCase #2:\n-1": text,
		"21 steps\n-1 steps\n":       text,
		"Enter T: 21 -1":             text,
		"Case 1: 22\nCase 2: -1\n":   text,
		"21\nImpossible\n":           text,
		"21-1":                       "1 number for 2 cases",
		"8 9\n21\n5 5\n-1":           "6 numbers for 2 cases",
		"22 -1":                      "",
	} {
		if got := (Outcome{Stdout: printed}).Against([]int{21, -1}).Hint(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", printed, got, want)
		}
	}
}
