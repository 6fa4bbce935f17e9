package lesson

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/classic"
	"hopdropflip/game/internal/puzzles/frogs/model"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/frogs"
)

// largestFamily is the page's, with one gap.
const largestFamily = 12

// class looks at steps as a learner with no results would, under one rule.
type class struct {
	*testing.T
	known model.Player
	tr    words.Translator
	steps []learn.Step
}

func eachClass(t *testing.T, visit func(class)) {
	for _, known := range model.BothRules() {
		t.Run(known.Jump.String(), func(t *testing.T) { visit(class{t, known, model.Translator(t, "en"), New(&learn.Notes{}).Steps()}) })
	}
}

func (c class) step(name string) learn.Step {
	return c.steps[slices.IndexFunc(c.steps, func(step learn.Step) bool { return step.Name == name })]
}

func (c class) context(query string, earned bool) learn.Context {
	link := play.ReadLink("?" + query + "&jump=" + c.known.Jump.String())
	setup, line := link.Read(&play.Puzzle{Name: classic.Name, Modes: []*play.Mode{classic.Mode()}})
	if len(link.Problems) > 0 {
		c.Fatalf("%s: %v", query, link.Problems)
	}
	game := play.NewGame(setup)
	game.Show(line)
	game.Settle()
	return learn.Context{
		Game: game, Tr: c.tr, Start: game.Now().Position, Earned: earned,
		HasEarned: func(string) bool { return earned },
		Result:    func(string) (save.Result, bool) { return save.Result{}, false },
	}
}

// textOf is all that can be read or heard of some nodes.
func textOf(nodes ...markup.Node) string {
	var texts []string
	for _, node := range nodes {
		texts = append(texts, node.Text, textOf(node.Children...))
	}
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

func mentions(text string, number int) bool {
	return slices.Contains(regexp.MustCompile(`\d+`).FindAllString(text, -1), strconv.Itoa(number))
}

func contains(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in %q", want, text)
		}
	}
}

func usual(left, right, gaps int) string {
	return strings.Repeat("L", left) + strings.Repeat("_", gaps) + strings.Repeat("R", right)
}

func TestTheLessonHasTheKnownAnswers(t *testing.T) {
	eachClass(t, func(c class) {
		own, ownAnswer, shortcut := 2, "From the usual one-gap start, such a jump always ends in a jam", "room for 2 such jumps, so the best is 10 moves"
		if c.known.Jump == frogs.JumpOther {
			own, ownAnswer, shortcut = 3, "only the other family", "Every solution takes 12 moves"
		}
		const gapTable = "4 4 8 Two gaps, jumping only rivals 8 4 12"
		cases := map[string]struct {
			want           []int
			answer, figure string
		}{
			"one":       {nil, "2 steps and 1 jump make 3 moves", "1 2 1 3"},
			"two":       {nil, "4 steps and 4 jumps make 8 moves", "2 4 4 8"},
			"three":     {nil, "6 steps and 9 jumps make 15 moves", "3 6 9 15"},
			"predict":   {[]int{24}, "to 8. The jumps are square numbers, so 4 × 4 = 16", "4, predicted 8 16 24"},
			"test":      {nil, "8 steps and 16 jumps make 24 moves", "4, predicted 8 16 24 4 8 16 24"},
			"pass":      {[]int{1}, "exactly one jump", "from stone 3 to stone 7. An arrow leads from stone 5 to stone 1"},
			"jumps":     {[]int{25}, "5 × 5 = 25", "numbered up to 25"},
			"own":       {[]int{own}, ownAnswer, "From the left: green, "},
			"distance":  {[]int{6}, "10 × 6 = 60", "from stone 1 to stone 7"},
			"steps":     {[]int{10}, "60 - 2 × 25 = 10 steps", "25 jumps × 2 + 10 steps = 60 stones"},
			"formula":   {[]int{120}, "100 jumps and 20 steps", "Jumps 25 n × n 100 Stones travelled 60 2n × (n + 1) 220 Steps 10 2n 20 Moves 35 n × (n + 2) 120"},
			"alternate": {nil, "1 + 2 + 3 = 6", "free, green, red, green, red, green, red"},
			"run":       {[]int{3, 5, 7}, "All 3 jump", "from stone 3 to stone 1"},
			"phases":    {nil, "", "turns of 1, 2, 3, 4, 4, 4, 3, 2, 1"},
			"uneven":    {[]int{23}, "3 × 5 = 15 jumps", "Jumps 15 mn Stones travelled 38 2mn + m + n Steps 8 m + n Moves 23 mn + m + n"},
			"proof":     {nil, "", "9 jumps × 2 + 6 steps = 24 stones"},
			"gap":       {[]int{12}, "8 + 4 = 12", gapTable},
			"shortcut":  {nil, shortcut, gapTable + " Two gaps, jumping any frog 4 6 10"},
		}
		for _, step := range c.steps {
			known, listed := cases[step.Name]
			context := c.context(step.Query, true)
			idea := step.Ask(context)
			if !listed || !slices.Equal(idea.Question.Want, known.want) {
				c.Errorf("%s wants %v, not %v", step.Name, idea.Question.Want, known.want)
			}
			contains(c.T, c.tr.Speak(idea.Answer), known.answer)
			contains(c.T, textOf(step.Show(context)...), known.figure)
		}
	})
}

func TestNoQuestionShowsItsAnswer(t *testing.T) {
	eachClass(t, func(c class) {
		for _, step := range c.steps {
			context := c.context(step.Query, false)
			// This learner has solved every game and answered every other step.
			context.HasEarned = func(name string) bool { return name != step.Name }
			context.Result = func(setup string) (save.Result, bool) {
				best := bestMakeup(c.context(setup, false).Start)
				return save.Result{Cost: best.moves(), Counts: map[string]int{"steps": best.steps, "jumps": best.jumps}}, true
			}
			idea := step.Ask(context)
			if idea.Question.Kind != learn.Number {
				continue
			}
			want, shown := idea.Question.Want[0], c.tr.Speak(idea.Text)
			// These two figures number their stones.
			if step.Name != "pass" && step.Name != "distance" {
				shown += " " + textOf(step.Show(context)...)
			}
			replies := map[string]bool{}
			for got := range 250 {
				if got != want {
					replies[c.tr.Speak(idea.Question.Wrong([]int{got}))] = true
				}
			}
			if shown += fmt.Sprint(replies); mentions(shown, want) || len(replies) < 3 {
				c.Errorf("%s gives away %d, or has too few replies: %s", step.Name, want, shown)
			}
		}
	})
}

// explore visits every move of every line of play, once.
func explore(known model.Player, row string, seen map[string]bool, visit func(row string, stone int)) {
	if seen[row] {
		return
	}
	seen[row] = true
	for _, stone := range known.Movers(row) {
		visit(row, stone)
		explore(known, model.Moved(row, stone), seen, visit)
	}
}

func TestWhatIsDerivedForOneGapHoldsOnEveryLine(t *testing.T) {
	eachClass(t, func(c class) {
		for m := 1; m <= 7; m++ {
			for n := 1; n <= 7; n++ {
				start := usual(m, n, 1)
				if o := c.known.Of(start); o.Moves != m*n+m+n || o.Longest != o.Moves || o.Jumps != m*n {
					c.Errorf("%s has the outlook %+v", start, o)
				}
				if got := bestMakeup(c.known.Position(c.T, start)); got != (makeup{m + n, m * n}) || got.distance() != m*(n+1)+n*(m+1) {
					c.Errorf("%s has the makeup %+v", start, got)
				}
				explore(c.known, start, map[string]bool{}, func(row string, stone int) {
					overOwn := model.Reach(row, stone) == 2 && model.On(row, stone+model.Way(row, stone)) == model.On(row, stone)
					if overOwn && c.known.Of(model.Moved(row, stone)).Wins {
						c.Errorf("at %s, the frog on stone %d can jump its own family and win", row, stone)
					}
				})
			}
		}
	})
}

func TestASecondGapAgainstTheModel(t *testing.T) {
	rules := model.BothRules()
	_, rivalsOnly, anyFrog := gapMakeups()
	if o := rules[0].Of("LL__RR"); o.Moves != anyFrog.moves() || o.Jumps != anyFrog.jumps {
		t.Errorf("jumping any frog: %+v, but the lesson has %+v", o, anyFrog)
	}
	if o := rules[1].Of("LL__RR"); o.Moves != rivalsOnly.moves() || o.Longest != o.Moves || o.Jumps != rivalsOnly.jumps {
		t.Errorf("jumping only rivals: %+v, but the lesson has %+v", o, rivalsOnly)
	}
}

func pairsToPass(row string) (pairs int) {
	for i := range row {
		if row[i] == 'L' {
			pairs += strings.Count(row[i:], "R")
		}
	}
	return pairs
}

func plural(count int, word string) string {
	if count != 1 {
		word += "s"
	}
	return fmt.Sprint(count, " ", word)
}

// proofOf is what the proof must say of a row that takes at least a move.
func proofOf(known model.Player, row string) string {
	o, left, right := known.Of(row), strings.Count(row, "L"), strings.Count(row, "R")
	pairs := fmt.Sprintf("Each green passes each red in one jump: %d × %d = %d.", left, right, left*right)
	why := "Each jump saves a move, and a full search finds no solution with more than " + plural(o.Jumps, "jump") + "."
	switch {
	case known.Jump == frogs.JumpOther && row == usual(left, right, strings.Count(row, "_")):
		why = pairs
	case known.Jump == frogs.JumpOther:
		why = "Only rivals jump, once for each pair that has yet to pass: " + plural(pairsToPass(row), "jump") + "."
	case row == usual(left, right, 1):
		why = pairs + " Any other jump causes a jam."
	}
	steps := o.Moves - o.Jumps
	return fmt.Sprintf("%s The frogs travel %s. Jumps cover %d, leaving %s. So the best is %d + %d = %s.",
		why, plural(o.Moves+o.Jumps, "stone"), 2*o.Jumps, plural(steps, "step"), o.Jumps, steps, plural(o.Moves, "move"))
}

func TestTheLiveStepsAreTrueOfEveryRow(t *testing.T) {
	eachClass(t, func(c class) {
		proof, phases := c.step("proof"), c.step("phases")
		for _, row := range append(model.SmallRows(6), "LL_RL_LRRR", "LLLRR_R", usual(12, 12, 1), usual(1, 12, 1), usual(4, 4, 3)) {
			context, o := c.context("row="+row, false), c.known.Of(row)
			said, told := c.tr.Speak(proof.Ask(context).Text), c.tr.Speak(phases.Ask(context).Text)
			figure := textOf(proof.Show(context)...)
			switch {
			case !o.Wins:
				contains(c.T, said, "cannot be solved", told)
				contains(c.T, figure, "Crosses mark")
			case o.Moves == 0:
				contains(c.T, said, "already solved", told)
			default:
				contains(c.T, said, proofOf(c.known, row))
				contains(c.T, figure, "at move 0 of "+strconv.Itoa(o.Moves), plural(o.Jumps, "jump")+" × 2")
				if m, n, gaps := strings.Count(row, "L"), strings.Count(row, "R"), strings.Count(row, "_"); row == usual(m, n, gaps) {
					contains(c.T, figure, fmt.Sprintf("%d × %d + %d × %d = %d.", m, n+gaps, n, m+gaps, o.Moves+o.Jumps))
				}
				if !strings.Contains(told, "In phase 1") {
					contains(c.T, told, "of "+plural(o.Moves, "move"))
				}
			}
			if len(strings.Fields(said)) > learn.MostWords+2 {
				c.Errorf("too long: %s", said)
			}
		}
	})
}

func TestEitherOpeningHasTwoPhases(t *testing.T) {
	eachClass(t, func(c class) {
		phases := c.step("phases")
		for m := 1; m <= largestFamily; m++ {
			for n := 1; n <= largestFamily; n++ {
				for _, opening := range []int{m, m + 2} {
					context := c.context(fmt.Sprintf("left=%d&right=%d&moves=%d", m, n, opening), false)
					context.Start = context.Game.Setup.Start
					told, k := c.tr.Speak(phases.Ask(context).Text), min(m, n)
					if k == 1 {
						contains(c.T, told, "To see the two phases")
						continue
					}
					first := k * (k + 1) / 2
					contains(c.T, told, fmt.Sprintf("alternate: %d moves", first), fmt.Sprintf("home: %d more", m*n+m+n-first))
					for i, turn := range solutionOf(context.Game).turns[:k] {
						if turn != i+1 {
							c.Errorf("%d against %d from stone %d: turn %d has %d moves", m, n, opening, i+1, turn)
						}
					}
				}
			}
		}
	})
}

func TestTheChartFollowsThePlayerUntilTheyStray(t *testing.T) {
	eachClass(t, func(c class) {
		for moves, want := range map[string]string{"5,3": "at move 2 of 15", "5,3,2&at=1": "at move 1 of 15", "3,2": "shares 1 move with"} {
			context := c.context("moves="+moves, false)
			context.Start = context.Game.Setup.Start
			contains(c.T, textOf(c.step("phases").Show(context)...), want)
		}
	})
}
