package playground

import (
	"slices"
	"strings"
	"testing"
)

// sandglassStep is a step, a slip and its reply, and then the right answer.
type sandglassStep struct {
	name       string
	wrong      func(*tab)
	slip       string
	right      func(*tab)
	told       string
	givenAway  string // must not show before the right answer
	needsOther bool
}

func sandglassSteps() []sandglassStep {
	typed := func(answer string) func(*tab) { return func(t *tab) { t.do("answer", answer) } }
	picked := func(pieces ...int) func(*tab) { return func(t *tab) { t.press(pieces...).do("answer") } }
	cards := func(count int, then string) func(*tab) {
		return func(t *tab) {
			for _, order := range t.values("learn-figure", "data-arg")[:count] {
				t.do("lesson-card", order)
			}
			t.do("lesson-" + then)
		}
	}
	countAndMiss := func(t *tab) {
		for t.do("lesson-count"); strings.Contains(t.text("learn-figure"), "Counting"); {
			t.finishWork()
		}
		t.do("answer", "9 12")
	}
	return []sandglassStep{
		{"turn", picked(3), "You picked 1", picked(4, 1), "3, 4 and 2", "3, 4 and 2", false},
		{"sand", typed("0 0 0 1"), "Now turn", typed("2033"), "2, 0, 3, 3", "2 0 3 3", true},
		{"three", cards(5, "rest"), "5 of 6", cards(6, "rest"), "5 of the 6", "5 of the 6", false},
		{"four", cards(5, "rest"), "5 of 24", cards(6, "rest"), "13 of the 24 orders finish, and 8", "11 min", false},
		{"trick", typed("3"), "3, 1, 2, 4 starts with 3", typed("4"), "the largest", "largest", true},
		{"last", typed("8"), "glass 8 has 7 on top", typed("2"), "Glass 2 needs no turn", "Glass 2", true},
		{"count", typed("28"), "You added", typed("5040"), "7 × 6 × 5 × 4 × 3 × 2 × 1 = 5040", "5040", true},
		{"total", typed("5760"), "both ways", typed("720"), "5040 + 720 = 5760", "720", true},
		{"same", typed("1"), "which glasses turn in minute 1", typed("3"), "finishes at minute 9", "9", false},
		{"never", typed("0"), "look at the arrow", typed("6"), "Minutes 6 and 10", "6 and 10", true},
		{"cap", typed("64"), "still lets the sand fall", typed("65"), "minute 65", "65", false},
		{"longest", countAndMiss, "12 glasses have 58 minutes", typed("11, 9"), "With 9 and 11", "9 and 11", true},
	}
}

func TestTheSandglassLesson(t *testing.T) {
	for _, hidden := range []string{"", "&answers=0"} {
		tab := open(t, "#/sandglass?learn=turn"+hidden)
		for _, step := range sandglassSteps() {
			skipping := open(t, "#/sandglass?learn=turn"+hidden).do("learn", step.name)
			if waits := strings.Contains(skipping.text("learn-text"), "would give away"); waits != (step.needsOther && hidden != "") {
				t.Errorf("%s%s says %q", step.name, hidden, skipping.text("learn-text"))
			}
			linked := open(t, "#/sandglass?learn="+step.name+hidden)
			step.wrong(linked)
			step.right(linked)
			linked.isPraised().checkStep(step.name)

			step.wrong(tab)
			tab.says("learn-reply", step.slip).says("learn-next", "Skip").checkStep(step.name)
			shown := tab.text("learn-text") + tab.text("learn-reply") + tab.text("learn-figure") + strings.Join(tab.values("learn-figure", "aria-label"), " ")
			if strings.Contains(shown, step.givenAway) {
				t.Errorf("%s shows %q too early: %s", step.name, step.givenAway, shown)
			}
			step.right(tab)
			tab.isPraised().says("learn-reply", step.told).checkStep(step.name)
			tab.do("learn", tab.region("learn-next").Attr("data-arg"))
		}
		tab.do("lesson-count").finishWork().says("learn-figure", "6055 of the 40,320", "5040 + 720", "other 295 take up to 43")
		tab.do("leave-lesson").do("level", "classic").do("proof").says("learn-figure", "never finishes")
		if told := strings.Contains(tab.text("learn-text"), "the best is 3"); told != (hidden == "") {
			t.Errorf("the proof%s says %q", hidden, tab.text("learn-text"))
		}
	}
}

func TestACardRunsOnTheStageAndKeepsItsResult(t *testing.T) {
	tab := open(t, "#/sandglass?learn=three").do("lesson-card", "2,3,1").rest().is("solved 2,3,1 0").says("status", "minute 9")
	tab.do("lesson-card", "2,3,1").rest().is("solved 2,3,1 0").says("learn-reply", "1 of 6")
	tab.do("lesson-card", "2,1,3").rest().says("status", "never finishes").do("lesson-card", "9,9")
	tab.do("restart").press(1, 3).do("control", "run").rest().do("learn", "four").do("learn", "three")
	tab.says("learn-figure", "1 2 3 Run 1 3 2 Run 2 1 3 never 2 3 1 9 min 3 1 2 2 min 3 2 1 Run")
}

func TestTheCensusLoadsOrdersAndFollowsTheGame(t *testing.T) {
	tab := open(t, "#/sandglass?glasses=5&learn=census").do("lesson-count").finishWork().says("learn-figure", "41 of the 120")
	tab.do("field-glasses", "8").do("lesson-count").finishWork().do("lesson-load", "17").says("gauge", "8 of 8 at minute 17")
	tab.do("lesson-longest", "43").rest().is("solved 7,8,3,5,6,2,4,1 0")
	tab.do("lesson-size", "3").do("lesson-count").finishWork().says("learn-figure", "5 of the 6", "gives 2 of them")
	tab.do("lesson-size", "11").do("lesson-count").finishWork().do("lesson-load", "2").press(4).says("status", "not rearranged")
	tab.do("proof").says("learn-text", "no swap at all")
}

func TestACensusSaysWhyItStopped(t *testing.T) {
	tab := open(t, "#/sandglass?glasses=9&learn=census")
	before := tab.values("learn-figure", "data-do")
	request := tab.do("lesson-count").do("lesson-count").says("learn-figure", "Counting").request
	if !slices.Equal(before, tab.values("learn-figure", "data-do")) || request == "" {
		t.Error("Count gave way to another control, or its second press stopped the count")
	}
	tab.do("lesson-cancel").app.Worked(request, 1, "late")
	if tab.do("lesson-cancel").says("learn-figure", "cancelled").request != "" {
		t.Error("the cancelled count is still running")
	}
	if tab.do("lesson-count").press(1, 2).do("field-glasses", "5").says("learn-figure", "orders of 9").request == "" {
		t.Error("playing on stopped the count")
	}
	if tab.do("puzzle", "ring").request != "" {
		t.Error("the count outlives its puzzle")
	}
	tab.do("puzzle", "sandglass").do("learn", "census").says("learn-figure", "9 glasses was dropped")
	tab.do("lesson-count").do("learn", "longest").do("lesson-count").do("learn", "census").says("learn-figure", "was dropped")
}

func TestAListOfAnswersMayBePartedOrRunTogether(t *testing.T) {
	for _, typed := range []string{"2,0,3,3", "2 0 3 3", "2033"} {
		open(t, "#/sandglass?learn=sand").do("answer", typed).says("learn-reply", "Right!")
	}
	open(t, "#/sandglass?learn=sand").do("answer", "203").says("learn-reply", "Type 4 whole numbers")
}

func TestTheSandglassLessonOutlastsAReload(t *testing.T) {
	tab := open(t, "#/sandglass?learn=three").do("lesson-card", "2,3,1").rest().reload()
	tab.says("learn-figure", "2 1 3 Run 2 3 1 9 min").says("learn-reply", "1 of 6")
	tab = tab.do("learn", "census").do("lesson-size", "9").do("lesson-count").finishWork().reload()
	tab.says("learn-figure", "46,356 of the 362,880").do("learn", "longest").says("learn-figure", "9 82 82")
}

func TestTheSandglassLessonIsHelpOnlyWhereItNamesASwap(t *testing.T) {
	for step, want := range map[string]bool{"census": false, "longest": false, "last": false, "proof": true} {
		tab := open(t, "#/sandglass?glasses=8&goal=any").do("learn", step)
		if helped := strings.Contains(tab.text("standing"), "With help"); helped != want {
			t.Errorf("%s: help is %v", step, helped)
		}
	}
	open(t, "#/sandglass?learn=last").do("show-answer").says("standing", "With help")
}

func TestTheStatusKeepsTheRepeatThatTheLessonAsksFor(t *testing.T) {
	for _, help := range []string{"hint", "coach"} {
		if status := open(t, "#/sandglass?learn=never").do(help).says("status", "never finishes").text("status"); strings.Contains(status, "6") {
			t.Errorf("%s says %q", help, status)
		}
		open(t, "#/sandglass?order=1,4,3,2&goal=any&moves=t").do(help).says("status", "Minute 10 will repeat minute 6")
	}
}
