package sandglass

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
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
			said += english(t).Speak(event.Text)
		}
	}
	return said
}

func TestRunGoesToTheFinishOrTheFirstRepeat(t *testing.T) {
	for c := range trials(t) {
		if c.goal != "slow" {
			continue
		}
		for _, from := range []play.Setup{{Start: c.start}, {Start: played(c.start, tick)}} {
			game := play.NewGame(Puzzle().MustOpen(from.Query))
			do(t, game, mode{}.Use(from.Start, "run"))
			end := tableOf(game.Now().Position)
			controls, won := mode{}.Controls(end, 0), c.counts(c.finish)
			if end.Minute() != c.end() || game.Solved() != won || !game.Over(game.At()) || game.Over(game.At()-1) {
				t.Fatalf("%v ran to minute %d, want %d", c, end.Minute(), c.end())
			}
			if len(controls) != 2 || controls[0].Recovers == won || controls[0].Disabled != won || !controls[1].Disabled {
				t.Fatalf("%v ends with %+v", c, controls)
			}
		}
	}
}

func TestAfterAMissOneTapGoesBackWithTheSwapsKept(t *testing.T) {
	for _, query := range []string{"glasses=5&moves=1-5,t,t", "glasses=3&moves=1-2,t,t,t"} {
		end := gameAt(t, query).Now().Position
		for _, back := range []play.Intent{mode{}.Use(end, mode{}.Controls(end, 0)[0].Name), mode{}.Press(end, 0, 2)} {
			game := gameAt(t, query)
			if refusal := do(t, game, mode{}.Use(end, "clock")); !strings.Contains(refusal, "Press Rearrange") {
				t.Errorf("%s: Next minute says %q", query, refusal)
			}
			do(t, game, back)
			if now := tableOf(game.Now().Position); now.Minute() != 0 || now.String() != end.String() || game.Now().Spent != 1 {
				t.Errorf("%s: back at %v, minute %d", query, now, now.Minute())
			}
		}
	}
}

func TestARefusedSwapSaysHowToGetBack(t *testing.T) {
	game := gameAt(t, "glasses=5&moves=2-3,t,t,t")
	now := game.Now().Position
	for _, swap := range []play.Intent{mode{}.Press(now, 0, 1), mode{}.Drop(now, 1, 2)} {
		if refusal := do(t, game, swap); !strings.Contains(refusal, "Rearrange goes back") {
			t.Errorf("the refusal is %q", refusal)
		}
	}
	if move, _ := (mode{}).Press(now, 0, 4).OnlyMove(); move != tick {
		t.Errorf("the marked glass plays %q", move)
	}
}

func TestGlassesAreDraggedOnlyWhileArranging(t *testing.T) {
	for query, want := range map[string]bool{"glasses=4": true, "glasses=4&moves=1-2": true, "glasses=4&moves=t": false, twelve: false} {
		now := gameAt(t, query).Now().Position
		move, _ := mode{}.Drop(now, 3, 1).OnlyMove()
		draggable := slices.ContainsFunc(mode{}.Pieces(now), func(p play.Piece) bool { return p.Draggable })
		if draggable != want || (move == "1-3") != want {
			t.Errorf("%s: draggable is %v, and a drop plays %q", query, draggable, move)
		}
	}
}

func TestALargeOrderInvitesNoSwap(t *testing.T) {
	for _, query := range []string{twelve, twelve + "&moves=t"} {
		game := gameAt(t, query)
		now := game.Now().Position
		said := english(t).Speak(mode{}.Prompt(now)) + do(t, game, mode{}.Press(now, 0, 5))
		if strings.Contains(strings.ToLower(said), "swap") || !strings.Contains(said, "not rearranged") {
			t.Errorf("%s says %q", query, said)
		}
	}
}
