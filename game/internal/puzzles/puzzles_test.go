package puzzles

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Comments may give a puzzle as an example.
func TestSharedCodeNamesNoPuzzle(t *testing.T) {
	var names []string
	for _, puzzle := range All() {
		names = append(names, puzzle.Name)
	}
	mention := regexp.MustCompile(`["/#=-](` + strings.Join(names, "|") + `)\b`)
	comment := regexp.MustCompile(`(?m)^\s*(//|/?\*).*$`)
	project, checked := os.DirFS("../../.."), 0
	for _, dir := range []string{"game", "web/page", "web/cmd", "web/internal/binding", "web/internal/dom", "web/internal/site"} {
		err := fs.WalkDir(project, dir, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case path == "game/internal/puzzles", entry.Name() == "testdata":
				return fs.SkipDir
			case entry.IsDir(), strings.HasSuffix(path, "_test.go"):
				return nil
			}
			source, err := fs.ReadFile(project, path)
			if found := mention.Find(comment.ReplaceAll(source, nil)); found != nil {
				t.Errorf("%s has %s", path, found)
			}
			checked++
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if checked < 50 {
		t.Errorf("only %d files were checked", checked)
	}
}

func TestScenesDrawPlainValues(t *testing.T) {
	files, err := filepath.Glob("*/scene/*.go")
	if err != nil || len(files) < len(All()) {
		t.Fatalf("found the files %q: %v", files, err)
	}
	rules := regexp.MustCompile(`"hopdropflip/(solver[^"]*|game/internal/(play|learn))"`)
	for _, file := range files {
		source, err := os.ReadFile(file)
		if found := rules.Find(source); err != nil || found != nil && !strings.HasSuffix(file, "_test.go") {
			t.Errorf("%s imports %s: %v", file, found, err)
		}
	}
}
