package release

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hopdropflip/solver/internal/check"
)

// fenced gives the first block of a language under a heading of docs/library.md.
func fenced(t *testing.T, heading, language string) string {
	manual := string(check.Must(os.ReadFile(filepath.Join(moduleRoot, "docs", "library.md"))))
	_, section, _ := strings.Cut(strings.ReplaceAll(manual, "\r", ""), "\n## "+heading+"\n")
	_, block, found := strings.Cut(section, "```"+language+"\n")
	if !found {
		t.Fatalf("docs/library.md has no %s block under %q", language, heading)
	}
	block, _, _ = strings.Cut(block, "```")
	return block
}

// TestAnotherModuleCanFollowTheManual runs the manual's own commands and
// program. With no proxy and an empty module cache, it also shows that the
// library needs nothing beyond the standard one.
func TestAnotherModuleCanFollowTheManual(t *testing.T) {
	const heading, checkoutInManual = "From another module", "../hopdropflip"
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte(fenced(t, heading, "go")), 0o644); err != nil {
		t.Fatal(err)
	}
	checkout := check.Must(filepath.Abs(moduleRoot))
	offline := append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=", "GOMODCACHE="+t.TempDir())
	var printed []byte
	for line := range strings.Lines(fenced(t, heading, "sh")) {
		words := strings.Fields(line)
		for i, word := range words {
			words[i] = strings.Replace(word, checkoutInManual, checkout, 1)
		}
		command := exec.Command(words[0], words[1:]...)
		command.Dir = folder
		command.Env = offline
		var err error
		printed, err = command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s%v\n%s", line, err, printed)
		}
	}
	if want := fenced(t, heading, "text"); string(printed) != want {
		t.Errorf("the program printed %q, want %q", printed, want)
	}
}
