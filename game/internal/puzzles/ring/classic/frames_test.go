package classic

import (
	"cmp"
	"slices"
	"strconv"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/scene"
	"hopdropflip/solver/ring"
)

func puzzle() *play.Puzzle { return &play.Puzzle{Name: Name, Modes: []*play.Mode{Mode()}} }

func TestTheCircleIsClosedExactlyWhenTheRingIsSolved(t *testing.T) {
	for _, r := range smallPositions(t) {
		seating, seats := seatingOf(r), r.Seats()
		var pairs [][2]int
		for seat, isJoined := range seating.Joined {
			if isJoined {
				pairs = append(pairs, [2]int{seats[seat], seats[(seat+1)%len(seats)]})
			}
		}
		if !slices.Equal(pairs, holding(r)) || (len(pairs) == len(seats)) != r.Solved() {
			t.Fatalf("%v joins %v; %v hold hands", r, pairs, holding(r))
		}
	}
}

func TestTheSceneIsGivenTheSolversMovesAndPrices(t *testing.T) {
	// One memory sees them all, so it must tell each position from the last.
	var last lastSeating
	positions := slices.Concat(smallPositions(t), nearlySolved(t, 8), nearlySolved(t, 24))
	slices.SortFunc(positions, func(a, b ring.Ring) int { return cmp.Or(cmp.Compare(a.String(), b.String()), a.At()-b.At()) })
	for _, r := range positions {
		seating, people := last.of(play.Step{Position: r}), len(r.Seats())
		var want []scene.Drop
		for _, move := range r.Moves() {
			if _, cost, _ := r.Play(move); !r.Solved() {
				want = append(want, scene.Drop{People: people, Start: r.At() - 1, Seat: play.MustNumber(move) - 1, Walk: cost - people})
			}
		}
		slices.SortFunc(want, func(a, b scene.Drop) int { return a.Walk - b.Walk })
		placed := slices.Equal(seating.Children, r.Seats()) && seating.Runner == r.Runner() && seating.RunnerSeat+1 == r.At()
		if !placed || !slices.Equal(seating.Choices, want) || seating.Invites != (!r.Started() && !r.Solved()) {
			t.Fatalf("%v, runner at %d, is drawn as %+v", r, r.At(), seating)
		}
	}
}

func TestSoundsComeWithWhatTheyAreOf(t *testing.T) {
	r, chimes := ordered(t, 6), 0
	moves, _ := BestEnding(r)
	for _, move := range moves {
		heard, next := cues(r, move), played(t, r, move)
		fall := heard[slices.IndexFunc(heard, func(c play.Cue) bool { return c.Sound[0].FromHz == 880 })].At
		if fall != dropOf(r, move).Moments().ClothFalls {
			t.Errorf("%v, seat %s: the handkerchief does not fall at %v", r, move, fall)
		}
		joins := slices.ContainsFunc(holding(next), func(pair [2]int) bool { return slices.Contains(pair[:], r.Runner()) })
		chime := len(heard[len(heard)-1].Sound) > 1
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

func TestTheGoalPictureCountsDownFromTheLargestChild(t *testing.T) {
	for people, want := range map[int][]string{3: {"3", "2", "1"}, 4: {"4", "3", "2", "1"}, 8: {"8", "7", "1"}, 24: {"24", "23", "1"}} {
		var got []string
		picture := Mode().GoalPicture(play.Setup{Start: ordered(t, people)})
		for _, part := range picture.Children {
			if number := part.Attr("data-number"); number != "" {
				got = append(got, number)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d people: the shirts say %v, want %v", people, got, want)
		}
	}
}

// BenchmarkOpening is the ring's own part of showing its largest setup, without the rasterising.
func BenchmarkOpening(b *testing.B) {
	art, size := scene.ReadArt(), paint.Pt(880, 560)
	setup := puzzle().MustOpen("people=" + strconv.Itoa(MostPeople))
	for _, part := range []struct {
		name string
		run  func()
	}{
		{"art, once", func() { scene.ReadArt() }},
		{"scene", func() { newScene(art, setup.Start, size, false) }},
		{"scene and badges", func() { newScene(art, setup.Start, size, false).Badges() }},
		{"goal", func() { goalPicture(art, setup) }},
	} {
		b.Run(part.name, func(b *testing.B) {
			for b.Loop() {
				part.run()
			}
		})
	}
}
