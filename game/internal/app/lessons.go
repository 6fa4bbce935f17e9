package app

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// lessons is the puzzles' Why panels, and the long search that one has asked for.
type lessons struct {
	host     Host
	byPuzzle map[play.Puzzle]play.Lesson

	request  string
	progress float64
	done     func(reply string)
}

func newLessons(host Host, puzzles []play.Puzzle) lessons {
	l := lessons{host: host, byPuzzle: map[play.Puzzle]play.Lesson{}}
	for _, puzzle := range puzzles {
		if teacher, ok := puzzle.(play.Teacher); ok {
			l.byPuzzle[puzzle] = teacher.Lesson()
		}
	}
	return l
}

func (l *lessons) work(request string, done func(reply string)) {
	l.request = request
	l.progress = 0
	l.done = done
	l.host.Work(request)
}

func (l *lessons) cancel() {
	if l.request != "" {
		l.work("", nil)
	}
}

// Worked is the host's report on a request: its progress and, at 1, the reply.
// A report on a request that was dropped is ignored.
type Worked struct {
	Request  string
	Progress float64
	Reply    string
}

func (w Worked) do(a *App) {
	l := &a.lessons
	if w.Request == "" || w.Request != l.request {
		return
	}
	l.progress = w.Progress
	if w.Progress >= 1 {
		l.request = ""
		l.done(w.Reply)
	}
}

// UseLesson is the use of one of the Why panel's own controls.
type UseLesson struct{ Action, Arg string }

func (u UseLesson) do(a *App) {
	if lesson := a.lessons.byPuzzle[a.game().Puzzle]; lesson != nil {
		lesson.Do(lessonHost{a}, u.Action, u.Arg)
	}
}

// lessonHost implements play.LessonHost.
type lessonHost struct{ app *App }

func (h lessonHost) Game() *play.Game { return h.app.game() }

func (h lessonHost) Open(q play.Query, watch bool) {
	puzzle := h.Game().Puzzle
	setup, err := puzzle.Open(q)
	if err != nil {
		h.Game().Refuse(err, 0)
		return
	}
	game := h.app.gameOf(puzzle, setup)
	game.Follow(play.Line{})
	h.app.goTo(game, words.Phrase{})
	h.app.effects.Reveal = true
	if watch {
		game.Watch()
	}
}

func (h lessonHost) Demonstrate(moves []string, news words.Phrase) {
	if len(moves) > 0 {
		h.Game().Demonstrate(moves, news)
		h.app.effects.Reveal = true
	}
}

func (h lessonHost) Work(request string, done func(reply string)) { h.app.lessons.work(request, done) }

func (h lessonHost) Working() (string, float64) { return h.app.lessons.request, h.app.lessons.progress }

func (h lessonHost) Cancel() { h.app.lessons.cancel() }
