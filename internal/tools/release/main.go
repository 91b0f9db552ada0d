// Release builds the packages into dist/: a static binary and a VS Code
// extension for each platform, snakels.html, their licence notices, and SHA256SUMS.
// Run it from the top of the checkout; it needs Go and npm.
//
//	go run ./internal/tools/release [-host] [-web] [-out DIR]
package main

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const serverPackage = "./cmd/snakels"

// A platform has one name in Go and another in VS Code.
type platform struct{ goos, goarch, vscode string }

var platforms = []platform{
	{"linux", "amd64", "linux-x64"},
	{"linux", "arm64", "linux-arm64"},
	{"darwin", "amd64", "darwin-x64"},
	{"darwin", "arm64", "darwin-arm64"},
	{"windows", "amd64", "win32-x64"},
	{"windows", "arm64", "win32-arm64"},
}

func (p platform) exe() string {
	if p.goos == "windows" {
		return ".exe"
	}
	return ""
}

func (p platform) goCommand(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.goos, "GOARCH="+p.goarch)
	return cmd
}

// stage is a temporary folder for what goes into the packages, so that none of it is left in the checkout.
var stage string

// check ends the build at its first error.
func check(err error) {
	if err != nil {
		os.RemoveAll(stage)
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	host := flag.Bool("host", false, "build only the binary and the extension for this machine")
	web := flag.Bool("web", false, "build only snakels.html; with -host, build both")
	out := flag.String("out", "dist", "the folder to write to")
	flag.Parse()

	all := !*host && !*web
	chosen := slices.DeleteFunc(slices.Clone(platforms), func(p platform) bool {
		return !all && (!*host || p.goos != runtime.GOOS || p.goarch != runtime.GOARCH)
	})
	if *host && len(chosen) == 0 {
		log.Fatalf("there is no package for %s/%s", runtime.GOOS, runtime.GOARCH)
	}
	stage = must(os.MkdirTemp("", "snakels-release-"))
	defer os.RemoveAll(stage)
	release(chosen, all || *web, must(filepath.Abs(*out)))
}

func release(chosen []platform, withPage bool, out string) {
	check(os.MkdirAll(out, 0o755))
	version := commonVersion()
	npm("ci")

	notices := filepath.Join(out, "NOTICES.txt")
	files := []string{notices}
	var packages []contents
	if withPage {
		files, packages = append(files, buildPage(version, out)), append(packages, page)
	}
	if len(chosen) > 0 {
		npm("run", "build", "--workspace", "vscode")
		packages = append(packages, extension)
	}
	writeNotices(notices, packages...)
	for _, p := range chosen {
		binary := filepath.Join(out, fmt.Sprintf("snakels-%s-%s-%s%s", version, p.goos, p.goarch, p.exe()))
		vsix := filepath.Join(out, fmt.Sprintf("snakels-%s-%s.vsix", version, p.vscode))
		run(p.goCommand("build", "-trimpath", "-ldflags=-s -w", "-o", binary, serverPackage))
		packageExtension(p, binary, notices, vsix)
		fmt.Printf("%s\n%s\n", binary, vsix)
		files = append(files, binary, vsix)
	}
	writeChecksums(filepath.Join(out, "SHA256SUMS"), files)
}

// commonVersion returns the server's version, which must be the extension's too.
func commonVersion() string {
	server := strings.TrimPrefix(run(exec.Command("go", "run", serverPackage, "version")), "snakels ")
	var manifest struct{ Version string }
	check(json.Unmarshal(must(os.ReadFile(filepath.Join(extensionDir, "package.json"))), &manifest))
	if server != manifest.Version {
		check(fmt.Errorf("the server is version %s, but %s/package.json says %s", server, extensionDir, manifest.Version))
	}
	return server
}

// writeChecksums writes the format that `sha256sum --check` reads.
func writeChecksums(path string, files []string) {
	var sums []byte
	for _, file := range files {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(must(os.ReadFile(file))), filepath.Base(file))
	}
	check(os.WriteFile(path, sums, 0o644))
}

// run returns a command's output. The user hears from the command only if it fails.
func run(cmd *exec.Cmd) string {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		check(fmt.Errorf("%s: %w\n%s%s", cmd, err, stdout, &stderr))
	}
	return strings.TrimSpace(string(stdout))
}
