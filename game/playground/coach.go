package playground

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// report tells how the game has ended or, while it goes on, the given news.
// Only the coach may reveal that a position is lost before it is stuck.
func (a *App) report(news words.Phrase) {
	game := a.game
	switch {
	case game.Solved():
		a.tell(a.congratulations())
	case game.Over(game.At()):
		a.explainLoss(words.Say(a.puzzleName() + ".stuck"))
	case a.coach && game.Lost():
		a.explainLoss(words.Say("news.lost"))
	default:
		a.tell(news)
	}
	a.reviewing = game.Over(game.Len()) && game.Len() > 0 && (a.reviewing || game.At() == game.Len())
}

// amount is a cost with the puzzle's own unit.
func (a *App) amount(cost int) words.Phrase { return words.Say(a.puzzleName()+".amount", cost) }

func (a *App) congratulations() words.Phrase {
	spent, par := a.game.Now().Spent, a.game.Par().Cost
	var finish words.Phrase
	switch {
	case a.game.At() == 0:
		return words.Say("news.nothing-to-do")
	case a.ticked():
		finish = a.lastMove()
	}
	if spent == par {
		return finish.Then(words.Say("news.optimal", a.amount(spent)))
	}
	return finish.Then(words.Say("news.solved", a.amount(spent), spent-par, par))
}

func (a *App) explainLoss(opening words.Phrase) {
	game := a.game
	if !game.Par().Solvable {
		opening = words.Say("news.impossible")
	}
	obstacle, pieces := game.Puzzle.Obstacle(game.Now().Position)
	a.tell(opening.Then(obstacle))
	a.blamed, a.offersRescue = pieces, game.Par().Solvable
}

func (a *App) hint() {
	game := a.game
	game.Pause()
	if game.Solved() {
		a.report(words.Phrase{})
		return
	}
	game.Help()
	if game.Lost() {
		a.explainLoss(words.Say("news.lost"))
		return
	}
	verdict, position := game.Verdict(), game.Now().Position
	_, cost, _ := position.Play(verdict.Move)
	advice, pieces := game.Puzzle.Advise(position, verdict.Move, verdict.Cost-cost)
	a.tell(advice)
	game.Picked, a.hinted, a.hintsClock = 0, pieces, verdict.Move == game.Setup.Clock
}

func (a *App) toggleCoach() {
	a.coach = !a.coach
	if !a.coach {
		a.report(words.Say("coach.off"))
		return
	}
	if !a.game.Solved() {
		a.game.Help()
	}
	a.report(words.Say("coach.on"))
}

// rescue goes back to the last position that can be won.
func (a *App) rescue() {
	game := a.game
	last := game.LastWinnable()
	if last < 0 || last == game.At() {
		return
	}
	back := game.At() - last
	game.Help()
	game.Seek(last)
	a.report(words.Say("news.rescued", back))
	a.effects.Focus = a.focusedPiece()
}

// showSlip goes to just before a move of the review and marks a better one.
func (a *App) showSlip(number int) {
	for _, slip := range a.game.Review() {
		if slip.Number == number {
			a.game.Seek(number - 1)
			a.hint()
			a.news, a.effects.Reveal = a.describeSlip(slip).Then(words.Say("review.better", a.news)), true
		}
	}
}

func (a *App) describeSlip(slip play.Slip) words.Phrase {
	move := words.Say(a.puzzleName()+".move", a.game.Step(slip.Number).Move)
	if a.game.Step(slip.Number).Move == a.game.Setup.Clock {
		move = words.Say("review.clock")
	}
	if slip.Loses {
		return words.Say("review.loses", slip.Number, move)
	}
	return words.Say("review.extra", slip.Number, move, slip.Extra)
}
