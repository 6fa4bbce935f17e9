package app

import "hopdropflip/game/internal/play"

// isHelp decides what makes an attempt one "with help". The message
// "levels.help" tells the player the same.
func isHelp(event play.Event, answersShowing bool) bool {
	switch event.Kind {
	case play.Advised: // a hint, the coach switched on, or the way back from a loss
		return true
	case play.Started:
		return event.By == play.BySolver
	case play.Played:
		return event.By == play.ByLink || answersShowing
	}
	return false
}

// answersShowing reports whether the page gives the answer away unasked.
func (a *App) answersShowing() bool {
	_, hasLesson := a.game().Puzzle.(play.Teacher)
	return a.settings.coach || hasLesson && a.settings.unfolded[whyPanel] && !a.address.embedded
}
