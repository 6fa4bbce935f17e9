package app

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// These actions are played in the game that is showing.
type (
	// Press is a press on the piece with that number.
	Press int
	// UseControl is a press on the puzzle's own control of that name.
	UseControl string
	// Deselect lets the selected piece go.
	Deselect struct{}

	// Undo takes back a move or a restart.
	Undo struct{}
	// Redo makes it again.
	Redo struct{}
	// Restart begins a new attempt.
	Restart struct{}
	// Step goes that many moves along the timeline.
	Step int
	// Seek goes to the position after that many moves.
	Seek int

	// ToggleWatch starts or pauses auto-play.
	ToggleWatch struct{}
	// Hide says that the page can no longer be seen.
	Hide struct{}

	// Hint asks for a best move.
	Hint struct{}
	// ToggleCoach shows or hides every move's value.
	ToggleCoach struct{}
	// Rescue goes back to the last position that can be won.
	Rescue struct{}
	// ShowSlip goes to the review's move with that number.
	ShowSlip int
	// ShowReview goes to the list of slips.
	ShowReview struct{}
	// CloseCard takes a win's card off the scene.
	CloseCard struct{}
)

func (piece Press) do(a *App) {
	game := a.game()
	if !a.stage.has(int(piece)) {
		return
	}
	a.stage.focused = int(piece)
	if a.pointing() {
		a.answer(func(course *learn.Course, context learn.Context) { course.Pick(context, int(piece)) })
		return
	}
	intent := game.Puzzle.Press(game.Now().Position, game.Selected(), int(piece))
	if a.bare() {
		intent = play.Refuse(words.Say("learn.board-waits"))
	}
	game.Do(intent, int(piece))
}

func controlsOf(game *play.Game) []play.Control {
	if controller, ok := game.Puzzle.(play.Controller); ok {
		return controller.Controls(game.Now().Position, game.Selected())
	}
	return nil
}

func (name UseControl) do(a *App) {
	game := a.game()
	for _, control := range controlsOf(game) {
		if control.Name != string(name) || a.bare() {
			continue
		}
		game.Do(game.Puzzle.(play.Controller).Use(game.Now().Position, control.Name), 0)
		if control.Remedy {
			a.focusPiece() // its button goes
		}
	}
}

func (Deselect) do(a *App) { Press(a.game().Selected()).do(a) }

func (Undo) do(a *App) { a.game().Undo() }
func (Redo) do(a *App) { a.game().Redo() }

func (Restart) do(a *App) {
	if a.notices.card {
		a.focusPiece() // the button that was pressed may go with the card
	}
	a.game().Restart()
}

func (moves Step) do(a *App) { a.game().Seek(a.game().At() + int(moves)) }
func (moves Seek) do(a *App) { a.game().Seek(int(moves)) }

func (ToggleWatch) do(a *App) {
	if game := a.game(); game.AutoPlaying() {
		game.Freeze()
	} else {
		game.Watch()
	}
}

func (Hide) do(a *App) {
	if a.game().AutoPlaying() {
		a.game().Pause()
	}
}

func (Hint) do(a *App) { a.game().Hint() }

func (ToggleCoach) do(a *App) {
	a.settings.coach = !a.settings.coach
	if a.settings.coach {
		a.game().Advise(words.Say("coach.on"))
	} else {
		a.notices.report(a.game(), a.candour(), words.Say("coach.off"))
	}
}

func (Rescue) do(a *App) {
	a.game().Rescue()
	a.focusPiece()
}

// An embedded game has no room for the list, so it goes to the first slip.
func (ShowReview) do(a *App) {
	if slips := a.game().Review(); a.address.embedded && len(slips) > 0 {
		ShowSlip(slips[0].Number).do(a)
		a.focusPiece()
	} else if a.notices.reviewing {
		a.effects.Focus = "#review"
	}
}

func (CloseCard) do(a *App) {
	a.notices.card = false
	a.focusPiece()
}

func (number ShowSlip) do(a *App) {
	a.game().ShowSlip(int(number))
	a.effects.Reveal = true
}
