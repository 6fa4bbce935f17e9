package playground

import (
	"maps"
	"strings"
	"testing"
)

func marks(t *tab) []string { return t.values("levels-body", "data-mark") }

func TestALevelKeepsItsBestMark(t *testing.T) {
	tab := open(t, "#/sandglass").do("level", "first")
	solve := func(pieces ...int) []string {
		return marks(tab.press(pieces...).do("control", "clock").do("control", "clock"))
	}
	tab.do("hint")
	equal(t, "after a hint", solve(1, 3), []string{"helped"})
	tab.do("restart")
	equal(t, "over par", solve(1, 2, 1, 2, 1, 3), []string{"solved"})
	tab.do("restart")
	equal(t, "at par", solve(1, 3), []string{"par"})
	tab.do("watch").settle()
	equal(t, "after a reload", marks(openWith(t, tab.storage, "#/sandglass")), []string{"par"})
}

// docs/storage.md shows these records. Once released, they must open in every later release.
func TestTheRecordsAreAsDocumented(t *testing.T) {
	records := map[string]string{
		"hopdropflip/attempts/frogs?left=1&right=1&gaps=1": `1 [{"moves":["1","3","2"],"at":3,"won":true,"unaided":3,"played":true,"resumes":true}]`,
		"hopdropflip/attempts/ring?people=7": `1 [{"moves":["1","4"],"at":2,"unaided":2,"replay":true,"aside":true},` +
			`{"moves":["1","2"],"at":1,"unaided":2,"helped":true,"played":true,"resumes":true}]`,
		"hopdropflip/setups/ring":       "1 people=7",
		"hopdropflip/playing/frogs":     "1 left=1&right=1&gaps=1",
		"hopdropflip/playing/ring":      "1 people=7",
		"hopdropflip/level/frogs/first": "1 par",
		"hopdropflip/results/frogs":     `1 [{"setup":"left=1\u0026right=1\u0026gaps=1","cost":3,"helped":false,"counts":{"jumps":1,"steps":2}}]`,
		"hopdropflip/lesson/frogs":      `1 {"step":"predict","answers":{"predict":{"outcome":3,"typed":"24"}}}`,
		"hopdropflip/setting/puzzle":    "1 ring",
		"hopdropflip/setting/language":  "1 ko",
		"hopdropflip/setting/theme":     "1 dark",
		"hopdropflip/setting/shortcuts": "1 off",
	}
	written := open(t, firstFrogs).press(1, 3, 2).do("learn", "predict").do("answer", "24").do("address", "#/ring?people=7&moves=1,4").
		do("restart").press(1, 2).do("undo").do("hint").do("language", "ko").do("theme", "dark").do("shortcuts")
	if !maps.Equal(written.items, records) {
		t.Errorf("stored %q", written.items)
	}
	tab := openWith(t, &storage{items: records}, "").at("#/ring?people=7&moves=1,2&at=1").says("watch-name", "풀이 보기").says("standing", "도움")
	equal(t, "attempts", lines(tab), []string{"1,2", "1,4"})
	equal(t, "theme", tab.values("root", "data-theme"), []string{"dark"})
	equal(t, "marks", marks(tab.do("puzzle", "frogs").at(secondFrogs)), []string{"par"})
	tab.do("learn").says("learn-reply", "24")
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
	if tab.rest().says("result-body", "This win is not saved"); strings.Contains(winFirstFrogs(open(t, firstFrogs)).text("result-body"), "not saved") {
		t.Error("a saved win is said to be lost")
	}
	tab.says("progress-note", "not storing progress").do("language", "ko").at("#/frogs?left=1&right=1&gaps=1&moves=1,3,2&lang=ko")
}

// Whatever is stored, play goes on and is kept, and what cannot be read stays.
func FuzzStorage(f *testing.F) {
	for _, seed := range []string{
		"2 own #/frogs", "1 own #/frogs?moves=1", "1 own #/ring", "1 own #/frogs?moves=3", "{broken", "1 par", "1 ", "1 ko", "1 left=2&right=2&gaps=1",
		`1 [{"moves":["9"],"played":true}]`, `1 [{"moves":["2"],"at":5}]`, `1 [{"moves":["2"],"at":1,"watched":1,"played":true,"resumes":true},{}]`,
		`1 {"step":"run","answers":{"run":{"outcome":-4,"picked":[0,99]}},"notes":{"":""}}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, record string) {
		store := newStorage()
		for _, name := range []string{
			"game/frogs", "attempts/frogs?left=2&right=2&gaps=1", "playing/frogs", "dealt/frogs", "lesson/frogs", "level/frogs/first", "setting/language",
		} {
			store.items["hopdropflip/"+name] = record
		}
		before := maps.Clone(store.items)
		tab := openWith(t, store, "").do("learn").do("answer").do("leave-lesson")
		lines(tab.do("level", "pairs"))
		tab.do("level", "first").do("restart").press(1, 3, 2).do("level", "pairs").do("restart").press(2).do("language", "ko")
		for key := range before {
			if record != "" && !strings.HasPrefix(record, "1 ") && store.items[key] != record {
				t.Errorf("%s held %q and was overwritten with %q", key, record, store.items[key])
			}
		}
		again := openWith(t, store, "").is("playing L_LRR 1").says("watch-name", "풀이 보기")
		equal(t, "marks", marks(again), []string{"par"})
	})
}

func TestARecordThatCannotBeReadIsLeftAlone(t *testing.T) {
	records := map[string]string{
		"hopdropflip/attempts/frogs?left=1&right=1&gaps=1": `1 [{"moves":["2"],"played":true}]`,
		"hopdropflip/game/frogs":                           "1 own #/frogs?moves=1",
		"hopdropflip/playing/frogs":                        "1 board=LLx/L_R/xR",
		"hopdropflip/level/frogs/first":                    "1 gold",
		"hopdropflip/lesson/frogs":                         "1 []",
	}
	tab := winFirstFrogs(openWith(t, &storage{items: maps.Clone(records)}, firstFrogs)).do("learn").do("reset")
	for key, record := range records {
		equal(t, key, []string{tab.items[key]}, []string{record})
	}
}
