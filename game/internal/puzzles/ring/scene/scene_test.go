package scene

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"hopdropflip/game/internal/paint"
)

func TestEachPairOfJoinedHandsHasAHeart(t *testing.T) {
	const people = 5
	s, r := sceneOf(people, phone()), ordered(people)
	for pattern := range 1 << people {
		var want, got []paint.Point
		for seat := range people {
			r.Joined[seat] = pattern>>seat&1 == 1
			if r.Joined[seat] {
				want = append(want, s.clasp(seat))
			}
		}
		for _, stamp := range stampsOf(s, atRest(r)) {
			if stamp.Sprite == s.heart {
				got = append(got, placeOf(stamp))
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%v has hearts at %.0f, want %.0f", r.Joined, got, want)
		}
	}
}

func TestJoinedHandsMeetUnderTheirHeart(t *testing.T) {
	eachScene(t, func(t *testing.T, s *Scene) {
		solved := restingPositions(s.people)[1]
		stamps, seats := stampsOf(s, atRest(solved)), solved.Children
		var hearts []paint.Point
		for _, stamp := range stamps {
			if stamp.Sprite == s.heart {
				hearts = append(hearts, placeOf(stamp))
			}
		}
		for seat, heart := range hearts {
			for _, person := range [...]int{seats[seat], seats[(seat+1)%s.people]} {
				reaches := slices.ContainsFunc(stamps, func(arm paint.Stamp) bool {
					return arm.Sprite == s.children[person].arm && arm.Place.Apply(paint.Pt(armLength*s.cell, 0)).Distance(heart) < 1
				})
				if body, _ := find(t, s, stamps, person); math.Abs(heart.X-body.X) < 0.25*s.cell && heart.Y < body.Y {
					t.Errorf("the heart after seat %d is on top of child %d", seat+1, person)
				}
				if !reaches {
					t.Errorf("child %d has no hand at the heart after seat %d", person, seat+1)
				}
			}
		}
		if width := s.heart.Box.W; len(hearts) != s.people || width < 10 {
			t.Errorf("%d hearts, %.1f px wide", len(hearts), width)
		}
	})
}

func TestADropRunsALapAndChangesTwoChildren(t *testing.T) {
	before := played(ordered(8), 1, 3)
	s := sceneOf(len(before.Children), phone())
	const runner, sitter, from, to = 3, 6, 2, 5
	expect := func(time float64, person int, want paint.Point, wantStanding bool) {
		t.Helper()
		at, standing := find(t, s, stampsOf(s, during(before, 6, time)), person)
		if at.Distance(want) > 0.1*s.cell || standing != wantStanding {
			t.Errorf("at %v child %d is at %.0f, standing %v; want %.0f, %v", time, person, at, standing, want, wantStanding)
		}
	}
	expect(0, runner, s.hips(from), true)
	expect(0, sitter, s.seat(to), false)
	// Half of 3 + 8 seats on from seat 3 is halfway between seats 8 and 1.
	expect(lapEnd/2, runner, s.feet(7.5).Add(0, -legLength*s.cell), true)
	expect(lapEnd/2, 7, s.seat(6), false)
	expect(1, runner, s.seat(to), false)
	expect(1, sitter, s.hips(to), true)

	// Seen from the middle, both turn clockwise and only so.
	for person, seats := range map[int]float64{runner: 11, sitter: 8} {
		turned, last := 0.0, math.NaN()
		for step := range 101 {
			at, _ := find(t, s, stampsOf(s, during(before, 6, float64(step)/100)), person)
			angle := s.centre.Heading(at)
			if step > 0 {
				turned += math.Remainder(angle-last, 2*math.Pi)
			}
			last = angle
		}
		if got := turned / (2 * math.Pi) * 8; math.Abs(got-seats) > 0.5 {
			t.Errorf("child %d goes %.1f seats clockwise, want %v", person, got, seats)
		}
	}
}

func TestThereIsAlwaysOneHandkerchiefAndHandsJoinLast(t *testing.T) {
	before := played(ordered(4), 1, 3)
	s := sceneOf(len(before.Children), phone())
	lying := 0
	for step := range 101 {
		time := float64(step) / 100
		stamps := stampsOf(s, during(before, 1, time))
		lying += countOf(stamps, s.lyingCloth)
		if count := countOf(stamps, s.heldCloth) + countOf(stamps, s.lyingCloth); count != 1 {
			t.Errorf("%d handkerchiefs at %v", count, time)
		}
		if hearts := countOf(stamps, s.heart); time < seated && hearts != 2 || time == 1 && hearts != 4 {
			t.Errorf("%d hearts at %v", hearts, time)
		}
	}
	if lying == 0 {
		t.Error("the handkerchief is never dropped")
	}
}

func TestTheTrackShowsThePriceOfEachChoice(t *testing.T) {
	for _, people := range []int{3, 8, 24} {
		s := sceneOf(people, phone())
		for _, r := range restingPositions(people) {
			stamps := stampsOf(s, atRest(r))
			for seat := range people {
				chalked, want := "", ""
				for _, stamp := range stamps {
					if stamp.Size == s.priceNumeral() && s.priceBox(seat).Holds(placeOf(stamp)) {
						chalked += stamp.Text
					}
				}
				if d := dropAt(r, seat+1); slices.Contains(r.Choices, d) && !r.Invites {
					want = fmt.Sprintf("%d+%d", people, d.Walk)
				}
				if chalked != want {
					t.Errorf("%v: %q is behind seat %d, want %q", r, chalked, seat+1, want)
				}
			}
			if invited := countOf(stamps, s.pointer) == 1; invited != r.Invites {
				t.Errorf("%v: the finger shows: %v", r, invited)
			}
		}
	}
}

func TestPointingTracesTheWholeWayOfALegalDrop(t *testing.T) {
	r := played(ordered(8), 1, 3)
	s := sceneOf(len(r.Children), phone())
	added := func(piece int) int {
		frame := atRest(r)
		frame.Pointed = piece
		return len(stampsOf(s, frame)) - len(stampsOf(s, atRest(r)))
	}
	const dotsPerSeat, spotlight = 7, 1
	for piece, want := range map[int]int{3: 0, 4: 9*dotsPerSeat + spotlight, 2: 15*dotsPerSeat + spotlight} {
		if got := added(piece); got != want {
			t.Errorf("pointing at seat %d adds %d stamps, want %d", piece, got, want)
		}
	}
}

func TestDarkHairHasALightEdgeAtNight(t *testing.T) {
	const blackHaired = 2
	s := New(ReadArt(), 8, phone(), true)
	pixels, origin := s.children[blackHaired].sitting.Pixels(3)
	for y := range pixels.Rect.Dy() {
		if top := pixels.RGBAAt(int(origin.X), y); top.A == 255 {
			if top.G < 180 {
				t.Errorf("the top of the head is %v", top)
			}
			return
		}
	}
	t.Error("the child is not drawn")
}

func TestMomentsComeWithWhatTheyAreOf(t *testing.T) {
	r, s, joins := ordered(6), sceneOf(6, phone()), 0
	for _, seat := range []int{1, 2, 4, 2, 5, 1} {
		drawn := func(time float64, sprite *paint.Sprite) int {
			return countOf(stampsOf(s, during(r, seat, time)), sprite)
		}
		m, next := dropAt(r, seat).Moments(), played(r, seat)
		if drawn(max(m.ClothFalls-0.01, 0), s.lyingCloth) != 0 || drawn(m.ClothFalls+0.01, s.lyingCloth) != 1 {
			t.Errorf("%v, seat %d: the handkerchief does not fall at %v", r, seat, m.ClothFalls)
		}
		joined := drawn(m.HandsJoin+0.01, s.heart) > drawn(m.RunnerSits, s.heart)
		if joined != (next.Joined[seat-1] || next.Joined[(seat+4)%6]) {
			t.Errorf("%v, seat %d: hands join at %v: %v", r, seat, m.HandsJoin, joined)
		}
		if joined {
			joins++
		}
		r = next
	}
	if joins == 0 {
		t.Error("no hands were seen to join")
	}
}
