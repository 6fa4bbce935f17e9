package frogs

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/stage"
	"hopdropflip/solver"
)

func sceneOf(p solver.Position, size paint.Point) *scene {
	return newScene(p, size, false)
}

func atRest(p solver.Position) play.Frame {
	return play.Frame{Before: play.Step{Position: p}, After: play.Step{Position: p}, T: 1}
}

func during(p solver.Position, stone int, t float64) play.Frame {
	move := strconv.Itoa(stone)
	return play.Frame{Before: play.Step{Position: p}, After: play.Step{Position: after(p, move)}, Move: move, T: t}
}

func stampsOf(s *scene, frame play.Frame, sprites ...*paint.Sprite) []paint.Stamp {
	picture := paint.NewPicture()
	s.Draw(picture, frame)
	if sprites == nil {
		return picture.Stamps
	}
	return slices.DeleteFunc(picture.Stamps, func(stamp paint.Stamp) bool { return !slices.Contains(sprites, stamp.Sprite) })
}

func feet(stamp paint.Stamp) paint.Point { return stamp.Place.Apply(paint.Point{}) }

// seen reads the row off the picture: L and R for calm or glad frogs that sit
// on a stone and look their way, and l and r for glum ones.
func seen(s *scene, frame play.Frame) string {
	row := []byte(strings.Repeat("_", len(s.stones)))
	letters := map[*paint.Sprite]byte{
		s.spotted.calm: 'L', s.spotted.glad: 'L', s.spotted.glum: 'l',
		s.striped.calm: 'R', s.striped.glad: 'R', s.striped.glum: 'r',
	}
	for _, stamp := range stampsOf(s, frame, slices.Collect(maps.Keys(letters))...) {
		letter := letters[stamp.Sprite]
		i := slices.IndexFunc(s.stones, func(at paint.Point) bool { return at.Distance(feet(stamp)) < 1 })
		looksRight := stamp.Place.A > 0
		if i < 0 || !s.winding && looksRight != (letter == 'L' || letter == 'l') {
			return "a frog is off its stone or looks back"
		}
		row[i] = letter
	}
	return string(row)
}

func leaper(t *testing.T, s *scene, frame play.Frame) paint.Stamp {
	t.Helper()
	leapers := stampsOf(s, frame, s.spotted.leaping, s.striped.leaping)
	if len(leapers) != 1 {
		t.Fatalf("%d frogs are in the air", len(leapers))
	}
	return leapers[0]
}

func TestAFrogLeavesItsStoneClearsItsNeighbourAndLands(t *testing.T) {
	for _, size := range stages() {
		for _, c := range []struct {
			row   string
			stone int
		}{{"LLL_RRR", 3}, {"LLL_RRR", 5}, {"LL_LRRR", 5}, {"LLRL_RR", 6}, {"L_RLRLR", 3}, {"LLLLLLLLLR_LRRRRR", 9}, {"LLLLLR_LLLLLRRRRR", 5}} {
			p := position(t, c.row)
			s, name := sceneOf(p, size), fmt.Sprintf("%s, stone %d, on %v", c.row, c.stone, size)
			others := c.row[:c.stone-1] + "_" + c.row[c.stone:]
			const half = (takeOff + touchDown) / 2
			for time, want := range map[float64]string{0: c.row, half: others, 1: moved(c.row, c.stone)} {
				if got := strings.ToUpper(seen(s, during(p, c.stone, time))); got != want {
					t.Errorf("%s: at %v the picture shows %s, want %s", name, time, got, want)
				}
			}
			from, to := s.stone(c.stone), s.stone(landing(c.row, c.stone))
			middle, rise := from.Toward(to, 0.5), 0.25
			if reach(c.row, c.stone) == 2 {
				middle, rise = s.stone(c.stone+way(c.row, c.stone)), 0.7
			}
			top := feet(leaper(t, s, during(p, c.stone, half)))
			if middle.Y-top.Y < rise*s.cell || top.Distance(middle) > (rise+0.5)*s.cell {
				t.Errorf("%s: half way the frog is at %.0f, over %.0f", name, top, middle)
			}
			if early := feet(leaper(t, s, during(p, c.stone, takeOff))); early.Distance(from) > s.cell/2 {
				t.Errorf("%s: the frog takes off at %.0f, far from %.0f", name, early, from)
			}
		}
	}
}

func TestARestartBringsEveryFrogBack(t *testing.T) {
	start, from := position(t, "LLL_RRR"), position(t, "LRLRLR_")
	s := sceneOf(start, uprightPhones()[0])
	for time, want := range map[float64]string{0: "LRLRLR_", 0.5: "L______", 1: "LLL_RRR"} {
		if got := seen(s, play.Frame{Before: play.Step{Position: from}, After: play.Step{Position: start}, T: time}); got != want {
			t.Errorf("at %v the picture shows %s, want %s", time, got, want)
		}
	}
}

func TestPointingShowsWhereAFrogWouldLand(t *testing.T) {
	const row = "LL_LR_RR"
	p := position(t, row)
	s := sceneOf(p, uprightPhones()[0])
	for stone := 1; stone <= len(row); stone++ {
		frame := atRest(p)
		frame.Pointed = stone
		marks := stampsOf(s, frame, s.target, s.spotted.ghost, s.striped.ghost)
		if reach(row, stone) == 0 {
			if len(stampsOf(s, frame)) != len(stampsOf(s, atRest(p))) {
				t.Errorf("stone %d has no move, but shows one", stone)
			}
			continue
		}
		to := s.stone(landing(row, stone))
		if len(marks) != 2 || feet(marks[0]) != to || feet(marks[1]) != to || marks[1].Sprite != s.poses(on(row, stone)).ghost || seen(s, frame) != row {
			t.Errorf("pointing at stone %d does not mark stone %d", stone, landing(row, stone))
		}
	}
}

func TestADraggedFrogFollowsTheHandAndLandsFromThere(t *testing.T) {
	p := position(t, "LL_LRRR")
	for _, size := range stages() {
		s := sceneOf(p, size)
		grip := stage.Grip{Piece: 5, At: s.Spots()[2].Centre().Add(5, -8)}
		held := atRest(p)
		held.Held = grip
		inHand := leaper(t, s, held)
		rings := stampsOf(s, held, s.target)
		if !inHand.Bounds().Holds(grip.At) || seen(s, held) != "LL_L_RR" || len(rings) != 1 || feet(rings[0]) != s.stone(3) {
			t.Errorf("on %v the frog is not in hand, with its stone marked", size)
		}
		dropped := during(p, 5, 0)
		dropped.Dropped = grip
		if leaper(t, s, dropped).Place != inHand.Place {
			t.Errorf("on %v the frog jerks as it is let go", size)
		}
		for ; dropped.T < touchDown; dropped.T += 0.05 {
			if feet(leaper(t, s, dropped)).Distance(s.stone(3)) > 0.6*s.cell {
				t.Errorf("on %v the frog snaps back at %.2f", size, dropped.T)
			}
		}
		dropped.T = 1
		if got := seen(s, dropped); got != "LLRL_RR" {
			t.Errorf("on %v the drop ends in %s", size, got)
		}
	}
}

func TestFrogsLookJammedOnlyWhenNoMoveIsLeft(t *testing.T) {
	for row, want := range map[string]string{
		"_LLLRRR": "_lllrrr", "R_LLRRL": "R_llrrL",
		"L_LLRRR": "L_LLRRR", // lost, but that is not yet plain
		"RRR_LLL": "RRR_LLL",
	} {
		p := position(t, row)
		s := sceneOf(p, uprightPhones()[0])
		glum := strings.Count(want, "l") + strings.Count(want, "r")
		if got, clouds := seen(s, atRest(p)), len(stampsOf(s, atRest(p), s.gloom)); got != want || clouds != glum {
			t.Errorf("%s looks like %s under %d clouds, want %s", row, got, clouds, want)
		}
		if glad := stampsOf(s, atRest(p), s.spotted.glad, s.striped.glad); (len(glad) > 0) != (row == goalOf(row)) {
			t.Errorf("%s has %d glad frogs", row, len(glad))
		}
	}
}

// eachMove visits every step and jump that a row of that length can have.
func eachMove(t *testing.T, count int, visit func(p solver.Position, stone int)) {
	for gap := range count {
		p := position(t, strings.Repeat("L", gap)+"_"+strings.Repeat("R", count-1-gap))
		for _, stone := range movers(p.String()) {
			visit(p, stone)
		}
	}
}

func TestNothingIsCropped(t *testing.T) {
	picture := paint.NewPicture()
	for _, size := range stages() {
		for _, count := range []int{3, 5, 7, 11, 13, 15, 25} {
			jammed := position(t, "LLRR"[:min(4, count-1)]+strings.Repeat("R", max(0, count-5))+"_")
			s := sceneOf(jammed, size)
			check := func(frame play.Frame) {
				picture.Stamps = picture.Stamps[:0]
				s.Draw(picture, frame)
				for _, stamp := range picture.Stamps {
					if !onStage(stamp.Bounds(), size) {
						t.Fatalf("on %v, %+v draws at %.1f", size, frame, stamp.Bounds())
					}
				}
			}
			check(atRest(jammed))
			eachMove(t, count, func(p solver.Position, stone int) {
				for time := 0.0; time <= 1; time += 0.04 {
					check(during(p, stone, time))
				}
				frame := atRest(p)
				frame.Pointed = stone
				frame.Cheer = float64(stone) / float64(2*count)
				frame.Shaken = stone
				frame.Shake = -1
				check(frame)
				for _, corner := range []paint.Point{{}, size} {
					frame.Held = stage.Grip{Piece: stone, At: corner}
					check(frame)
				}
			})
		}
	}
}

// Frogs overlap their neighbours' stones, so this goes by pixels and not by boxes.
func TestNoFrogHidesANumber(t *testing.T) {
	const faint = 64
	for _, size := range append(phones(), paint.Pt(270, 280)) {
		for _, count := range []int{7, 9, 11, 13, 15, 25} {
			for _, row := range []string{strings.Repeat("L", count-3) + "RR_", "_LL" + strings.Repeat("R", count-3)} {
				p := position(t, row)
				s := sceneOf(p, size)
				frogs := paint.Picture{Stamps: stampsOf(s, atRest(p), s.spotted.glum, s.striped.glum, s.gloom)}
				numbers := paint.Picture{Stamps: stampsOf(s, atRest(p), nil)}
				if len(numbers.Stamps) != count || len(frogs.Stamps) != 2*(count-1) {
					t.Fatalf("%s has %d numbers, and %d frogs and clouds", row, len(numbers.Stamps), len(frogs.Stamps))
				}
				over, under := frogs.Compose(size, 1, func(paint.Pen) {}), numbers.Compose(size, 1, func(paint.Pen) {})
				for alpha := 3; alpha < len(over.Pix); alpha += 4 {
					if over.Pix[alpha] > faint && under.Pix[alpha] > faint {
						t.Errorf("%s on %v: a number is hidden at %v", row, size, image.Pt(alpha%over.Stride/4, alpha/over.Stride))
						break
					}
				}
			}
		}
	}
}

func TestTheGoalPictureHasTheRedFrogsFirstAndCountsThem(t *testing.T) {
	colours := map[string]string{"#de532eff": "R", "#9bd64cff": "L", "#f3e9d6ff": "o"}
	for query, want := range map[string]string{
		"left=1&right=1":        "oR o oL",
		"":                      "oooRRR o oooLLL",
		"left=2&right=5&gaps=2": "oR×5 oo ooLL",
		"row=LL_RL_LRRR":        "oR×4 oo oL×4",
	} {
		setup, err := mode{}.Open(play.ReadQuery(query))
		if err != nil {
			t.Fatal(err)
		}
		var got string
		for _, part := range (mode{}).GoalPicture(setup).Children {
			got += part.Text
			i := slices.IndexFunc(part.Children, func(shape markup.Node) bool { return colours[shape.Attr("fill")] != "" })
			if isArrow := len(part.Children) == 1; i >= 0 && !isArrow {
				got += colours[part.Children[i].Attr("fill")]
			}
		}
		if got != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%q is pictured as %s, want %s", query, got, want)
		}
	}
}
