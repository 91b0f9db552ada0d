package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
)

var browser = platform{goos: "js", goarch: "wasm"}

// page is what snakels.html holds.
var page = contents{"./editors/web/server", []platform{browser}, "snakels-web"}

// buildPage writes snakels.html, which has its own notices inside, and returns its path.
func buildPage(version, out string) string {
	module, notices := filepath.Join(stage, "server.wasm"), filepath.Join(stage, "NOTICES.txt")
	run(browser.goCommand("build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", module, page.program))
	writeNotices(notices, page)
	goRuntime := filepath.Join(run(exec.Command("go", "env", "GOROOT")), "lib/wasm/wasm_exec.js")
	html := filepath.Join(out, "snakels.html")
	npm("run", "build", "--workspace", "web", "--", module, goRuntime, notices, html)
	fmt.Println(html)
	return html
}
