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
	course := a.lessons.course
	return a.coaching() || course != nil && course.Helps(a.lessonContext())
}

func (a *App) coaching() bool { return a.settings.coach && !a.address.hideAnswers }

// candour is how much the notices may tell.
func (a *App) candour() candour {
	switch {
	case a.address.hideAnswers:
		return noAnswers
	case a.settings.coach:
		return everything
	}
	return whatShows
}

// withheld reports whether an action asks for an answer while those are hidden.
func (a *App) withheld(action Action) bool {
	switch action.(type) {
	case Hint, ToggleCoach, Rescue, ShowSlip, ShowReview:
		return a.address.hideAnswers
	case ToggleWatch: // the player's own run can still be paused
		return a.address.hideAnswers && !a.game().AutoPlaying()
	}
	return false
}
