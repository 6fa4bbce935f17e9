package board

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/internal/plain"
	"hopdropflip/solver/internal/text"
)

var long = flag.Bool("long", false, "compare many more boards with the plain search")

const foreAndAft = "LLLxx/LLLxx/LL_RR/xxRRR/xxRRR"

func TestPublishedValues(t *testing.T) {
	for _, c := range []struct {
		start, goal string
		rules       Rules
		cost        int
		ways        int64
	}{
		{"LL_RR", "", Rules{Reach: 2}, 5, 2},
		{"LLL_RRR", "", Rules{Reach: 2}, 10, 4},
		{"LLLL_RRRR", "", Rules{Reach: 2}, 16, 2},
		{"LLLLL_RRRRR", "", Rules{Reach: 2}, 24, 88},
		{"LLL_RRR", "", Rules{Back: true}, 15, 2},
		{"_LLRR", "LLRR_", Rules{Reach: 2, Back: true}, 2, 1},
		{"*WWBB", "WWBB*", Rules{Reach: 2, Back: true}, 2, 1},
		{"_LLLRRR", "RRRLLL_", Rules{Reach: 2, Back: true}, 10, 2},
		{"LLL_RRR", "LRL_RLR", Rules{Back: true}, 7, 4},
		{"LLx/L_R/xRR", "", Rules{}, 0, 0},
		{"LLx/L_R/xRR", "", Rules{Back: true}, 15, 52},
		{"LLLxx/LL_RR/xxRRR", "", Rules{}, 25, 42},
		{foreAndAft, "", Rules{}, 46, 102_516},
		{foreAndAft, "", Rules{Jump: frogs.JumpOther}, 46, 9_904},
	} {
		b := check.Must(Read(c.start, c.goal, c.rules))
		if v := check.Must(b.Verdict()); v.Cost != c.cost || v.Solvable != (c.ways > 0) || b.Count().Int64() != c.ways {
			t.Errorf("%+v: got %+v in %v ways", c, v, b.Count())
		}
		check.Consistent(t, b)
	}
}

// shuffled seats a board's pieces at random.
func shuffled(board string, random *rand.Rand) string {
	cells := []byte(board)
	var stones []int
	for i, cell := range cells {
		if cell != Water && cell != LineEnd {
			stones = append(stones, i)
		}
	}
	random.Shuffle(len(stones), func(i, j int) { cells[stones[i]], cells[stones[j]] = cells[stones[j]], cells[stones[i]] })
	return string(cells)
}

func everyRules() (all []Rules) {
	for reach := 1; reach <= 3; reach++ {
		for _, jump := range []frogs.Jump{frogs.JumpAny, frogs.JumpOther} {
			all = append(all, Rules{reach, false, jump}, Rules{reach, true, jump})
		}
	}
	return all
}

func TestAgreesWithPlainSearchUnderEveryMixOfRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tries := 6
	if *long {
		tries = 600
	}
	won, lost := 0, 0
	for _, shape := range []string{
		"L_R", "LLL_RRR", "LL__RR", "LLL___R", "LL_", "_RR_R", "L/L/_/R/R", "LLx_RR", "LLx/L_R/xRR", "LL_/R_R", "LLL/_x_/RRR",
		"LLxR/L_RR", "L___/_xx_/___R", "LLLLLLLLL_R", "L" + strings.Repeat("_", 63), strings.Repeat("L", 62) + "_R",
	} {
		for _, rules := range everyRules() {
			slow := plain.BoardRules{Reach: rules.Reach, Back: rules.Back, OnlyOther: rules.Jump == frogs.JumpOther}
			for try := range max(2, tries*10/max(10, len(shape))) {
				start := shuffled(shape, random)
				goal := shuffled(shape, random)
				if try%2 == 0 {
					goal = wandered(slow, start, random)
				}
				if agrees(t, check.Must(Read(start, goal, rules)), slow) {
					won++
				} else {
					lost++
				}
			}
		}
	}
	if won < 100 || lost < 100 {
		t.Errorf("only %d boards could be won and %d not", won, lost)
	}
}

func wandered(rules plain.BoardRules, board string, random *rand.Rand) string {
	for range 8 {
		if moves := rules.Moves(board); len(moves) > 0 {
			board = moves[random.IntN(len(moves))].Next
		}
	}
	return board
}

func agrees(t *testing.T, b Board, slow plain.BoardRules) (solvable bool) {
	t.Helper()
	legal := map[string]string{}
	for _, move := range slow.Moves(b.String()) {
		legal[move.Name()] = move.Next
	}
	for from := range len(b.Places()) + 2 {
		for to := range len(b.Places()) + 2 {
			move := text.JoinPair(from, to)
			next, _, err := b.Play(move)
			if want, ok := legal[move]; ok != (err == nil) || ok && next.String() != want || ok != slices.Contains(b.Moves(), move) {
				t.Fatalf("%v %+v: %s gives %v, %v; want %q", b, slow, move, next, err, want)
			}
		}
	}
	want := slow.Value(b.String(), b.Goal().String())
	if v := check.Must(b.Verdict()); v.Cost != want.Cost || v.Solvable != (want.Ways > 0) || b.Count().Int64() != want.Ways {
		t.Fatalf("%v to %v, %+v: got %+v in %v ways, want %+v", b, b.Goal(), slow, v, b.Count(), want)
	}
	check.Consistent(t, b)
	if want.Ways < 50 {
		var lines [][]string
		for line := range b.Solutions() {
			lines = append(lines, slices.Clone(line))
		}
		if int64(len(lines)) != want.Ways || !slices.EqualFunc(lines, slices.Collect(solver.Solutions(b)), slices.Equal) {
			t.Fatalf("%v to %v, %+v: the solutions are %v", b, b.Goal(), slow, lines)
		}
	}
	return want.Ways > 0
}

func TestTheClassicRulesAreAmongThem(t *testing.T) {
	for _, start := range []string{"LLL_RRR", "L_RRRR", "LLL___RRR", "LLLR_RR", "LLLRR_R", "RRLL_"} {
		for _, jump := range []frogs.Jump{frogs.JumpAny, frogs.JumpOther} {
			row, b := check.Must(frogs.Read(start)).WithJump(jump), check.Must(ReadRow(start, "", Rules{Jump: jump}))
			if check.Must(row.Verdict()).Cost != check.Must(b.Verdict()).Cost || row.Count().Cmp(b.Count()) != 0 {
				t.Errorf("%s, %v: %v ways against %v", start, jump, b.Count(), row.Count())
			}
		}
	}
}

func TestIllegalMovesNameTheirRule(t *testing.T) {
	//  1 2 3 4 5
	//  6 x 7 8 9
	b := check.Must(Read("LLR_R/Lx__R", "RR_LL/Lx__R", Rules{Jump: frogs.JumpOther}))
	for move, want := range map[string]string{
		"0-4": "no-such-stone 0 9", "2-10": "no-such-stone 10 9", "4-8": "empty-stone 4", "1-2": "stone-taken 2", "1-1": "stone-taken 1",
		"6-7": "not-in-line 6 7", "5-8": "not-in-line 5 8", "3-4": "wrong-way 3", "3-7": "wrong-way 3", "9-7": "over-free-stone 8",
		"1-4": "too-far 2 1", "1": "frog-blocked 1", "t": "need-hop t", "2-": "need-hop 2-",
	} {
		_, _, err := b.Play(move)
		check.Refused(t, err, want)
	}
	_, _, err := check.Must(Read("LL_RR", "", Rules{Jump: frogs.JumpOther})).Play("1-3")
	check.Refused(t, err, "own-family 1")
	_, _, err = check.Must(Read("L_/_R", "", Rules{})).Play("1")
	check.Refused(t, err, "several-landings 1 1-2")
	if move, err := b.ReadMove("2"); move != "2-4" || !slices.Equal(b.Between(5, 1), []int{2, 3, 4}) {
		t.Errorf("2 reads as %q, %v; between 5 and 1 lie %v", move, err, b.Between(5, 1))
	}
}

func TestWorkingBackMeetsEachLayer(t *testing.T) {
	for _, rules := range everyRules() {
		goal := check.Must(Read("LL_/L_R/xRR", "", rules)).Goal()
		met := map[Board]bool{goal: true}
		var counts []int
		for layer := []Board{goal}; len(layer) > 0; {
			counts = append(counts, len(layer))
			var further []Board
			for _, b := range layer {
				for _, earlier := range b.Previous() {
					if !met[earlier] {
						met[earlier] = true
						further = append(further, earlier)
					}
				}
			}
			layer = further
		}
		if got := goal.Table().Layers(); !slices.Equal(got, counts) || len(got) < 10 {
			t.Errorf("%+v: got %v, want %v", rules, got, counts)
		}
	}
}

func TestATableIsFilledInStepsOrCopied(t *testing.T) {
	open := func(goal string) Board { return check.Must(Read("LLLLLLL_RRRRRRR", goal, Rules{Back: true})) }
	b, steps := open(""), 0
	for before := 0.0; before < 1; steps++ {
		progress := b.Table().Step()
		if progress <= before || b.Table().Full() != (progress == 1) {
			t.Fatalf("progress %v after %v", progress, before)
		}
		before = progress
	}
	written := check.Must(b.Table().MarshalText())
	copied := open("")
	if err := copied.Table().UnmarshalText(written); err != nil || !copied.Table().Full() || steps < 10 {
		t.Fatalf("%v after %d steps", err, steps)
	}
	interrupted := open("")
	interrupted.Table().Step()
	for _, other := range []Board{b, copied, interrupted} {
		if v := check.Must(other.Verdict()); v.Cost != 63 {
			t.Errorf("got %+v", v)
		}
	}
	other := open("_LLLLLLLRRRRRRR").Table()
	for _, bad := range [][]byte{nil, []byte("?"), written[4:], written} {
		if other.UnmarshalText(bad) == nil || other.Full() {
			t.Errorf("took %d bytes that are not its own", len(bad))
		}
	}
}

// BenchmarkForeAndAft finds the cost and the count. The plain search stops at the
// goal, while the packed one values every position.
func BenchmarkForeAndAft(b *testing.B) {
	b.Run("packed", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			check.Must(Read(foreAndAft, "", Rules{})).Count()
		}
	})
	b.Run("plain", func(b *testing.B) {
		b.ReportAllocs()
		goal := check.Must(Read(foreAndAft, "", Rules{})).Goal().String()
		for b.Loop() {
			plain.BoardRules{Reach: 1}.Value(foreAndAft, goal)
		}
	})
}
