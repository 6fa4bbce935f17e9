package playground

import (
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"

	"hopdropflip/game/internal/save"
)

// The files that these tests read were written by release c3c8a67. Never change
// them: a later release adds files of its own.

func released[T any](t *testing.T, name string) (cases []T) {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	if err == nil {
		err = json.Unmarshal(content, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatalf("%s has %d cases: %v", name, len(cases), err)
	}
	return cases
}

func TestReleasedLinksKeepTheirMeaning(t *testing.T) {
	played := open(t, "#/frogs").press(5).do("address", "#/ring").press(1).do("address", "#/sandglass").press(1, 2).storage
	for _, c := range released[struct {
		Link, Hooks, Address, Language string
		Faulty                         bool
	}](t, "released-links.json") {
		stores := []*storage{newStorage()}
		if c.Address != "" && !strings.HasPrefix(c.Link, "#/?lang") { // a link that names a game means the same to everyone
			stores = append(stores, played.copy())
		}
		for _, store := range stores {
			tab := openWith(t, store, c.Link).is(c.Hooks).at(c.Address)
			if tab.page.Language != c.Language || (tab.text("alert") != "") != c.Faulty {
				t.Errorf("%s opens in %s with the alert %q", c.Link, tab.page.Language, tab.text("alert"))
			}
		}
	}
}

func TestReleasedRecordsOpenWhole(t *testing.T) {
	for _, c := range released[struct {
		Records, Games, Marks    map[string]string
		Resumes, Language, Theme string
	}](t, "released-records.json") {
		store := &storage{items: maps.Clone(c.Records)}
		tab := openWith(t, store, "").at(c.Resumes)
		equal(t, "settings", []string{tab.page.Language, tab.region("root").Attr("data-theme")}, []string{c.Language, c.Theme})
		for puzzle, game := range c.Games {
			tab.do("puzzle", puzzle).at(game)
		}
		for level, mark := range c.Marks {
			puzzle, name, _ := strings.Cut(level, "/")
			if got := save.NewRecords(store).Mark(puzzle, name); string(got) != mark || !strings.Contains(strings.Join(marks(tab.do("puzzle", puzzle)), " "), mark) {
				t.Errorf("%s has the mark %q, want %q", level, got, mark)
			}
		}
		if !maps.Equal(store.items, c.Records) {
			t.Errorf("looking changed the records to %q", store.items)
		}

		// A move in another setup must not cost the released game.
		tab.do("address", "#/ring?people=7").press(1)
		setup, _, _ := strings.Cut(c.Games["ring"], "&moves")
		if back := tab.reopen().do("address", setup).do("undo").page.Fragment; movesOf(back) != movesOf(c.Games["ring"]) {
			t.Errorf("%s came back as %s", c.Games["ring"], back)
		}
	}
}
