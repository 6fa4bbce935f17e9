package playground

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"hopdropflip/game/internal/save"
)

func (t *tab) file() string { return t.do("save-file").page.File.Text }

// played has some of every kind of progress.
func played(t *testing.T) *tab {
	tab := open(t, firstFrogs).press(1, 3, 2).do("learn", "predict").do("answer", "24").do("leave-lesson").do("theme", "dark")
	return tab.winOn("2027-03-09").winOn("2027-03-10").do("deal", "ring easy").win().do("field-people", "7").press(1, 2).do("deal", "ring hard")
}

func progressOf(store *storage) map[string]string {
	items := maps.Clone(store.items)
	maps.DeleteFunc(items, func(key, _ string) bool { return strings.HasPrefix(key, "hopdropflip/setting/") })
	return items
}

func TestAFileCarriesAllProgressAndNoSetting(t *testing.T) {
	home := played(t)
	file := home.file()
	if name := home.page.File.Name; name != "hop-drop-flip-progress-2027-03-10.json" || home.render().page.File.Name != "" {
		t.Errorf("the file is called %q, or is saved twice", name)
	}
	school := open(t, "#/ring?people=7").do("load-file", file).says("file-news", "has been added")
	if !maps.Equal(school.items, progressOf(home.storage)) {
		t.Errorf("%q arrived as %q", home.items, school.items)
	}
	school.streakIs("2").do("unhide").at("#/ring?people=7&moves=1,2")
	home.do("load-file", file).says("file-news", "already have all")
}

// Whatever a release has saved must load in every later one.
func TestTheFirstFormatLoadsWhole(t *testing.T) {
	file, err := os.ReadFile("testdata/progress-1.json")
	if err != nil {
		t.Fatal(err)
	}
	tab := open(t, "#/ring").do("load-file", string(file)).streakIs("2").says("levels-body", "Easy 1 solved 3")
	tab.visit("#/ring?people=7").do("unhide").at("#/ring?people=7&moves=1,2")
	equal(t, "marks", marks(tab.visit("#/frogs")), []string{"par"})
	if again := tab.file(); strings.Count(again, "\n") != strings.Count(string(file), "\n") {
		t.Errorf("it is saved again as %s", again)
	}
}

func TestLoadingKeepsTheBetterOfBothAndChangesNothingTwice(t *testing.T) {
	home := open(t, "#/ring?people=3").win().do("level", "four").do("hint").win().do("level", "five").press(1, 2)
	home = home.do("level", "six").press(1, 4).winOn("2027-03-08").winOn("2027-03-10").do("puzzle", "frogs").do("learn", "predict").do("answer", "24")
	school := open(t, "#/ring?people=3").do("hint").win().do("level", "four").win().do("level", "five").press(1, 2, 3)
	school = school.do("level", "six").press(1, 5).winOn("2027-03-09").on("2027-03-10").do("puzzle", "frogs").do("learn", "predict").do("answer", "7")
	files := map[*tab]string{home: school.file(), school: home.file()}
	for tab, file := range files {
		once := maps.Clone(tab.do("load-file", file).items)
		if tab.do("load-file", file).says("file-news", "already have all"); !maps.Equal(tab.items, once) {
			t.Errorf("loading again makes %q of %q", tab.items, once)
		}
		if lesson := tab.items["hopdropflip/lesson/frogs"]; !strings.Contains(lesson, `"typed":"24"`) {
			t.Errorf("the lesson is %s", lesson)
		}
		ring := tab.visit("#/ring?people=9").streakIs("3")
		equal(t, "marks", marks(ring), []string{"par", "par"})
		ring.do("level", "five").at("#/ring?people=5&moves=1,2,3").do("level", "six")
		own, other := "#/ring?people=6&moves=1,4", "#/ring?people=6&moves=1,5"
		if tab == school {
			own, other = other, own
		}
		ring.at(own).do("undo").do("undo").do("undo").at(other)
		if results := ring.do("results").text("results-body"); strings.Contains(results, catalogues()["en"]["results.helped"]) {
			t.Errorf("a result with help has stayed: %s", results)
		}
	}
}

func TestLoadingDropsNothingToKeepALimit(t *testing.T) {
	results := func(from int) string {
		var list []string
		for i := from; i < from+200; i++ {
			list = append(list, fmt.Sprintf(`{"setup":"seats=%d","cost":1,"helped":false}`, i))
		}
		return "1 [" + strings.Join(list, ",") + "]"
	}
	const key = "hopdropflip/results/ring"
	home, school := open(t, "#/ring?people=3"), open(t, "#/ring?people=3")
	home.items[key] = results(0)
	school.items[key] = results(200)
	school.do("load-file", home.file()).win()
	if count := strings.Count(school.items[key], "setup"); count != 400 {
		t.Errorf("%d results are left of 400, after one more has taken the oldest one's place", count)
	}
}

func TestABadFileGetsItsReasonAndChangesNothing(t *testing.T) {
	good := played(t).file()
	edited := func(old, new string) string {
		if !strings.Contains(good, old) {
			t.Fatalf("the file has no %s", old)
		}
		return strings.Replace(good, old, new, 1)
	}
	for reason, files := range map[string][]string{
		"not a progress file": {"", "null", "[1]", "\x89PNG\x00", `{"version":1,"records":{}}`, `{"format":7}`},
		"later version":       {edited(`"version": 1`, `"version": 2`), `{"format":"hopdropflip-progress","version":9,"records":[]}`},
		"at most 12 MB":       {good + strings.Repeat(" ", save.MostFileBytes)},
		"damaged": {
			good[:len(good)/2], good + "x", edited(`"version": 1`, `"version": 0`), edited(`"records"`, `"recorts"`),
			edited(`"par"`, `"gold"`), edited(`[\"1\",\"2\"]`, `[\"2\",\"2\"]`), edited(`2027-03-09`, `2027-03-39`), edited(`\"easy\"`, `\"eazy\"`),
			edited(`"level/frogs/first"`, `"setting/theme"`), edited(`"setups/ring"`, `"setups/rink"`),
		},
	} {
		for _, file := range files {
			tab := open(t, "#/ring?people=4").press(1)
			before := maps.Clone(tab.items)
			if tab.do("load-file", file).says("file-news", reason, "Nothing has changed"); !maps.Equal(tab.items, before) {
				t.Errorf("a file that is %s leaves %q", reason, tab.items)
			}
		}
	}
}

func TestAFileLoadsForTheVisitWhereNothingCanBeStored(t *testing.T) {
	tab := open(t, "#/ring")
	tab.full = true
	tab.do("load-file", played(t).file()).streakIs("2").says("progress-note", "not storing progress")
	open(t, "#/ring").do("load-file", tab.file()).streakIs("2")
}

func TestTheBrowserIsAskedOnceToKeepWhatWasWon(t *testing.T) {
	asked := func(tab *tab, pieces ...int) (times int) {
		for _, piece := range pieces {
			if tab.press(piece).page.Persist {
				times++
			}
		}
		return times
	}
	tab := open(t, firstFrogs)
	equal(t, "before a win, at it, at another, and in a guest page",
		[]int{asked(tab, 1, 3), asked(tab, 2), asked(tab.do("restart"), 1, 3, 2), asked(open(t, firstFrogs+"&embed=1"), 1, 3, 2)}, []int{0, 1, 0, 0})
	if !open(t, "").do("load-file", tab.file()).page.Persist {
		t.Error("a loaded file is not worth keeping")
	}
}
