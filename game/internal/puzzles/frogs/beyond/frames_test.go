package beyond

import (
	"slices"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/puzzles/frogs/scene"
	"hopdropflip/solver"
)

func frameOf(p solver.Position, move string, t float64) play.Frame {
	return play.Frame{Before: play.Step{Position: p}, After: play.Step{Position: rows.After(p, move)}, Move: move, T: t}
}

func TestOnlyAFrogThatGoesBackTurnsRound(t *testing.T) {
	p := mustOpen(t, "row=L_LRR&back=1").Start
	for _, c := range []struct {
		move       string
		frog       int
		at, turned float64
	}{{"3-2", 1, 0, 0}, {"3-2", 1, turnShare, 1}, {"3-2", 1, 1 - turnShare, 1}, {"3-2", 1, 1, 0}, {"1-2", 0, 0.5, 0}, {"4-2", 2, 0.5, 0}} {
		if got := describe(frameOf(p, c.move, c.at)).Frogs[c.frog].Turned; got != c.turned {
			t.Errorf("%+v: turned by %v", c, got)
		}
	}
}

// The frogs under it duck by about a quarter of their height.
func TestALongJumpClearsEveryFrog(t *testing.T) {
	for _, c := range [][2]string{{"row=LLR_R&reach=2", "1-4"}, {"row=L_RRRR&reach=3", "6-2"}, {"board=LLR_/xxxR&reach=2", "1-4"}} {
		p := mustOpen(t, c[0]).Start
		h, shown := hopOf(p, c[1]), newScene(p, paint.Pt(900, 500), false)
		for _, stone := range h.over {
			picture := paint.NewPicture()
			passing := float64(stone-h.from) / float64(h.to-h.from)
			shown.Draw(picture, frameOf(p, c[1], paint.Lerp(scene.TakeOff, scene.TouchDown, passing)))
			jumper, spot := picture.Stamps[len(picture.Stamps)-1].Place, shown.Spots[stone-1]
			if ducked := spot.Y + 0.25*spot.H; jumper.Y > ducked {
				t.Errorf("%v: the feet are at %.0f over stone %d, whose frog reaches up to %.0f", c, jumper.Y, stone, ducked)
			}
		}
	}
}

func TestAShortCutEndsInThePosition(t *testing.T) {
	all := reachable(mustOpen(t, "board=LL_/_RR").Start)
	for _, from := range all {
		before, after := boardOf(from).Stones(), boardOf(all[0]).Stones()
		shown := describe(play.Frame{Before: play.Step{Position: from}, After: play.Step{Position: all[0]}, T: 0.5})
		for _, frog := range shown.Frogs {
			if after[endOf(&frog, shown.Hops)-1] != before[frog.Stone-1] {
				t.Fatalf("from %v the hops are %v", from, shown.Hops)
			}
		}
	}
}

func TestABoardFitsAPhoneAndTheArrowsFollowIt(t *testing.T) {
	size := paint.Pt(344, 300)
	for query, least := range map[string]float64{"board=" + foreAndAft: 44, "board=L______R/________/________/________/________/________/________/________": 24} {
		for _, spot := range newScene(mustOpen(t, query).Start, size, false).Spots {
			if min(spot.W, spot.H) < least || spot.X < 0 || spot.Y < 0 || spot.X+spot.W > size.X || spot.Y+spot.H > size.Y {
				t.Errorf("%s has the button %+v", query, spot)
			}
		}
	}
	shown := newScene(mustOpen(t, "board="+foreAndAft).Start, size, false)
	for piece, want := range map[int][]int{1: {1, 2, 4, 1}, 9: {6, 10, 12, 8}, 7: {4, 8, 12, 7}, 17: {14, 17, 17, 16}} {
		var got []int
		for _, direction := range []paint.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
			got = append(got, shown.Neighbour(piece, direction))
		}
		if !slices.Equal(got, want) {
			t.Errorf("from %d, up, right, down and left lead to %v", piece, got)
		}
	}
}
