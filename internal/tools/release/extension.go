package main

import (
	"os"
	"os/exec"
	"path/filepath"
)

const extensionDir = "editors/vscode"

// extension is what a .vsix holds.
var extension = contents{serverPackage, platforms, "snakels"}

// npm runs in editors, which is the root of the workspaces.
func npm(args ...string) string {
	cmd := exec.Command("npm", args...)
	cmd.Dir = filepath.Dir(extensionDir)
	return run(cmd)
}

func packageExtension(p platform, binary, notices, vsix string) {
	folder := filepath.Join(stage, p.vscode)
	copyFile(binary, filepath.Join(folder, "server/snakels"+p.exe()))
	copyFile(notices, filepath.Join(folder, "NOTICES.txt"))
	copyFile("LICENSE", filepath.Join(folder, "LICENSE"))
	for _, name := range []string{"package.json", "README.md", "out/extension.js", "out/board.js"} {
		copyFile(filepath.Join(extensionDir, name), filepath.Join(folder, name))
	}
	check(os.CopyFS(filepath.Join(folder, "media"), os.DirFS(filepath.Join(extensionDir, "media"))))

	vsce := must(filepath.Abs(filepath.Join(extensionDir, "../node_modules/@vscode/vsce/vsce")))
	pack := exec.Command("node", vsce, "package", "--target", p.vscode, "--out", vsix,
		"--no-dependencies", "--allow-missing-repository")
	pack.Dir = folder
	run(pack)
}

// copyFile keeps the mode, which is how the server stays executable.
func copyFile(from, to string) {
	check(os.MkdirAll(filepath.Dir(to), 0o755))
	check(os.WriteFile(to, must(os.ReadFile(from)), must(os.Stat(from)).Mode()))
}
