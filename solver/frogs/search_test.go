package frogs

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/internal/plain"
)

// A model is exhaustive search under one rule.
type model struct {
	hop    plain.Rule
	values plain.Frogs
}

func newModel(jump Jump) model {
	if jump == JumpOther {
		return model{plain.HopOther, plain.Frogs{}}
	}
	return model{plain.Hop, plain.Frogs{}}
}

func (m model) Value(row string) plain.Value { return m.values.Under(m.hop, row) }

// everyRow visits all rows of up to the given stones with the given gaps, under
// both rules. The rules share most of their code, so the second stops a stone short.
func everyRow(stones, gaps int, visit func(Row, model)) {
	for left := 0; left+gaps <= stones; left++ {
		for right := max(0, 1-left); left+right+gaps <= stones; right++ {
			for _, jump := range []Jump{JumpAny, JumpOther} {
				if jump == JumpOther && left+right+gaps == stones {
					continue
				}
				shared, known := check.Must(New(left, right, gaps)).WithJump(jump).table, newModel(jump)
				for _, stones := range plain.Rows(left, right, gaps) {
					visit(Row{stones, jump, shared}, known)
				}
			}
		}
	}
}

func agrees(t *testing.T, r Row, known model) {
	want := known.Value(r.stones)
	check.Agrees(t, r, want)
	if got := r.Count(); !got.IsInt64() || got.Int64() != want.Ways {
		t.Fatalf("%v: %v shortest solutions, want %d", r, got, want.Ways)
	}
	row := r.stones
	for stone := range r.Route() {
		if best := known.Value(row).Move; stone != best {
			t.Fatalf("%v: the route moves %d in %s, want %d", r, stone, row, best)
		}
		row, _ = known.hop(row, stone)
	}
	if known.Value(row).Move != 0 {
		t.Fatalf("%v: the route stops at %s", r, row)
	}
}

func TestEveryRowAgreesWithExhaustiveSearch(t *testing.T) {
	for gaps, stones := range map[int]int{1: 15, 2: 11, 3: 10, 4: 9, 5: 9} {
		everyRow(stones, gaps, func(r Row, known model) { agrees(t, r, known) })
	}
}

func TestNoSolutionBeatsTheBoundAndOneFamilyMeetsIt(t *testing.T) {
	for gaps := 2; gaps <= 4; gaps++ {
		everyRow(9, gaps, func(r Row, known model) {
			value := known.Value(r.stones)
			if value.Ways == 0 {
				return
			}
			least := pack(r.stones).leastMoves(r.table.goal, r.table.all)
			meets := r.jump == JumpAny && !strings.Contains(r.stones, "R")
			if least > value.Cost || meets && least != value.Cost {
				t.Fatalf("%v: at least %d moves, but the best is %d", r, least, value.Cost)
			}
		})
	}
}

// Each gap passes three or four frogs in two moves.
func TestOneFamilyNeedsNextToNoSearch(t *testing.T) {
	for _, row := range []Row{check.Must(New(4, 0, 60)), check.Must(New(0, 3, 61))} {
		frogs := len(strings.Trim(row.stones, "_"))
		want := (len(row.stones) - frogs) * 2
		if cost, _ := row.best(); cost != want || row.table.scores.used > 10*want {
			t.Errorf("%v: %d moves after %d rows, want %d", row, cost, row.table.scores.used, want)
		}
	}
}

// plainRoutes lists the shortest solutions by trying every move.
func plainRoutes(row string, known model) (routes [][]int) {
	value := known.Value(row)
	if value.Ways > 0 && value.Cost == 0 {
		return [][]int{{}}
	}
	for stone := 1; stone <= len(row); stone++ {
		next, legal := known.hop(row, stone)
		if legal && known.Value(next).Cost == value.Cost-1 {
			for _, rest := range plainRoutes(next, known) {
				routes = append(routes, append([]int{stone}, rest...))
			}
		}
	}
	return routes
}

func TestRoutesAgreeWithExhaustiveSearch(t *testing.T) {
	compare := func(r Row, known model) {
		var got [][]int
		for route := range r.Routes() {
			got = append(got, slices.Clone(route))
		}
		if want := plainRoutes(r.stones, known); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%v: routes %v, want %v", r, got, want)
		}
	}
	for gaps, stones := range map[int]int{1: 10, 2: 7, 3: 6} {
		everyRow(stones, gaps, compare)
	}
	// These solutions part, meet again and go on past a multiple of junctionEvery.
	compare(check.Must(Read("L_RRRRR"+strings.Repeat("LR", 7)+"RRRRRR")), newModel(JumpAny))
}

func TestEachArrangementHasItsOwnNumber(t *testing.T) {
	for _, size := range [][3]int{{3, 2, 4}, {2, 5, 3}, {4, 3, 1}, {0, 3, 5}, {3, 3, 3}, {1, 1, 62}, {62, 0, 2}} {
		n := newNumberer(size[0], size[1], size[2])
		var numbers []int
		for _, row := range plain.Rows(size[0], size[1], size[2]) {
			numbers = append(numbers, n.number(pack(row)))
		}
		slices.Sort(numbers)
		for want, number := range numbers {
			if number != want || len(numbers) != n.count {
				t.Fatalf("%v: %d rows for %d numbers, and %d stands where %d should", size, len(numbers), n.count, number, want)
			}
		}
	}
}

func TestASearchThatOutgrowsItsHashTableStaysExact(t *testing.T) {
	start := check.Must(New(4, 1, 17))
	want := plain.Frogs{}.Value(start.stones)
	// The solutions are too many for the plain search to count.
	if cost, stone := start.best(); cost != want.Cost || stone != want.Move {
		t.Errorf("cost %d by stone %d, want %d by %d", cost, stone, want.Cost, want.Move)
	}
	if start.table.scores.numberer == nil {
		t.Error("the row is too small to move its scores to an array")
	}
}

func TestLongOneGapRowsAgreeWithTheTable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	side := func(pieces ...string) (s string) {
		for range random.IntN(8) {
			s += pieces[random.IntN(len(pieces))]
		}
		return s
	}
	winnable := 0
	for i := range 6000 {
		r := check.Must(Read(side("L", "LL", "LR", "LLLR") + "_" + side("R", "RR", "LR", "LRRR") + "R")).WithJump(Jump(i % 2))
		cost, stone := r.best()
		wantCost, wantStone := r.table.best(pack(r.stones))
		if cost != wantCost || stone != wantStone || r.Count().Cmp(r.table.count(pack(r.stones))) != 0 {
			t.Fatalf("%v: cost %d by stone %d in %v ways, want %d by %d", r, cost, stone, r.Count(), wantCost, wantStone)
		}
		if cost > 0 {
			winnable++
		}
	}
	if winnable < 600 {
		t.Errorf("only %d of the rows could be won", winnable)
	}
}

func TestMovesAgreeWithTheRules(t *testing.T) {
	for gaps := 1; gaps <= 3; gaps++ {
		everyRow(7, gaps, func(r Row, known model) {
			for stone := 1; stone <= len(r.stones); stone++ {
				want, legal := known.hop(r.stones, stone)
				if slices.Contains(r.movers(), stone) != legal || legal && r.after(stone).stones != want {
					t.Fatalf("%v: stone %d should give %q", r, stone, want)
				}
			}
		})
	}
}

func TestEveryLostRowHasAJam(t *testing.T) {
	for gaps, stones := range map[int]int{1: 12, 2: 10, 3: 10} {
		everyRow(stones, gaps, func(r Row, known model) {
			jam, ahead := r.Jam()
			if lost := known.Value(r.stones).Ways == 0; lost != (len(jam) >= 3) || lost != (jam != nil) {
				t.Fatalf("%v: jam %v, but lost is %v", r, jam, lost)
			}
			frogs := ""
			for _, stone := range jam {
				frogs += r.stones[stone-1 : stone]
			}
			if jam != nil && (strings.Contains(frogs, "_") || !strings.Contains(frogs, "LR")) {
				t.Fatalf("%v: jam %v is not frogs in each other's way", r, jam)
			}
			if jam != nil && (ahead == 0) != pack(r.stones).jammed(r.table.all) {
				t.Fatalf("%v: jam %v is %d moves ahead", r, jam, ahead)
			}
			if jam != nil && ahead == 0 && canEverMove(r.stones, jam) {
				t.Fatalf("%v: a frog of jam %v can still move", r, jam)
			}
		})
	}
}

// canEverMove clears every frog outside the jam that is not yet home, which is
// the most room the jam can get.
func canEverMove(row string, jam []int) bool {
	homeR := len(row) - len(strings.TrimLeft(row, "R"))
	homeL := len(strings.TrimRight(row, "L"))
	cleared := []byte(row)
	for i := homeR; i < homeL; i++ {
		if !slices.Contains(jam, i+1) {
			cleared[i] = '_'
		}
	}
	return slices.ContainsFunc(jam, func(stone int) bool {
		_, ok := plain.Hop(string(cleared), stone)
		return ok
	})
}

func TestRandomGamesAreConsistent(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 40 {
		check.Wander(t, check.Must(New(1+random.IntN(12), random.IntN(13), 1)), random, 20, 10)
		check.Wander(t, check.Must(New(random.IntN(7), 1+random.IntN(6), 2+random.IntN(2))), random, 20, 4)
		check.Wander(t, check.Must(New(1+random.IntN(5), random.IntN(6), 1+random.IntN(3))).WithJump(JumpOther), random, 20, 6)
	}
}
