package frogs

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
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

func underBothRules(rows []string) iter.Seq2[model, string] {
	return func(yield func(model, string) bool) {
		for _, known := range bothRules() {
			for _, row := range rows {
				if !yield(known, row) {
					return
				}
			}
		}
	}
}

func reasons(known model, row string, stone int) claims {
	next, to := moved(row, stone), landing(row, stone)
	return claims{
		"it is the last one still on its way": func([]int) bool { return next == goalOf(row) },
		"no other frog can move":              func([]int) bool { return len(known.movers(row)) == 1 },
		"every other move ends in a jam": func([]int) bool {
			wins := func(other int) bool { return other != stone && known.of(moved(row, other)).wins }
			return len(known.movers(row)) > 1 && !slices.ContainsFunc(known.movers(row), wins)
		},
		"a jump covers two stones in one move": func([]int) bool { return known.reach(row, stone) == 2 },
		"it sets up a jump for the frog on stone #": func(n []int) bool {
			return way(row, n[0]) != 0 && known.reach(row, n[0]) != 2 && known.reach(next, n[0]) == 2 && known.isBest(next, n[0])
		},
		"it can then jump the frog on stone #": func(n []int) bool {
			return known.reach(next, to) == 2 && n[0] == to+way(next, to) && way(row, n[0]) != 0 && known.isBest(next, to)
		},
		"it gives up none of the jumps to come": func([]int) bool {
			return known.of(next).jumps > 0 && known.of(next).jumps == known.of(row).jumps
		},
		"it has to pass that frog some time, and now is safe": func([]int) bool {
			return known.reach(row, stone) == 2 && on(row, (stone+to)/2) != on(row, stone) && known.of(next).wins
		},
		"it keeps the way open, and all ways across are equally long": func([]int) bool {
			return known.of(next).wins && known.of(row).longest == known.of(row).moves
		},
		"the rest of the way is all single steps": func([]int) bool { return known.of(row).jumps == 0 },
	}
}

func TestEveryHintIsTrue(t *testing.T) {
	en, c := translator(t, "en"), newChecker(t)
	for known, row := range underBothRules(append(smallRows(9), "_RL_LRLRLR")) {
		for _, stone := range known.movers(row) {
			if !known.isBest(row, stone) {
				continue
			}
			remaining := known.of(row).moves - 1
			hint := mode{}.Advise(known.position(t, row), strconv.Itoa(stone), remaining)
			opening := fmt.Sprintf("%s the frog on stone %d: ", []string{1: "Step", 2: "Jump"}[known.reach(row, stone)], stone)
			ending := "."
			if remaining > 0 {
				ending = fmt.Sprintf(". After that, %d to go.", remaining)
			}
			rest, opens := strings.CutPrefix(en.Speak(hint.Text), opening)
			reason, ends := strings.CutSuffix(rest, ending)
			if !opens || !ends || !slices.Equal(hint.Pieces, []int{stone}) {
				t.Fatalf("at %s, the hint for stone %d is %q and points at %v", row, stone, en.Speak(hint.Text), hint.Pieces)
			}
			c.check(row, reason, reasons(known, row, stone))
		}
	}
	c.expectForms(10)
}

func TestEveryLossIsExplainedTruly(t *testing.T) {
	en, c := translator(t, "en"), newChecker(t)
	for known, row := range underBothRules(smallRows(9)) {
		p := known.position(t, row)
		if stuck := len(known.movers(row)) == 0 && row != goalOf(row); (mode{}).Stuck(p) != stuck {
			t.Fatalf("at %s, stuck should be %v", row, stuck)
		}
		if known.of(row).wins {
			continue
		}
		why := mode{}.ExplainLoss(p)
		listed := en.Say("join.series", why.Pieces[:len(why.Pieces)-1], why.Pieces[len(why.Pieces)-1])
		c.check(row, strings.Replace(en.Speak(why.Text), listed, "…", 1), claims{
			"The frogs on stones … block each other for good.": func([]int) bool { return blockEachOther(row, why.Pieces) },
			"A jam must come: watch the frogs on stones ….": func([]int) bool {
				return len(known.movers(row)) > 0 && canComeToBlock(row, why.Pieces)
			},
		})
	}
	c.expectForms(2)
}

func TestEveryPromptIsAboutTheBoard(t *testing.T) {
	en, c := translator(t, "en"), newChecker(t)
	apart := regexp.MustCompile(`^L+_+R+$`)
	for known, row := range underBothRules(smallRows(8)) {
		anyFrog := func(is func(stone, way int) bool) bool {
			for stone := 1; stone <= len(row); stone++ {
				if way(row, stone) != 0 && is(stone, way(row, stone)) {
					return true
				}
			}
			return false
		}
		c.check(row, en.Speak(mode{}.Prompt(known.position(t, row))), claims{
			"Tap a frog to move it. It steps to a free stone or jumps over one frog, but never goes back.": func([]int) bool {
				return apart.MatchString(row) && known.jump == frogs.JumpAny
			},
			"Tap a frog to move it. It steps forward, or jumps over one frog of the other family.": func([]int) bool {
				return apart.MatchString(row) && known.jump == frogs.JumpOther
			},
			"A frog can jump over one of the other family.": func([]int) bool {
				return known.jump == frogs.JumpOther && anyFrog(func(stone, _ int) bool { return known.reach(row, stone) == 2 })
			},
			"No frog may jump its own family.": func([]int) bool {
				return anyFrog(func(stone, _ int) bool { return known.forbids(row, stone) })
			},
			"A frog can jump over one frog to a free stone.": func([]int) bool {
				return known.jump == frogs.JumpAny && anyFrog(func(stone, _ int) bool { return known.reach(row, stone) == 2 })
			},
			"No frog can jump over two at once.": func([]int) bool {
				return anyFrog(func(stone, ahead int) bool { return way(row, stone+ahead) != 0 && way(row, stone+2*ahead) != 0 })
			},
			"Frogs only go forward, never back.": func([]int) bool { return !apart.MatchString(row) },
		})
	}
	c.expectForms(7)
}

func TestEveryPreviewAndReportIsTrue(t *testing.T) {
	en, c := translator(t, "en"), newChecker(t)
	for known, row := range underBothRules(smallRows(7)) {
		p := known.position(t, row)
		for i, piece := range (mode{}).Pieces(p) {
			stone := i + 1
			length, to := known.reach(row, stone), landing(row, stone)
			if piece.Draggable != (length > 0) {
				t.Fatalf("at %s, stone %d has Draggable %v", row, stone, piece.Draggable)
			}
			c.check(row, en.Speak(mode{}.Preview(p, 0, stone)), claims{
				"":                                       func([]int) bool { return on(row, stone) == '_' },
				"This frog can step to stone #.":         func(n []int) bool { return length == 1 && n[0] == to },
				"This frog can jump to stone #.":         func(n []int) bool { return length == 2 && n[0] == to },
				"This frog cannot move now.":             func([]int) bool { return length == 0 && on(row, stone) != '_' },
				"This frog may not jump its own family.": func([]int) bool { return known.forbids(row, stone) },
				"This frog has got across.": func([]int) bool {
					return on(row, stone) == on(goalOf(row), stone) && !canMoveAgain(row, []int{stone}, map[string]bool{})
				},
			})
			if length == 0 {
				continue
			}
			colour := map[byte]string{'L': "green", 'R': "red"}[on(row, stone)]
			want := fmt.Sprintf("A %s frog %s from stone %d to %d.", colour, []string{1: "stepped", 2: "jumped"}[length], stone, to)
			if got := en.Speak(mode{}.Narrate(p, strconv.Itoa(stone), nil)); got != want {
				t.Fatalf("at %s, got %q, want %q", row, got, want)
			}
		}
	}
	c.expectForms(6)
}

func TestADropMovesOnlyOnItsLandingStoneAndElseSaysWhy(t *testing.T) {
	en, c := translator(t, "en"), newChecker(t)
	for known, row := range underBothRules(smallRows(7)) {
		p := known.position(t, row)
		for _, stone := range known.movers(row) {
			for target := 1; target <= len(row); target++ {
				game := play.NewGame(play.Setup{Start: p})
				game.Do(mode{}.Drop(p, stone, target), stone)
				to, ahead := landing(row, stone), (target-stone)*way(row, stone)
				want := row
				if target == to {
					want = moved(row, stone)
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
					"Stone # is taken." + instead:    func(n []int) bool { return n[0] == target && way(row, target) != 0 && n[1] == to },
					"Stone # is too far." + instead:  func(n []int) bool { return n[0] == target && ahead > 2 && n[1] == to },
					"There is no frog to jump over." + instead: func(n []int) bool {
						return ahead == 2 && on(row, (stone+target)/2) == '_' && n[0] == to
					},
				})
			}
		}
	}
	c.expectForms(5)
}

func TestTheGuideActsOutWhatItSays(t *testing.T) {
	const mostWords = 22
	en := translator(t, "en")
	want := []struct{ says, from, to string }{
		{"steps forward", "LL_RR", "L_LRR"},
		{"jump over one frog", "L_LRR", "LRL_R"},
		{"get stuck", "L_LRR", "_LLRR"},
		{"You win", "L_R", "R_L"},
	}
	steps := mode{}.HowToPlay(Puzzle().Classic())
	if len(steps) != len(want) {
		t.Fatalf("the guide has %d steps", len(steps))
	}
	for i, step := range steps {
		link := play.ReadLink("#/frogs?" + step.Query)
		setup, line := link.Read(Puzzle())
		rows := []string{setup.Start.String()}
		for _, move := range line.Moves {
			rows = append(rows, moved(rows[len(rows)-1], play.MustNumber(move)))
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
		{"LL_RR", "2", []float64{takeOff, touchDown}},
		{"L_LRR", "4", []float64{takeOff, touchDown}},
		{"LL_LRRR", "2", []float64{takeOff, touchDown}}, // lost, but not yet stuck
		{"RL_", "2", []float64{takeOff, touchDown}},
		{"L_LRR", "1", []float64{takeOff, touchDown, settled}},
	} {
		var times []float64
		for _, cue := range (mode{}).Cues(position(t, c.row), c.move) {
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
