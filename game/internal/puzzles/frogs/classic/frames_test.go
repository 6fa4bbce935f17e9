package classic

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/model"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/puzzles/frogs/scene"
	"hopdropflip/solver"
)

func described(frame play.Frame) (shown scene.Frame) {
	describe(&shown, frame)
	return shown
}

func atRest(p solver.Position) play.Frame {
	return play.Frame{Before: play.Step{Position: p}, After: play.Step{Position: p}, T: 1}
}

// seated reads the row off the values, before the hops and after them.
func seated(shown scene.Frame, stones int) (before, after string) {
	starts, ends := []byte(strings.Repeat("_", stones)), []byte(strings.Repeat("_", stones))
	letters := map[[2]int]byte{{int(scene.Green), 1}: 'L', {int(scene.Red), -1}: 'R'}
	for _, frog := range shown.Frogs {
		to := frog.Stone
		for _, h := range shown.Hops {
			if h.Frog == frog.ID && h.From == frog.Stone {
				to = h.To
			}
		}
		starts[frog.Stone-1] = letters[[2]int{int(frog.Family), frog.Heading}]
		ends[to-1] = starts[frog.Stone-1]
	}
	return string(starts), string(ends)
}

// wayOf is the hop that the model expects of the frog on a stone.
func wayOf(row string, stone, id int) []scene.Hop {
	h := scene.Hop{Frog: id, From: stone, To: model.Landing(row, stone)}
	if model.Reach(row, stone) == 2 {
		h.Over = stone + model.Way(row, stone)
	}
	return []scene.Hop{h}
}

func TestAMoveIsOneHopAndOnlyAFrogThatCanMoveHasAnOffer(t *testing.T) {
	for known, row := range underBothRules(model.SmallRows(6)) {
		p := known.Position(t, row)
		for stone := 1; stone <= len(row); stone++ {
			pointed, held := atRest(p), atRest(p)
			pointed.Pointed = stone
			held.Held.Piece = stone
			if known.Reach(row, stone) == 0 {
				if len(described(pointed).Offers) > 0 || described(held).Held.Piece != 0 {
					t.Fatalf("at %s, stone %d has no move, but shows one", row, stone)
				}
				continue
			}
			want := wayOf(row, stone, stone)
			if !slices.Equal(described(pointed).Offers, want) || !slices.Equal(described(held).Offers, want) || described(held).Held.Piece != stone {
				t.Fatalf("at %s, stone %d does not offer %+v", row, stone, want)
			}
			move := strconv.Itoa(stone)
			shown := described(play.Frame{Before: pointed.Before, After: play.Step{Position: rows.After(p, move)}, Move: move})
			if before, after := seated(shown, len(row)); before != row || after != model.Moved(row, stone) || shown.ShortCut || !slices.Equal(shown.Hops, want) {
				t.Fatalf("at %s, move %d is %+v", row, stone, shown)
			}
		}
	}
}

func TestTheFrogThatIsLandingCanBePointedAtOrTakenInHand(t *testing.T) {
	game := played(t, "gaps=2&moves=3")
	frame := play.Frame{Before: game.Step(0), After: game.Now(), Move: "3", T: 0.5}
	frame.Pointed = 4
	if shown := described(frame); !slices.Equal(shown.Offers, wayOf("LL_L_RRR", 4, 3)) || len(shown.Hops) != 1 {
		t.Errorf("pointed at, it is %+v", shown)
	}
	frame.Held.Piece = 4
	if shown := described(frame); !slices.Equal(shown.Offers, wayOf("LL_L_RRR", 4, 4)) || len(shown.Hops) != 0 || shown.T != 1 {
		t.Errorf("in hand, it is %+v", shown)
	}
}

func TestARestartBringsEveryFrogBack(t *testing.T) {
	frame := atRest(model.Position(t, "LLL_RRR"))
	frame.Before.Position = model.Position(t, "LRLRLR_")
	shown := described(frame)
	if before, after := seated(shown, 7); before != "LRLRLR_" || after != "LLL_RRR" || len(shown.Hops) != 5 || !shown.ShortCut {
		t.Errorf("the frogs go from %s to %s: %+v", before, after, shown)
	}
}

func TestFrogsLookJammedOnlyWhenNoMoveIsLeft(t *testing.T) {
	faces := map[scene.Mood]string{scene.Calm: "-", scene.Glum: "(", scene.Glad: ")"}
	for row, want := range map[string]string{
		"_LLLRRR": "((((((", "R_LLRRL": "-((((-",
		"L_LLRRR": "------", // lost, but that is not yet plain
		"RRR_LLL": "))))))",
	} {
		var got string
		for _, frog := range described(atRest(model.Position(t, row))).Frogs {
			got += faces[frog.Mood]
		}
		if got != want {
			t.Errorf("%s looks like %s, want %s", row, got, want)
		}
	}
}
