package lesson

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/assets"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/solver"
)

// bestRoutes matches any best route of the classic ring, as the lesson writes one.
func bestRoutes() string {
	var routes []string
	for route := range solver.Solutions(inOrder(classicPeople)) {
		routes = append(routes, strings.Join(route, ", "))
	}
	return "(" + strings.Join(routes, "|") + ")"
}

func TestALinkToAStepTellsNoOtherStepsAnswer(t *testing.T) {
	anyRoute := bestRoutes()
	for _, language := range assets.Languages() {
		for _, step := range newLearner(t, language, true).course.Names() {
			l := newLearner(t, language, true).follow(step)
			if l.course.Waits(l.context()) {
				t.Errorf("%s waits", step)
			}
			secrets := []string{"96", "36", anyRoute, "1, 3, 1"}
			if step == "bound" {
				secrets = append(secrets, "32")
			}
			l.keeps(secrets...)
			for _, wrong := range []string{"1", "3", "4", "12", "24", "27", "30", "48", "64", "128", "192", "256"} {
				l.answer(wrong).keeps(secrets...)
			}
			for _, action := range []string{"play", "best", "route", "page"} {
				// The plan that wastes is the question itself, and no best route.
				if l.do(action, "1").keeps(secrets...); l.game.AutoPlaying() && step != "waste" {
					t.Errorf("%s plays a solution on %q", step, action)
				}
			}

			own := map[string]string{"swap": "1, 3, 1", "bound": "96", "nest": "96", "count": "36"}[step]
			secrets = slices.DeleteFunc(secrets, func(secret string) bool { return secret == own || secret == "32" })
			if step == "race" {
				secrets = secrets[1:] // by chance, the bounded search for 6 visits 96 positions
			}
			l.follow(step).finishStep().keeps(secrets...)
			checkLength(l)
		}
	}
}

func checkLength(l *learner) {
	const leeway = 5
	for _, region := range l.course.View(l.context()) {
		text := readable([]markup.Node{region})
		if (region.ID == "learn-text" || region.ID == "learn-reply") && len(strings.Fields(text)) > learn.MostWords+leeway {
			l.Errorf("%s is too long: %s", l.course.Step().Name, text)
		}
	}
}

func TestTheBoundIsToldOnceItIsEarned(t *testing.T) {
	for _, language := range assets.Languages() {
		l := newLearner(t, language, true).follow("bound").finishStep()
		for _, step := range []string{"obvious", "nest", "foresee"} {
			l.follow(step).says("96").keeps(bestRoutes())
		}
		l.follow("proof").keeps("96", bestRoutes()).follow("routes").keeps("96", bestRoutes())
	}
	newLearner(t, "en", true).follow("foresee").says("The limit is 106").finishStep().says("41 + 80 = 121 or more, which is over 106")
	newLearner(t, "en", true).follow("mirror").finishStep().follow("bound").keeps("32").follow("exchange").finishStep().follow("bound").says("At most 2", "at least 32")
}

func TestTheLiveStepsOpenOnlyForARingSolvedAtItsBest(t *testing.T) {
	for _, language := range assets.Languages() {
		l := newLearner(t, language, true)
		for _, step := range l.course.Names() {
			l.follow(step).finishStep()
		}
		for _, query := range []string{"people=11", "seats=3,1,4,2,5", "seats=1,5,3,8,2,7,4,9,6"} {
			l.Open(query)
			route, _ := classic.BestEnding(l.game.Setup.Start)
			secrets := []string{strconv.Itoa(l.game.Best().Cost), strings.Join(route, ", ")}
			for _, step := range []string{"routes", "proof"} {
				checkLength(l.follow(step).keeps(secrets...).says(l.tr.Say("ring." + step + ".method")))
			}
			l.solveAtBest().follow("routes").says(secrets...).follow("proof").says(secrets...)
		}
	}
}

func TestTheRoutesKeepTheirCountUntilItIsEarned(t *testing.T) {
	for _, language := range assets.Languages() {
		l := newLearner(t, language, true).solveAtBest().follow("routes").says("96", "1, 2, 3, 5, 3, 6, 2, 7, 1")
		if l.do("page", "2").do("route", "35").keeps("36").game.AutoPlaying() {
			t.Error("the last route plays")
		}
		l.follow("count").finishStep().follow("routes").says("36").do("page", "2").says(l.tr.Say("ring.routes.range", 25, 36))
	}
}

func TestOnlyAStepThatShowsAWinningRouteIsHelp(t *testing.T) {
	for _, step := range newLearner(t, "en", false).course.Names() {
		l := newLearner(t, "en", false).follow(step)
		live := step == "obvious" || step == "waste" || step == "routes" || step == "proof"
		before := l.course.Helps(l.context())
		after := l.finishStep().course.Helps(l.context())
		if before != live || after != (live || step == "swap" || step == "search") {
			t.Errorf("%s is help: %v, and once answered: %v", step, before, after)
		}
	}
	// A tree is help from the visit at which it meets a best route.
	for step, route := range map[string]string{"search": "1, 2, 1", "cut": "1, 3, 1"} {
		l, met := newLearner(t, "en", false).follow(step), false
		for range 38 {
			met = met || strings.Contains(l.view(), "Seats "+route+":")
			if l.course.Helps(l.context()) != met {
				t.Fatalf("%s is help: %v, at %s", step, !met, l.view())
			}
			l.do("step", "")
		}
		if !met {
			t.Errorf("%s never meets %s", step, route)
		}
	}
	solved := newLearner(t, "en", false)
	solved.Open("seats=3,2,1")
	hidden := newLearner(t, "en", true).follow("proof")
	if solved.follow("proof").course.Helps(solved.context()) || hidden.course.Helps(hidden.context()) {
		t.Error("a proof without a route is help")
	}
}
