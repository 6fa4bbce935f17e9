package playground

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
	"hopdropflip/solver"
)

const (
	foreAndAft = "#/frogs?board=LLLxx/LLLxx/LL_RR/xxRRR/xxRRR"
	// largeRow needs the worker too, and is far quicker to search.
	largeRow = "#/frogs?row=LLLLLLL_RRRRRRR&reach=1"
)

// hop makes moves such as "3-4" by pressing, on a board with one free stone.
func (t *tab) hop(moves ...string) *tab {
	for _, move := range moves {
		from, _, _ := strings.Cut(move, "-")
		t.do("piece", from)
	}
	return t
}

func (t *tab) studying() bool { return t.shows("study") }

func TestPlayGoesOnWhileTheTableIsFilled(t *testing.T) {
	tab := open(t, largeRow).do("coach").hop("7-8", "6-7").is("playing LLLLL_LLRRRRRRR 2")
	tab.app.Worked(tab.request, 0.25, "")
	if tab.render(); !tab.studying() || tab.region("study").Attr("value") != "0.25" || tab.text("best") != "" || tab.values("pieces", "data-value") != nil {
		t.Errorf("before the table, the best is %q and the coach says %v", tab.text("best"), tab.values("pieces", "data-value"))
	}
	if tab.shows("standing") {
		t.Error("a coach that has said nothing counts as help")
	}
	if tab.finishWork().says("best", "63").says("status", "lost"); tab.studying() || tab.request != "" {
		t.Errorf("the search goes on with %q", tab.request)
	}
}

func TestWhatNeedsTheTableSaysSoAndThenHappens(t *testing.T) {
	const waits = "One moment"
	open(t, largeRow).do("hint").says("status", waits).finishWork().says("status", "Step from stone 7 to 8", "62 to go")
	open(t, largeRow).do("speed", "16").do("watch").says("status", waits).rest().says("status", "nobody can do better")
	open(t, largeRow+"&embed=1&watch=1").says("status", waits).rest().says("cost", "63")
	open(t, largeRow+"&learn=proof").says("learn-text", waits).finishWork().says("learn-text", "list 63")
	open(t, largeRow).do("start", "7-8,9-7,10-9").finishWork().says("status", "60 moves")
	open(t, largeRow+"&goal=RRRRRRRLLLLLLL_").finishWork().says("status", "cannot be solved")

	tab := open(t, largeRow).do("share").do("share-best").says("share-news", waits).finishWork()
	if strings.Count(tab.recording, "-") != 63 {
		t.Errorf("the GIF is of %q", tab.recording)
	}
	if tab := open(t, largeRow).do("share").do("share-best").do("closed").finishWork(); tab.recording != "" {
		t.Error("a GIF began after its dialog had closed")
	}
	if tab := open(t, largeRow).do("hint").hop("7-8").finishWork(); tab.marked("data-hint") != nil || tab.shows("standing") {
		t.Error("a hint outlasted the position that it was asked in")
	}
}

func TestAWinBeforeTheTableEarnsItsTrueStars(t *testing.T) {
	best, _, _ := solver.Solve(puzzles.All()[0].MustOpen(strings.TrimPrefix(foreAndAft, "#/frogs?")).Start)
	mark := func(tab *tab) string { return strings.Join(marks(tab), " ") }
	won := func() *tab {
		tab := open(t, foreAndAft).hop(best...).wait(10).says("status", "Solved with 46 moves.")
		if !tab.studying() || !strings.Contains(mark(tab), "solved") || tab.values("result-title", "data-won") != nil {
			t.Errorf("before the table, the mark is %q", mark(tab))
		}
		return tab
	}
	stayed := won().finishWork().says("status", "nobody can do better")
	if len(stayed.values("result-title", "data-won")) != 3 {
		t.Error("the card lacks a star")
	}
	for how, tab := range map[string]*tab{
		"staying": stayed, "another tab": won().do("puzzle", "ring").rest().do("puzzle", "frogs"), "a lost context": won().recover().rest(),
	} {
		if !strings.Contains(mark(tab), "par") {
			t.Errorf("after %s the mark is %q", how, mark(tab))
		}
	}
}

func TestTheTableIsFilledWithoutAnswersAndFromABadReply(t *testing.T) {
	tab := open(t, largeRow+"&answers=0&watch=1").hop("7-8", "6-7")
	if tab.studying() || tab.request == "" {
		t.Errorf("without answers, the bar shows or the request is %q", tab.request)
	}
	if before := tab.text("status"); tab.finishWork().text("status") != before || tab.text("best") != "" {
		t.Errorf("the table gave away %q", tab.text("status"))
	}
	tab = open(t, largeRow)
	tab.app.Worked(tab.request, 1, "no table")
	tab.render().says("best", "63")
}

// Every action is tried while the table is empty, and must leave it so: to fill it would hold the page up.
func TestNothingWaitsForTheTable(t *testing.T) {
	actions := strings.Fields(`hint watch coach undo redo restart rescue review slip seek results help closed share share-best share-game
		share-board print unfold copy map settings proof show-answer leave-lesson language reset undo-reset hidden`)
	tab := open(t, foreAndAft+"&moves=8-9,10-8")
	for i, action := range slices.Concat(actions, actions) {
		arg := map[string]string{"print": "key", "unfold": "list", "copy": "list-text", "language": "ko"}[action]
		tab.do(action, cmp.Or(arg, strconv.Itoa(i%2))).wait(1)
		if link := play.ReadLink(tab.page.Fragment); link.Query["board"] != "" && tab.text("best") != "" {
			t.Fatalf("%s filled the table", action)
		}
	}
}
