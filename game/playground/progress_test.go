package playground

import (
	"maps"
	"regexp"
	"strings"
	"testing"
)

func marks(t *tab) []string { return t.values("levels-body", "data-mark") }

func TestALevelKeepsItsBestMark(t *testing.T) {
	tab := open(t, "#/sandglass").do("level", "first")
	solve := func(pieces ...int) []string { return marks(tab.press(pieces...).do("clock").do("clock")) }
	tab.do("hint")
	equal(t, "after a hint", solve(1, 3), []string{"helped"})
	tab.do("restart")
	equal(t, "over par", solve(1, 2, 1, 2, 1, 3), []string{"solved"})
	tab.do("restart")
	equal(t, "at par", solve(1, 3), []string{"par"})
	tab.do("watch").settle()
	equal(t, "after a reload", marks(openWith(t, tab.storage, "#/sandglass")), []string{"par"})
}

func TestHelpIsNotForgottenOrInvented(t *testing.T) {
	reload := (*tab).reload
	const level = "#/frogs?left=1&right=1"
	equal(t, "own moves", marks(reload(open(t, level).press(1)).press(3, 2)), []string{"par"})
	equal(t, "a hint", marks(reload(open(t, level).do("hint")).press(1, 3, 2)), []string{"helped"})
	equal(t, "the coach", marks(open(t, level).do("coach").press(1, 3, 2)), []string{"helped"})
	equal(t, "moves from a link", marks(open(t, level+"&moves=1,3").press(2)), []string{"helped"})
	finished := reload(open(t, "#/frogs?left=2&right=2&gaps=1").press(2, 4, 5, 3, 1, 2, 4, 3))
	delete(finished.items, "hopdropflip/level/frogs/pairs")
	equal(t, "a finished level", marks(finished.do("undo").press(3)), []string{"par"})
	equal(t, "a restart after a hint", marks(reload(open(t, level).do("hint").do("restart")).press(1, 3, 2)), []string{"par"})
	equal(t, "Watch", marks(open(t, level).do("watch").do("watch").press(1, 3, 2)), []string{"helped"})
	equal(t, "the way back", marks(open(t, "#/frogs?left=2&right=2").press(2, 1).do("rescue").press(4, 5, 3, 1, 2, 4, 3)), []string{"helped"})
	equal(t, "the review", marks(open(t, "#/frogs?left=2&right=2").press(2, 1).rest().do("slip", "2").press(4, 5, 3, 1, 2, 4, 3)), []string{"helped"})
	equal(t, "a solved link", marks(open(t, level+"&moves=1,3,2").do("share").do("hint")), nil)
}

func TestNewPuzzleDealsASolvableStartWithItsOwnLink(t *testing.T) {
	for _, fragment := range []string{"#/frogs", "#/ring", "#/ring?people=3", "#/sandglass", "#/sandglass?glasses=3&goal=any", "#/sandglass?goal=3"} {
		tab := open(t, fragment)
		for range 10 {
			before := tab.page.Fragment
			dealt := open(t, tab.do("deal").page.Fragment)
			if tab.page.Fragment == before || dealt.solved() || dealt.text("best") == "none" {
				t.Fatalf("%s dealt %s", before, tab.page.Fragment)
			}
		}
	}
}

// These records are version 1 as released, and must open in every later release.
func TestVersionOneRecords(t *testing.T) {
	records := map[string]string{
		"hopdropflip/game/ring":         "1 helped #/ring?people=5&moves=1,2&at=1",
		"hopdropflip/game/frogs":        "1 own #/frogs?left=3&right=3&gaps=1&moves=3",
		"hopdropflip/level/frogs/first": "1 par",
		"hopdropflip/setting/puzzle":    "1 ring",
		"hopdropflip/setting/language":  "1 ko",
		"hopdropflip/setting/theme":     "1 dark",
		"hopdropflip/setting/shortcuts": "1 off",
	}
	written := open(t, "#/frogs?left=1&right=1").press(1, 3, 2).do("level", "classic").press(3).
		do("address", "#/ring?people=5").press(1, 2).do("undo").do("hint").do("language", "ko").do("theme", "dark").do("shortcuts")
	delete(written.items, "hopdropflip/game/frogs?left=1&right=1&gaps=1") // the won level's game has a key of its own
	delete(written.items, "hopdropflip/results/frogs")
	if !maps.Equal(written.items, records) {
		t.Errorf("stored %q", written.items)
	}
	tab := openWith(t, &storage{items: records}, "").at("#/ring?people=5&moves=1,2&at=1").says("watch-name", "풀이 보기")
	equal(t, "theme", tab.values("root", "data-theme"), []string{"dark"})
	equal(t, "marks", marks(tab.do("puzzle", "frogs").is("playing LL_LRRR 1")), []string{"par"})
}

func TestTwoTabsKeepEachOthersProgress(t *testing.T) {
	store := newStorage()
	one, two := openWith(t, store, "#/frogs?left=1&right=1"), openWith(t, store, "#/frogs?left=2&right=2")
	one.press(1, 3)
	two.press(2, 4, 5, 3, 1, 2, 4, 3).do("level", "classic").press(5)
	one.press(2)
	three := openWith(t, store, "").is("playing LLLR_RR 1")
	equal(t, "marks", marks(three), []string{"par", "par"})

	openWith(t, store, "#/frogs?left=4&embed=1").press(4)
	openWith(t, store, "#/frogs?left=5")
	openWith(t, store, "").is("playing LLLR_RR 1")
}

func TestFullStorageNeverStopsPlay(t *testing.T) {
	tab := openWith(t, &storage{full: true}, "#/frogs?left=1&right=1").press(1, 3, 2).is("solved R_L 3")
	equal(t, "marks", marks(tab), []string{"par"})
	tab.says("progress-note", "not storing progress").do("language", "ko").at("#/frogs?left=1&right=1&gaps=1&moves=1,3,2&lang=ko")
}

// Whatever is stored, play goes on and is kept, and what cannot be read stays.
func FuzzStorage(f *testing.F) {
	for _, seed := range []string{"2 own #/frogs", "1 own #/frogs?moves=1", "1 own #/ring", "1 own #/frogs?moves=3", "{broken", "1 par", "1 ", "1 ko"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, record string) {
		store := newStorage()
		keys := []string{"hopdropflip/game/frogs", "hopdropflip/level/frogs/first", "hopdropflip/setting/language"}
		for _, key := range keys {
			store.items[key] = record
		}
		tab := openWith(t, store, "")
		_, link, _ := strings.Cut(strings.TrimSuffix(record, " restarted"), "#")
		isGame := regexp.MustCompile(`^1 (own|helped) `).MatchString(record) && open(t, "#"+link).page.Fragment != ""
		readable := []bool{isGame, len(marks(tab)) > 0, record == "1 en" || record == "1 ko"}
		tab.do("level", "first").press(1, 3, 2).do("level", "pairs").press(2).do("language", "ko")
		for i, key := range keys {
			if record != "" && !readable[i] && store.items[key] != record {
				t.Errorf("%s held %q and was overwritten with %q", key, record, store.items[key])
			}
		}
		again := openWith(t, store, "").is("playing L_LRR 1").says("watch-name", "풀이 보기")
		equal(t, "marks", marks(again), []string{"par"})
	})
}
