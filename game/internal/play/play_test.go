package play_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/hanoi"
	"hopdropflip/game/internal/sound"
	"hopdropflip/solver"
)

// twoDiscs is the Tower of Hanoi with a one-second move that sounds halfway. It
// is solved by 1-2, 1-3, 2-3.
func twoDiscs(moves ...string) *play.Game {
	setup := hanoi.Puzzle().MustOpen("discs=2")
	setup.Mode.Seconds = func(solver.Position, string) float64 { return 1 }
	setup.Mode.Cues = func(solver.Position, string) []play.Cue { return []play.Cue{{At: 0.5, Sound: sound.Blip()}} }
	game := play.NewGame(setup)
	for _, move := range moves {
		game.Do(play.Move(move), 0)
	}
	game.Settle()
	game.TakeEvents()
	return game
}

func reports(t *testing.T, game *play.Game, want ...play.EventKind) {
	t.Helper()
	var got []play.EventKind
	for _, event := range game.TakeEvents() {
		got = append(got, event.Kind)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the events are %v, want %v", got, want)
	}
}

func shows(t *testing.T, game *play.Game, want string) {
	t.Helper()
	f := game.Frame(false)
	if got := fmt.Sprintf("%s [%s] %s at %.2f", f.Before.Position, f.Move, f.After.Position, f.T); got != want {
		t.Errorf("the frame is %q, want %q", got, want)
	}
}

func TestAMoveRunsForwardsAndItsUndoBackwards(t *testing.T) {
	game := twoDiscs()
	game.Do(play.Move("1-2"), 0)
	shows(t, game, "11 [1-2] 21 at 0.00")
	game.Tick(0.125, 2)
	shows(t, game, "11 [1-2] 21 at 0.25")
	if still := game.Frame(true); still.T != 1 || still.Before.Position.String() != "21" {
		t.Errorf("with reduced motion the frame is %+v", still)
	}
	game.Tick(1, 1)
	shows(t, game, "21 [] 21 at 1.00")

	game.Undo()
	shows(t, game, "11 [1-2] 21 at 1.00")
	game.Tick(0.1, 1)
	shows(t, game, "11 [1-2] 21 at 0.82")
	game.Redo()
	game.Restart()
	game.Tick(0.3, 1)
	shows(t, game, "21 [] 11 at 0.50")
	if game.Tick(0.3, 1); game.Busy() {
		t.Error("it never comes to rest")
	}
}

func TestARefusalShakesItsPieceAndChangesNothing(t *testing.T) {
	game := twoDiscs("1-2")
	game.Do(play.Move("1-2"), 2)
	reports(t, game, play.Refused)
	game.Tick(0.05, 1)
	if frame := game.Frame(false); frame.Wobble(2) == 0 || frame.Wobble(1) != 0 || game.Len() != 1 {
		t.Errorf("after %v the frame is %+v", game.Moves(), frame)
	}
}

func TestAWinEndsOnlyWhenItHasLanded(t *testing.T) {
	game := twoDiscs("1-2", "1-3")
	game.Do(play.Move("2-3"), 0)
	reports(t, game, play.Played, play.Solved)
	game.Tick(0.4, 1)
	reports(t, game)
	game.Tick(0.4, 1)
	reports(t, game, play.Sounded)
	game.Tick(0.4, 1)
	reports(t, game, play.Ended)
	if game.Tick(0.5, 1); game.Frame(false).Cheer == 0 {
		t.Error("nobody cheers")
	}
}

func TestAPausedMoveLands(t *testing.T) {
	game := twoDiscs("1-2")
	game.Watch()
	game.Tick(0.5, 1)
	game.Pause()
	game.Tick(5, 1)
	shows(t, game, "23 [] 23 at 1.00")

	game.Watch()
	if game.Tick(0.25, 1); !game.AutoPlaying() || !game.Solved() {
		t.Fatal("auto-play is not in its last move")
	}
	game.Pause()
	game.TakeEvents()
	game.Tick(1, 1)
	reports(t, game, play.Sounded, play.Ended)
}

func TestASequenceIsThePlayersOwnAndQuick(t *testing.T) {
	game := twoDiscs()
	game.Do(play.Sequence([]string{"1-2", "1-3", "2-3"}), 0)
	game.Tick(1.3, 1)
	if !game.Solved() || !game.ByHand() || game.Helped() || game.AutoPlaying() {
		t.Errorf("after 1.3 s the player has %+v", game.Attempt())
	}
}

func TestAdviceAfterAWinCountsOnlyOnceThePlayerMoves(t *testing.T) {
	game := twoDiscs("1-3", "3-2", "1-3", "2-3")
	if slips := game.Review(); len(slips) != 1 || slips[0] != (play.Slip{Number: 1, Value: play.Value{Extra: 1}}) {
		t.Errorf("the slips are %+v", slips)
	}
	game.ShowSlip(1)
	if game.Seek(4); game.Helped() {
		t.Error("the review took the win away")
	}
	game.Seek(0)
	if game.Do(play.Move("1-2"), 0); !game.Helped() {
		t.Error("the advice was forgotten")
	}
}

func TestALinkIsTakenApart(t *testing.T) {
	link := play.ReadLink("#/Hanoi/?DISCS=%32&amp;moves=1-2;1+-+3,2-1,3-1&at=1&x=5%")
	setup, line := link.Read(hanoi.Puzzle())
	if link.Puzzle != "hanoi" || setup.Query != "discs=2" || !reflect.DeepEqual(line, play.Line{Moves: []string{"1-2", "1-3", "2-1"}, At: 1}) {
		t.Errorf("%+v gives %s and %+v", link, setup.Query, line)
	}
	if len(link.Problems) != 2 || link.Problems[0].Key != "link.parameter" || link.Problems[1].Key != "link.move" {
		t.Errorf("the problems are %+v", link.Problems)
	}
}
