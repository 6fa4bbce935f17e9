package scene

import (
	"fmt"
	"slices"
	"testing"

	"hopdropflip/game/internal/paint"
)

func phone() paint.Point { return paint.Pt(352, 350) }

func stages() []paint.Point {
	return []paint.Point{phone(), {X: 382, Y: 490}, {X: 312, Y: 270}, {X: 360, Y: 300}, {X: 560, Y: 330}, {X: 880, Y: 560}, {X: 1400, Y: 760}, {X: 270, Y: 280}}
}

func sceneOf(people int, size paint.Point) *Scene { return New(ReadArt(), people, size, false) }

// ordered has child 0 about to make the first drop.
func ordered(people int) Seating {
	var children []int
	for child := 1; child <= people; child++ {
		children = append(children, child)
	}
	return Seating{Children: children, Joined: joinedIn(children), Choices: []Drop{{People: people}}, Invites: true}
}

func joinedIn(children []int) (joined []bool) {
	for seat, child := range children {
		next := children[(seat+1)%len(children)]
		joined = append(joined, next > 0 && child == next%len(children)+1)
	}
	return joined
}

// dropAt and played count seats from 1.
func dropAt(r Seating, seat int) Drop {
	people := len(r.Children)
	return Drop{People: people, Start: r.RunnerSeat, Seat: seat - 1, Walk: (seat - 1 - r.RunnerSeat + people) % people}
}

func played(r Seating, seats ...int) Seating {
	for _, seat := range seats {
		children := slices.Clone(r.Children)
		children[seat-1] = r.Runner
		r = Seating{Children: children, Runner: r.Children[seat-1], RunnerSeat: seat - 1, Joined: joinedIn(children)}
		for other := 1; other <= len(children); other++ {
			if other != seat && slices.Contains(r.Joined, false) {
				r.Choices = append(r.Choices, dropAt(r, other))
			}
		}
	}
	return r
}

// eachScene runs a check on every stage, with small, awkward and crowded rings.
func eachScene(t *testing.T, check func(t *testing.T, s *Scene)) {
	for _, size := range stages() {
		for _, people := range []int{3, 4, 5, 6, 8, 9, 11, 16, 24} {
			t.Run(fmt.Sprintf("%d on %vx%v", people, size.X, size.Y), func(t *testing.T) { check(t, sceneOf(people, size)) })
		}
	}
}

func atRest(r Seating) Frame { return Frame{Before: r, After: r, T: 1} }

func during(r Seating, seat int, time float64) Frame {
	drop := dropAt(r, seat)
	return Frame{Before: r, After: played(r, seat), Drop: &drop, T: time}
}

func stampsOf(s *Scene, frame Frame) []paint.Stamp {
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
func find(t *testing.T, s *Scene, stamps []paint.Stamp, person int) (at paint.Point, standing bool) {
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
func restingPositions(people int) []Seating {
	solved := ordered(people)
	slices.Reverse(solved.Children)
	solved = Seating{Children: solved.Children, Joined: joinedIn(solved.Children)}
	positions := []Seating{ordered(people), solved, played(solved, 1)}
	for seat := 2; seat <= people; seat++ {
		positions = append(positions, played(solved, 1, seat))
	}
	return positions
}
