package ring

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/internal/plain"
	"hopdropflip/solver/internal/text"
)

var long = flag.Bool("long", false, "compare every position of 8 people too")

func TestEveryPositionAgreesWithExhaustiveSearch(t *testing.T) {
	most := 7
	if *long {
		most = 8
	}
	for n, positions := 2, 6; n <= most; n, positions = n+1, positions*(n+2) {
		values := plain.Ring(n)
		if len(values) != positions*n {
			t.Fatalf("%d people: the search met %d positions, want %d", n, len(values), positions*n)
		}
		agrees := func(r Ring, want plain.Value) {
			check.Agrees(t, r, want)
			if got := check.Must(r.Count(t.Context())); got.Int64() != want.Ways {
				t.Fatalf("%#v: %v routes, want %d", r, got, want.Ways)
			}
		}
		for s, want := range values {
			r := Ring{runner: int(s.Runner), at: int(s.At), started: true}
			for _, person := range s.Seats[:n] {
				r.seats = append(r.seats, int(person))
			}
			agrees(r, want)
		}
		for seats := range plain.Orders(n) {
			r := check.Must(Read(text.Join(seats)))
			if !r.Solved() {
				agrees(r, valueOfStart(seats, values))
			}
		}
	}
}

func valueOfStart(seats []int, values map[plain.Seating]plain.Value) plain.Value {
	s := plain.Seating{Runner: uint8(seats[0])}
	for seat := 1; seat < len(seats); seat++ {
		s.Seats[seat] = uint8(seats[seat])
	}
	return plain.Value{Cost: len(seats) + values[s].Cost, Ways: values[s].Ways, Move: 1}
}

func TestRandomGamesAreConsistent(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for n := 2; n <= 24; n++ {
		check.Wander(t, check.Must(New(n)), random, 3*n, 8)
		check.Wander(t, check.Must(Read(check.Shuffled(random, n))), random, 2*n, 8)
	}
	check.Wander(t, check.Must(New(64)), random, 4, 2)
	check.Wander(t, check.Must(Read(check.Shuffled(random, 64))), random, 4, 2)
}

func TestBestMovesAreThoseThatLoseNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for game := range 200 {
		r := check.Must(Read(check.Shuffled(random, 2+game%12)))
		for range 30 {
			moves := r.Moves()
			want := slices.DeleteFunc(r.Moves(), func(move string) bool {
				next, cost := check.Play(t, r, move)
				return cost+check.Must(next.Verdict()).Cost > check.Must(r.Verdict()).Cost
			})
			if got := r.BestMoves(); !slices.Equal(got, want) {
				t.Fatalf("%#v: best moves %v, want %v", r, got, want)
			}
			if len(want) > 0 && random.IntN(4) > 0 {
				moves = want
			}
			next, _ := check.Play(t, r, moves[random.IntN(len(moves))])
			r = next.(Ring)
		}
	}
}

// routesByVerdict lists the optimal routes by judging every move.
func routesByVerdict(t *testing.T, r Ring) (routes [][]int) {
	if r.Solved() {
		return [][]int{{}}
	}
	best := check.Must(r.Verdict()).Cost
	for _, move := range r.Moves() {
		next, cost := check.Play(t, r, move)
		if cost+check.Must(next.Verdict()).Cost == best {
			for _, rest := range routesByVerdict(t, next.(Ring)) {
				routes = append(routes, append([]int{next.(Ring).At()}, rest...))
			}
		}
	}
	return routes
}

func TestRoutesAreAllThatLoseNothingInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for game := range 120 {
		r := check.Must(Read(check.Shuffled(random, 1+game%8)))
		for range 12 {
			var got [][]int
			for route := range r.Routes() {
				got = append(got, slices.Clone(route))
			}
			if want := routesByVerdict(t, r); !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("%#v: routes %v, want %v", r, got, want)
			}
			if moves := r.Moves(); len(moves) > 0 {
				next, _ := check.Play(t, r, moves[random.IntN(len(moves))])
				r = next.(Ring)
			}
		}
	}
}

func TestClosedFormsAgreeWithTheGeneralMethod(t *testing.T) {
	for n := 3; n <= 64; n++ {
		start := check.Must(New(n))
		moves, v, _ := solver.Solve(start)
		rest, left, _ := solver.Solve(start.after(0))
		if v.Cost != n+left.Cost || !slices.Equal(moves[1:], rest) {
			t.Errorf("%d people: %v at %d, but after one drop %v at %d", n, moves, v.Cost, rest, left.Cost)
		}
		closed, counted := check.Must(start.Count(t.Context())), check.Must(start.after(0).Count(t.Context()))
		if closed.Cmp(counted) != 0 {
			t.Errorf("%d people: %v routes by formula, %v by counting", n, closed, counted)
		}
	}
}

func TestExplainAddsUp(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for n := 1; n <= 64; n++ {
		for _, r := range []Ring{check.Must(New(n)), check.Must(Read(check.Shuffled(random, n)))} {
			bound := check.Must(r.Explain())
			moves, v, _ := solver.Solve(r)
			end, _ := check.Play(t, r, moves...)
			total, final := bound.Extra, r.Seats()
			for _, group := range bound.Groups {
				total += n*group.Drops + group.Walk
				for i, seat := range group.Seats {
					final[group.Seats[(i+1)%len(group.Seats)]-1] = r.seats[seat-1]
				}
			}
			if total != v.Cost || bound.Extra < 0 || text.Join(bound.Final) != end.String() || !slices.Equal(final, bound.Final) {
				t.Errorf("%v: %+v does not explain %v at %d", r, bound, end, v.Cost)
			}
			if r.orderedStart() && (bound.Extra != 0 || len(bound.Groups) != (n-1)/2) {
				t.Errorf("%d people in order: %+v is not just mirror pairs", n, bound)
			}
		}
	}
}
