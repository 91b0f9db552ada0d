//go:build unix

package files

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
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

func TestWriteRefusesAndNamesTheCause(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("read-only", []byte("old"), 0o444))
	must(t, os.WriteFile("linked", []byte("old"), 0o644))
	must(t, os.Link("linked", "other name"))
	must(t, os.Symlink("absent", "dangling"))
	for path, want := range map[string]string{
		".":           "not a regular file",
		"dangling":    "not a regular file",
		"absent/1.in": "no such file",
		"read-only":   "it is read-only",
		"linked":      "it has other hard links",
	} {
		before, _ := os.ReadFile(path)
		if err := Write(path, "new"); err == nil || !strings.Contains(err.Error(), "cannot write "+path+": "+want) {
			t.Errorf("%s: got %v", path, err)
		}
		if after, _ := os.ReadFile(path); string(after) != string(before) {
			t.Errorf("%s now holds %q", path, after)
		}
	}
}

// Root can give a file to anyone, and any other user to one of their groups.
func TestWriteKeepsTheOwner(t *testing.T) {
	user, group := 4321, 8765
	if os.Geteuid() != 0 {
		groups, err := os.Getgroups()
		must(t, err)
		user, group = os.Geteuid(), slices.Max(append(groups, os.Getegid()))
	}
	path := filepath.Join(t.TempDir(), "1.in")
	must(t, os.WriteFile(path, []byte("old"), 0o644))
	must(t, os.Chown(path, user, group))
	must(t, Write(path, "new"))
	var stat syscall.Stat_t
	must(t, syscall.Stat(path, &stat))
	if int(stat.Uid) != user || int(stat.Gid) != group {
		t.Errorf("the owner is %d:%d, want %d:%d", stat.Uid, stat.Gid, user, group)
	}
}
