package classic

import (
	"strings"
	"testing"

	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	"hopdropflip/game/internal/words"
)

func TestCountsAreTheMinutesAndTheGlassesTurned(t *testing.T) {
	for _, order := range glasstest.Orders(4) {
		s, turns := glasstest.StoryOf(order), 0
		if s.Finish == 0 {
			continue
		}
		for minute := range s.Finish - 1 {
			turns += order[minute%len(order)]
		}
		game := gameAt(t, "goal=any&order="+words.List(order, ",")+"&moves=1-2,1-2"+strings.Repeat(",t", s.Finish))
		counts := countsOf(game.Steps())
		if counts["minutes"] != s.Finish || counts["turns"] != turns {
			t.Errorf("%v: got %v, want %d minutes and %d turns", order, counts, s.Finish, turns)
		}
	}
}
