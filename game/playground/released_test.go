package playground

import (
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"

	"hopdropflip/game/internal/save"
)

// The files that these tests read were written by the release that they name. Never
// change them: a later release adds files of its own.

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
	}](t, "links-c3c8a67.json") {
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

func TestTheFirstReleasesRecordsOpenWhole(t *testing.T) {
	for _, c := range released[struct {
		Records, Games, Marks    map[string]string
		Resumes, Language, Theme string
	}](t, "records-c3c8a67.json") {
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

		// A move in another setup must not cost the released game.
		tab.do("address", "#/ring?people=7").press(1)
		setup, _, _ := strings.Cut(c.Games["ring"], "&moves")
		if back := tab.reopen().do("address", setup).do("undo").page.Fragment; movesOf(back) != movesOf(c.Games["ring"]) {
			t.Errorf("%s came back as %s", c.Games["ring"], back)
		}
	}
}

func TestTheSecondReleasesRecordsOpenWhole(t *testing.T) {
	for _, c := range released[struct {
		Records, Tabs map[string]string
		Results       string
		Games         []struct {
			Link   string
			Helped bool
		}
	}](t, "records-2d5bb31.json") {
		for _, full := range []bool{false, true} {
			store := &storage{items: maps.Clone(c.Records), full: full}
			for puzzle, game := range c.Tabs {
				if tab := openWith(t, store, "").do("puzzle", puzzle); strings.Contains(game, "moves") || tab.movesMade() > 0 {
					tab.at(game)
				}
			}
			for _, game := range c.Games {
				tab := openWith(t, store, game.Link).at(game.Link)
				if helped := tab.text("standing") == "With help"; helped != game.Helped || !helped && tab.shows("standing") {
					t.Errorf("%s opens as %q", game.Link, tab.text("standing"))
				}
				equal(t, game.Link, lines(tab.visit(setupOf(game.Link))), []string{movesOf(game.Link)})
			}
			// A level's number may change, as levels are added. That release named no rules.
			numbers := regexp.MustCompile(`Level \d+| \((May jump|Goal): [^)]*\)`)
			results := openWith(t, store, "").do("results").region("results-text").Attr("value")
			equal(t, "results", []string{numbers.ReplaceAllString(results, "")}, []string{numbers.ReplaceAllString(c.Results, "")})
			for key, record := range c.Records {
				moved := strings.HasPrefix(key, "hopdropflip/game/") || strings.HasPrefix(key, "hopdropflip/recent/")
				if kept := store.items[key] == record; kept != (full || !moved) {
					t.Errorf("with storage full: %v, %s holds %q", full, key, store.items[key])
				}
			}
		}
	}
}
