package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"hopdropflip/assets"
	"hopdropflip/game/playground"
)

func TestThePageHasEveryPuzzlesTabRulesAndGoal(t *testing.T) {
	words, err := readCatalogues()
	if err != nil {
		t.Fatal(err)
	}
	first := playground.Puzzles()[0].Name
	rules := numberedKeys(words["en"], first+".rule.")
	words["en"][fmt.Sprint(first, ".rule.", len(rules)+1)] = "One <more> rule"

	l := &linker{sources: smallSources(t), site: Site{}, names: map[string]string{}}
	l.copy("loader.js", "messages.js", "page.css", "latin.ttf", "icon.svg", "icon-192.png")
	index := l.fill("index.html", newPageData(words, nil))
	if l.err != nil {
		t.Fatal(l.err)
	}
	wanted, captions := []string{"One &lt;more&gt; rule"}, words.captions()
	for _, puzzle := range playground.Puzzles() {
		wanted = append(wanted, `id="tab-`+puzzle.Name+`"`, puzzle.Icon, `"`+puzzle.Name+`.rule.1"`)
		english, korean := captions["en"][puzzle.Name].Goals["#/"+puzzle.Name], captions["ko"][puzzle.Name].Goals["#/"+puzzle.Name]
		if english == "" || english == korean {
			t.Errorf("the goal of %s is %q and %q", puzzle.Name, english, korean)
		}
	}
	for _, want := range wanted {
		if !bytes.Contains(index, []byte(want)) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestThePagesOwnFilesNameNoPuzzleAndNoLanguage(t *testing.T) {
	names := assets.Languages()
	for _, puzzle := range playground.Puzzles() {
		names = append(names, puzzle.Name)
	}
	// In quotes or in an id, as the same words may be plain English in a comment.
	named := regexp.MustCompile(`["#-](` + strings.Join(names, "|") + `)\b`)
	web := os.DirFS("../..")
	for _, dir := range []string{"page", "cmd", "internal/binding", "internal/dom", "internal/site"} {
		err := fs.WalkDir(web, dir, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") {
				return err
			}
			content, err := fs.ReadFile(web, path)
			if found := named.Find(content); found != nil {
				t.Errorf("web/%s has %s", path, found)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
