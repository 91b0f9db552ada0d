package files

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWriteKeepsModeAndLinkAndLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "1.in"), filepath.Join(dir, "link.in")
	must(t, os.WriteFile(target, []byte("old"), 0o600))
	must(t, os.Chmod(target, 0o676))
	must(t, os.Symlink(target, link))
	reader, err := os.Open(target)
	must(t, err)
	defer reader.Close()

	must(t, Write(link, "new"))
	content, err := Read(target, 10)
	must(t, err)
	info, err := os.Stat(target)
	must(t, err)
	entries, err := os.ReadDir(dir)
	must(t, err)
	if string(content) != "new" || info.Mode().Perm() != 0o676 || len(entries) != 2 || entries[1].Type() != os.ModeSymlink {
		t.Errorf("got %q with mode %v among %v", content, info.Mode(), entries)
	}
	seen := make([]byte, 3)
	if _, err := reader.Read(seen); err != nil || string(seen) != "old" {
		t.Errorf("a reader of the old file saw %q (%v)", seen, err)
	}
}

func TestWriteNamesTheCause(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]string{dir: "not a regular file", filepath.Join(dir, "absent", "1.in"): "no such file"} {
		if err := Write(path, ""); err == nil || !strings.Contains(err.Error(), "cannot write "+path+": "+want) {
			t.Errorf("got %v", err)
		}
	}
}
