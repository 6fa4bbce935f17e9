package classic

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
)

const twelve = "order=12,1,2,3,4,5,6,7,8,9,10,11&goal=2"

// do plays an intent out, and returns its refusal, if any.
func do(t *testing.T, game *play.Game, intent play.Intent) (said string) {
	game.TakeEvents()
	game.Do(intent, 0)
	for game.Busy() {
		game.Tick(60, 1)
	}
	for _, event := range game.TakeEvents() {
		if event.Kind == play.Refused {
			said += glasstest.English(t).Speak(event.Text)
		}
	}
	return said
}

func TestRunGoesToTheFinishOrTheFirstRepeat(t *testing.T) {
	for c := range glasstest.Trials() {
		if c.Goal != "slow" {
			continue
		}
		for _, from := range []play.Setup{{Mode: Mode(), Start: c.Start}, {Mode: Mode(), Start: runs.Played(c.Start, runs.Tick)}} {
			game := play.NewGame(from)
			do(t, game, use(from.Start, "run"))
			end := TableOf(game.Now().Position)
			controls, won := controlsAt(end, 0), c.Counts(c.Finish)
			if end.Minute() != c.End() || game.Solved() != won || !game.Over(game.At()) || game.Over(game.At()-1) {
				t.Fatalf("%v ran to minute %d, want %d", c, end.Minute(), c.End())
			}
			if controls[len(controls)-1].Recovers == won || !controls[0].Disabled || !controls[1].Disabled {
				t.Fatalf("%v ends with %+v", c, controls)
			}
		}
	}
}

func TestAfterAMissOneTapGoesBackWithTheSwapsKept(t *testing.T) {
	for _, query := range []string{"glasses=5&moves=1-5,t,t", "glasses=3&moves=1-2,t,t,t"} {
		end := gameAt(t, query).Now().Position
		for _, back := range []play.Intent{use(end, controlsAt(end, 0)[2].Name), press(end, 0, 2)} {
			game := gameAt(t, query)
			if refusal := do(t, game, use(end, "clock")); !strings.Contains(refusal, "Press Rearrange") {
				t.Errorf("%s: Next minute says %q", query, refusal)
			}
			do(t, game, back)
			if now := TableOf(game.Now().Position); now.Minute() != 0 || now.String() != end.String() || game.Now().Spent != 1 {
				t.Errorf("%s: back at %v, minute %d", query, now, now.Minute())
			}
		}
	}
}

func TestARefusedSwapSaysHowToGetBack(t *testing.T) {
	game := gameAt(t, "glasses=5&moves=2-3,t,t,t")
	now := game.Now().Position
	for _, swap := range []play.Intent{press(now, 0, 1), drop(now, 1, 2)} {
		if refusal := do(t, game, swap); !strings.Contains(refusal, "Rearrange goes back") {
			t.Errorf("the refusal is %q", refusal)
		}
	}
	if move, _ := press(now, 0, 4).OnlyMove(); move != runs.Tick {
		t.Errorf("the marked glass plays %q", move)
	}
}

func TestGlassesAreDraggedOnlyWhileArranging(t *testing.T) {
	for query, want := range map[string]bool{"glasses=4": true, "glasses=4&moves=1-2": true, "glasses=4&moves=t": false, twelve: false} {
		now := gameAt(t, query).Now().Position
		move, _ := drop(now, 3, 1).OnlyMove()
		draggable := slices.ContainsFunc(piecesOf(now), func(p play.Piece) bool { return p.Draggable })
		if draggable != want || (move == "1-3") != want {
			t.Errorf("%s: draggable is %v, and a drop plays %q", query, draggable, move)
		}
	}
}

func TestALargeOrderInvitesNoSwap(t *testing.T) {
	for _, query := range []string{twelve, twelve + "&moves=t"} {
		game := gameAt(t, query)
		now := game.Now().Position
		said := glasstest.English(t).Speak(promptAt(now)) + do(t, game, press(now, 0, 5))
		if strings.Contains(strings.ToLower(said), "swap") || !strings.Contains(said, "not rearranged") {
			t.Errorf("%s says %q", query, said)
		}
	}
}
