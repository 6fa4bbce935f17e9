package classic

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/model"
	"hopdropflip/game/internal/puzzles/frogs/scene"
	"hopdropflip/game/internal/sound"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/frogs"
)

// claims maps each sentence, with # for its numbers, to the condition under
// which it is true.
type claims map[string]func(numbers []int) bool

// checker finds the claim that a sentence makes, and notes which it has met.
type checker struct {
	t      *testing.T
	number *regexp.Regexp
	met    map[string]bool
}

func newChecker(t *testing.T) checker {
	return checker{t, regexp.MustCompile(`\d+`), map[string]bool{}}
}

func (c checker) check(row, sentence string, known claims) {
	c.t.Helper()
	var numbers []int
	form := c.number.ReplaceAllStringFunc(sentence, func(digits string) string {
		numbers = append(numbers, play.MustNumber(digits))
		return "#"
	})
	if holds := known[form]; holds == nil || !holds(numbers) {
		c.t.Fatalf("at %s, %q is not known to be true", row, sentence)
	}
	c.met[form] = true
}

func (c checker) expectForms(count int) {
	c.t.Helper()
	if len(c.met) != count {
		c.t.Errorf("met %d sentences, want %d: %v", len(c.met), count, c.met)
	}
}

func underBothRules(rows []string) iter.Seq2[model.Player, string] {
	return func(yield func(model.Player, string) bool) {
		for _, known := range model.BothRules() {
			for _, row := range rows {
				if !yield(known, row) {
					return
				}
			}
		}
	}
}

func reasons(known model.Player, row string, stone int) claims {
	next, to := model.Moved(row, stone), model.Landing(row, stone)
	return claims{
		"it is the last one still on its way": func([]int) bool { return next == model.GoalOf(row) },
		"no other frog can move":              func([]int) bool { return len(known.Movers(row)) == 1 },
		"every other move ends in a jam": func([]int) bool {
			wins := func(other int) bool { return other != stone && known.Of(model.Moved(row, other)).Wins }
			return len(known.Movers(row)) > 1 && !slices.ContainsFunc(known.Movers(row), wins)
		},
		"a jump covers two stones in one move": func([]int) bool { return known.Reach(row, stone) == 2 },
		"it sets up a jump for the frog on stone #": func(n []int) bool {
			return model.Way(row, n[0]) != 0 && known.Reach(row, n[0]) != 2 && known.Reach(next, n[0]) == 2 && known.IsBest(next, n[0])
		},
		"it can then jump the frog on stone #": func(n []int) bool {
			return known.Reach(next, to) == 2 && n[0] == to+model.Way(next, to) && model.Way(row, n[0]) != 0 && known.IsBest(next, to)
		},
		"it gives up none of the jumps to come": func([]int) bool {
			return known.Of(next).Jumps > 0 && known.Of(next).Jumps == known.Of(row).Jumps
		},
		"it has to pass that frog some time, and now is safe": func([]int) bool {
			return known.Reach(row, stone) == 2 && model.On(row, (stone+to)/2) != model.On(row, stone) && known.Of(next).Wins
		},
		"it keeps the way open, and all ways across are equally long": func([]int) bool {
			return known.Of(next).Wins && known.Of(row).Longest == known.Of(row).Moves
		},
		"": func([]int) bool { return known.Of(row).Jumps == 0 },
	}
}

func TestEveryHintIsTrue(t *testing.T) {
	en, c := model.Translator(t, "en"), newChecker(t)
	for known, row := range underBothRules(append(model.SmallRows(9), "_RL_LRLRLR")) {
		for _, stone := range known.Movers(row) {
			if !known.IsBest(row, stone) {
				continue
			}
			remaining := known.Of(row).Moves - 1
			hint := advise(known.Position(t, row), strconv.Itoa(stone), remaining)
			opening := fmt.Sprintf("%s the frog on stone %d", []string{1: "Step", 2: "Jump"}[known.Reach(row, stone)], stone)
			rest, opens := strings.CutPrefix(en.Speak(hint.Text), opening)
			reason, ends := strings.CutSuffix(strings.TrimPrefix(rest, ": "), ".")
			var left string
			if reason == "" {
				left = "The rest of the way is all single steps. "
			}
			if remaining > 0 {
				left += fmt.Sprintf("After that, %d to go.", remaining)
			}
			if !opens || !ends || en.Speak(hint.Left) != left || !slices.Equal(hint.Pieces, []int{stone}) {
				t.Fatalf("at %s, the hint for stone %d is %q and points at %v", row, stone, en.Speak(hint.Text.Then(hint.Left)), hint.Pieces)
			}
			c.check(row, reason, reasons(known, row, stone))
		}
	}
	c.expectForms(10)
}

func TestEveryLossIsExplainedTruly(t *testing.T) {
	en, c := model.Translator(t, "en"), newChecker(t)
	for known, row := range underBothRules(model.SmallRows(9)) {
		p := known.Position(t, row)
		if stuck := len(known.Movers(row)) == 0 && row != model.GoalOf(row); isStuck(p) != stuck {
			t.Fatalf("at %s, stuck should be %v", row, stuck)
		}
		if known.Of(row).Wins {
			continue
		}
		why := explainLoss(p)
		listed := en.Say("join.series", why.Pieces[:len(why.Pieces)-1], why.Pieces[len(why.Pieces)-1])
		c.check(row, strings.Replace(en.Speak(why.Text), listed, "…", 1), claims{
			"The frogs on stones … block each other for good.": func([]int) bool { return model.BlockEachOther(row, why.Pieces) },
			"A jam must come: watch the frogs on stones ….": func([]int) bool {
				return len(known.Movers(row)) > 0 && model.CanComeToBlock(row, why.Pieces)
			},
		})
	}
	c.expectForms(2)
}

func TestEveryPromptIsAboutTheBoard(t *testing.T) {
	en, c := model.Translator(t, "en"), newChecker(t)
	apart := regexp.MustCompile(`^L+_+R+$`)
	for known, row := range underBothRules(model.SmallRows(8)) {
		anyFrog := func(is func(stone, way int) bool) bool {
			for stone := 1; stone <= len(row); stone++ {
				if model.Way(row, stone) != 0 && is(stone, model.Way(row, stone)) {
					return true
				}
			}
			return false
		}
		c.check(row, en.Speak(prompt(known.Position(t, row))), claims{
			"Tap a frog to move it. It steps to a free stone or jumps over one frog, but never goes back.": func([]int) bool {
				return apart.MatchString(row) && known.Jump == frogs.JumpAny
			},
			"Tap a frog to move it. It steps forward, or jumps over one frog of the other family.": func([]int) bool {
				return apart.MatchString(row) && known.Jump == frogs.JumpOther
			},
			"A frog can jump over one of the other family.": func([]int) bool {
				return known.Jump == frogs.JumpOther && anyFrog(func(stone, _ int) bool { return known.Reach(row, stone) == 2 })
			},
			"No frog may jump its own family.": func([]int) bool {
				return anyFrog(func(stone, _ int) bool { return known.Forbids(row, stone) })
			},
			"A frog can jump over one frog to a free stone.": func([]int) bool {
				return known.Jump == frogs.JumpAny && anyFrog(func(stone, _ int) bool { return known.Reach(row, stone) == 2 })
			},
			"No frog can jump over two at once.": func([]int) bool {
				return anyFrog(func(stone, ahead int) bool {
					return model.Way(row, stone+ahead) != 0 && model.Way(row, stone+2*ahead) != 0
				})
			},
			"Frogs only go forward, never back.": func([]int) bool { return !apart.MatchString(row) },
		})
	}
	c.expectForms(7)
}

func TestEveryPreviewAndReportIsTrue(t *testing.T) {
	en, c := model.Translator(t, "en"), newChecker(t)
	for known, row := range underBothRules(model.SmallRows(7)) {
		p := known.Position(t, row)
		for i, piece := range pieces(p) {
			stone := i + 1
			length, to := known.Reach(row, stone), model.Landing(row, stone)
			if piece.Draggable != (length > 0) {
				t.Fatalf("at %s, stone %d has Draggable %v", row, stone, piece.Draggable)
			}
			c.check(row, en.Speak(preview(p, 0, stone)), claims{
				"":                                       func([]int) bool { return model.On(row, stone) == '_' },
				"This frog can step to stone #.":         func(n []int) bool { return length == 1 && n[0] == to },
				"This frog can jump to stone #.":         func(n []int) bool { return length == 2 && n[0] == to },
				"This frog cannot move now.":             func([]int) bool { return length == 0 && model.On(row, stone) != '_' },
				"This frog may not jump its own family.": func([]int) bool { return known.Forbids(row, stone) },
				"This frog has got across.": func([]int) bool {
					return model.On(row, stone) == model.On(model.GoalOf(row), stone) && !model.CanMoveAgain(row, []int{stone}, map[string]bool{})
				},
			})
			if length == 0 {
				continue
			}
			colour := map[byte]string{'L': "green", 'R': "red"}[model.On(row, stone)]
			want := fmt.Sprintf("A %s frog %s from stone %d to %d.", colour, []string{1: "stepped", 2: "jumped"}[length], stone, to)
			if got := en.Speak(narrate(p, strconv.Itoa(stone), nil)); got != want {
				t.Fatalf("at %s, got %q, want %q", row, got, want)
			}
		}
	}
	c.expectForms(6)
}

func TestADropMovesOnlyOnItsLandingStoneAndElseSaysWhy(t *testing.T) {
	en, c := model.Translator(t, "en"), newChecker(t)
	for known, row := range underBothRules(model.SmallRows(7)) {
		p := known.Position(t, row)
		for _, stone := range known.Movers(row) {
			for target := 1; target <= len(row); target++ {
				game := play.NewGame(play.Setup{Mode: Mode(), Start: p})
				game.Do(drop(p, stone, target), stone)
				to, ahead := model.Landing(row, stone), (target-stone)*model.Way(row, stone)
				want := row
				if target == to {
					want = model.Moved(row, stone)
				}
				if got := game.Now().Position.String(); got != want {
					t.Fatalf("at %s, dropping %d on %d gives %s", row, stone, target, got)
				}
				if target == to {
					continue
				}
				const instead = " This frog can only go to stone #."
				c.check(row, en.Speak(game.TakeEvents()[0].Text), claims{
					"The frog stays on stone #.":     func(n []int) bool { return n[0] == stone && target == stone },
					"Frogs never go back." + instead: func(n []int) bool { return ahead < 0 && n[0] == to },
					"Stone # is taken." + instead:    func(n []int) bool { return n[0] == target && model.Way(row, target) != 0 && n[1] == to },
					"Stone # is too far." + instead:  func(n []int) bool { return n[0] == target && ahead > 2 && n[1] == to },
					"There is no frog to jump over." + instead: func(n []int) bool {
						return ahead == 2 && model.On(row, (stone+target)/2) == '_' && n[0] == to
					},
				})
			}
		}
	}
	c.expectForms(5)
}

func TestTheGuideActsOutWhatItSays(t *testing.T) {
	const mostWords = 22
	en := model.Translator(t, "en")
	want := []struct{ says, from, to string }{
		{"steps forward", "LL_RR", "L_LRR"},
		{"jump over one frog", "L_LRR", "LRL_R"},
		{"get stuck", "L_LRR", "_LLRR"},
		{"You win", "L_R", "R_L"},
	}
	steps := howToPlay(tab().Classic())
	if len(steps) != len(want) {
		t.Fatalf("the guide has %d steps", len(steps))
	}
	for i, step := range steps {
		link := play.ReadLink("#/frogs?" + step.Query)
		setup, line := link.Read(tab())
		rows := []string{setup.Start.String()}
		for _, move := range line.Moves {
			rows = append(rows, model.Moved(rows[len(rows)-1], play.MustNumber(move)))
		}
		text := en.Speak(step.Text)
		if rows[line.At] != want[i].from || rows[len(rows)-1] != want[i].to || !strings.Contains(text, want[i].says) {
			t.Errorf("%q goes with %v from %d", text, rows, line.At)
		}
		if words.List(step.Pieces, ",") != line.Moves[line.At] || len(strings.Fields(text)) > mostWords {
			t.Errorf("%q is too long, or points at %v, which does not move next", text, step.Pieces)
		}
	}
}

func TestAMoveSoundsAtTakeOffAndLandingAndOnlyADeadEndCroaks(t *testing.T) {
	for _, c := range []struct {
		row, move string
		want      []float64
	}{
		{"LL_RR", "2", []float64{scene.TakeOff, scene.TouchDown}},
		{"L_LRR", "4", []float64{scene.TakeOff, scene.TouchDown}},
		{"LL_LRRR", "2", []float64{scene.TakeOff, scene.TouchDown}}, // lost, but not yet stuck
		{"RL_", "2", []float64{scene.TakeOff, scene.TouchDown}},
		{"L_LRR", "1", []float64{scene.TakeOff, scene.TouchDown, scene.Settled}},
	} {
		var times []float64
		for _, cue := range cues(model.Position(t, c.row), c.move) {
			times = append(times, cue.At)
			for _, tone := range cue.Sound {
				if tone.Volume <= 0 || tone.Volume > sound.Loudest || tone.Delay+tone.Seconds > 0.5 {
					t.Errorf("%s, move %s: %+v is not short and soft", c.row, c.move, tone)
				}
			}
		}
		if !slices.Equal(times, c.want) {
			t.Errorf("%s, move %s sounds at %v, want %v", c.row, c.move, times, c.want)
		}
	}
}
