package classic

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
)

func fewestSwaps(c glasstest.Trial, from []int, accept func(finish int) bool) int {
	fewest := math.MaxInt
	for _, s := range c.All {
		if accept(s.Finish) {
			fewest = min(fewest, glasstest.SwapsBetween(from, s.Order))
		}
	}
	return fewest
}

func TestEveryHintIsTrue(t *testing.T) {
	onlyAMove := regexp.MustCompile(`^(Press Run|Swap glasses \d and \d)\.$`)
	tr := glasstest.English(t)
	for c := range glasstest.Trials() {
		verdict := play.Judge(c.Start)
		if !verdict.Solvable {
			continue
		}
		hint := advise(c.Start, verdict.Move, max(0, verdict.Cost-1))
		text := tr.Speak(hint.Text.Then(hint.Left))
		if bare := tr.Speak(hint.Text); !onlyAMove.MatchString(bare) {
			t.Fatalf("%v: %q tells more than the move", c, bare)
		}
		said := glasstest.NumbersIn(text)
		if c.Counts(c.Finish) {
			if !strings.HasPrefix(text, "Press Run") || said[0] != c.Finish || hint.Control != "run" {
				t.Fatalf("%v: %q points at %q", c, text, hint.Control)
			}
			continue
		}
		a, b := slices.Index(c.Order, said[0]), slices.Index(c.Order, said[1])
		swapped := slices.Clone(c.Order)
		swapped[a], swapped[b] = swapped[b], swapped[a]
		more, minute := 0, said[len(said)-1]
		if strings.Contains(text, "more") {
			more = said[2]
		}
		if !slices.Equal(hint.Pieces, []int{a + 1, b + 1}) || !c.Counts(minute) || fewestSwaps(c, c.Order, c.Counts) != more+1 ||
			fewestSwaps(c, swapped, func(finish int) bool { return finish == minute }) != more {
			t.Fatalf("%v: %q points at %v", c, text, hint.Pieces)
		}
	}
}

func TestEveryMinuteIsToldTruly(t *testing.T) {
	tr := glasstest.English(t)
	for c := range glasstest.Trials() {
		now, n := c.Start, len(c.Order)
		for minute := 1; minute <= c.End() && c.Goal == "slow"; minute++ {
			was := now
			now = runs.Played(was, runs.Tick)
			want := fmt.Sprintf("Minute %d: %d of %d ran out, and %d glasses turned.", minute, len(c.RanOut[minute]), n, c.Order[(minute-1)%n])
			want = strings.Replace(want, "1 glasses", "1 glass", 1)
			if minute == c.Finish {
				want = fmt.Sprintf("All the glasses ran out together at minute %d.", minute)
			}
			if got := tr.Speak(narrate(was, runs.Tick, now)); got != want {
				t.Fatalf("%v: got %q, want %q", c, got, want)
			}

			var prompted, previewed []int
			if minute < c.End() {
				prompted, previewed = []int{c.Order[minute%n], c.Order[minute%n]}, []int{minute + 1}
			}
			prompt, preview := tr.Speak(promptAt(now)), tr.Speak(previewOf(now, 0, minute%n+1))
			if !slices.Equal(glasstest.NumbersIn(prompt), prompted) || !slices.Equal(glasstest.NumbersIn(preview), previewed) {
				t.Fatalf("%v at minute %d: %q, %q", c, minute, prompt, preview)
			}
		}
	}
}

func TestThePromptSaysWhereTheDotsLineUpAndWhetherThatCounts(t *testing.T) {
	tr := glasstest.English(t)
	for c := range glasstest.Trials() {
		prompt := tr.Speak(promptAt(c.Start))
		want := fmt.Sprintf("The arrow is on %d, so %d glass", c.Order[0], len(c.Start.Turning()))
		if c.Counts(c.Finish) {
			want = fmt.Sprintf("The dots line up at minute %d. Press Run.", c.Finish)
		} else if c.Finish > 0 {
			want = fmt.Sprintf("The dots line up at minute %d, which does not count.", c.Finish)
		}
		if !strings.HasPrefix(prompt, want) {
			t.Fatalf("%v: %q", c, prompt)
		}
	}
}

func TestASwapNamesTheGlassesAndNotThePlaces(t *testing.T) {
	tr, start := glasstest.English(t), TableOf(mustOpen(t, "order=3,4,1,2").Start)
	if got := tr.Speak(previewOf(start, 2, 3)); got != "Swap glasses 4 and 1." {
		t.Errorf("the preview is %q", got)
	}
	if got := tr.Speak(narrate(start, "2-3", runs.Played(start, "2-3"))); got != "Swapped glasses 4 and 1." {
		t.Errorf("the report is %q", got)
	}
}

func TestEveryLossIsExplainedTruly(t *testing.T) {
	tr := glasstest.English(t)
	repeats := regexp.MustCompile(`^This order never finishes: minute \d+ repeats minute \d+\. Glasses .* run out together\.$`)
	for c := range glasstest.Trials() {
		if !play.Judge(c.Start).Solvable {
			text := tr.Speak(explainLoss(c.Start).Text)
			if fewestSwaps(c, c.Order, c.Counts) != math.MaxInt || !slices.Equal(glasstest.NumbersIn(text), []int{len(c.Order), c.Wanted}) {
				t.Fatalf("%v: %q", c, text)
			}
		}
		if c.Counts(c.Finish) {
			continue
		}
		end := c.Start
		for range c.End() {
			end = runs.Played(end, runs.Tick)
		}
		loss, early := explainLoss(end), explainLoss(runs.Played(c.Start, runs.Tick))
		text := tr.Speak(loss.Text)
		said := glasstest.NumbersIn(text)
		var isTrue bool
		switch {
		case c.Finish == 0:
			isTrue = repeats.MatchString(text) && said[0] == c.Repeat && said[1] == c.Repeated && neverMeet(c.Story, said[2:], loss.Pieces)
		case c.Goal == "slow":
			isTrue = strings.HasPrefix(text, "Too quick!") && slices.Equal(said, []int{c.Finish, 3})
		default:
			isTrue = strings.HasPrefix(text, "Too quick!") == (c.Finish < c.Wanted) && slices.Equal(said, []int{c.Finish, c.Wanted})
		}
		// Before the end the same is told, except that a repeat comes last and apart.
		var repeat []int
		if c.Finish == 0 {
			repeat, said = said[:2], said[2:]
		}
		isTrue = isTrue && slices.Equal(glasstest.NumbersIn(tr.Speak(early.Text)), said) && slices.Equal(glasstest.NumbersIn(tr.Speak(early.Left)), repeat)
		if !isTrue {
			t.Fatalf("%v: %q points at %v", c, text, loss.Pieces)
		}
	}
}

// neverMeet reports whether those glasses stand on those places and never all
// run out together.
func neverMeet(s glasstest.Story, glasses, places []int) bool {
	for _, place := range places {
		if !slices.Contains(glasses, s.Order[place-1]) {
			return false
		}
	}
	for _, ranOut := range s.RanOut {
		if !slices.ContainsFunc(glasses, func(glass int) bool { return !slices.Contains(ranOut, glass) }) {
			return false
		}
	}
	return len(glasses) >= 2 && len(places) == len(glasses)
}

func TestTheAimNamesTheMinuteThatCounts(t *testing.T) {
	tr := glasstest.English(t)
	for c := range glasstest.Trials() {
		want := map[string][]int{"any": nil, "slow": {3}}[c.Goal]
		if c.Wanted > 0 {
			want = []int{c.Wanted}
		}
		if aim := tr.Speak(aimOf(c.Start)); !slices.Equal(glasstest.NumbersIn(aim), want) || len(aim) > 60 {
			t.Fatalf("%v: %q", c, aim)
		}
	}
}
