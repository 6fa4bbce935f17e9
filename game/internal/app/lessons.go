package app

import (
	"slices"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// lessons is the Learn view: each puzzle's course, and which one is showing.
type lessons struct {
	courses map[play.Puzzle]*learn.Course
	// course is nil while the player is only playing.
	course *learn.Course
	// before has each puzzle's game from before its lesson began.
	before map[play.Puzzle]*play.Game
}

func newLessons(puzzles []play.Puzzle) lessons {
	l := lessons{courses: map[play.Puzzle]*learn.Course{}, before: map[play.Puzzle]*play.Game{}}
	for _, puzzle := range puzzles {
		if teacher, ok := puzzle.(learn.Teacher); ok {
			l.courses[puzzle] = learn.NewCourse(puzzle, teacher.Lesson())
		}
	}
	return l
}

// step names the one that is showing, or "".
func (l *lessons) step() string {
	if l.course == nil {
		return ""
	}
	return l.course.Step().Name
}

func (a *App) lessonContext() learn.Context {
	return learn.Context{
		Game: a.game(), Tr: a.translator(), HideAnswers: a.address.hideAnswers,
		Request: a.search.request, Progress: a.search.progress,
		Result: func(setup string) (save.Result, bool) {
			results := a.progress.records.Results(a.game().Name())
			if at := slices.IndexFunc(results, func(r save.Result) bool { return r.Setup == setup }); at >= 0 {
				return results[at], true
			}
			return save.Result{}, false
		},
	}
}

// pointing reports whether a press on a piece answers a lesson's question.
func (a *App) pointing() bool {
	return a.lessons.course != nil && a.lessons.course.Pointing(a.lessonContext())
}

// bare reports whether a lesson is asking what the page would otherwise show.
func (a *App) bare() bool { return a.lessons.course != nil && a.lessons.course.Bare(a.lessonContext()) }

// boardWaits reports whether a question about the position needs it to stay.
func (a *App) boardWaits() bool { return a.bare() || a.pointing() }

// learn shows a step of the current puzzle's lesson. If keepGame, the game on
// the stage stays wherever the step suits it.
func (a *App) learn(course *learn.Course, step string, keepGame bool) {
	puzzle := a.game().Puzzle
	if a.lessons.before[puzzle] == nil {
		a.lessons.before[puzzle] = a.game()
	}
	a.lessons.course = course
	setup, line, hasGame := course.TurnTo(step, a.game())
	stays := keepGame && (course.Suits() || setup.Query == a.game().Setup.Query)
	if hasGame && !stays && !course.Waits(a.lessonContext()) {
		a.showLine(setup, line)
	}
}

// showLine puts a position of the current puzzle on the stage, as a link would.
func (a *App) showLine(setup play.Setup, line play.Line) {
	game := a.gameOf(a.game().Puzzle, setup)
	game.Follow(line)
	a.show(game, words.Phrase{})
}

// followLesson shows the step that a link names, or leaves the lesson.
func (a *App) followLesson(link *play.Link) {
	course := a.lessons.courses[a.game().Puzzle]
	if course == nil || a.address.embedded {
		return
	}
	if step := link.Choice("learn", course.Names()...); step != "" {
		a.learn(course, step, link.DescribesGame())
	} else {
		clear(a.lessons.before)
	}
}

// storesGame reports whether the game on the stage is one to keep. An embedded
// game belongs to someone else's page, and a lesson's many small examples would
// push out the player's own setups.
func (a *App) storesGame() bool {
	course := a.lessons.course
	example := course != nil && course.Step().Query != "" && levelIndex(a.game()) < 0
	return !a.address.embedded && !example
}

// These actions work the Learn view.
type (
	// Learn goes to the lesson's step with that name or, with "", the one left last.
	Learn string
	// ShowProof goes to the step that says why the best is best.
	ShowProof struct{}
	// LeaveLesson goes back to the game from before the lesson.
	LeaveLesson struct{}
	// Answer is what was typed or chosen for the step's question.
	Answer string
	// ShowAnswer gives that question up.
	ShowAnswer struct{}
	// UseLesson is the use of one of the figure's own controls.
	UseLesson struct{ Action, Arg string }
)

func (step Learn) do(a *App) {
	course := a.lessons.courses[a.game().Puzzle]
	if course == nil || a.address.embedded {
		return
	}
	if step == "" {
		step = Learn(course.Resume())
	}
	if !slices.Contains(course.Names(), string(step)) {
		return
	}
	if a.lessons.course == nil {
		a.leaveAddress()
	}
	a.learn(course, string(step), false)
	a.effects.Focus = "#learn-text"
}

func (ShowProof) do(a *App) {
	if course := a.lessons.courses[a.game().Puzzle]; course != nil {
		Learn(course.Proof()).do(a)
	}
}

func (LeaveLesson) do(a *App) {
	if a.lessons.course == nil {
		return
	}
	a.leaveAddress()
	before := a.lessons.before[a.game().Puzzle]
	a.lessons.course = nil
	clear(a.lessons.before)
	game := a.gameOf(before.Puzzle, before.Setup)
	game.Reopen()
	a.show(game, words.Phrase{})
	a.effects.Reveal = true
	a.focusPiece()
}

// answer lets the course take an answer. If that settles the question, its
// controls go, and the focus with them.
func (a *App) answer(give func(*learn.Course, learn.Context)) {
	course := a.lessons.course
	if course == nil {
		return
	}
	give(course, a.lessonContext())
	if course.Earned(a.lessonContext()) {
		a.effects.Focus = "#learn-next"
	}
}

func (typed Answer) do(a *App) {
	a.answer(func(course *learn.Course, context learn.Context) { course.Answer(context, string(typed)) })
}

func (ShowAnswer) do(a *App) { a.answer((*learn.Course).ShowAnswer) }

func (u UseLesson) do(a *App) {
	if course := a.lessons.course; course != nil {
		course.Do(a.lessonContext(), lessonHost{a}, u.Action, u.Arg)
	}
}

// lessonHost implements learn.Host.
type lessonHost struct{ app *App }

func (h lessonHost) Game() *play.Game { return h.app.game() }

func (h lessonHost) Open(query string) { h.app.showLine(h.Game().Variation(query)) }

func (h lessonHost) Reveal() { h.app.effects.Reveal = true }

func (h lessonHost) Work(request string, done func(string, bool)) { h.app.search.start(request, done) }

func (h lessonHost) Cancel() { h.app.search.cancel() }
