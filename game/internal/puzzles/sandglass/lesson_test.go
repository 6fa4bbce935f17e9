package sandglass

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/census"
	"hopdropflip/game/internal/words"
)

// visit is a step as it opens, in English.
type visit struct {
	learn.Idea
	learn.Context
}

func visitStep(t *testing.T, name string) visit {
	steps := Lesson(&learn.Notes{}).Steps()
	step := steps[slices.IndexFunc(steps, func(s learn.Step) bool { return s.Name == name })]
	c := contextAt(t, english(t), step.Query)
	return visit{step.Ask(c), c}
}

func contextAt(t *testing.T, tr words.Translator, query string) learn.Context {
	game := gameAt(t, query)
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

// sandAfter follows the written rules for some minutes, none of them a finish.
func sandAfter(order []int, minutes int) []int {
	sand, n := slices.Clone(order), len(order)
	for minute := range minutes {
		for i := range sand {
			sand[i] = max(0, sand[i]-1)
		}
		for turn := range order[minute%n] {
			i := (minute + turn) % n
			sand[i] = order[i] - sand[i]
		}
	}
	return sand
}

func countedCensus(glasses int) tally {
	for step := census.Start(census.Request(glasses)); ; {
		if progress, reply := step(); progress == 1 {
			orders, bars := census.ReadReply(reply)
			return tally{orders, bars}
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
	sameNumbers(t, "the sand", sand.Question.Want, sandAfter([]int{2, 1, 3, 4}, 3)...)
	sand.replies(t, "Now turn", 0, 0, 0, 1)
	sand.replies(t, "too early", 2, 1, 2, 2)
	sand.replies(t, "too early", 1, 0, 1, 1)
	sand.replies(t, "glass 1. It does not turn", 2, 1, 3, 3)
	sand.replies(t, "glass 4. A turn does not refill", 2, 0, 3, 4)
	sand.replies(t, "glass 2. How many", 0, 0, 3, 3)
}

func TestTheCardsAreEveryOrderWithItsFinish(t *testing.T) {
	for glasses, want := range map[int][]int{3: {5, 6, 2}, 4: {13, 24, 8}} {
		h, seen := hunt{glasses: glasses}, map[string]bool{}
		for _, c := range h.cards() {
			seen[fmt.Sprint(c.order)] = true
			sameNumbers(t, fmt.Sprint("the finish of ", c.order), []int{c.finish}, storyOf(c.order).finish)
		}
		sameNumbers(t, "different cards", []int{len(seen)}, len(orders(glasses)))
		sameNumbers(t, "the summary", numbersIn(english(t).Speak(h.summary())), want...)
	}
}

func TestTheTrickIsAllThatFinishesAtMinuteTwo(t *testing.T) {
	for n := 4; n <= 8; n++ {
		first, second := 0, 0
		for _, order := range orders(n) {
			quick := slices.Max(sandAfter(order, 1)) == 1 && slices.Min(sandAfter(order, 1)) == 1
			switch {
			case quick && order[0] == n:
				first++
			case quick && order[0] == n-1 && order[n-1] == 2:
				second++
			case quick, order[0] == n, order[0] == n-1 && order[n-1] == 2:
				t.Fatalf("%v breaks the rule of the trick", order)
			}
		}
		sameNumbers(t, "the total", numbersIn(english(t).Speak(trickTotal(n))), second, first, second, first+second, n, 2)
		sameNumbers(t, "the key", numbersIn(english(t).Speak(sheetCount(n))), first, n, second, n-1, 2, first, second, first+second)
	}
	for name, want := range map[string]int{"trick": 4, "last": 2, "count": 5040, "total": 720, "cap": 65} {
		sameNumbers(t, name, visitStep(t, name).Question.Want, want)
	}
}

func TestTheRepliesOnTheTrickAreTrue(t *testing.T) {
	trick, last := visitStep(t, "trick"), visitStep(t, "last")
	for first := 1; first < 4; first++ {
		order := numbersIn(trick.Tr.Speak(trick.Question.Wrong([]int{first})))[:4]
		if order[0] != first || storyOf(order).finish == 2 {
			t.Errorf("%v says nothing against %d", order, first)
		}
	}
	trick.replies(t, "1 to 4", 5)
	for _, order := range orders(8) {
		if end := order[7]; order[0] == 7 && end != 2 {
			last.replies(t, fmt.Sprintf("glass %d has %d on top", end, sandAfter(order, 1)[7]), end)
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
	tr := english(t)
	for _, order := range slices.Concat(orders(3), orders(4), orders(5)) {
		s, n := storyOf(order), len(order)
		table := statesOf(tableWith(order)).table(tr, false)
		sameNumbers(t, "the columns", []int{len(table.Head)}, s.end()+2)
		for minute := range s.end() + 1 {
			want := append(sandAfter(order, minute), order[minute%n])
			if minute == s.finish && minute > 0 {
				want = make([]int, n)
			}
			var column []int
			for _, row := range table.Rows {
				column = append(column, numbersIn(row[1+minute].Text)...)
			}
			sameNumbers(t, fmt.Sprint(order, " at minute ", minute), column, want...)
		}
	}
}

func TestOnlyARepeatWithTheArrowIsALoop(t *testing.T) {
	same, order := visitStep(t, "same"), []int{2, 3, 1}
	asked := numbersIn(same.Tr.Speak(same.Text))
	sameNumbers(t, "the sand that comes back", sandAfter(order, asked[0]), sandAfter(order, asked[1])...)
	sameNumbers(t, "the answer", numbersIn(same.Tr.Speak(same.Answer)), 1, order[0], 3, order[2], storyOf(order).finish)

	never, s := visitStep(t, "never"), storyOf([]int{1, 4, 3, 2})
	sameNumbers(t, "the repeat", numbersIn(never.Tr.Speak(never.Answer)), s.repeated, s.repeat, s.repeat-s.repeated)
	never.replies(t, "0 to 9", s.repeat)
	for minute := range s.repeat {
		then, now := sandAfter(s.order, minute), sandAfter(s.order, s.repeat)
		switch {
		case minute == s.repeated:
			sameNumbers(t, "the right answer", never.Question.Want, minute)
		case slices.Equal(then, now):
			never.replies(t, "look at the arrow", minute)
		default:
			said := numbersIn(never.Tr.Speak(never.Question.Wrong([]int{minute})))
			i := slices.Index(s.order, said[0])
			sameNumbers(t, "the reply", said[1:], then[i], minute, now[i], s.repeat)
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
	tr, l := english(t), limits{errand: errand{counted: censuses{}}}
	for _, k := range known {
		n := k.glasses
		l.counted[n] = countedCensus(n)
		want := []int{k.finishing, factorial(n), n, factorial(n - 1)}
		rest := k.finishing - factorial(n-1)
		if n > 3 {
			want = append(want, factorial(n-2))
			rest -= factorial(n - 2)
		}
		said := strings.ReplaceAll(tr.Speak(l.counted[n].summary(n)), ",", "")
		sameNumbers(t, said, numbersIn(said), append(want, rest, k.longest)...)
		sameNumbers(t, "the longest run", []int{l.longest(n)}, k.longest)
		// The text says that none passes the cap, and none up to eight reaches it.
		if spare := capOf(n) - k.longest; spare < 0 || spare == 0 && n <= classicGlasses {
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
	tr := english(t)
	for c := range trials(t) {
		var p proof
		context := contextAt(t, tr, "order="+c.start.String()+"&goal="+c.goal)
		text, n := tr.Speak(p.ask(context).Text), len(c.order)
		best, within := n, make([]int, n)
		for _, other := range c.all {
			swaps := swapsBetween(c.order, other.order)
			for k := swaps; k < n; k++ {
				within[k]++
			}
			if c.counts(other.finish) {
				best = min(best, swaps)
			}
		}
		said := numbersIn(text)
		switch best {
		case n:
			sameNumbers(t, text, said, len(c.all), n, c.wanted)
		case 0:
			sameNumbers(t, text, said, c.finish)
		default:
			if best > 1 {
				sameNumbers(t, text, said[:2], within[best-1], best-1)
				said = said[2:]
			}
			end := storyOf(said[1 : 1+n])
			sameNumbers(t, text, said, slices.Concat([]int{best}, end.order, []int{end.finish, best})...)
			if !c.counts(end.finish) || swapsBetween(c.order, end.order) != best {
				t.Errorf("%v: %s", c, text)
			}
		}

		want := append(slices.Clone(c.order), c.finish)
		if c.finish == 0 {
			want = append(slices.Clone(c.order), c.repeat, c.repeated)
		}
		sameNumbers(t, "the order's fate", numbersIn(p.show(context)[0].Text), want...)
	}
}

func TestTheProofsLanesHaveADotForEachRunOut(t *testing.T) {
	for _, order := range slices.Concat(orders(4), orders(5)) {
		s, want := storyOf(order), 0
		for minute := 1; minute <= s.end(); minute++ {
			want += len(s.ranOut[minute])
		}
		parts := newSandChart(runOf(tableWith(order))).lanes()
		sameNumbers(t, fmt.Sprint("the dots of ", order), []int{strings.Count(parts[len(parts)-1].Attr("d"), "M")}, want)
	}
}

func TestCountsAreTheMinutesAndTheGlassesTurned(t *testing.T) {
	for _, order := range orders(4) {
		s, turns := storyOf(order), 0
		if s.finish == 0 {
			continue
		}
		for minute := range s.finish - 1 {
			turns += order[minute%len(order)]
		}
		game := gameAt(t, "goal=any&order="+words.List(order, ",")+"&moves=1-2,1-2"+strings.Repeat(",t", s.finish))
		counts := mode{}.Counts(game.Steps())
		sameNumbers(t, fmt.Sprint(order), []int{counts["minutes"], counts["turns"]}, s.finish, turns)
	}
}

func TestABareSceneDoesNotCountOffTheTurns(t *testing.T) {
	position := positionOf(predictedGame)
	stamps := func(frame play.Frame) int {
		var picture paint.Picture
		sceneOf(position, paint.Pt(600, 400)).Draw(&picture, frame)
		return len(picture.Stamps)
	}
	bare := atRest(position)
	bare.NoForecast = true
	if stamps(bare) >= stamps(atRest(position)) {
		t.Error("the bare scene draws as much as the usual one")
	}
}
