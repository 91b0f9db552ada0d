package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
)

const extensionDir = "editors/vscode"

// extension is what a .vsix holds.
var extension = contents{serverPackage, platforms, "snakels"}

func extensionVersion() (string, error) {
	data, err := os.ReadFile(filepath.Join(extensionDir, "package.json"))
	if err != nil {
		return "", err
	}
	var manifest struct{ Version string }
	err = json.Unmarshal(data, &manifest)
	return manifest.Version, err
}

// npm runs in editors, which is the root of the workspaces.
func npm(args ...string) (string, error) {
	cmd := exec.Command("npm", args...)
	cmd.Dir = filepath.Dir(extensionDir)
	return output(cmd)
}

// packageExtension gathers the extension in a temporary folder, so that no
// platform's server is left behind in the checkout.
func packageExtension(p platform, binary, notices, vsix string) error {
	stage, err := os.MkdirTemp("", "snakels-vsix-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)

	sources := map[string]string{
		"server/snakels" + p.exe(): binary,
		"NOTICES.txt":              notices,
		"LICENSE":                  "LICENSE",
	}
	for _, name := range []string{"package.json", "README.md", "out/extension.js", "out/board.js"} {
		sources[name] = filepath.Join(extensionDir, name)
	}
	for name, source := range sources {
		if err := copyFile(source, filepath.Join(stage, name)); err != nil {
			return err
		}
	}
	// With this the extension can say so when it is installed on another platform.
	if err := os.WriteFile(filepath.Join(stage, "server/platform"), []byte(p.vscode), 0o644); err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(stage, "media"), os.DirFS(filepath.Join(extensionDir, "media"))); err != nil {
		return err
	}

	vsce, err := filepath.Abs(filepath.Join(extensionDir, "../node_modules/@vscode/vsce/vsce"))
	if err != nil {
		return err
	}
	pack := exec.Command("node", vsce, "package", "--target", p.vscode, "--out", vsix,
		"--no-dependencies", "--allow-missing-repository")
	pack.Dir = stage
	_, err = output(pack)
	return err
}

// copyFile keeps the mode, which is how the server stays executable.
func copyFile(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.WriteFile(to, data, info.Mode())
}
