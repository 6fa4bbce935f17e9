package app

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// notices is what the page is telling the player. Each has its own lifetime.
type notices struct {
	// status lasts until the next. repeats counts them, so that the same words
	// are announced again.
	status  words.Phrase
	repeats int
	// marks last while the position does.
	marks marks
	// reviewing keeps a finished game's review up while it is stepped through.
	reviewing bool
	// card is a win's. It lasts while the position does, or until it is closed.
	card bool

	// linkFault lasts until it is dismissed or another game shows, and
	// typedFault also until play goes on.
	linkFault, typedFault words.Phrase
	// typed is the position last sent from the text field.
	typed string
	// drawingFault says, until dismissed, that the scene cannot be drawn.
	drawingFault bool
}

// marks is what a hint, a loss or a refusal points at.
type marks struct {
	hinted, blamed []int
	hintedControl  string
	offersRescue   bool
	offersRemedy   bool
}

// candour is how much of what the solver knows may be told.
type candour int

const (
	// noAnswers tells only what the board itself shows.
	noAnswers candour = iota
	// whatShows also sets a finished game against the best.
	whatShows
	// everything also tells that a position is lost before that can be seen.
	everything
)

func (n *notices) say(status words.Phrase) {
	n.status = status
	n.repeats++
}

// note follows one of the game's events.
func (n *notices) note(event play.Event, game *play.Game, candid candour) {
	n.typedFault = words.Phrase{}
	switch event.Kind {
	case play.Played:
		n.reviewing = false
		n.report(game, candid, event.Text.Then(prompt(game)))
	case play.Travelled, play.Stopped, play.Ended:
		n.report(game, candid, event.Text)
	case play.Advised:
		n.report(game, everything, event.Text)
		n.marks.hinted = event.Pieces
		n.marks.hintedControl = event.Control
	case play.Started:
		n.reviewing = false
		n.card = false
		n.marks = marks{}
		n.say(event.Text)
	case play.Selected:
		n.say(event.Text)
	case play.Refused:
		if game.Solved() && !game.Moving() {
			event.Text = result(game, candid).Then(event.Text)
		}
		n.marks.offersRemedy = true
		n.say(event.Text)
	}
}

// welcome begins afresh for a game that has just been put on the stage.
func (n *notices) welcome(game *play.Game, candid candour, opening words.Phrase) {
	n.linkFault = words.Phrase{}
	n.typedFault = words.Phrase{}
	n.reviewing = false
	news := game.Whereabouts()
	if game.At() == 0 {
		news = prompt(game)
	}
	if candid == whatShows && game.At() == 0 && !game.Best().Solvable {
		candid = everything // nobody should try what cannot be done
	}
	n.report(game, candid, opening.Then(news))
}

// report tells how the game has ended or, while it goes on, the given news. An
// ending waits for its animation.
func (n *notices) report(game *play.Game, candid candour, news words.Phrase) {
	n.marks = marks{}
	over := game.Over(game.At())
	switch {
	case over && game.Moving() && (game.Solved() || candid < everything):
		n.say(news)
	case game.Solved():
		n.say(result(game, candid))
	case over:
		n.explainLoss(game, candid, words.Say(game.Name()+".stuck"))
	case candid == everything && game.Lost():
		n.explainLoss(game, candid, words.Say("news.lost"))
	default:
		n.say(news)
	}
	n.card = game.Solved() && game.At() > 0 && !game.Moving()
	atTheEnd := game.At() == game.Len() && !game.Moving()
	n.reviewing = candid > noAnswers && game.Len() > 0 && game.Over(game.Len()) && (n.reviewing || atTheEnd)
}

func (n *notices) explainLoss(game *play.Game, candid candour, opening words.Phrase) {
	if candid > noAnswers && !game.Best().Solvable {
		opening = words.Say("news.impossible")
	}
	var why play.Remark
	if loser, ok := game.Puzzle.(play.Loser); ok {
		why = loser.ExplainLoss(game.Now().Position)
	}
	n.say(opening.Then(why.Text))
	n.marks = marks{blamed: why.Pieces, offersRescue: candid > noAnswers && game.Best().Solvable}
}

// alert is all that has gone wrong.
func (n *notices) alert() words.Phrase {
	alert := n.linkFault.Then(n.typedFault)
	if n.drawingFault {
		return words.Say("alert.no-webgl").Then(alert)
	}
	return alert
}

// prompt is the rule that matters next.
func prompt(game *play.Game) words.Phrase {
	prompter, ok := game.Puzzle.(play.Prompter)
	switch {
	case game.Over(game.At()):
		return words.Phrase{}
	case ok:
		return prompter.Prompt(game.Now().Position)
	case game.At() == 0:
		return words.Say(game.Name() + ".intro")
	}
	return words.Phrase{}
}

// amount is a cost with the puzzle's own unit.
func amount(game *play.Game, cost int) words.Phrase { return words.Say(game.Name()+".amount", cost) }

// result sets a solved game beside the best.
func result(game *play.Game, candid candour) words.Phrase {
	if game.At() == 0 {
		return words.Say("news.nothing-to-do")
	}
	finish, _ := game.FreeMove()
	spent, best := game.Now().Spent, game.Best().Cost
	if candid == noAnswers {
		return finish.Then(words.Say("news.done", amount(game, spent)))
	}
	if spent == best {
		return finish.Then(words.Say("news.best", amount(game, spent)))
	}
	return finish.Then(words.Say("news.solved", amount(game, spent), spent-best, best))
}

// Dismiss puts the alert away.
type Dismiss struct{}

func (Dismiss) do(a *App) {
	a.notices.linkFault = words.Phrase{}
	a.notices.typedFault = words.Phrase{}
	a.notices.drawingFault = false
	a.focusPiece()
}
