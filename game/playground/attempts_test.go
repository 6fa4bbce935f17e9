package playground

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
)

// These tests hold one rule: only a move that the player makes within an attempt
// replaces moves of it.

func movesOf(fragment string) string { return play.ReadLink(fragment).Query["moves"] }

func setupOf(fragment string) string {
	for _, option := range []string{"&moves", "&learn", "&answers", "&lang"} {
		fragment, _, _ = strings.Cut(fragment, option)
	}
	return fragment
}

// lines lists the timelines that Undo reaches from where the tab stands, the latest first.
func lines(t *tab) (lines []string) {
	for {
		if moves := movesOf(t.page.Fragment); moves != "" {
			lines = append(lines, moves)
		}
		if t.do("seek", "0").disabled("undo") {
			return lines
		}
		t.do("undo")
	}
}

// storedLines is lines in a new visit to a setup, which leaves the storage alone.
func (t *tab) storedLines(setup string) []string { return lines(t.reopen().do("address", setup)) }

func TestALineFromElsewhereIsANewAttemptBesideTheOld(t *testing.T) {
	const eight = "#/ring?people=8"
	for link, want := range map[string]string{
		eight:                       "1",
		eight + "&moves=1,2":        "1,2,1",
		eight + "&moves=1,4,2":      "1,4,2,1",
		eight + "&moves=1,4,2&at=0": "1",
		eight + "&learn=exchange":   "1",
	} {
		tab := open(t, eight).press(1, 2, 3, 5, 3).visit(link).press(1)
		if got := tab.storedLines(eight); !slices.Contains(got, want) || !slices.Contains(got, "1,2,3,5,3") {
			t.Errorf("after %s the attempts are %q", link, got)
		}
	}
	// The address of an attempt, but for its place on the timeline.
	tab := open(t, eight).press(1, 2, 3).visit(eight + "&moves=1,2,3&at=1").press(4)
	equal(t, "attempts", tab.storedLines(eight), []string{"1,4", "1,2,3"})
}

func TestALessonLeavesTheGameThatItInterrupts(t *testing.T) {
	const game = "playing LLRLR_R 3"
	tab := open(t, "#/frogs").press(3, 5, 6).do("learn", "own").press(2)
	tab.reopen().is(game)
	tab.reload().do("restart").do("leave-lesson").is(game)
	tab.do("leave-lesson").is(game)
	equal(t, "attempts", lines(tab), []string{"3,5,6", "2"})
}

func TestALinkOrBackOffersTheGameThatItHides(t *testing.T) {
	played := open(t, "#/ring?people=8").press(1, 2, 3, 5, 1).do("undo")
	for _, link := range []string{"#/ring?people=8", "#/ring?people=8&moves=1,4", "#/ring?people=8&moves=1,2", "#/ring?watch=1"} {
		tab := played.visit(link).says("status", "unfinished game is kept")
		if !tab.shows("unhide") || tab.do("unhide").is(played.hooks()).shows("unhide") {
			t.Errorf("%s does not offer the game, or goes on offering it", link)
		}
	}
	for _, link := range []string{"", played.page.Fragment, "#/ring?people=5", "#/ring?people=8&embed=1"} {
		if played.visit(link).shows("unhide") {
			t.Errorf("%s offers a game that it does not hide", link)
		}
	}
	tab := open(t, "#/frogs").do("puzzle", "ring").press(1, 2).goBack().is("playing LLL_RRR 0")
	tab.says("status", "unfinished game is kept").do("unhide").at("#/ring?people=3&moves=1,2")
	if tab.press(1).goBack().shows("unhide") || played.visit("#/ring").press(1).shows("unhide") || played.visit("#/ring").do("undo").shows("unhide") {
		t.Error("a won game is offered, or the offer outlasts its use")
	}
}

func TestLeavingASetupKeepsItsGame(t *testing.T) {
	const game = "playing LLRLR_R 3"
	for _, leave := range [][2]string{{"field-left", "4"}, {"level", "pairs"}, {"start", "LL_RLR"}} {
		tab := open(t, "#/frogs").press(3, 5, 6)
		tab.do(leave[0], leave[1]).reopen().is(game)
		tab.goBack().is(game).reopen().is(game)

		// It is still there once another game has become the latest.
		tab.do(leave[0], leave[1]).do("hint")
		tab.press(tab.marked("data-hint")...).reopen().is(tab.hooks()).do("level", "classic").is(game).says("status", "unfinished game is back")
	}
}

func TestADealReopensWithoutAMove(t *testing.T) {
	tab := open(t, "#/ring?people=6").press(1, 2).do("deal", "ring medium")
	tab.reopen().at(tab.page.Fragment).do("unhide").at("#/ring?people=6&moves=1,2")
	tab.do("level", "five").press(1).reopen().at("#/ring?people=5&moves=1")
}

func TestTheLimitsOnSetupsAndAttempts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	tab := open(t, "#/ring?people=4").press(1)
	var setups []string
	for len(setups) <= save.MostSetups {
		seats := strings.Trim(strings.ReplaceAll(fmt.Sprint(play.Shuffled(7, random.IntN)), " ", ","), "[]")
		if tab.do("address", "#/ring?seats="+seats); !tab.solved() && !slices.Contains(setups, tab.page.Fragment) {
			setups = append(setups, tab.page.Fragment)
			tab.press(1)
		}
	}
	equal(t, "the oldest setup", tab.storedLines(setups[0]), nil)
	equal(t, "the next", tab.storedLines(setups[1]), []string{"1"})
	equal(t, "a level", tab.storedLines("#/ring?people=4"), []string{"1"})

	tab = open(t, "#/ring?people=24")
	for seat := 2; seat <= play.MostAttempts+2; seat++ {
		tab.do("restart").press(1, seat).do("address", "#/ring?people=24&moves=1,24,"+strconv.Itoa(seat))
	}
	got := tab.storedLines("#/ring?people=24")
	if len(got) != play.MostAttempts || got[len(got)-1] != "1,3" || slices.ContainsFunc(got, func(line string) bool { return len(line) > len("1,22") }) {
		t.Errorf("the attempts are %q", got)
	}
}

func TestLookingAtOtherGamesStoresNoMoves(t *testing.T) {
	stale := open(t, "#/frogs").press(3)
	stale.visit("").press(5, 6)
	for _, link := range []string{"#/frogs?left=8&right=8&watch=1", "#/frogs?watch=1", "#/frogs?moves=5", "#/frogs?left=2&right=2", "#/ring?moves=1"} {
		stale.visit(link).rest().do("hint").do("coach").do("restart").do("watch").rest()
	}
	stale.do("hint").do("coach").do("undo").do("redo").do("watch").rest().reopen().is("playing LLRLR_R 3")
}

func TestWatchSetsOwnMovesAside(t *testing.T) {
	tab := open(t, "#/ring?people=5").press(1, 5, 1, 4, 2, 4)
	own := tab.page.Fragment
	tab.do("seek", "0").do("watch").says("status", "Undo past the start").rest().reopen().do("level", "five").do("undo").at(own)
	for range 3 {
		tab.do("watch").rest()
	}
	if got := lines(tab); len(got) != 2 || got[1] != movesOf(own) {
		t.Errorf("four showings leave %q", got)
	}
}

func TestAllThatUndoReachesSurvivesARestart(t *testing.T) {
	tab := open(t, "#/frogs").press(3, 5, 6).do("restart").press(5).do("restart").do("address", "#/frogs?moves=3,2").do("restart")
	want := []string{"3,2", "5", "3,5,6"}
	equal(t, "in a new visit", lines(tab.reopen().at("#/frogs?left=3&right=3&gaps=1")), want)
	equal(t, "after a reload", lines(tab.reload()), want)

	// A move in an earlier attempt drops no later one.
	tab = open(t, "#/frogs").press(3).do("restart").press(5).do("undo").do("undo").press(5)
	equal(t, "after going back", lines(tab.reopen()), []string{"3,5", "5"})
}

func TestAGuestPageKeepsAttemptsToItself(t *testing.T) {
	tab := open(t, "#/frogs?embed=1").press(3, 5).do("restart").press(5)
	equal(t, "after a lost context", lines(tab.recover()), []string{"5", "3,5"})
	if len(tab.items) > 0 {
		t.Errorf("it stored %q", tab.items)
	}
}

func TestAHeldKeyStopsAtARestart(t *testing.T) {
	for _, held := range [][2]string{{"z", ""}, {"Enter", "undo"}} {
		tab := open(t, "#/frogs").press(3, 5).do("restart").press(5, 3)
		for range 9 {
			tab.app.Key(Key{Key: held[0], On: held[1], Held: true})
		}
		tab.wait(0).at("#/frogs?left=3&right=3&gaps=1&moves=5,3&at=0").key("z", "KeyZ", "")
		tab.wait(0).is("playing LLRL_RR 2")
	}
}

func TestBackLeavesAChosenLanguageAlone(t *testing.T) {
	tab := open(t, "#/frogs?lang=ko")
	tab.do("puzzle", "ring").do("language", "en").goBack().at("#/frogs?left=3&right=3&gaps=1&lang=en")
	tab.do("address", "#/ring?people=4&lang=ko").at("#/ring?people=4&lang=ko")
}

// moveAtRandom presses a piece or a control, and reports whether that was a move.
func moveAtRandom(t *tab, random *rand.Rand) bool {
	before := t.movesMade()
	buttons := slices.Concat(t.region("pieces").Children, t.region("controls").Children)
	button := buttons[random.IntN(len(buttons))]
	t.do(button.Attr("data-do"), button.Attr("data-arg"))
	return t.movesMade() > before
}

func (t *tab) movesMade() int { return play.MustNumber(t.region("timeline").Attr("value")) }
