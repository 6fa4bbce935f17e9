package lesson

import (
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/beyond"
	"hopdropflip/solver/frogs/board"
)

func startOf(t *testing.T, query string) board.Board {
	setup, err := beyond.Mode().Open(play.ReadQuery(query))
	if err != nil {
		t.Fatal(err)
	}
	return boardOf(setup.Start)
}

func TestTheListsAreAsTheLessonSays(t *testing.T) {
	start := startOf(t, listed)
	layers := start.Table().Layers()
	for number, list := range listsOf(start, len(layers)) {
		for _, b := range list {
			if play.Judge(b).Cost != number || len(list) != layers[number] {
				t.Errorf("list %d of %d has %v, which takes %d", number, len(list), b, play.Judge(b).Cost)
			}
		}
	}
	if cost := play.Judge(start).Cost; cost != 3 {
		t.Errorf("the steps say that it takes three moves, not %d", cost)
	}
	if long, classic := play.Judge(startOf(t, longJumps)), play.Judge(startOf(t, "row=LL_RR&reach=1")); long.Cost >= classic.Cost {
		t.Error("the old pattern still gives the best")
	}
}
