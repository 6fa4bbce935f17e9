package classic

import (
	"maps"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/solver/ring"
)

func TestCountsSplitTheDistance(t *testing.T) {
	plan, err := ring.PairByPair(UsualPeople)
	if err != nil {
		t.Fatal(err)
	}
	for at, want := range map[int]map[string]int{0: {"drops": 0, "walk": 0}, len(plan): {"drops": 9, "walk": 26}} {
		game := play.NewGame(puzzle().Classic())
		game.Follow(play.Line{Moves: plan, At: at})
		if got := counts(game.Steps()); !maps.Equal(got, want) {
			t.Errorf("after %d drops: %v, want %v", at, got, want)
		}
	}
}
