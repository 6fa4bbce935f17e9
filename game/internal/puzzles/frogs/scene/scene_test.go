package scene

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

func sceneOf(row string, size paint.Point) *Scene { return New(len(row), size, false) }

// atRest seats the frogs of a row, of which l and r are glum. IDs run against the stones.
func atRest(row string) Frame {
	frame := Frame{T: 1}
	kinds := map[rune]Frog{
		'L': {Family: Green, Heading: 1}, 'l': {Family: Green, Heading: 1, Mood: Glum},
		'R': {Family: Red, Heading: -1}, 'r': {Family: Red, Heading: -1, Mood: Glum},
	}
	for i, letter := range row {
		if frog, ok := kinds[letter]; ok {
			frog.Stone = i + 1
			frog.ID = idOn(frog.Stone)
			frame.Frogs = append(frame.Frogs, frog)
		}
	}
	return frame
}

func idOn(stone int) int { return 100 - stone }

// hop leads one stone along, or over one.
func hop(from, to int) Hop {
	h := Hop{Frog: idOn(from), From: from, To: to}
	if (from+to)%2 == 0 {
		h.Over = (from + to) / 2
	}
	return h
}

func during(row string, h Hop, t float64) Frame {
	frame := atRest(row)
	frame.Hops = []Hop{h}
	frame.T = t
	return frame
}

func offering(row string, offers ...Hop) Frame {
	frame := atRest(row)
	frame.Offers = offers
	return frame
}

func stampsOf(s *Scene, frame Frame, sprites ...*paint.Sprite) []paint.Stamp {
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
func seen(s *Scene, frame Frame) string {
	row := []byte(strings.Repeat("_", len(s.stones)))
	letters := map[*paint.Sprite]byte{}
	for family, byMood := range map[Family]string{Green: "LlL", Red: "RrR"} {
		for mood, sprite := range s.poses[family].sitting {
			letters[sprite] = byMood[mood]
		}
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

func leaper(t *testing.T, s *Scene, frame Frame) paint.Stamp {
	t.Helper()
	leapers := stampsOf(s, frame, s.poses[Green].leaping, s.poses[Red].leaping)
	if len(leapers) != 1 {
		t.Fatalf("%d frogs are in the air", len(leapers))
	}
	return leapers[0]
}

func TestAFrogLeavesItsStoneClearsItsNeighbourAndLands(t *testing.T) {
	for _, size := range stages() {
		for _, c := range []struct {
			row, then string
			from, to  int
		}{
			{"LLL_RRR", "LL_LRRR", 3, 4}, {"LLL_RRR", "LLLR_RR", 5, 4}, {"LL_LRRR", "LLRL_RR", 5, 3}, {"LLRL_RR", "LLRLR_R", 6, 5},
			{"L_RLRLR", "LR_LRLR", 3, 2}, {"LLLLLLLLLR_LRRRRR", "LLLLLLLL_RLLRRRRR", 9, 11}, {"LLLLLR_LLLLLRRRRR", "LLLL_RLLLLLLRRRRR", 5, 7},
		} {
			h := hop(c.from, c.to)
			s, name := sceneOf(c.row, size), fmt.Sprintf("%s, stone %d, on %v", c.row, c.from, size)
			others := c.row[:c.from-1] + "_" + c.row[c.from:]
			const half = (TakeOff + TouchDown) / 2
			for time, want := range map[float64]string{0: c.row, half: others, 1: c.then} {
				if got := strings.ToUpper(seen(s, during(c.row, h, time))); got != want {
					t.Errorf("%s: at %v the picture shows %s, want %s", name, time, got, want)
				}
			}
			from, to := s.stone(c.from), s.stone(c.to)
			middle, rise := from.Toward(to, 0.5), 0.25
			if h.Over != 0 {
				middle, rise = s.stone(h.Over), 0.7
			}
			top := feet(leaper(t, s, during(c.row, h, half)))
			if middle.Y-top.Y < rise*s.cell || top.Distance(middle) > (rise+0.5)*s.cell {
				t.Errorf("%s: half way the frog is at %.0f, over %.0f", name, top, middle)
			}
			if early := feet(leaper(t, s, during(c.row, h, TakeOff))); early.Distance(from) > s.cell/2 {
				t.Errorf("%s: the frog takes off at %.0f, far from %.0f", name, early, from)
			}
		}
	}
}

func TestAShortCutMovesManyFrogsAtOnceAndLeavesNoRipple(t *testing.T) {
	s, frame := sceneOf("LRLRLR_", uprightPhones()[0]), atRest("LRLRLR_")
	frame.Hops = []Hop{{Frog: idOn(2), From: 2, To: 5}, hop(3, 2), hop(4, 6), hop(5, 3), hop(6, 7)}
	frame.ShortCut = true
	for time, want := range map[float64]string{0: "LRLRLR_", 0.5: "L______", Settled: "LLL_RRR", 1: "LLL_RRR"} {
		frame.T = time
		if got := seen(s, frame); got != want || len(stampsOf(s, frame, s.ripple)) > 0 {
			t.Errorf("at %v the picture shows %s, want %s and no ripple", time, got, want)
		}
	}
	if ripples := stampsOf(s, during("LLL_RRR", hop(3, 4), Settled), s.ripple); len(ripples) != 1 {
		t.Errorf("a move leaves %d ripples", len(ripples))
	}
}

func TestAnOfferShowsWhereItsFrogWouldLand(t *testing.T) {
	const row = "LL_LR_RR"
	s := sceneOf(row, uprightPhones()[0])
	for offer, family := range map[Hop]Family{hop(1, 3): Green, hop(2, 3): Green, hop(4, 6): Green, hop(5, 3): Red, hop(7, 6): Red, hop(8, 6): Red} {
		frame, to := offering(row, offer), s.stone(offer.To)
		marks := stampsOf(s, frame, s.ring, s.poses[Green].ghost, s.poses[Red].ghost)
		if len(marks) != 2 || feet(marks[0]) != to || feet(marks[1]) != to || marks[1].Sprite != s.poses[family].ghost || seen(s, frame) != row {
			t.Errorf("%+v is not marked", offer)
		}
		frame.T = Settled
		if len(stampsOf(s, frame)) != len(stampsOf(s, atRest(row))) {
			t.Errorf("%+v shows before the hops are over", offer)
		}
	}
}

func TestADraggedFrogFollowsTheHandAndLandsFromThere(t *testing.T) {
	const row = "LL_LRRR"
	for _, size := range stages() {
		s := sceneOf(row, size)
		grip := stage.Grip{Piece: 5, At: s.Spots()[2].Centre().Add(5, -8)}
		held := offering(row, hop(5, 3))
		held.Held = grip
		inHand := leaper(t, s, held)
		rings := stampsOf(s, held, s.ring)
		if !inHand.Bounds().Holds(grip.At) || seen(s, held) != "LL_L_RR" || len(rings) != 1 || feet(rings[0]) != s.stone(3) {
			t.Errorf("on %v the frog is not in hand, with its stone marked", size)
		}
		dropped := during(row, hop(5, 3), 0)
		dropped.Dropped = grip
		if leaper(t, s, dropped).Place != inHand.Place {
			t.Errorf("on %v the frog jerks as it is let go", size)
		}
		for ; dropped.T < TouchDown; dropped.T += 0.05 {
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

func TestAMoodShowsOnceTheHopHasLanded(t *testing.T) {
	s := sceneOf("R_llrrL", uprightPhones()[0])
	for time, want := range map[float64]string{0: "_RLLRRL", 1: "R_llrrL"} {
		frame := during("_RllrrL", hop(2, 1), time)
		glum := strings.Count(want, "l") + strings.Count(want, "r")
		if got, clouds := seen(s, frame), len(stampsOf(s, frame, s.cloud)); got != want || clouds != glum {
			t.Errorf("at %v the picture shows %s under %d clouds, want %s", time, got, clouds, want)
		}
	}
	frame := atRest("RRR_LLL")
	frame.Frogs[0].Mood = Glad
	if glad := stampsOf(s, frame, s.poses[Green].sitting[Glad], s.poses[Red].sitting[Glad]); len(glad) != 1 {
		t.Errorf("%d frogs are glad, want 1", len(glad))
	}
}

// eachHop visits every step and jump that a row of that length can have.
func eachHop(count int, visit func(row string, h Hop)) {
	for gap := 1; gap <= count; gap++ {
		row := strings.Repeat("L", gap-1) + "_" + strings.Repeat("R", count-gap)
		for from := max(gap-2, 1); from <= min(gap+2, count); from++ {
			if from != gap {
				visit(row, hop(from, gap))
			}
		}
	}
}

func TestNothingIsCropped(t *testing.T) {
	picture := paint.NewPicture()
	for _, size := range stages() {
		for _, count := range []int{3, 5, 7, 11, 13, 15, 25} {
			jammed := "llrr"[:min(4, count-1)] + strings.Repeat("r", max(0, count-5)) + "_"
			s := sceneOf(jammed, size)
			check := func(frame Frame) {
				picture.Stamps = picture.Stamps[:0]
				s.Draw(picture, frame)
				for _, stamp := range picture.Stamps {
					if !onStage(stamp.Bounds(), size) {
						t.Fatalf("on %v, %+v draws at %.1f", size, frame, stamp.Bounds())
					}
				}
			}
			check(atRest(jammed))
			eachHop(count, func(row string, h Hop) {
				for time := 0.0; time <= 1; time += 0.04 {
					check(during(row, h, time))
				}
				frame := offering(row, h)
				frame.Cheer = float64(h.From) / float64(2*count)
				frame.Shaken = h.From
				frame.Shake = -1
				check(frame)
				for _, corner := range []paint.Point{{}, size} {
					frame.Held = stage.Grip{Piece: h.From, At: corner}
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
			for _, row := range []string{strings.Repeat("l", count-3) + "rr_", "_ll" + strings.Repeat("r", count-3)} {
				s := sceneOf(row, size)
				frogs := paint.Picture{Stamps: stampsOf(s, atRest(row), s.poses[Green].sitting[Glum], s.poses[Red].sitting[Glum], s.cloud)}
				numbers := paint.Picture{Stamps: stampsOf(s, atRest(row), nil)}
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
