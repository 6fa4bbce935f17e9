package playground

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
)

// ringQuestion gives a step each wrong answer, and then the right one.
func ringQuestion(tab *tab, step, right, told string, slips map[string]string) {
	tab.Helper()
	tab.do("learn", step)
	for answer, reply := range slips {
		tab.do("answer", answer).says("learn-reply", "Not quite.", reply)
	}
	tab.do("answer", right).says("learn-reply", "Right!", told)
}

// ringKeeps fails if the step in hand shows a text, in any way.
func ringKeeps(tab *tab, secret string) {
	tab.Helper()
	for _, id := range []string{"learn-steps", "learn-text", "learn-question", "learn-reply", "learn-figure", "status"} {
		if text := tab.text(id) + strings.Join(tab.values(id, "aria-label"), " "); strings.Contains(text, secret) {
			tab.Errorf("at %s, %s gives %q away: %s", tab.link(), id, secret, text)
		}
	}
}

func TestTheRingsLesson(t *testing.T) {
	for _, query := range []string{"", "?answers=0"} {
		tab := open(t, "#/ring"+query).do("learn")
		for step, secret := range map[string]string{"swap": "16", "exchange": "32", "partner": "swaps with", "bound": "96", "obvious": "98", "count": "36"} {
			ringKeeps(tab.do("learn", step), secret)
		}
		tab.do("learn", "swap").press(1, 2, 1, 2, 3, 2, 1, 2, 1).rest().says("learn-reply", "can be done with less")
		tab.do("restart").press(1, 3, 1).rest().says("learn-reply", "Well done!", "3 laps of 4, plus a walk of 4 seats: 16").says("learn-figure", "3 3 1 4 + 2 16")

		ringQuestion(tab, "exchange", "32", "3 + 5, make one more lap", map[string]string{
			"24": "only the laps", "27": "one child’s walk", "30": "cannot turn back", "16": "How many drops", "40": "tap seats 1, 4 and 1"})
		tab.do("learn", "partner").press(5).says("learn-reply", "across the centre").press(3).says("learn-reply", "same side")
		tab.press(4).says("learn-reply", "Count the seats").press(8).says("learn-reply", "same side").press(7).says("learn-reply", "Count the seats")
		tab.press(6).says("learn-reply", "Right!", "6, 5, 4, 3, 2, 1, 8, 7")
		tab.do("learn", "mirror").do("lesson-turn").says("learn-figure", "through seats 4 and 8", "1 swaps with 7")
		ringQuestion(tab, "mirror", "2", "through 2 children leaves 3 pairs to swap; one between seats leaves 4", map[string]string{
			"0": "Turn it", "1": "both ends", "3": "no partner", "4": "straight line"})
		ringQuestion(tab, "bound", "96", "3 pairs × 32 = 96", map[string]string{"32": "one pair", "192": "counted children", "128": "everyone", "90": "dashed"})

		tab.do("learn", "obvious")
		if query != "" {
			tab.do("lesson-play").rest().is("playing 1,2,3,4,5,6,7,8 0")
		}
		tab.press(1, 6).says("learn-reply", "Drop 2 left the plan", "seat 7").do("undo")
		tab.press(7, 1, 2, 6, 2, 3, 5, 3).rest().says("learn-reply", "Well done!", "runs 98. That is 2 more than the bound of 96")
		ringQuestion(tab, "waste", "0", "2 seats in all", map[string]string{"1": "walks 6 straight", "4": "No child 4"})
		tab.do("learn", "nest")
		if query != "" {
			tab.do("lesson-play").rest().is("playing 1,2,3,4,5,6,7,8 0")
		}
		tab.press(1, 7, 1, 2, 6, 2, 3, 5, 3).rest().says("learn-reply", "can be done with less")
		tab.do("restart").press(1, 2, 3, 5, 3, 6, 2, 7, 1).rest().says("learn-reply", "Well done!", "96 is the best").says("learn-figure", "laps: 24")
		ringQuestion(tab, "count", "36", "3 × 12 = 36", map[string]string{"12": "one mirror", "48": "first drop", "96": "between seats", "30": "Count the mirrors"})

		tab.do("learn", "routes").says("learn-text", "36 best routes").says("learn-figure", "1, 2, 3, 5, 3, 6, 2, 7, 1")
		tab.do("lesson-page", "1").do("lesson-page", "2").do("lesson-page", "3").says("learn-figure", "25 to 36")
		tab.do("lesson-route", "35").rest().says("cost", "96")
		tab.do("learn", "proof").says("learn-text", "3 × 32 = 96").says("learn-figure", "costs 98", "Total so far").do("lesson-play").rest().says("cost", "98")

		tab.do("learn", "search").do("lesson-step").do("lesson-step").is("playing 0,1,3 7").says("learn-figure", "Not over 15")
		tab.do("lesson-step").says("learn-figure", "limit falls to 12").do("lesson-run").rest().says("learn-reply", "Well done! After 9 positions")
		tab.do("learn", "cut").do("lesson-run").rest().says("learn-figure", "after 37 positions: 1 best route of 16")
		ringQuestion(tab, "cut", "2", "of the 37 positions", map[string]string{"1": "always still", "3": "remembers no"})
		ringQuestion(tab, "foresee", "2", "over 96", map[string]string{"1": "41 is under 96"})

		tab.do("learn", "race").says("learn-figure", "3 9 7 3 4 37 7 3 5 2421 137 6 6 ? ? ?")
		tab.do("lesson-count").says("learn-figure", "6 9851 96 6").do("lesson-count").do("lesson-count")
		tab.rest().says("learn-reply", "Well done!", "visits 11,115,917 positions, the lower bound 1513, and the plan just 9")
	}
}

func TestTheRingsProofIsLive(t *testing.T) {
	open(t, "#/ring?seats=3,1,4,2,5").do("proof").says("learn-text", "makes 35").do("learn", "routes").says("learn-text", "4 best routes")
	open(t, "#/ring?people=24&learn=routes").says("learn-text", "26,559,922,791,424 best routes")
	open(t, "#/ring?seats=1,5,2,3,4,6&learn=routes").says("learn-figure", "in 1 cycle").do("lesson-route", "2").says("learn-figure", "in 2 cycles")
	for _, step := range []string{"routes", "proof"} {
		solved := open(t, "#/ring?seats=3,2,1&learn="+step).do("lesson-best").do("lesson-route", "0")
		if solved.text("learn-text") == "" || solved.text("learn-figure") != "" {
			t.Errorf("%s explains a ring that is solved", step)
		}
		hidden := open(t, "#/ring?answers=0&learn="+step).says("learn-text", "Solve this one at its best")
		hidden.do("lesson-best").do("lesson-route", "0").rest().is("playing 1,2,3,4,5,6,7,8 0")
	}
}

func TestTheRingsSecondLessonStandsAlone(t *testing.T) {
	tab := open(t, "#/ring?learn=search&answers=0")
	next := func(step string) {
		ringKeeps(tab, "96")
		tab.do("learn", tab.region("learn-next").Attr("data-arg")).at(setupOf(tab.link()) + step + "&answers=0")
	}
	tab.do("lesson-step").do("lesson-step")
	tab = tab.reload().says("learn-figure", "Seats 1, 2: distance 7")
	tab.do("lesson-run").rest().isPraised()
	next("&learn=cut")
	tab.do("answer", "2").isPraised()
	next("&moves=1,2,1,2&learn=foresee")
	tab.says("learn-text", "The limit is 106").do("answer", "2").isPraised()
	next("&learn=race")
	tab = tab.do("lesson-count").reload().says("learn-figure", "Count for 7").do("lesson-count").do("lesson-count")
	tab.rest().isPraised()
}

func TestTheRingsBestIsEarnedForOneRingAtATime(t *testing.T) {
	tab := open(t, "#/ring?learn=nest&answers=0")
	ringKeeps(tab, "96")
	tab.press(1, 2, 3, 5, 3, 6, 2, 7, 1).rest().isPraised().do("proof").says("learn-text", "3 × 32 = 96")
	ringKeeps(tab.do("learn", "routes").says("learn-figure", "1, 2, 3, 5, 3, 6, 2, 7, 1"), "36")
	for _, step := range []string{"routes", "proof"} {
		tab.do("learn", step).do("level", "class").says("learn-text", "Solve this one at its best")
		ringKeeps(tab, "220")
	}
}

func TestOnlyARouteThatIsShownCostsTheRingsStars(t *testing.T) {
	const nested, obvious = "1,2,3,5,3,6,2,7,1", "1,7,1,2,6,2,3,5,3"
	for _, check := range []struct {
		step, action, moves, want string
	}{
		{"obvious", "", obvious, "helped"},
		{"waste", "", obvious, "helped"},
		{"nest", "", nested, "par"},
		{"nest", "show-answer", nested, "helped"},
		{"proof", "", nested, "helped"},
		{"routes", "", nested, "helped"},
		{"swap", "", "1,3,1", "par"},
		{"swap", "show-answer", "1,3,1", "helped"},
	} {
		tab := open(t, "#/ring?learn="+check.step)
		if check.action != "" {
			tab.do(check.action)
		}
		for move := range strings.SplitSeq(check.moves, ",") {
			tab.press(play.MustNumber(move))
		}
		won := slices.DeleteFunc(marks(tab.rest()), func(mark string) bool { return mark == "" })
		equal(t, check.step+" "+check.action, won, []string{check.want})
	}
}

func TestTheObviousPlanLeavesNestingItsStars(t *testing.T) {
	tab := open(t, "#/ring?learn=obvious").press(1, 7, 1, 2, 6, 2, 3, 5, 3).rest().do("learn", "waste").do("answer", "0").do("learn", "nest")
	equal(t, "marks", marks(tab.reload().press(1, 2, 3, 5, 3, 6, 2, 7, 1).rest()), []string{"par"})
}

func TestAHintLeavesTheRingsQuestionsOpen(t *testing.T) {
	ringKeeps(open(t, "#/ring?learn=bound").do("hint").says("status", "Drop behind seat 1"), "88")
	tab := open(t, "#/ring?learn=obvious").press(1, 7, 1).rest().do("hint")
	ringKeeps(tab.says("status", "Drop behind seat"), "to go")
	open(t, "#/ring").do("hint").says("status", "the first drop is always there. After this drop, 88 to go.")
}

func TestWatchingTheRingsSearchSolvesNothing(t *testing.T) {
	equal(t, "results", helpInResults(open(t, "#/ring?learn=search").do("lesson-run").rest()), nil)
}
