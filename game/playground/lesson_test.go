package playground

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"hopdropflip/assets"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
	"hopdropflip/game/internal/puzzles/hanoi"
)

// learning opens the test-only puzzle, whose lesson has each kind of step.
func learning(t *testing.T, query string) *tab {
	return withHanoi(t, newStorage(), "#/hanoi?"+query)
}

// stepsOf lists those of a mode's lesson, if it has one.
func stepsOf(mode *play.Mode) []learn.Step {
	lessons := puzzles.Lessons()
	maps.Copy(lessons, hanoi.Lessons())
	if open := lessons[mode.Name]; open != nil {
		return open(&learn.Notes{}).Steps()
	}
	return nil
}

// lesson is part of the conformance suite.
func (s subject) lesson() {
	steps := stepsOf(s.Mode)
	if steps == nil {
		return
	}
	var names []string
	for _, step := range steps {
		if slices.Contains(names, step.Name) || slices.ContainsFunc(step.Needs, func(name string) bool { return !slices.Contains(names, name) }) {
			s.Errorf("%s comes twice, or needs a step that is not before it", step.Name)
		}
		if step.Tests != "" && !slices.Contains(names, step.Tests) || step.Proof && step.Method.Key == "" {
			s.Errorf("%s tests a step that is not before it, or is a proof without a Method", step.Name)
		}
		names = append(names, step.Name)
	}
	for _, language := range assets.Languages() {
		asking := 0
		for _, step := range steps {
			tab := s.open(s.usual().Query+"&lang="+language).do("learn", step.Name)
			if tab.shows("learn-show") {
				asking++
			}
			tab.checkStep(step.Name)
			s.follow(tab.link()).is(tab.hooks()).at(tab.link())
			tab.do("show-answer").checkStep(step.Name)
			if step.Live || step.Query == "" {
				for _, level := range s.ladder {
					tab.do("level", level.Name).checkStep(step.Name)
					tab.do("show-answer").do("watch").wait(3).checkStep(step.Name)
				}
			}
		}
		if asking*2 <= len(steps) {
			s.Errorf("only %d of %d steps ask for something", asking, len(steps))
		}
		s.open(s.usual().Query+"&lang="+language).do("proof").do("print", "worksheet").do("print", "key").says("paper", "Hop, Drop, Flip")
	}
}

func (t *tab) checkStep(name string) {
	t.Helper()
	const leeway = 5
	for _, id := range []string{"learn-text", "learn-reply"} {
		if count := len(strings.Fields(t.text(id))); count > learn.MostWords+leeway {
			t.Errorf("%s has %d words at %s", id, count, t.link())
		}
	}
	if t.text("learn-text") == "" || t.text("alert") != "" || !strings.Contains(t.page.Fragment, "&learn="+name) {
		t.Errorf("step %s is at %q, and says %q with the alert %q", name, t.page.Fragment, t.text("learn-text"), t.text("alert"))
	}
	t.everyControlIsAnAction()
}

func TestALessonAsksBeforeItTells(t *testing.T) {
	tab := learning(t, "discs=4&moves=1-2").do("learn").at("#/hanoi?discs=2&learn=solve").says("learn-next", "Skip")
	tab.press(1, 3, 3, 2, 1, 3, 2, 3).rest().says("learn-reply", "can be done with less")
	tab.do("restart").press(1, 2, 1, 3, 2, 3).rest().says("learn-reply", "Well done!").says("learn-next", "Next")

	tab.do("learn", "point").do("answer").says("learn-reply", "First tap").press(1, 2).do("answer").says("learn-reply", "Not quite. Look at each peg")
	equal(t, "picked", tab.press(2, 3).marked("aria-pressed"), []int{1, 3})
	tab.do("answer").says("learn-reply", "Right!").at("#/hanoi?discs=3&moves=1-3&learn=point")

	tab.do("learn", "predict").do("answer", "8").says("learn-reply", "Not quite. The smaller discs").do("answer", "six").says("learn-reply", "one whole number")
	if text := tab.text("learn-figure") + tab.text("best") + tab.text("learn-reply"); strings.Contains(text, "7") {
		t.Errorf("the answer shows before it is earned: %s", text)
	}
	tab.do("answer", "= ７ moves.").says("learn-reply", "Right! 7 moves").says("learn-figure", "3 7")
	tab.do("learn", "solve").says("learn-reply", "Well done!").do("learn", "predict").says("learn-steps", "1. Two discs (done)")
	tab.do("learn", "solve").do("leave-lesson").at("#/hanoi?discs=4&moves=1-2")
}

func TestTheProofIsOneTapAwayAndLive(t *testing.T) {
	tab := learning(t, "discs=4").press(1, 2).do("proof").at("#/hanoi?discs=4&moves=1-2&learn=proof").says("learn-text", "15")
	tab.do("field-discs", "2").says("learn-text", "makes 3").press(1, 2, 1, 3, 2, 3)
	equal(t, "beside the solution", marks(tab), []string{"helped"})
	equal(t, "in a step that only asks", marks(learning(t, "learn=solve").press(1, 2, 1, 3, 2, 3)), []string{"par"})
	tab.do("leave-lesson").at("#/hanoi?discs=4&moves=1-2").do("learn").says("learn-text", "Move the tower")
	learning(t, "learn=quiz").says("alert", "“learn” cannot be “quiz”", "solve, point")
	learning(t, "discs=5&learn=predict").at("#/hanoi?discs=3&learn=predict")
}

func TestAWorksheetHasEmptyTablesAndAKey(t *testing.T) {
	tab := learning(t, "").do("print", "worksheet")
	if text := tab.text("paper"); !tab.page.Print || !strings.HasSuffix(text, "Discs Moves 1 2 3") {
		t.Errorf("the worksheet is %q", text)
	}
	if tab.do("print", "key").says("paper", "answer key", "1 1 2 3 3 7 7 moves").do("print").text("paper") != "" {
		t.Error("the sheet outlives its printing")
	}
}

func TestHiddenAnswersStayHidden(t *testing.T) {
	tab := open(t, "#/ring?people=4&answers=0&watch=1").rest().is("playing 1,2,3,4 0")
	for _, action := range []string{"hint", "watch", "coach", "rescue", "review", "redo"} {
		tab.do(action).rest().at("#/ring?people=4&answers=0")
	}
	for _, key := range []string{"h", "w", "c"} {
		if tab.key(key, "", "") {
			t.Errorf("the key %s still works", key)
		}
	}
	tab.press(1, 2, 1, 2, 1, 3, 1, 2, 1).do("restart").press(1, 3, 1).rest().says("status", "Solved with").says("result-body", "Distance 16")
	for _, id := range []string{"hint", "watch", "coach", "best-score", "review"} {
		if tab.shows(id) {
			t.Errorf("%s shows", id)
		}
	}
	for _, region := range tab.do("map").do("results").page.Regions {
		walk(region, func(n Node) {
			if text := strings.ToLower(n.Text + n.Attr("aria-label")); region.ID != "why" && (strings.Contains(text, "best") || strings.Contains(text, "stars") || n.Attr("data-won") != "") {
				t.Errorf("%s gives away %+v", region.ID, n)
			}
		})
	}
	for _, action := range [][2]string{{"field-people", "5"}, {"level", "six"}, {"deal", "ring easy"}, {"day", "2027-03-08"}, {"puzzle", "frogs"}, {"start", "LL_RRR"}} {
		if tab.do(action[0], action[1]); !strings.HasSuffix(tab.page.Fragment, "&answers=0") {
			t.Errorf("after %s the address is %s", action, tab.page.Fragment)
		}
	}
	if tab.press(2, 1).rest().says("status", "No move is left").shows("rescue") {
		t.Error("the solver offers the way back")
	}
	coached := open(t, "#/frogs").do("coach").do("address", "#/frogs?moves=3,2&answers=0")
	if strings.Join(badges(coached), "") != "" || strings.Contains(coached.text("status"), "lost") {
		t.Errorf("the coach still speaks: %s", coached.text("status"))
	}

	lesson := learning(t, "answers=0").do("learn", "test").says("learn-text", "would give away").do("print", "key")
	equal(t, "the way on", lesson.values("learn-question", "data-arg"), []string{"solve"})
	if lesson.do("address", "#/hanoi?learn=predict&answers=0").do("show-answer").text("learn-reply")+lesson.text("paper") != "" {
		t.Error("the lesson gives its answer away")
	}
	lesson.do("answer", "7").says("learn-reply", "7 moves")
}

func TestMyResultsListTheBestOfEachSetup(t *testing.T) {
	tab := learning(t, "discs=2").do("results").says("results-body", "Nothing is solved")
	tab.items["hopdropflip/level/hanoi/classic"] = "1 helped" // a mark from before results were stored
	tab.do("closed").press(1, 3, 3, 2, 1, 3, 2, 3).do("watch").rest().do("field-discs", "1").press(1, 3)
	want := []string{"Tower of Hanoi", "Puzzle\tMoves\tHelp", "Level 1 · Two discs\t4\tNo", "Level 2 · Three discs\t\tYes", "From 1. Move the tower to peg 3.\t1\tNo", ""}
	equal(t, "for a spreadsheet", strings.Split(tab.do("results").region("results-text").Attr("value"), "\n"), want)
	tab.do("level", "first").press(1, 2, 1, 3, 2, 3).do("print", "results").says("paper", "My results", "Two discs 3 No")
	tab.do("reset").says("results-body", "Nothing is solved")
}

// isPraised asserts that the question in hand was answered, and not given up.
func (t *tab) isPraised() *tab {
	t.Helper()
	mood, reply := t.region("learn-reply").Attr("data-mood"), t.text("learn-reply")
	if praises := strings.Contains(reply, "Right!") || strings.Contains(reply, "Well done!"); !praises || mood != "right" {
		t.Errorf("%s: the reply is %s: %q", t.page.Fragment, mood, reply)
	}
	return t
}

func TestAStepThatWaitsKeepsItsGameOffTheStage(t *testing.T) {
	waiting := 0
	for _, puzzle := range []string{"frogs", "ring", "sandglass"} {
		for _, step := range open(t, "#/"+puzzle).do("learn").values("learn-steps", "value") {
			tab := open(t, "#/"+puzzle+"?answers=0")
			before := tab.page.Fragment
			if !strings.Contains(tab.do("learn", step).text("learn-text"), "would give away") {
				continue
			}
			waiting++
			if now := strings.Replace(tab.page.Fragment, "&learn="+step, "", 1); now != before || tab.region("own").Attr("data-waits") == "" {
				t.Errorf("%s waits, but shows %s or its gauge", step, now)
			}
			tab.do("leave-lesson").do("undo").at(before)
		}
	}
	if waiting < 20 {
		t.Errorf("only %d steps wait", waiting)
	}
}

func TestAQuestionIsNotRivalledByAnInvitationToPlay(t *testing.T) {
	tab := open(t, "#/ring?learn=swap").says("status", "Tap child 1")
	if status := strings.TrimSpace(tab.do("learn", "exchange").text("status")); status != "" {
		t.Errorf("beside a question the page says %q", status)
	}
	tab.press(2).says("status", "The first drop is always")
}

func TestABoardWithoutItsControlsStaysAsItIs(t *testing.T) {
	waiting := 0
	for _, puzzle := range []string{"frogs", "ring", "sandglass"} {
		for _, step := range open(t, "#/"+puzzle).do("learn").values("learn-steps", "value") {
			tab := open(t, "#/"+puzzle+"?learn="+step)
			if tab.region("moves").Attr("data-waits") == "" {
				continue
			}
			waiting++
			before := tab.link()
			for _, key := range []string{"z", "w", "g", "n"} {
				tab.key(key, "", "")
				tab.rest().at(before)
			}
			for piece := range tab.region("pieces").Children {
				pressed := open(t, before).press(piece + 1).rest().at(before)
				if strings.Contains(pressed.text("status"), "Rearrange") {
					t.Errorf("%s names a button that is not there", before)
				}
			}
		}
	}
	if waiting < 6 {
		t.Errorf("only %d steps ask about their board", waiting)
	}
	open(t, "#/sandglass?learn=sand").press(3).says("status", "until the question is answered").do("show-answer").press(3).says("status", "Minute 3")
}

func TestAPhoneGivesMostRoomToWhatTheStepIsWorkedIn(t *testing.T) {
	for link, work := range map[string]string{
		"frogs?learn=two": "play", "frogs?learn=predict": "figure", "frogs?learn=run": "board",
		"ring?learn=obvious": "play", "ring?learn=nest": "play", "ring?learn=search": "tools", "ring?learn=race": "figure",
		"sandglass?learn=sand": "board", "sandglass?learn=four": "tools", "sandglass?learn=never": "figure",
	} {
		tab := open(t, "#/"+link)
		equal(t, link, append(tab.values("game", "data-work"), tab.do("show-answer").values("game", "data-work")...), []string{work, work})
	}
}

func TestOnlyANewStepOrSceneIsMuchToShow(t *testing.T) {
	tab := open(t, "#/ring?learn=exchange")
	tab.app.Do("learn", "partner")
	if !tab.app.HasScene() || !tab.app.HasMuchToShow() {
		t.Error("a new step on the same scene is not much to show")
	}
	tab.render().app.Do("hint", "")
	if tab.app.HasMuchToShow() {
		t.Error("a hint is much to show")
	}
}
