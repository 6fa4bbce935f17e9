package ring

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func phone() paint.Point { return paint.Pt(352, 350) }

func stages() []paint.Point {
	return []paint.Point{phone(), {X: 382, Y: 490}, {X: 312, Y: 270}, {X: 360, Y: 300}, {X: 560, Y: 330}, {X: 880, Y: 560}, {X: 1400, Y: 760}, {X: 270, Y: 280}}
}

func sceneOf(r ring.Ring, size paint.Point) *scene { return newScene(r, size, false) }

// eachScene runs a check on every stage, with small, awkward and crowded rings.
func eachScene(t *testing.T, check func(t *testing.T, s *scene)) {
	for _, size := range stages() {
		for _, people := range []int{3, 4, 5, 6, 8, 9, 11, 16, 24} {
			t.Run(fmt.Sprintf("%d on %vx%v", people, size.X, size.Y), func(t *testing.T) { check(t, sceneOf(ordered(t, people), size)) })
		}
	}
}

func atRest(r ring.Ring) play.Frame {
	step := play.Step{Position: r}
	return play.Frame{Before: step, After: step, T: 1}
}

func during(t *testing.T, r ring.Ring, move string, time float64) play.Frame {
	return play.Frame{Before: play.Step{Position: r}, After: play.Step{Position: played(t, r, move)}, Move: move, T: time}
}

func stampsOf(s *scene, frame play.Frame) []paint.Stamp {
	picture := paint.NewPicture()
	s.Draw(picture, frame)
	return picture.Stamps
}

func countOf(stamps []paint.Stamp, sprite *paint.Sprite) (count int) {
	for _, stamp := range stamps {
		if stamp.Sprite == sprite {
			count++
		}
	}
	return count
}

func placeOf(stamp paint.Stamp) paint.Point { return paint.Pt(stamp.Place.X, stamp.Place.Y) }

// find gives where a person's body is stamped, and whether it is standing.
func find(t *testing.T, s *scene, stamps []paint.Stamp, person int) (at paint.Point, standing bool) {
	t.Helper()
	c := s.children[person]
	if count := countOf(stamps, c.sitting) + countOf(stamps, c.standing); count != 1 {
		t.Fatalf("child %d is drawn %d times", person, count)
	}
	i := slices.IndexFunc(stamps, func(stamp paint.Stamp) bool { return stamp.Sprite == c.sitting || stamp.Sprite == c.standing })
	return placeOf(stamps[i]), stamps[i].Sprite == c.standing
}

// inked bounds a label's numerals.
func inked(label paint.Stamp) paint.Rect {
	const lastGap = 0.12
	return centred(placeOf(label), textWidth(len(label.Text), label.Size)-lastGap*label.Size, label.Size)
}

// restingPositions has the start, a runner behind each seat with nearly all
// hands joined, and the end.
func restingPositions(t *testing.T, people int) []ring.Ring {
	var reversed []int
	for child := people; child >= 1; child-- {
		reversed = append(reversed, child)
	}
	solved, err := ring.Read(fmt.Sprint(reversed))
	if err != nil {
		t.Fatal(err)
	}
	positions := []ring.Ring{ordered(t, people), solved, played(t, solved, "1")}
	for seat := 2; seat <= people; seat++ {
		positions = append(positions, played(t, solved, "1", strconv.Itoa(seat)))
	}
	return positions
}

func TestTheCircleIsClosedExactlyWhenTheRingIsSolved(t *testing.T) {
	scenes := map[int]*scene{}
	for _, r := range smallPositions(t) {
		people := len(r.Seats())
		if scenes[people] == nil {
			scenes[people] = sceneOf(r, phone())
		}
		hearts := countOf(stampsOf(scenes[people], atRest(r)), scenes[people].heart)
		if hearts != len(holding(r)) || (hearts == people) != r.Solved() {
			t.Fatalf("%v shows %d hearts; %v hold hands", r, hearts, holding(r))
		}
	}
}

func TestJoinedHandsMeetUnderTheirHeart(t *testing.T) {
	eachScene(t, func(t *testing.T, s *scene) {
		solved := restingPositions(t, s.people)[1]
		stamps, seats := stampsOf(s, atRest(solved)), solved.Seats()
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
	before := played(t, ordered(t, 8), "1", "3")
	s := sceneOf(before, phone())
	const runner, sitter, from, to = 3, 6, 2, 5
	expect := func(time float64, person int, want paint.Point, wantStanding bool) {
		t.Helper()
		at, standing := find(t, s, stampsOf(s, during(t, before, "6", time)), person)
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
			at, _ := find(t, s, stampsOf(s, during(t, before, "6", float64(step)/100)), person)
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
	before := played(t, ordered(t, 4), "1", "3")
	s := sceneOf(before, phone())
	lying := 0
	for step := range 101 {
		time := float64(step) / 100
		stamps := stampsOf(s, during(t, before, "1", time))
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

func TestTheTrackShowsTheSolversPrices(t *testing.T) {
	for _, people := range []int{3, 8, 24} {
		s := sceneOf(ordered(t, people), phone())
		for _, r := range restingPositions(t, people) {
			stamps := stampsOf(s, atRest(r))
			for seat := range people {
				chalked, want := "", ""
				for _, stamp := range stamps {
					if stamp.Size == s.priceNumeral() && s.priceBox(seat).Holds(placeOf(stamp)) {
						chalked += stamp.Text
					}
				}
				if _, cost, err := r.Play(strconv.Itoa(seat + 1)); err == nil && r.Started() {
					want = fmt.Sprintf("%d+%d", people, cost-people)
				}
				if chalked != want {
					t.Errorf("%v: %q is behind seat %d, want %q", r, chalked, seat+1, want)
				}
			}
			if invited := countOf(stamps, s.pointer) == 1; invited != (!r.Started() && !r.Solved()) {
				t.Errorf("%v: the finger shows: %v", r, invited)
			}
		}
	}
}

func TestPointingTracesTheWholeWayOfALegalDrop(t *testing.T) {
	r := played(t, ordered(t, 8), "1", "3")
	s := sceneOf(r, phone())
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
	s := newScene(ordered(t, 8), phone(), true)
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

func TestSoundsComeWithWhatTheyAreOf(t *testing.T) {
	r := ordered(t, 6)
	s, chimes := sceneOf(r, phone()), 0
	moves, _, _ := solver.Solve(r)
	for _, move := range moves {
		drawn := func(time float64, sprite *paint.Sprite) int {
			return countOf(stampsOf(s, during(t, r, move, time)), sprite)
		}
		cues := mode{}.Cues(r, move)
		fall := cues[slices.IndexFunc(cues, func(c play.Cue) bool { return c.Sound[0].FromHz == 880 })].At
		if drawn(max(fall-0.01, 0), s.lyingCloth) != 0 || drawn(fall+0.01, s.lyingCloth) != 1 {
			t.Errorf("%v, seat %s: the handkerchief does not fall at %v", r, move, fall)
		}
		next := played(t, r, move)
		joins := drawn(1, s.heart) > drawn(seated, s.heart)
		chime := len(cues[len(cues)-1].Sound) > 1
		if chime != (joins && !next.Solved()) {
			t.Errorf("%v, seat %s: hands join: %v; a chime: %v", r, move, joins, chime)
		}
		if chime {
			chimes++
		}
		r = next
	}
	if chimes == 0 {
		t.Error("no hands were heard to join")
	}
}
