package lesson

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/puzzles/sandglass/census"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/words"
)

// visit is a step as it opens, in English.
type visit struct {
	learn.Idea
	learn.Context
}

func visitStep(t *testing.T, name string) visit {
	step := stepNamed(&learn.Notes{}, name)
	c := contextAt(t, glasstest.English(t), step.Query)
	return visit{step.Ask(c), c}
}

func contextAt(t *testing.T, tr words.Translator, query string) learn.Context {
	game := glasstest.GameAt(t, classic.Mode(), query)
	return learn.Context{Game: game, Start: game.Now().Position, Tr: tr}
}

func (v visit) replies(t *testing.T, want string, got ...int) {
	t.Helper()
	if reply := v.Tr.Speak(v.Question.Wrong(got)); !strings.Contains(reply, want) {
		t.Errorf("the reply to %v is %q, want %q in it", got, reply, want)
	}
}

func sameNumbers(t *testing.T, what string, got []int, want ...int) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func censusReply(glasses int) string {
	for step := census.Start(census.Request(glasses)); ; {
		if progress, reply := step(); progress == 1 {
			return reply
		}
	}
}

func TestAPredictionsSlipsAreNamed(t *testing.T) {
	turn := visitStep(t, "turn")
	sameNumbers(t, "the places that turn", turn.Question.Want, 1, 3, 4)
	turn.replies(t, "own glass", 1, 2, 4)
	turn.replies(t, "You picked 2", 3, 4)
	turn.replies(t, "clockwise", 1, 2, 3)

	sand := visitStep(t, "sand")
	sameNumbers(t, "the sand", sand.Question.Want, glasstest.SandAfter([]int{2, 1, 3, 4}, 3)...)
	sand.replies(t, "Now turn", 0, 0, 0, 1)
	sand.replies(t, "too early", 2, 1, 2, 2)
	sand.replies(t, "too early", 1, 0, 1, 1)
	sand.replies(t, "glass 1. It does not turn", 2, 1, 3, 3)
	sand.replies(t, "glass 4. A turn does not refill", 2, 0, 3, 4)
	sand.replies(t, "glass 2. How many", 0, 0, 3, 3)
}

func TestTheCardsAreEveryOrderWithItsFinish(t *testing.T) {
	for glasses, want := range map[int][]int{3: {5, 6, 2}, 4: {13, 24, 8}} {
		d, seen := deck{glasses: glasses}, map[string]bool{}
		for _, c := range d.cards() {
			seen[fmt.Sprint(c.order)] = true
			sameNumbers(t, fmt.Sprint("the finish of ", c.order), []int{c.finish}, glasstest.StoryOf(c.order).Finish)
		}
		sameNumbers(t, "different cards", []int{len(seen)}, len(glasstest.Orders(glasses)))
		sameNumbers(t, "the summary", glasstest.NumbersIn(glasstest.English(t).Speak(d.summary())), want...)
	}
}

func TestTheTrickIsAllThatFinishesAtMinuteTwo(t *testing.T) {
	for n := 4; n <= 8; n++ {
		first, second := 0, 0
		for _, order := range glasstest.Orders(n) {
			quick := slices.Max(glasstest.SandAfter(order, 1)) == 1 && slices.Min(glasstest.SandAfter(order, 1)) == 1
			switch {
			case quick && order[0] == n:
				first++
			case quick && order[0] == n-1 && order[n-1] == 2:
				second++
			case quick, order[0] == n, order[0] == n-1 && order[n-1] == 2:
				t.Fatalf("%v breaks the rule of the trick", order)
			}
		}
		sameNumbers(t, "the total", glasstest.NumbersIn(glasstest.English(t).Speak(trickTotal(n))), second, first, second, first+second, n, 2)
		sameNumbers(t, "the key", glasstest.NumbersIn(glasstest.English(t).Speak(sheetCount(n))), first, n, second, n-1, 2, first, second, first+second)
	}
	for name, want := range map[string]int{"trick": 4, "last": 2, "count": 5040, "total": 720, "cap": 65} {
		sameNumbers(t, name, visitStep(t, name).Question.Want, want)
	}
}

func TestTheRepliesOnTheTrickAreTrue(t *testing.T) {
	trick, last := visitStep(t, "trick"), visitStep(t, "last")
	for first := 1; first < 4; first++ {
		order := glasstest.NumbersIn(trick.Tr.Speak(trick.Question.Wrong([]int{first})))[:4]
		if order[0] != first || glasstest.StoryOf(order).Finish == 2 {
			t.Errorf("%v says nothing against %d", order, first)
		}
	}
	trick.replies(t, "1 to 4", 5)
	for _, order := range glasstest.Orders(8) {
		if end := order[7]; order[0] == 7 && end != 2 {
			last.replies(t, fmt.Sprintf("glass %d has %d on top", end, glasstest.SandAfter(order, 1)[7]), end)
		}
	}
	last.replies(t, "already", 7)
	last.replies(t, "1 to 8", 0)

	count := visitStep(t, "count")
	count.replies(t, "fixed glass", 40320)
	count.replies(t, "one place short", 720)
	count.replies(t, "has 7 choices", 49)
	visitStep(t, "total").replies(t, "fixed glass", 5040)
}

func TestTheTableOfStatesFollowsTheRules(t *testing.T) {
	tr := glasstest.English(t)
	for _, order := range slices.Concat(glasstest.Orders(3), glasstest.Orders(4), glasstest.Orders(5)) {
		s, n := glasstest.StoryOf(order), len(order)
		table := statesOf(runs.Start(order, "any")).table(tr, false)
		sameNumbers(t, "the columns", []int{len(table.Head)}, s.End()+2)
		for minute := range s.End() + 1 {
			want := append(glasstest.SandAfter(order, minute), order[minute%n])
			if minute == s.Finish && minute > 0 {
				want = make([]int, n)
			}
			var column []int
			for _, row := range table.Rows {
				column = append(column, glasstest.NumbersIn(row[1+minute].Text)...)
			}
			sameNumbers(t, fmt.Sprint(order, " at minute ", minute), column, want...)
		}
	}
}

func TestOnlyARepeatWithTheArrowIsALoop(t *testing.T) {
	same, order := visitStep(t, "same"), []int{2, 3, 1}
	asked := glasstest.NumbersIn(same.Tr.Speak(same.Text))
	sameNumbers(t, "the sand that comes back", glasstest.SandAfter(order, asked[0]), glasstest.SandAfter(order, asked[1])...)
	sameNumbers(t, "the answer", glasstest.NumbersIn(same.Tr.Speak(same.Answer)), 1, order[0], 3, order[2], glasstest.StoryOf(order).Finish)

	never, s := visitStep(t, "never"), glasstest.StoryOf([]int{1, 4, 3, 2})
	sameNumbers(t, "the repeat", glasstest.NumbersIn(never.Tr.Speak(never.Answer)), s.Repeated, s.Repeat, s.Repeat-s.Repeated)
	never.replies(t, "0 to 9", s.Repeat)
	for minute := range s.Repeat {
		then, now := glasstest.SandAfter(s.Order, minute), glasstest.SandAfter(s.Order, s.Repeat)
		switch {
		case minute == s.Repeated:
			sameNumbers(t, "the right answer", never.Question.Want, minute)
		case slices.Equal(then, now):
			never.replies(t, "look at the arrow", minute)
		default:
			said := glasstest.NumbersIn(never.Tr.Speak(never.Question.Wrong([]int{minute})))
			i := slices.Index(s.Order, said[0])
			sameNumbers(t, "the reply", said[1:], then[i], minute, now[i], s.Repeat)
			if then[i] == now[i] {
				t.Errorf("glass %d is blamed at minute %d, but matches", said[0], minute)
			}
		}
	}
}

func TestTheCensusAndTheCapAgreeWithTheKnownCounts(t *testing.T) {
	known := []struct{ glasses, finishing, longest int }{
		{3, 5, 9}, {4, 13, 11}, {5, 41, 21}, {6, 172, 24}, {7, 927, 43}, {8, 6055, 43},
		{9, 46356, 82}, {10, 408535, 60}, {11, 4014151, 122}, {12, 43686977, 87},
	}
	tr, l := glasstest.English(t), longestRuns{counter: counter{counted: newCensuses(&learn.Notes{})}}
	for _, k := range known {
		n := k.glasses
		l.counted.keep(n, censusReply(n))
		h, _ := l.counted.of(n)
		want := []int{k.finishing, factorial(n), n, factorial(n - 1)}
		rest := k.finishing - factorial(n-1)
		if n > 3 {
			want = append(want, factorial(n-2))
			rest -= factorial(n - 2)
		}
		said := strings.ReplaceAll(tr.Speak(censusSummary(learn.Context{}, h, n)), ",", "")
		sameNumbers(t, said, glasstest.NumbersIn(said), append(want, rest, k.longest)...)
		sameNumbers(t, "the longest run", []int{l.longest(n)}, k.longest)
		// The text says that none passes the cap, and none up to eight reaches it.
		if spare := capOf(n) - k.longest; spare < 0 || spare == 0 && n <= classic.UsualGlasses {
			t.Errorf("%d glasses have %d minutes to spare", n, spare)
		}
	}
	v := visit{l.ask(learn.Context{}), learn.Context{Tr: tr}}
	sameNumbers(t, "the sizes that reach the cap", v.Question.Want, 9, 11)
	v.replies(t, "3 glasses have 1 minute to spare", 9, 3)
	v.replies(t, "different numbers", 9, 9)
	v.replies(t, "not minutes", 82, 122)
}

func TestTheProofIsTrueOfEverySmallGame(t *testing.T) {
	tr := glasstest.English(t)
	for c := range glasstest.Trials() {
		var p proof
		context := contextAt(t, tr, "order="+c.Start.String()+"&goal="+c.Goal)
		text, n := tr.Speak(p.ask(context).Text), len(c.Order)
		best, within := n, make([]int, n)
		for _, other := range c.All {
			swaps := glasstest.SwapsBetween(c.Order, other.Order)
			for k := swaps; k < n; k++ {
				within[k]++
			}
			if c.Counts(other.Finish) {
				best = min(best, swaps)
			}
		}
		said := glasstest.NumbersIn(text)
		switch best {
		case n:
			sameNumbers(t, text, said, len(c.All), n, c.Wanted)
		case 0:
			sameNumbers(t, text, said, c.Finish)
		default:
			if best > 1 {
				sameNumbers(t, text, said[:2], within[best-1], best-1)
				said = said[2:]
			}
			end := glasstest.StoryOf(said[1 : 1+n])
			sameNumbers(t, text, said, slices.Concat([]int{best}, end.Order, []int{end.Finish, best})...)
			if !c.Counts(end.Finish) || glasstest.SwapsBetween(c.Order, end.Order) != best {
				t.Errorf("%v: %s", c, text)
			}
		}

		want := append(slices.Clone(c.Order), c.Finish)
		if c.Finish == 0 {
			want = append(slices.Clone(c.Order), c.Repeat, c.Repeated)
		}
		sameNumbers(t, "the order's fate", glasstest.NumbersIn(p.show(context)[0].Text), want...)
	}
}

func TestTheProofsLanesHaveADotForEachRunOut(t *testing.T) {
	for _, order := range slices.Concat(glasstest.Orders(4), glasstest.Orders(5)) {
		s, want := glasstest.StoryOf(order), 0
		for minute := 1; minute <= s.End(); minute++ {
			want += len(s.RanOut[minute])
		}
		parts := newSandChart(runs.RunOf(runs.Start(order, "any"))).lanes()
		sameNumbers(t, fmt.Sprint("the dots of ", order), []int{strings.Count(parts[len(parts)-1].Attr("d"), "M")}, want)
	}
}
