package judge

import (
	"os"
	"strings"
	"testing"
)

func TestTheRuntimeIsBlamedOnlyIfItMayBeJavaOrNode(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"run.sh": "exec java Main\n", "launch": "#!/usr/bin/env node\n", "plain.sh": "./a.out\n", "sol.py": "for node in nodes: pass\n",
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for command, want := range map[string]bool{
		"java Main": true, `C:\jdk\bin\java.exe Main`: true, "/usr/bin/node sol": true, "sh -c 'cd x; kotlin S'": true, "run sol.mjs": true,
		"sh run.sh": true, "./launch": true,
		"./a.out": false, "python3 sol.py": false, "sh plain.sh": false, "java/a.out": false, "./nodes": false,
	} {
		o := Outcome{Fault: OutOfMemory, Peak: 40 << 20, heavyRuntime: Program{Args: strings.Fields(command)}.mayStartHeavyRuntime()}
		if strings.Contains(o.Hint(), "Java") != want {
			t.Errorf("%s: %q", command, o.Hint())
		}
	}
}
