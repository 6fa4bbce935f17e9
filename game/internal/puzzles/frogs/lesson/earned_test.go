package lesson

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"hopdropflip/assets"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/puzzles/frogs/model"
	"hopdropflip/game/internal/save"
	"hopdropflip/solver/frogs"
)

func eachClassAndLanguage(t *testing.T, visit func(class)) {
	eachClass(t, func(c class) {
		for _, language := range assets.Languages() {
			c.tr = model.Translator(c.T, language)
			visit(c)
		}
	})
}

// hidden is a step's context without answers, for a learner who has earned only those steps.
func (c class) hidden(query string, step learn.Step, earned ...string) learn.Context {
	context := c.context(query, slices.Contains(earned, step.Name))
	context.HideAnswers = true
	context.HasEarned = func(name string) bool { return slices.Contains(earned, c.step(name).Name) }
	return context
}

func (c class) namesBut(left ...string) (names []string) {
	for _, step := range c.steps {
		if !slices.Contains(left, step.Name) {
			names = append(names, step.Name)
		}
	}
	return names
}

// sayings lists all that a step can say: its text, its figure, and its answer or else its replies.
func (c class) sayings(step learn.Step, context learn.Context) []string {
	idea := step.Ask(context)
	said := []string{c.tr.Speak(idea.Text)}
	if context.Earned {
		said = append(said, c.tr.Speak(idea.Answer))
	} else if idea.Question.Kind == learn.Number {
		for got := range 250 {
			if got != idea.Question.Want[0] {
				said = append(said, c.tr.Speak(idea.Question.Wrong([]int{got})))
			}
		}
	}
	said = slices.Compact(slices.Sorted(slices.Values(said)))
	for _, sentence := range said {
		if len(strings.Fields(sentence)) > learn.MostWords+2 {
			c.Errorf("too long: %s", sentence)
		}
	}
	return append(said, textOf(step.Show(context)...))
}

func (c class) told(step learn.Step, context learn.Context) string {
	return strings.Join(c.sayings(step, context), " | ")
}

// Small numbers are also those of stones, so the next test goes by their places.
func TestNoStepNamesALargeAnswerOfAnother(t *testing.T) {
	askedBy := map[int][]string{
		12: {"gap", "shortcut"}, 15: {"three"}, 16: {"predict", "test"}, 23: {"uneven"}, 24: {"predict", "test"},
		25: {"jumps"}, 35: {"steps"}, 60: {"distance"}, 120: {"formula"},
	}
	// These number the boxes of their own pairs, once they are answered.
	boxes := map[string]int{"jumps": 25, "uneven": 15}
	eachClassAndLanguage(t, func(c class) {
		for _, step := range c.steps {
			for number, askers := range askedBy {
				all, alone := c.namesBut(askers...), []string{step.Name}
				for _, earned := range [][]string{nil, alone, all, c.namesBut(append(askers, step.Name)...)} {
					context := c.hidden(step.Query, step, earned...)
					isOwn := context.Earned && (slices.Contains(askers, step.Name) || number <= boxes[step.Name])
					if step.Method.Key == "" && !isOwn && mentions(c.told(step, context), number) {
						c.Errorf("%s names %d to someone who has earned %v", step.Name, number, earned)
					}
				}
			}
		}
	})
}

func TestWhatAStepTellsOfAnotherWaitsUntilThatIsEarned(t *testing.T) {
	eachClassAndLanguage(t, func(c class) {
		oneGap, rivalsOnly := c.tr.Say("frogs.table.one-gap")+" 4 4 8", c.tr.Say("frogs.table.rivals-only")+" 8 4 12"
		const both = frogs.Jump(-1)
		for _, known := range []struct {
			step, of string
			rule     frogs.Jump
			tells    string
		}{
			{"two", "one", both, "1 2 1 3"}, {"three", "two", both, "2 4 4 8"}, {"one", "three", both, "3 6 9 15"},
			{"predict", "one", both, "1 2 1 3"}, {"predict", "two", both, "2 4 4 8"},
			{"predict", "three", both, c.tr.Say("frogs.predict.same-rise")},
			{"test", "predict", both, "8 16 24"},
			{"jumps", "pass", both, c.tr.Say("frogs.jumps.text", 5)}, {"jumps", "pass", both, c.tr.Say("frogs.jumps.twice")},
			{"formula", "jumps", both, "n × n"}, {"formula", "distance", both, "n + 1"},
			{"formula", "steps", both, c.tr.Say("frogs.count.steps") + " 10 2n"},
			{"formula", "jumps", both, c.tr.Say("frogs.cost") + " 35"},
			{"uneven", "steps", both, c.tr.Say("frogs.uneven.even", 5)},
			{"uneven", "predict test", both, c.tr.Say("frogs.uneven.even", 4)},
			{"gap", "two", both, oneGap}, {"gap", "two", both, c.tr.Say("frogs.gap.text", 2, 8)}, {"gap", "two", both, c.tr.Say("frogs.gap.same")},
			{"gap", "shortcut", frogs.JumpAny, c.tr.Say("frogs.gap.own-jumps")},
			{"shortcut", "two", both, oneGap}, {"shortcut", "gap", both, rivalsOnly},
			{"proof", "pass", both, c.tr.Say("frogs.proof.pairs", 3, 3, 9)}, {"proof", "own", frogs.JumpAny, c.tr.Say("frogs.proof.jams")},
		} {
			if known.rule != both && known.rule != c.known.Jump {
				continue
			}
			step := c.step(known.step)
			contains(c.T, c.told(step, c.hidden(step.Query, step, c.namesBut(step.Name)...)), known.tells)
			if told := c.told(step, c.hidden(step.Query, step, c.namesBut(append(strings.Fields(known.of), step.Name)...)...)); strings.Contains(told, known.tells) {
				c.Errorf("%s tells %q before %s is earned", step.Name, known.tells, known.of)
			}
		}
		for _, name := range []string{"gap", "shortcut"} {
			step := c.step(name)
			if told := c.told(step, c.hidden(step.Query, step, name)); strings.Contains(told, oneGap) || strings.Contains(told, "8 + 4") {
				c.Errorf("the answer to %s tells that of two: %s", name, told)
			}
		}
	})
}

func TestTheShortcutEarnsOnlyItsOwnRule(t *testing.T) {
	eachClassAndLanguage(t, func(c class) {
		step, usualRule := c.step("shortcut"), c.known.Jump == frogs.JumpAny
		context := c.hidden(step.Query, step, "shortcut")
		if told := c.told(step, context); mentions(told, 10) != usualRule || mentions(told, 12) == usualRule {
			c.Errorf("its own answer is %s", told)
		}
		for cost, want := range map[int]bool{10: true, 11: usualRule} {
			context.Result = func(setup string) (save.Result, bool) { return save.Result{Cost: cost}, setup == step.Query }
			if mentions(c.told(step, context), 10) != want {
				c.Errorf("after a game of %d under the usual rule, it tells %s", cost, c.told(step, context))
			}
		}
	})
}

func TestATestDoesNotTellThePredictionEvenWithAnswersOn(t *testing.T) {
	eachClassAndLanguage(t, func(c class) {
		for name, number := range map[string]int{"test": 24, "shortcut": 12} {
			step := c.step(name)
			context := c.hidden(step.Query, step, c.namesBut(step.Name, step.Tests)...)
			context.HideAnswers = false
			if told := c.told(step, context); step.Tests == "" || len(step.Needs) > 0 || mentions(told, number) {
				c.Errorf("%s needs %v, tests %q and tells %s", name, step.Needs, step.Tests, told)
			}
		}
	})
}

func TestALiveStepHasAMethodAndNoOtherBringsMoves(t *testing.T) {
	eachClassAndLanguage(t, func(c class) {
		for _, step := range c.steps {
			method, live := c.tr.Speak(step.Method), step.Live || step.Query == ""
			if live != (method != "") || live && len(step.Needs) > 0 || strings.ContainsAny(method, "0123456789") {
				c.Errorf("%s has the method %q, and needs %v", step.Name, method, step.Needs)
			}
			if moves := c.context(step.Query, false).Game.Moves(); len(moves) > 0 {
				c.Errorf("%s puts %v on the timeline and in the address", step.Name, moves)
			}
		}
	})
}

func TestAStepHelpsOnlyWhileItShowsMoves(t *testing.T) {
	eachClass(t, func(c class) {
		helps := func(name, query string, earned bool) bool {
			step := c.step(name)
			context := c.context(cmp.Or(query, step.Query), earned)
			context.Start = context.Game.Setup.Start
			return step.Helps != nil && step.Helps(context)
		}
		for earned, want := range map[bool][]string{false: {"phases", "proof"}, true: {"alternate", "run", "phases", "proof"}} {
			if got := slices.DeleteFunc(c.namesBut(), func(name string) bool { return !helps(name, "", earned) }); !slices.Equal(got, want) {
				c.Errorf("earned %v: %v help, want %v", earned, got, want)
			}
		}
		for _, query := range []string{"moves=3,5,6,4,2,1", "moves=5,3,2,4,6,7&at=2"} {
			if helps("alternate", query, true) {
				c.Errorf("the turns are help beside %s, which has made them", query)
			}
		}
		for _, query := range []string{"row=LLLRR_R", "row=R_L"} {
			if helps("phases", query, false) || helps("proof", query, false) {
				c.Errorf("%s has no move to show", query)
			}
		}
	})
}
