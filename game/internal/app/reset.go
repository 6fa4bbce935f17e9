package app

import "hopdropflip/game/internal/words"

// beforeReset is what Reset took away. It is held until the next move.
type beforeReset struct {
	restore []func()
	session session
}

type (
	// Reset removes every mark and every game, as for the next pupil at a
	// shared computer. The settings stay.
	Reset struct{}
	// UndoReset brings them back.
	UndoReset struct{}
)

func (Reset) do(a *App) {
	puzzle, before := a.game().Puzzle, &beforeReset{session: a.session}
	for _, each := range a.session.puzzles {
		var levels []string
		for _, level := range levelsOf(each) {
			levels = append(levels, level.Name)
		}
		before.restore = append(before.restore, a.progress.games(each).Erase(levels))
	}
	a.session.open = nil
	a.settings.coach = false
	a.search.cancel()
	a.lessons = newLessons(a.session.puzzles)
	a.show(a.resume(puzzle), words.Say("news.reset"))
	a.progress.beforeReset = before
}

func (UndoReset) do(a *App) {
	before := a.progress.beforeReset
	if before == nil {
		return
	}
	for _, restore := range before.restore {
		restore()
	}
	a.progress.beforeReset = nil
	a.session.open = before.session.open
	a.show(before.session.game, words.Say("news.unreset"))
}
