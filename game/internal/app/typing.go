package app

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Type loads a position, a game or a list of moves as someone typed it.
type Type string

func (text Type) do(a *App) {
	game := a.game()
	reader, ok := game.Puzzle.(play.Reader)
	if !ok {
		return
	}
	a.notices.typed = string(text)
	typed, err := game.ReadTyped(reader, string(text))
	switch {
	case err != nil:
		a.notices.typedFault = words.Explain(err)
		return
	case len(typed.Moves) > 0:
		a.replay(typed)
		if judgement := a.judgement(); judgement.Key != "" {
			a.notices.say(judgement)
		}
	case typed.Setup.Query == game.Setup.Query && game.CanRestart():
		game.Restart() // whoever types the start that they are playing wants to see it
		game.Land()
		a.dispatch()
		a.effects.Reveal = true
	default:
		a.open(typed.Setup, words.Phrase{})
	}
	a.notices.preface(typed.News)
}

// replay goes to the end of a typed game, as a link to it would.
func (a *App) replay(typed play.Typed) {
	game := a.gameOf(a.game().Puzzle, typed.Setup)
	game.Follow(play.Line{Moves: typed.Moves, At: len(typed.Moves)})
	a.goTo(game, words.Phrase{})
	a.effects.Reveal = true
	if course := a.lessons.course; course != nil && !course.Suits() {
		a.lessons.course = nil
	}
}

// judgement sets a pasted game that has not ended against best play. One that
// has ended gets the usual result and review.
func (a *App) judgement() words.Phrase {
	game := a.game()
	if a.candour() == noAnswers || game.Over(game.At()) {
		return words.Phrase{}
	}
	game.Help()
	if !game.Best().Solvable {
		return words.Say("news.impossible")
	}
	left := words.Say("input.left", amount(game, game.Verdict().Cost))
	slips := game.Review()
	if len(slips) == 0 {
		return words.Say("review.perfect").Then(left)
	}
	a.notices.reviewing = true
	if game.Lost() {
		return game.DescribeSlip(slips[len(slips)-1])
	}
	return words.Say("review.slips", len(slips)).Then(left)
}

// preface says how a text was read, before the status that it led to.
func (n *notices) preface(news words.Phrase) { n.status = news.Then(n.status) }
