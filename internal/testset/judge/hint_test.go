package judge

import (
	"strings"
	"testing"
)

func TestTheRuntimeIsBlamedOnlyIfItMayBeJavaOrNode(t *testing.T) {
	for command, want := range map[string]bool{
		"java Main": true, `C:\jdk\bin\java.exe Main`: true, "/usr/bin/node sol": true, "sh -c 'cd x; kotlin S'": true, "run sol.mjs": true,
		"sh run.sh": true,
		"./a.out":   false, "python3 sol.py": false, "sh -c ./a.out": false, "java/a.out": false, "./nodes": false,
	} {
		o := Outcome{Fault: OutOfMemory, Peak: 40 << 20, command: command}
		if strings.Contains(o.Hint(), "Java") != want {
			t.Errorf("%s: %q", command, o.Hint())
		}
	}
}
