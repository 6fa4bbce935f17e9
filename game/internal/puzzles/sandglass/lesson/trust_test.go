package lesson

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
)

// This file tests what the lesson keeps, what it withholds and what is help.

func stepNamed(notes *learn.Notes, name string) learn.Step {
	steps := New(notes).Steps()
	return steps[slices.IndexFunc(steps, func(s learn.Step) bool { return s.Name == name })]
}

// page counts at once, and notes what was opened.
type page struct {
	t      *testing.T
	game   *play.Game
	opened []string
}

func (p *page) Game() *play.Game { return p.game }
func (p *page) Reveal()          {}
func (p *page) Cancel()          {}

func (p *page) Open(query string) {
	p.game = glasstest.GameAt(p.t, classic.Mode(), query)
	p.opened = append(p.opened, query)
}

func (p *page) Work(request string, done func(string, bool)) {
	done(censusReply(glasstest.NumbersIn(request)[0]), true)
}

// use presses a control, and returns the games that it opened.
func use(t *testing.T, step learn.Step, c learn.Context, action, arg string) []string {
	p := &page{t: t, game: c.Game}
	step.Do(learn.Host{Page: p, Context: c}, action, arg)
	return p.opened
}

// hiding is the context of one who has earned only those steps.
func hiding(c learn.Context, earned ...string) learn.Context {
	c.HideAnswers = true
	c.HasEarned = func(step string) bool { return slices.Contains(earned, step) }
	return c
}

// textOf is all that can be read or heard of some nodes.
func textOf(nodes []markup.Node) string {
	var texts []string
	for _, node := range nodes {
		texts = append(texts, node.Text, node.Attr("aria-label"), textOf(node.Children))
	}
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

func TestCardsAndCountsOutlastThePage(t *testing.T) {
	notes, c := &learn.Notes{}, contextAt(t, glasstest.English(t), "glasses=8&goal=any")
	use(t, stepNamed(notes, "three"), c, "card", "2,3,1")
	explorer := stepNamed(notes, "census")
	explorer.Observe(c)
	use(t, explorer, c, "size", "5")
	use(t, explorer, c, "count", "")

	for name, want := range map[string]string{"three": "2 1 3 Run 2 3 1 9 min 3 1 2 Run", "census": "41 of the 120"} {
		step := stepNamed(notes, name)
		step.Observe(c)
		if got := textOf(step.Show(c)); !strings.Contains(got, want) {
			t.Errorf("%s shows %q", name, got)
		}
	}
}

func TestTwoTabsOfTheCensusComeToRest(t *testing.T) {
	notes, tr := &learn.Notes{}, glasstest.English(t)
	first, second := stepNamed(notes, "census"), stepNamed(notes, "census")
	first.Observe(contextAt(t, tr, "glasses=4"))
	second.Observe(contextAt(t, tr, "glasses=6"))
	before := fmt.Sprint(notes)
	first.Observe(contextAt(t, tr, "glasses=4"))
	if after := fmt.Sprint(notes); after != before {
		t.Errorf("%s became %s", before, after)
	}
}

func TestJunkNotesAreAsGoodAsNone(t *testing.T) {
	reply := censusReply(8)
	for _, junk := range []string{
		"x", "-1", "99", "\n", "1,2 9,9,9", "40320 1\n2 1", "40320 0", "40320 1\n0 1 1,2,3,4,5,6,7,8", censusReply(7),
		reply[:strings.LastIndex(reply, "\n")], reply[:len(reply)-2], "9" + reply,
		strings.Replace(reply, "\n43 ", "\n44 ", 1), strings.Replace(reply, " 5760 ", " 5761 ", 1),
	} {
		notes := &learn.Notes{}
		for _, name := range []string{"cards-3", "cards-4", censusNote(8), censusNote(9), sizeNote, stageSizeNote} {
			notes.Set(name, junk)
		}
		before := fmt.Sprint(notes)
		for _, step := range New(notes).Steps() {
			c, fresh := contextAt(t, glasstest.English(t), step.Query), stepNamed(&learn.Notes{}, step.Name)
			if !reflect.DeepEqual(step.Show(c), fresh.Show(c)) || !reflect.DeepEqual(step.Ask(c).Question.Remark, fresh.Ask(c).Question.Remark) {
				t.Errorf("%s trusts the note %q", step.Name, junk)
			}
		}
		if fmt.Sprint(notes) != before {
			t.Errorf("looking changed the note %q", junk)
		}
	}
}

// allTold is a step's text, figure and replies to wrong answers, and its own answer once earned.
func allTold(step learn.Step, c learn.Context) string {
	idea := step.Ask(c)
	told := []string{c.Tr.Speak(idea.Text), textOf(step.Show(c))}
	if c.Earned {
		told = append(told, c.Tr.Speak(idea.Answer))
	}
	for _, wrong := range []int{0, 1, 2, 3, 8, 5760} {
		if question := idea.Question; question.Wrong != nil {
			told = append(told, c.Tr.Speak(question.Wrong(slices.Repeat([]int{wrong}, len(question.Want)))))
		}
	}
	return strings.Join(told, "\n")
}

func TestALinkedStepLeavesOutTheAnswersBeforeIt(t *testing.T) {
	notes := &learn.Notes{}
	for glasses := 8; glasses <= classic.MostInCensus; glasses++ {
		notes.Set(censusNote(glasses), censusReply(glasses))
	}
	// Each has the words that would give an earlier step's answer away, in English and in Korean.
	for _, leak := range []struct {
		step, earlier, en, ko string
		afterAnswer           bool
	}{
		{"sand", "turn", "Yes No", "예 아니요", false},
		{"sand", "turn", "does not turn", "뒤집히지는 않아도", false},
		{"trick", "four", "11 min", "11분", true},
		{"last", "four", "4 1 2 3 2 min", "4 1 2 3 2분", true},
		{"last", "trick", "other 2-minute", "나머지 2분", true},
		{"count", "trick", "starts with glass 8", "8분짜리로 시작", true},
		{"count", "trick", "8 7 6 ?", "8 7 6 ?", false},
		{"total", "last", "2 stands last", "2분짜리가 맨 끝", true},
		{"total", "last", "? 2 Orders", "? 2 배치", false},
		{"total", "count", "5040", "5040", true},
		{"total", "count", "both ways", "두 방법", true},
		{"longest", "cap", "65", "65", true},
		{"longest", "cap", "22 minutes", "22분이 남아요", true},
		{"census", "count", "5040", "5040", true},
		{"census", "total", "720", "720", true},
	} {
		step := stepNamed(notes, leak.step)
		for language, secret := range map[string]string{"en": leak.en, "ko": leak.ko} {
			others := slices.DeleteFunc([]string{"turn", "four", "trick", "last", "count", "total", "cap"}, func(name string) bool { return name == leak.earlier })
			c := contextAt(t, glasstest.Language(t, language), step.Query)
			if told := allTold(step, hiding(c, others...)); strings.Contains(told, secret) {
				t.Errorf("%s tells %q: %s", leak.step, secret, told)
			}
			c.Earned = leak.afterAnswer
			if told := allTold(step, hiding(c)); strings.Contains(told, secret) {
				t.Errorf("%s tells %q to one who has earned nothing else: %s", leak.step, secret, told)
			}
			if told := allTold(step, hiding(c, append(others, leak.earlier)...)); !strings.Contains(told, secret) {
				t.Errorf("%s does not tell %q even when it may: %s", leak.step, secret, told)
			}
		}
	}
}

func TestALinkedStepAsksTheSameInFewWords(t *testing.T) {
	for _, step := range New(&learn.Notes{}).Steps() {
		c := contextAt(t, glasstest.English(t), step.Query)
		linked := step.Ask(hiding(c))
		sameNumbers(t, step.Name, linked.Question.Want, step.Ask(c).Question.Want...)
		if text := c.Tr.Speak(linked.Text); len(strings.Fields(text)) > learn.MostWords {
			t.Errorf("%s is too long: %s", step.Name, text)
		}
	}
}

func TestTheProofKeepsTheLoopThatIsAskedFor(t *testing.T) {
	step, c := stepNamed(&learn.Notes{}, "proof"), contextAt(t, glasstest.English(t), trueRepeatGame)
	if hidden, earned := textOf(step.ShowMethod(hiding(c))), textOf(step.ShowMethod(hiding(c, "never"))); hidden != "" || !strings.Contains(earned, "after minute 6") {
		t.Errorf("the proof shows %q, and then %q", hidden, earned)
	}
}

func TestTheCensusLoadsNoOrderThatGivesAHiddenGameAway(t *testing.T) {
	for size, loadsWhenHidden := range map[string]bool{"4": false, "10": false, "11": true} {
		step, c := stepNamed(&learn.Notes{}, "census"), contextAt(t, glasstest.English(t), "glasses=8")
		use(t, step, c, "size", size)
		use(t, step, c, "count", "")
		for _, action := range []string{"load", "longest"} {
			if shown, hidden := use(t, step, c, action, "2"), use(t, step, hiding(c), action, "2"); len(shown) != 1 || (len(hidden) == 1) != loadsWhenHidden {
				t.Errorf("%s of %s glasses opens %v, and with answers hidden %v", action, size, shown, hidden)
			}
		}
	}
}

func TestALinkedCountNeitherStagesNorNamesTheTrick(t *testing.T) {
	for _, name := range []string{"count", "total"} {
		step := stepNamed(&learn.Notes{}, name)
		c := hiding(contextAt(t, glasstest.English(t), step.Query))
		if order := classic.TableOf(c.Start).Order(); glasstest.StoryOf(order).Finish == 2 || step.Helps(c) {
			t.Errorf("%s stands %v on the stage, and help is %v", name, order, step.Helps(c))
		}
	}
}

func TestOnlyANamedBestSwapIsHelp(t *testing.T) {
	tr := glasstest.English(t)
	for _, step := range New(&learn.Notes{}).Steps() {
		for _, earned := range []bool{false, true} {
			c := contextAt(t, tr, step.Query)
			c.Earned = earned
			want := slices.Contains([]string{"count", "total", "proof"}, step.Name) || earned && step.Name == "last"
			if helps := step.Helps != nil && step.Helps(c); helps != want {
				t.Errorf("%s, earned %v: help is %v", step.Name, earned, helps)
			}
		}
	}
	// The order that "trick" begins with finishes as it is, but a card's may not.
	c := contextAt(t, tr, "order=1,4,3,2&goal=any")
	for _, c.Earned = range []bool{false, true} {
		if helps := stepNamed(&learn.Notes{}, "trick").Helps(c); helps != c.Earned {
			t.Errorf("trick, earned %v: help is %v", c.Earned, helps)
		}
	}
	for _, query := range []string{"order=4,1,2,3&goal=any", "order=3,1,4,2&goal=any", "glasses=4&goal=3"} {
		c := contextAt(t, tr, query)
		c.Earned = true
		if firstHelps(c) || lastHelps(c) || proofHelps(c) {
			t.Errorf("%s has no best swap to be shown", query)
		}
	}
}
