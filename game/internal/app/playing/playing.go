// Package playing turns what the player does on the page into play in their
// game, and shows its score and its buttons.
package playing

import (
	"hopdropflip/game/internal/app/board"
	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/app/guide"
	"hopdropflip/game/internal/app/lessons"
	"hopdropflip/game/internal/app/notices"
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/app/session"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/stage"
	"hopdropflip/game/internal/words"
)

// Player has no state of its own.
type Player struct {
	Session *session.Session
	Board   *board.Board
	Guide   *guide.Guide
	Lessons *lessons.Lessons
	Notices *notices.Notices
	Effects *effects.Effects
	Policy  func() policy.Policy
}

func (p Player) game() *play.Game { return p.Session.Game() }

// reaches reports whether a piece on the stage is one of the player's game.
func (p Player) reaches(piece int) bool { return p.Guide.Game() == nil && p.Board.Has(piece) }

// Choosing reports whether the player can be weighing a move.
func (p Player) Choosing() bool {
	return p.Guide.Game() == nil && !p.game().AutoPlaying() && !p.game().Solved() && !p.Lessons.Pointing()
}

// NoteHelp must follow every change. Hint and Watch tell the attempt themselves;
// this does so for the moves that the page shows unasked.
func (p Player) NoteHelp() {
	coached := p.Policy().Coach && p.Choosing() && p.game().Known() && !p.game().Lost()
	if coached || p.Lessons.Helps() {
		p.game().Help()
	}
}

// Press is a press on the piece with that number.
func (p Player) Press(piece int) {
	if !p.reaches(piece) {
		return
	}
	p.Board.Focus(piece)
	switch game := p.game(); {
	case p.Lessons.Pointing():
		p.Lessons.Pick(piece)
	case p.Lessons.HidesForecast():
		game.Do(play.Refuse(words.Say("learn.board-waits")), piece)
	default:
		game.Do(game.Setup.Mode.Press(game.Now().Position, game.Selected(), piece), piece)
	}
}

// Deselect lets the selected piece go.
func (p Player) Deselect() { p.Press(p.game().Selected()) }

// Use is a press on the mode's own control of that name.
func (p Player) Use(name string) {
	for _, control := range p.game().Controls() {
		if control.Name == name && !p.Lessons.HidesForecast() {
			p.game().Use(name)
		}
	}
}

// grip has no piece if that one cannot be dragged.
func (p Player) grip(piece int, pull paint.Point) stage.Grip {
	game := p.game()
	if !p.reaches(piece) || p.Lessons.HoldsBoard() || !game.Setup.Mode.Pieces(game.Now().Position)[piece-1].Draggable {
		return stage.Grip{}
	}
	return p.Board.Grip(piece, pull)
}

// Drag says that a piece has been pulled that far from its spot. Piece 0 puts it back.
func (p Player) Drag(piece int, pull paint.Point) {
	if begun := p.Board.Hold(p.grip(piece, pull)); begun {
		p.game().Pause()
		p.game().Land()
	}
}

// Drop lets it go there.
func (p Player) Drop(piece int, pull paint.Point) {
	game, grip := p.game(), p.grip(piece, pull)
	if grip.Piece == 0 {
		p.Board.Hold(grip)
		return
	}
	switch target, slipped := p.Board.Release(grip); {
	case slipped:
		p.Press(piece)
	case target != 0 && target != piece:
		p.Board.Focus(piece)
		game.Drop(game.Setup.Mode.Drop(game.Now().Position, piece, target), grip)
	}
}

// Hint points at a best move or, once the game is won, at the first that was better.
func (p Player) Hint() {
	if p.game().Solved() {
		if slips, _ := p.Policy().Facts(p.game(), nil).Slips(); len(slips) > 0 {
			p.ShowSlip(slips[0].Number)
			return
		}
	}
	p.game().Hint()
}

// ToggleWatch starts or pauses auto-play. The player's own run can always be paused.
func (p Player) ToggleWatch() {
	if game := p.game(); game.AutoPlaying() {
		game.Pause()
	} else if p.Policy().Answers {
		game.Watch()
	}
}

// Pause stops auto-play.
func (p Player) Pause() { p.game().Pause() }

// TellOfCoach says that it has been switched.
func (p Player) TellOfCoach() {
	news := words.Say("coach.off")
	if p.Policy().Coach {
		news = words.Say("coach.on")
	}
	p.Notices.Report(p.game(), p.Policy(), news)
}

// ShowReview goes to the list of slips.
func (p Player) ShowReview() {
	if p.Policy().WholePage && p.Notices.Reviewing() {
		p.Effects.Focus = "#review"
	}
}

// ShowSlip goes to the review's move with that number.
func (p Player) ShowSlip(number int) {
	p.game().ShowSlip(number)
	p.Effects.Reveal = true
}

// Dismiss puts the alert away.
func (p Player) Dismiss() {
	p.Notices.Dismiss()
	p.Board.TakeFocus()
}

// OpenGuide opens the how-to-play, at its first step.
func (p Player) OpenGuide() {
	p.game().Pause()
	p.game().Land()
	p.Effects.Dialog = "help"
	p.Guide.Open(p.game())
	if p.Guide.Game() != nil {
		p.Effects.Focus = "#guide-next"
		p.Effects.Reveal = true
	}
}
