package sandglass

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
)

func numbersIn(text string) (numbers []int) {
	for _, digits := range strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	return numbers
}

func swapsBetween(from, to []int) (swaps int) {
	from = slices.Clone(from)
	for i := range from {
		if j := slices.Index(from, to[i]); j != i {
			from[i], from[j] = from[j], from[i]
			swaps++
		}
	}
	return swaps
}

func (c trial) fewestSwaps(from []int, accept func(finish int) bool) int {
	fewest := math.MaxInt
	for _, s := range c.all {
		if accept(s.finish) {
			fewest = min(fewest, swapsBetween(from, s.order))
		}
	}
	return fewest
}

func TestEveryHintIsTrue(t *testing.T) {
	tr := english(t)
	for c := range trials(t) {
		verdict := play.Judge(c.start)
		if !verdict.Solvable {
			continue
		}
		hint := mode{}.Advise(c.start, verdict.Move, max(0, verdict.Cost-1))
		text := tr.Speak(hint.Text)
		said := numbersIn(text)
		if c.counts(c.finish) {
			if !strings.HasPrefix(text, "Press Run") || said[0] != c.finish || hint.Control != "run" {
				t.Fatalf("%v: %q points at %q", c, text, hint.Control)
			}
			continue
		}
		a, b := slices.Index(c.order, said[0]), slices.Index(c.order, said[1])
		swapped := slices.Clone(c.order)
		swapped[a], swapped[b] = swapped[b], swapped[a]
		more, minute := 0, said[len(said)-1]
		if strings.Contains(text, "more") {
			more = said[2]
		}
		if !slices.Equal(hint.Pieces, []int{a + 1, b + 1}) || !c.counts(minute) || c.fewestSwaps(c.order, c.counts) != more+1 ||
			c.fewestSwaps(swapped, func(finish int) bool { return finish == minute }) != more {
			t.Fatalf("%v: %q points at %v", c, text, hint.Pieces)
		}
	}
}

func TestEveryMinuteIsToldTruly(t *testing.T) {
	tr := english(t)
	for c := range trials(t) {
		now, n := c.start, len(c.order)
		for minute := 1; minute <= c.end() && c.goal == "slow"; minute++ {
			was := now
			now = played(was, tick)
			want := fmt.Sprintf("Minute %d: %d of %d ran out, and %d glasses turned.", minute, len(c.ranOut[minute]), n, c.order[(minute-1)%n])
			want = strings.Replace(want, "1 glasses", "1 glass", 1)
			if minute == c.finish {
				want = fmt.Sprintf("All the glasses ran out together at minute %d.", minute)
			}
			if got := tr.Speak(mode{}.Narrate(was, tick, now)); got != want {
				t.Fatalf("%v: got %q, want %q", c, got, want)
			}

			var prompted, previewed []int
			if minute < c.end() {
				prompted, previewed = []int{c.order[minute%n], c.order[minute%n]}, []int{minute + 1}
			}
			prompt, preview := tr.Speak(mode{}.Prompt(now)), tr.Speak(mode{}.Preview(now, 0, minute%n+1))
			if !slices.Equal(numbersIn(prompt), prompted) || !slices.Equal(numbersIn(preview), previewed) {
				t.Fatalf("%v at minute %d: %q, %q", c, minute, prompt, preview)
			}
		}
	}
}

func TestThePromptSaysWhereTheDotsLineUpAndWhetherThatCounts(t *testing.T) {
	tr := english(t)
	for c := range trials(t) {
		prompt := tr.Speak(mode{}.Prompt(c.start))
		want := fmt.Sprintf("The arrow is on %d, so %d glass", c.order[0], len(c.start.Turning()))
		if c.counts(c.finish) {
			want = fmt.Sprintf("The dots line up at minute %d. Press Run.", c.finish)
		} else if c.finish > 0 {
			want = fmt.Sprintf("The dots line up at minute %d, which does not count.", c.finish)
		}
		if !strings.HasPrefix(prompt, want) {
			t.Fatalf("%v: %q", c, prompt)
		}
	}
}

func TestASwapNamesTheGlassesAndNotThePlaces(t *testing.T) {
	tr, start := english(t), tableOf(open(t, "order=3,4,1,2").Start)
	if got := tr.Speak(mode{}.Preview(start, 2, 3)); got != "Swap glasses 4 and 1." {
		t.Errorf("the preview is %q", got)
	}
	if got := tr.Speak(mode{}.Narrate(start, "2-3", played(start, "2-3"))); got != "Swapped glasses 4 and 1." {
		t.Errorf("the report is %q", got)
	}
}

func TestEveryLossIsExplainedTruly(t *testing.T) {
	tr := english(t)
	repeats := regexp.MustCompile(`^This order never finishes: minute \d+ repeats minute \d+\. Glasses .* run out together\.$`)
	for c := range trials(t) {
		if !play.Judge(c.start).Solvable {
			text := tr.Speak(mode{}.ExplainLoss(c.start).Text)
			if c.fewestSwaps(c.order, c.counts) != math.MaxInt || !slices.Equal(numbersIn(text), []int{len(c.order), c.wanted}) {
				t.Fatalf("%v: %q", c, text)
			}
		}
		if c.counts(c.finish) {
			continue
		}
		loss := mode{}.ExplainLoss(played(c.start, tick))
		text := tr.Speak(loss.Text)
		said := numbersIn(text)
		var isTrue bool
		switch {
		case c.finish == 0:
			isTrue = repeats.MatchString(text) && said[0] == c.repeat && said[1] == c.repeated && c.neverMeet(said[2:], loss.Pieces)
		case c.goal == "slow":
			isTrue = strings.HasPrefix(text, "Too quick!") && slices.Equal(said, []int{c.finish, 3})
		default:
			isTrue = strings.HasPrefix(text, "Too quick!") == (c.finish < c.wanted) && slices.Equal(said, []int{c.finish, c.wanted})
		}
		if !isTrue {
			t.Fatalf("%v: %q points at %v", c, text, loss.Pieces)
		}
	}
}

// neverMeet reports whether those glasses stand on those places and never all
// run out together.
func (s story) neverMeet(glasses, places []int) bool {
	for _, place := range places {
		if !slices.Contains(glasses, s.order[place-1]) {
			return false
		}
	}
	for _, ranOut := range s.ranOut {
		if !slices.ContainsFunc(glasses, func(glass int) bool { return !slices.Contains(ranOut, glass) }) {
			return false
		}
	}
	return len(glasses) >= 2 && len(places) == len(glasses)
}

func TestTheAimNamesTheMinuteThatCounts(t *testing.T) {
	tr := english(t)
	for c := range trials(t) {
		want := map[string][]int{"any": nil, "slow": {3}}[c.goal]
		if c.wanted > 0 {
			want = []int{c.wanted}
		}
		if aim := tr.Speak(aimOf(c.start)); !slices.Equal(numbersIn(aim), want) || len(aim) > 60 {
			t.Fatalf("%v: %q", c, aim)
		}
	}
}
