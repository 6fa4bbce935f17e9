package lesson

import (
	"regexp"
	"strings"
	"testing"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// memory is a browser's storage.
type memory map[string]string

func (m memory) Load(key string) string { return m[key] }

func (m memory) Save(key, value string) bool {
	m[key] = value
	return true
}

// learner goes through the course, and is its page.
type learner struct {
	*testing.T
	storage memory
	course  *learn.Course
	tr      words.Translator
	game    *play.Game
	hide    bool
	// results is by the setup's query.
	results map[string]save.Result
}

func newLearner(t *testing.T, language string, hide bool) *learner {
	l := &learner{T: t, storage: memory{}, tr: translator(t, language), hide: hide, results: map[string]save.Result{}}
	l.game = play.NewGame(puzzle().Classic())
	return l.reload()
}

func (l *learner) reload() *learner {
	l.course = learn.NewCourse(classic.Name, New, save.NewRecords(l.storage))
	return l
}

func (l *learner) Game() *play.Game                { return l.game }
func (l *learner) Open(query string)               { l.game = play.NewGame(puzzle().MustOpen(query)) }
func (l *learner) Reveal()                         {}
func (l *learner) Work(string, func(string, bool)) {}
func (l *learner) Cancel()                         {}

func (l *learner) context() learn.Context {
	return learn.Context{Game: l.game, Tr: l.tr, HideAnswers: l.hide, Result: func(query string) (save.Result, bool) {
		result, solved := l.results[query]
		return result, solved
	}}
}

func (l *learner) observe() *learner {
	l.course.Observe(l.context())
	return l
}

// follow opens a link to a step.
func (l *learner) follow(step string) *learner {
	l.course.BeginAt(step)
	if setup, line, hasGame := l.course.TurnTo(step, l.game); hasGame {
		l.game = play.NewGame(setup)
		l.game.Show(line)
	}
	return l.observe()
}

func (l *learner) do(action, arg string) *learner {
	l.course.Do(l.context(), l, action, arg)
	return l.observe()
}

func (l *learner) answer(typed string) *learner {
	l.course.Answer(l.context(), typed)
	return l.observe()
}

func (l *learner) play(moves ...string) *learner {
	for _, move := range moves {
		l.game.Do(play.Move(move), 0)
	}
	l.game.Settle()
	return l.observe()
}

// solveAtBest leaves a result for the ring on the stage.
func (l *learner) solveAtBest() *learner {
	l.results[l.game.Setup.Query] = save.Result{Cost: l.game.Best().Cost}
	return l.observe()
}

// view is all that can be read in the step, text alternatives included.
func (l *learner) view() string { return readable(l.course.View(l.context())) }

func readable(nodes []markup.Node) (text string) {
	for _, node := range nodes {
		text += node.Attr("aria-label") + " " + node.Text + " " + readable(node.Children) + " "
	}
	return strings.Join(strings.Fields(text), " ")
}

func (l *learner) says(texts ...string) *learner {
	l.Helper()
	for _, text := range texts {
		if view := l.view(); !strings.Contains(view, text) {
			l.Errorf("%s lacks %q: %s", l.course.Step().Name, text, view)
		}
	}
	return l
}

// keeps fails if the step tells one of those numbers or lists.
func (l *learner) keeps(secrets ...string) *learner {
	l.Helper()
	view := l.view()
	for _, secret := range secrets {
		if regexp.MustCompile(`\b` + secret + `\b`).MatchString(view) {
			l.Fatalf("%s gives %s away: %s", l.course.Step().Name, secret, view)
		}
	}
	return l
}

func (l *learner) earned() *learner {
	l.Helper()
	if !l.course.Earned(l.context()) {
		l.Fatalf("%s is not earned: %s", l.course.Step().Name, l.view())
	}
	return l
}

// finishStep answers the step in hand rightly, if it asks anything.
func (l *learner) finishStep() *learner {
	l.Helper()
	switch step := l.course.Step().Name; step {
	case "routes", "proof":
		return l
	case "swap":
		l.play("1", "3", "1")
	case "obvious":
		l.play("1", "7", "1", "2", "6", "2", "3", "5", "3")
	case "nest":
		l.play("1", "2", "3", "5", "3", "6", "2", "7", "1")
	case "partner":
		l.course.Pick(l.context(), 6)
	case "search":
		for range 10 {
			l.do("step", "")
		}
	case "race":
		for range 3 {
			l.do("count", "")
		}
	default:
		l.answer(map[string]string{"exchange": "32", "mirror": "2", "bound": "96", "waste": "0", "count": "36", "cut": "2", "foresee": "2"}[step])
	}
	return l.observe().earned()
}
