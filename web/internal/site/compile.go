package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// CompileSmall is Compile for the smallest download.
func CompileSmall(root, pkg string) ([]byte, error) {
	wasm, err := Compile(root, pkg, SmallFlags()...)
	if err != nil {
		return nil, err
	}
	return joinData(wasm)
}

// SmallFlags are the build's flags for Go. They turn inlining off wherever speed does not
// depend on it. Such code is no shorter, but it compresses a tenth better.
func SmallFlags() []string {
	flags := []string{"-trimpath", "-gcflags=all=-l"}
	for _, hot := range []string{
		"internal/...", "sync/...", "math", "math/bits", "syscall/js", "hopdropflip/game/internal/paint",
		"hopdropflip/solver/...", "hopdropflip/game/internal/gifs",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	// The last flag for a package counts, and the solver's reading of text is not hot.
	for _, cold := range []string{"solver", "solver/link", "solver/paste", "solver/internal/input", "solver/internal/text"} {
		flags = append(flags, "-gcflags=hopdropflip/"+cold+"=-l")
	}
	return flags
}

// Compile builds a main package for the browser.
func Compile(root, pkg string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "hopdropflip")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	output := filepath.Join(dir, "main.wasm")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output}, flags...)
	if _, err := goTool(root, append(args, pkg)...); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

func goTool(root string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var problems bytes.Buffer
	command.Stderr = &problems
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, &problems)
	}
	return strings.TrimSpace(string(output)), nil
}
