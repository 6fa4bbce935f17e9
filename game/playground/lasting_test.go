package playground

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestALessonOutlastsThePage(t *testing.T) {
	for name, comeBack := range map[string]func(*tab) *tab{
		"a reload":        (*tab).reload,
		"a lost context":  (*tab).recover,
		"an undone reset": func(t *tab) *tab { return t.do("reset").do("undo-reset") },
		"a new visit":     func(t *tab) *tab { return t.visit("#/hanoi?answers=0").do("learn") },
	} {
		tab := learning(t, "learn=solve&answers=0").press(1, 2, 1, 3, 2, 3).rest().do("learn", "point").press(1)
		tab = comeBack(tab.do("learn", "predict").do("lesson-row").do("answer", "8 moves"))
		tab.at("#/hanoi?discs=3&learn=predict&answers=0").says("learn-steps", "1. Two discs (done)").says("learn-figure", "1 1 2 3")
		equal(t, "typed, after "+name, tab.values("learn-question", "value"), []string{"8 moves"})
		equal(t, "picked, after "+name, tab.do("learn", "point").marked("aria-pressed"), []int{1})
	}
}

func TestTwoTabsKeepEachOthersAnswers(t *testing.T) {
	one := learning(t, "learn=predict")
	two := one.visit("#/hanoi?learn=point").press(1, 3).do("answer").isPraised()
	one.do("answer", "7").isPraised()
	two.do("stored").says("learn-steps", "Three discs (done)").do("learn", "predict").says("learn-steps", "The pegs (done)")
}

func TestALinkHandsOutItsStep(t *testing.T) {
	waiting := learning(t, "answers=0").do("learn", "predict").says("learn-text", "would give away")
	waiting.reload().says("learn-text", "would give away")
	tab := waiting.visit("#/hanoi?learn=predict&answers=0").says("learn-text", "fewest moves")

	tab.do("learn", "test").says("learn-text", "would give away").do("learn", "predict").do("answer", "8")
	tab.do("learn", "test").says("learn-text", "Move the tower").reload().do("learn", "predict").says("learn-text", "fewest moves")
}

func TestAnAnswerIsEarnedOnlyByTheLearnerAndForItsOwnSetup(t *testing.T) {
	watched := learning(t, "learn=solve").do("watch").rest()
	if watched.region("learn-reply").Attr("data-mood") != "told" {
		t.Errorf("Watch earns %q", watched.text("learn-reply"))
	}
	watched.do("learn", "predict").do("show-answer").visit("#/hanoi?answers=0").do("learn", "predict").says("learn-text", "would give away")
	tab := watched.do("learn", "solve").press(1, 2, 1, 3, 2, 3).rest().isPraised()

	tab = tab.visit("#/hanoi?discs=2&learn=proof&answers=0").says("learn-text", "makes 3")
	if text := tab.do("field-discs", "4").says("learn-text", "Solve this one").text("learn-text"); strings.Contains(text, "15") || tab.shows("standing") {
		t.Errorf("of another setup it says %q, or counts that as help", text)
	}
}

func TestALessonsNumberIsNotGivenAwayBesideIt(t *testing.T) {
	tab := learning(t, "learn=predict").do("hint").says("status", "A best move")
	if status := tab.text("status"); strings.Contains(status, "6") {
		t.Errorf("the hint says %q", status)
	}
	tab = learning(t, "learn=solve").press(1, 3, 3, 2, 1, 3, 2, 3).rest().do("unfold", "list")
	if status := tab.text("status"); status != "Solved with 4 moves." || tab.shows("review") || tab.values("list-body", "role") != nil {
		t.Errorf("the status is %q, or the slips show", status)
	}
	tab.do("proof").do("undo").do("hint").says("status", "0 to go")
}

func TestResetClearsAllProgressAndCanBeTakenBack(t *testing.T) {
	tab := open(t, firstFrogs).press(1, 3, 2).do("learn", "predict").do("answer", "24").do("leave-lesson")
	tab.do("field-left", "4").press(4).do("address", "#/ring?people=9").press(1).do("deal", "ring hard").do("day", "2027-03-10").do("hint").do("level", "five").press(1).do("theme", "dark")
	before, game := maps.Clone(tab.items), tab.page.Fragment
	tab.do("reset").do("reset").at("#/ring?people=3") // a double click
	equal(t, "what is left", slices.Sorted(maps.Keys(tab.items)), []string{"hopdropflip/reset", "hopdropflip/setting/puzzle", "hopdropflip/setting/theme"})
	equal(t, "marks", marks(tab.do("level", "five").is("playing 1,2,3,4,5 0").do("puzzle", "frogs")), nil)
	if tab.do("undo-reset").at(game); !maps.Equal(tab.items, before) || tab.shows("undo-reset") {
		t.Errorf("%q came back as %q", before, tab.items)
	}
	if !tab.do("reset").shows("undo-reset") || tab.press(1).shows("undo-reset") {
		t.Error("the way back does not last until the next move")
	}
}

func TestBackShowsNothingOfThePupilBeforeAReset(t *testing.T) {
	played := func() *tab {
		return open(t, firstFrogs).press(1, 3, 2).do("level", "pairs").press(2, 4).do("learn", "two").press(4).do("reset")
	}
	played().at("#/frogs?left=1&right=1&gaps=1&learn=one").says("learn-next", "Skip")
	for _, tab := range []*tab{played(), played().reload()} {
		tab.goBack().at(secondFrogs).goBack().at(firstFrogs)
		if !tab.disabled("undo") || tab.shows("unhide") {
			t.Error("their moves can be brought back")
		}
	}
	played().do("undo-reset").goBack().at(secondFrogs + "&moves=2,4")
	played().do("address", firstFrogs+"&moves=1,3").is("playing RL_ 2")
}
