package playground

import (
	"os"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/puzzles"
)

// copiedResults is the lines that go into a spreadsheet.
func (t *tab) copiedResults() []string {
	return strings.Split(t.do("results").region("results-text").Attr("value"), "\n")
}

func (t *tab) copies(wanted ...string) *tab {
	t.Helper()
	for _, want := range wanted {
		if lines := t.copiedResults(); !slices.Contains(lines, want) {
			t.Errorf("the results lack %q: %q", want, lines)
		}
	}
	return t
}

func TestANameAndTypedAnswersStayText(t *testing.T) {
	for typed, want := range map[string]string{
		"=1+1": "=1+1", "+82": "+82", "-x": "-x", "@a": "@a", "007": "007", `"Kim`: `"Kim`, "김하늘": "김하늘",
		"\ta\t=1\r\n=2\u2028\x00b ": "a =1 =2 b",
	} {
		tab := open(t, "#/frogs?learn=predict").do("answer", typed).do("name", typed).reload()
		tab.copies("Name: "+want, "4. Predict four\t“"+want+"”\tNot yet").do("print", "results").says("paper", "Name: "+want)
		equal(t, "the field", tab.values("results-name", "value"), []string{want})
		equal(t, "after Reset", tab.do("reset").copiedResults(), []string{""})
		tab.do("undo-reset").copies("Name: " + want)
	}
}

func TestNoTwoResultsHaveOneName(t *testing.T) {
	tab := open(t, "")
	for _, link := range []string{
		"frogs?row=LL__RR", "frogs?row=LL__RR&jump=other", "frogs?row=L_LR", "frogs?row=L_LR&jump=other",
		"sandglass?order=1,2,4,3&goal=longest", "sandglass?order=1,2,4,3&goal=11",
	} {
		tab.do("address", "#/"+link).do("watch").rest()
	}
	names := map[string]bool{}
	for _, line := range tab.copiedResults() {
		if strings.HasSuffix(line, "\tYes") {
			names[strings.Split(line, "\t")[0]] = true
		}
	}
	if tab.says("results-body", "(May jump: Any frog)", "(May jump: Other family only)", "(Goal: The longest run)"); len(names) != 6 {
		t.Errorf("six games have the names %v", names)
	}
}

func TestADaysResultIsNamedByItsDate(t *testing.T) {
	if results := strings.Join(open(t, "").winOn("2027-03-09").copiedResults(), "\n"); !strings.Contains(results, "Puzzle of 2027-03-09\t") {
		t.Errorf("the results are %s", results)
	}
}

func TestResultsHoldTheLearnersAnswersAndNoOthers(t *testing.T) {
	tab := open(t, "#/frogs?learn=one").press(1, 3, 2).rest().do("learn", "predict").do("answer", "4×6").do("learn", "jumps").do("answer", "10").do("show-answer")
	tab.do("learn", "own").do("answer", "2").do("learn", "run").press(3, 5, 7).do("answer")
	tab.do("address", "#/frogs?jump=other&learn=own").do("answer", "1").do("address", "#/sandglass?learn=three").do("guess", "2").do("show-answer")
	tab.do("address", "#/sandglass?order=2,3,3,3&sand=1,1,2,2&learn=last").press(1)
	own := []string{
		"1. One a side\t\tDone", "4. Predict four\t“4×6”\tRight", "7. Count the jumps\t“10”\tAnswer shown", "8. Any other jumps?\t“The frogs jam”\tRight",
		"8. Any other jumps? (May jump: Other family only)\t“It saves a move”\tNot yet", "13. Phase 2: pass\t“3, 5, 7”\tRight", "1. The last tap\t“A”\tNot yet",
	}
	const guess = "3. Hunt with three: Orders of 3 that finish\t“2”\tA guess"
	tab.copies(own...).copies(guess + "; it is 5")
	tab.visit("#/ring?answers=0").copies(own...).copies(guess)

	tab.items["hopdropflip/lesson/sandglass"] = `1 {"answers":{"turn":{"outcome":1,"picked":[-1,99]},"same":{"outcome":1,"typed":"9"},"cap order=2&sand=1":{"outcome":3},"gone":{"outcome":3}}}`
	tab.copies("1. Which ones turn?\t“?, ?”\tNot yet", "9. Same sand again\t“9”\tNot yet")
}

func TestAGuessIsStoredAndSetBesideItsOutcome(t *testing.T) {
	tab := open(t, "#/ring?learn=race&answers=0").do("guess", "lots").says("learn-question", "one whole number").do("guess", "1").do("guess", "12,000").reload()
	equal(t, "the field", tab.values("learn-question", "value"), []string{"12,000"})
	tab.do("lesson-count").says("learn-question", "6 children: you guessed 12,000, and it is 9851").do("guess", "5")
	tab.do("lesson-count").says("learn-question", "7 children: you guessed 5,").do("lesson-count").isPraised().do("guess", "6")
	tab.copies("15. Three methods: Cut-off only, 6 children\t“12,000”\tA guess; it is 9851").says("learn-figure", "11,115,917")
	if text := tab.text("results-body"); strings.Contains(text, "8 children") {
		t.Errorf("a guess was taken after its outcome: %s", text)
	}
	open(t, "#/sandglass?learn=census").do("guess", "8!").do("lesson-count").finishWork().says("learn-question", "you guessed 40,320, and it is 6055")
}

// eachStep opens every step of every lesson in a browser of its own.
func eachStep(t *testing.T, visit func(*tab, learn.Step)) {
	for _, puzzle := range puzzles.All() {
		for _, mode := range puzzle.Modes {
			steps := stepsOf(mode)
			for _, step := range steps {
				visit(open(t, "#/"+puzzle.Name+"?"+steps[0].Query+"&learn="+steps[0].Name).do("learn", step.Name), step)
			}
		}
	}
}

func TestEveryInvitationToGuessHasAField(t *testing.T) {
	eachStep(t, func(tab *tab, _ learn.Step) {
		text := tab.text("learn-text")
		if invites := strings.Contains(text, "Make a guess") || strings.Contains(text, "Guess "); invites && !slices.Contains(tab.values("learn-question", "id"), "learn-guess") {
			t.Errorf("%s has nowhere to type", tab.page.Fragment)
		}
	})
}

// What "Show the answer" gives is then tried by a second learner.
func TestShowTheAnswerAlwaysShowsIt(t *testing.T) {
	eachStep(t, func(tab *tab, step learn.Step) {
		if !tab.shows("learn-show") {
			return
		}
		second, work := tab.reopen().do("address", tab.page.Fragment), tab.region("game").Attr("data-work")
		typed, choices := slices.Contains(tab.values("learn-question", "id"), "learn-answer"), tab.region("learn-question").Children[0].Children
		warned := tab.region("learn-show").Attr("data-price") != "" || tab.shows("standing")
		reply := tab.do("show-answer").text("learn-reply")
		given, _, _ := strings.Cut(strings.TrimPrefix(reply, "Answer: "), ".")
		switch chosen := slices.IndexFunc(choices, func(button Node) bool { return button.Text == given }); {
		case step.FindAnswer != nil:
			if tab.request == "" {
				t.Errorf("%s starts no count, and says %q", tab.page.Fragment, reply)
			}
		case typed:
			second.do("answer", given).isPraised()
		case chosen >= 0:
			second.do("answer", choices[chosen].Attr("data-arg")).isPraised()
		case work == "play":
			if !tab.watching() || !warned || slices.ContainsFunc(marks(tab.rest()), func(mark string) bool { return mark != "helped" }) {
				t.Errorf("%s is not played, or not as help", tab.page.Fragment)
			}
			if !tab.solved() && step.Name != "alternate" || tab.region("learn-reply").Attr("data-mood") != "told" {
				t.Errorf("%s ends at %s, with %q", step.Name, tab.hooks(), tab.text("learn-reply"))
			}
		case !strings.HasPrefix(reply, "Answer: ") && !(step.InFigure && strings.ContainsAny(reply, "0123456789")):
			t.Errorf("%s says only %q", tab.page.Fragment, reply)
		}
	})
	for link, want := range map[string]string{
		"frogs?learn=run": "Answer: 3, 5, 7.", "ring?learn=partner": "Answer: 6.", "ring?learn=race": "11,115,917", "sandglass?learn=turn": "Answer: 2, 3, 4.",
		"sandglass?order=2,3,3,3&sand=1,1,2,2&learn=last": "Answer: C.", "sandglass?order=2,3,3,3&sand=0,0,2,1&learn=two": "D, A.",
	} {
		open(t, "#/"+link).do("show-answer").says("learn-reply", want)
	}
	equal(t, "after the last tap was shown", helpInResults(open(t, "#/sandglass?order=2,3,3,3&sand=1,1,2,2&learn=last").do("show-answer").press(3).rest()), []string{"Yes"})
}

// helpInResults lists whether each solved game had help.
func helpInResults(t *tab) (helped []string) {
	for _, line := range t.copiedResults() {
		if last := line[strings.LastIndex(line, "\t")+1:]; last == "Yes" || last == "No" {
			helped = append(helped, last)
		}
	}
	return helped
}

func TestASumIsToldItsValueWhenItIsWrong(t *testing.T) {
	tab := open(t, "#/sandglass?learn=total").do("answer", "5040+720").says("learn-reply", "That makes 5760.", "both ways together")
	tab.do("answer", "6!").isPraised()
	open(t, "#/frogs?learn=distance").do("answer", "6!").says("learn-reply", "If you mean 6,")
}

func TestWorksheetsStandAlone(t *testing.T) {
	for link, rule := range map[string]string{
		"frogs": "a jump over any one frog", "frogs?jump=other": "a jump over one frog of the other family",
		"ring": "count down clockwise", "sandglass": "A turn swaps the balls above and below", "sandglass?order=2,3&sand=1,1": "swaps their balls above and below",
	} {
		open(t, "#/"+link).do("print", "worksheet").says("paper", rule)
	}
}

func TestTheManualForTeachersHasEveryLessonAndStep(t *testing.T) {
	manual, err := os.ReadFile("../../docs/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	lessons := 0
	for section := range strings.SplitSeq(string(manual), "\n## ") {
		if _, rest, isLesson := strings.Cut(section, "> Hand out `"); isLesson {
			lessons++
			link, _, _ := strings.Cut(rest, "`")
			for _, step := range open(t, link).values("learn-steps", "value") {
				if !strings.Contains(section, "`"+step+"`") {
					t.Errorf("the section of %s lacks the step %s", link, step)
				}
			}
		}
	}
	if lessons != len(puzzles.Lessons()) {
		t.Errorf("the manual has %d of %d lessons", lessons, len(puzzles.Lessons()))
	}
	equal(t, "the link", open(t, "#/ring?lang=ko").values("teachers", "href"), []string{"teachers-ko.html"})
}
