package playground

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
)

// These tests hold one rule: only the player's own new move may replace the
// player's own moves.

func movesOf(fragment string) string { return play.ReadLink(fragment).Query["moves"] }

func setupOf(fragment string) string {
	setup, _, _ := strings.Cut(fragment, "&moves")
	return setup
}

func TestLeavingASetupKeepsItsGame(t *testing.T) {
	const game = "playing LLRLR_R 3"
	for _, leave := range [][2]string{{"field-left", "4"}, {"level", "pairs"}, {"deal", ""}, {"start", "LL_RLR"}} {
		tab := open(t, "#/frogs").press(3, 5, 6)
		address := tab.page.Fragment
		tab.do(leave[0], leave[1]).reopen().is(game)
		tab.do("address", address).is(game).reopen().is(game)

		// It is still there once another game has become the latest.
		tab.do(leave[0], leave[1]).do("hint")
		tab.press(tab.marked("data-hint")...).reopen().is(tab.hooks()).do("level", "classic").is(game).says("status", "unfinished game is back")
	}
}

func TestTheLastFewSetupsAndAllLevelsAreKept(t *testing.T) {
	tab := open(t, "#/frogs").press(3)
	for left := 1; left <= 12; left++ {
		tab.do("address", fmt.Sprintf("#/frogs?left=%d&right=7", left)).press(left)
	}
	again := tab.reopen()
	var kept []int
	for left := 1; left <= 12; left++ {
		if again.do("field-left", strconv.Itoa(left)).text("cost") == "1" {
			kept = append(kept, left)
		}
	}
	equal(t, "kept", kept, []int{4, 5, 6, 7, 8, 9, 10, 11, 12})
	again.do("level", "classic").is("playing LL_LRRR 1")
}

func TestLookingAtOtherGamesStoresNoMoves(t *testing.T) {
	stale := open(t, "#/frogs").press(3)
	openWith(t, stale.storage, "").press(5, 6)
	for _, link := range []string{"#/frogs?left=8&right=8&watch=1", "#/frogs?watch=1", "#/frogs?moves=5", "#/frogs?left=2&right=2", "#/ring?moves=1"} {
		openWith(t, stale.storage, link).rest().do("hint").do("coach").do("undo").do("restart").do("watch").rest()
	}
	stale.do("hint").do("coach").do("undo").do("redo").do("watch").rest().reopen().is("playing LLRLR_R 3")
}

func undoSteps(t *tab) (steps int) {
	for ; !t.disabled("undo"); steps++ {
		t.do("undo")
	}
	return steps
}

func TestWatchSetsOwnMovesAside(t *testing.T) {
	tab := open(t, "#/ring?people=5").press(1, 5, 1, 4, 2, 4)
	own := tab.page.Fragment
	tab.do("seek", "0").do("watch").says("status", "Undo past the start").rest().reopen().do("level", "five").do("undo").at(own)
	for range 3 {
		tab.do("watch").rest()
	}
	tab.do("seek", "0").do("undo").at(own)
	if steps := undoSteps(tab); steps != 6 {
		t.Errorf("%d more steps can be undone, want the 6 own moves", steps)
	}
	if steps := undoSteps(open(t, "#/frogs").do("watch").rest().do("watch").rest().do("watch").rest()); steps != 15 {
		t.Errorf("three showings of 15 moves leave %d steps to undo", steps)
	}
}

func TestARestartIsKeptWithoutLosingTheMoves(t *testing.T) {
	tab := open(t, "#/frogs").do("hint").press(3, 5, 6).do("restart")
	tab.reopen().at("#/frogs?left=3&right=3&gaps=1").do("undo").is("playing LLRLR_R 3")
	tab.reload().do("undo").is("playing LLRLR_R 3")
}

func TestAHeldKeyStopsAtARestart(t *testing.T) {
	for _, held := range [][2]string{{"z", ""}, {"Enter", "undo"}} {
		tab := open(t, "#/frogs").press(3, 5).do("restart").press(5, 3)
		for range 9 {
			tab.app.HeldKey(held[0], "", held[1])
		}
		tab.wait(0).at("#/frogs?left=3&right=3&gaps=1&moves=5,3&at=0").app.Key("z", "KeyZ", "")
		tab.wait(0).is("playing LLRL_RR 2")
	}
}

func TestBackLeavesAChosenLanguageAlone(t *testing.T) {
	tab := open(t, "#/frogs?lang=ko")
	first := tab.page.Fragment
	tab.do("puzzle", "ring").do("language", "en").do("address", first).at("#/frogs?left=3&right=3&gaps=1&lang=en")
	tab.do("address", "#/ring?people=4&lang=ko").at("#/ring?people=4&lang=ko")
}

// reaches reports whether Undo or Redo can bring a timeline that begins with
// those moves. It works on a copy of the tab.
func reaches(original *tab, moves string) bool {
	tab := &tab{TB: original.TB, storage: original.storage.copy()}
	tab.app = Resume(tab, original.link(), original.app.Suspend())
	tab.wait(0)
	for _, way := range []string{"undo", "redo"} {
		for ; ; tab.do(way) {
			if strings.HasPrefix(movesOf(tab.link())+",", moves+",") {
				return true
			}
			if tab.disabled(way) {
				break
			}
		}
	}
	return false
}

func TestOnlyOwnMovesReplaceOwnMoves(t *testing.T) {
	setups := []string{
		"#/frogs?left=1&right=1&gaps=1", "#/frogs?left=2&right=2&gaps=1", "#/frogs?left=2&right=1&gaps=2",
		"#/ring?people=3", "#/ring?seats=1,3,2,4", "#/sandglass?order=2,1,3&goal=any", "#/sandglass?glasses=4&goal=2",
	}
	checked := 0
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 9))
		pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		store := newStorage()
		tabs := []*tab{openWith(t, store, pick(setups...)), openWith(t, store, pick(setups...))}
		// stored has each setup's last own moves in any tab, and own each tab's.
		stored, own := map[string]string{}, []map[string]string{{}, {}}
		for step := range 500 {
			which := random.IntN(4) / 3
			tab := tabs[which]
			switch roll := random.IntN(100); {
			case roll < 35 && slices.Contains(setups, setupOf(tab.link())):
				if moveAtRandom(tab, random) {
					stored[setupOf(tab.link())] = movesOf(tab.link())
					own[which][setupOf(tab.link())] = movesOf(tab.link())
				}
			case roll < 72:
				tab.do(pick("undo", "undo", "redo", "restart", "hint", "watch", "watch", "coach", "rescue", "back", "forward", "hidden"))
			case roll < 77:
				tab.do(pick("seek", "slip"), strconv.Itoa(random.IntN(4)))
			case roll < 86:
				tab.do("address", pick(setups...)+pick("", "&watch=1", "&moves=1", "&moves=2,1&at=1", "&moves=1-3,t&watch=1"))
			case roll < 95:
				away := pick("level first", "level pairs", "deal ", "field-left 2", "puzzle frogs", "puzzle ring", "puzzle sandglass", "start L_R", "learn ", "proof ", "leave-lesson ")
				action, arg, _ := strings.Cut(away, " ")
				tab.do(action, arg)
			default: // the browser is closed and opened again
				tab = openWith(t, store, pick("", tab.link()))
				tabs[which], own[which] = tab, map[string]string{}
			}
			tab.wait(random.Float64() * random.Float64() * 8)

			if moves := own[which][setupOf(tab.link())]; moves != "" && !reaches(tab, moves) {
				t.Fatalf("seed %d, step %d: the tab at %s has lost the moves %s", seed, step, tab.link(), moves)
			}
			setup := pick(setups...)
			if moves := stored[setup]; moves != "" {
				checked++
				if got := openWith(t, store.copy(), setup).do("undo").link(); movesOf(got) != moves {
					t.Fatalf("seed %d, step %d: the moves %s come back as %s", seed, step, moves, got)
				}
			}
		}
	}
	if checked < 1000 {
		t.Errorf("only %d stored games were checked", checked)
	}
}

// moveAtRandom presses a piece or a control, and reports whether that was a move.
func moveAtRandom(t *tab, random *rand.Rand) bool {
	at := func() int { return play.MustNumber(t.region("timeline").Attr("value")) }
	before := at()
	buttons := slices.Concat(t.region("pieces").Children, t.region("controls").Children)
	button := buttons[random.IntN(len(buttons))]
	t.do(button.Attr("data-do"), button.Attr("data-arg"))
	return at() > before
}
