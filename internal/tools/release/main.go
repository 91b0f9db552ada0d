// Release builds the packages into dist/: a static binary and a VS Code
// extension for each platform, snakels.html, their licence notices, and SHA256SUMS.
// Run it from the top of the checkout; it needs Go and npm.
//
//	go run ./internal/tools/release [-host] [-web] [-out DIR]
package main

import (
	"crypto/sha256"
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
	if err := release(chosen, all || *web, *out); err != nil {
		log.Fatal(err)
	}
}

func release(chosen []platform, withPage bool, out string) error {
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	version, err := commonVersion()
	if err != nil {
		return err
	}
	if _, err := npm("ci"); err != nil {
		return err
	}

	notices := filepath.Join(out, "NOTICES.txt")
	files := []string{notices}
	var packages []contents
	if withPage {
		html, err := buildPage(version, out)
		if err != nil {
			return err
		}
		files, packages = append(files, html), append(packages, page)
	}
	if len(chosen) > 0 {
		if _, err := npm("run", "build", "--workspace", "vscode"); err != nil {
			return err
		}
		packages = append(packages, extension)
	}
	if err := writeNotices(notices, packages...); err != nil {
		return err
	}
	for _, p := range chosen {
		binary := filepath.Join(out, fmt.Sprintf("snakels-%s-%s-%s%s", version, p.goos, p.goarch, p.exe()))
		vsix := filepath.Join(out, fmt.Sprintf("snakels-%s-%s.vsix", version, p.vscode))
		build := p.goCommand("build", "-trimpath", "-ldflags=-s -w", "-o", binary, serverPackage)
		if _, err := output(build); err != nil {
			return err
		}
		if err := packageExtension(p, binary, notices, vsix); err != nil {
			return err
		}
		fmt.Printf("%s\n%s\n", binary, vsix)
		files = append(files, binary, vsix)
	}
	return writeChecksums(filepath.Join(out, "SHA256SUMS"), files)
}

// commonVersion returns the server's version, which must be the extension's too.
func commonVersion() (string, error) {
	declared, err := extensionVersion()
	if err != nil {
		return "", err
	}
	printed, err := output(exec.Command("go", "run", serverPackage, "version"))
	if err != nil {
		return "", err
	}
	if server := strings.TrimPrefix(printed, "snakels "); server != declared {
		return "", fmt.Errorf("the server is version %s, but %s/package.json says %s", server, extensionDir, declared)
	}
	return declared, nil
}

// writeChecksums writes the format that `sha256sum --check` reads.
func writeChecksums(path string, files []string) error {
	var sums []byte
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), filepath.Base(file))
	}
	return os.WriteFile(path, sums, 0o644)
}

// output runs a command, which is heard from only if it fails.
func output(cmd *exec.Cmd) (string, error) {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, err, stdout, &stderr)
	}
	return strings.TrimSpace(string(stdout)), nil
}
