package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

var browser = platform{goos: "js", goarch: "wasm"}

// page is what snakels.html holds.
var page = contents{"./editors/web/server", []platform{browser}, "snakels-web"}

// buildPage writes snakels.html, which has its own notices inside, and returns its path.
func buildPage(version, out string) (string, error) {
	stage, err := os.MkdirTemp("", "snakels-web-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(stage)

	module, notices := filepath.Join(stage, "server.wasm"), filepath.Join(stage, "NOTICES.txt")
	if _, err := output(browser.goCommand("build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", module, page.program)); err != nil {
		return "", err
	}
	if err := writeNotices(notices, page); err != nil {
		return "", err
	}
	goRoot, err := output(exec.Command("go", "env", "GOROOT"))
	if err != nil {
		return "", err
	}
	html := filepath.Join(out, "snakels.html")
	if _, err := npm("run", "build", "--workspace", "web", "--", module, filepath.Join(goRoot, "lib/wasm/wasm_exec.js"), notices, html); err != nil {
		return "", err
	}
	fmt.Println(html)
	return html, nil
}
