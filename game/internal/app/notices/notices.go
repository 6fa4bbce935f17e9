// Package notices is what the page is telling the player: the status and what it
// points at, faults, a win's card and the review. Each has its own lifetime.
package notices

import (
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Notices follow from a game's events. The zero Notices say nothing.
type Notices struct {
	// status lasts until the next. repeats counts them, so that the same words
	// are announced again. invites says that it only asks for a first move.
	status  words.Phrase
	repeats int
	invites bool
	// unjudged says that the status is about a pasted game whose verdicts were not known.
	unjudged bool
	// marks last while the position does.
	marks Marks
	// reviewing keeps a finished game's review up while it is stepped through.
	reviewing bool
	// card is a win's. It lasts while the position does.
	card bool

	// linkFault lasts until it is dismissed or another game shows, and
	// typedFault also until play goes on.
	linkFault, typedFault words.Phrase
	// drawingFault says, until dismissed, that the scene cannot be drawn.
	drawingFault bool
}

// Marks is what a hint, a loss or a refusal points at.
type Marks struct {
	Hinted, Blamed []int
	HintedControl  string
	offersRescue   bool
	offersRemedy   bool
}

// Marks gives those that are up.
func (n *Notices) Marks() Marks { return n.marks }

// Reviewing reports whether the review is up.
func (n *Notices) Reviewing() bool { return n.reviewing }

// HasCard reports whether a win's card is.
func (n *Notices) HasCard() bool { return n.card }

// Say puts news that is not of the game in the status's place, and in the card's.
func (n *Notices) Say(news words.Phrase) {
	n.card = false
	n.say(news)
}

func (n *Notices) say(status words.Phrase) {
	n.status = status
	n.repeats++
	n.invites = false
	n.unjudged = false
}

// Preface says how a text was read, before the status that it led to.
func (n *Notices) Preface(news words.Phrase) {
	n.status = news.Then(n.status)
	n.invites = n.invites && news.Key == ""
}

// Note follows one of the game's events.
func (n *Notices) Note(event play.Event, game *play.Game, allowed policy.Policy) {
	n.typedFault = words.Phrase{}
	switch event.Kind {
	case play.Played:
		n.reviewing = false
		n.Report(game, allowed, event.Text.Then(prompt(game)))
	case play.Travelled, play.Stopped, play.Ended:
		n.Report(game, allowed, event.Text)
	case play.Advised:
		n.advise(event.Remark, game, allowed)
	case play.Started:
		n.reviewing = false
		n.card = false
		n.marks = Marks{}
		n.say(event.Text)
	case play.Selected, play.Awaiting:
		n.say(event.Text)
	case play.Refused:
		if game.Solved() && !game.Moving() {
			event.Text = result(game, allowed).Then(event.Text)
		}
		n.marks.offersRemedy = true
		n.say(event.Text)
	}
}

// told is as much of a remark as may be.
func told(remark play.Remark, allowed policy.Policy) words.Phrase {
	if allowed.Costs {
		return remark.Text.Then(remark.Left)
	}
	return remark.Text
}

// advise tells a hint, or else of the loss that leaves nothing to hint at.
func (n *Notices) advise(advice play.Remark, game *play.Game, allowed policy.Policy) {
	text := told(advice, allowed)
	allowed.Coach = true
	n.Report(game, allowed, text)
	if game.Lost() && text.Key != "" {
		n.say(text)
		n.marks.Blamed = nil
	}
	n.marks.Hinted = advice.Pieces
	n.marks.HintedControl = advice.Control
}

// Welcome begins afresh for a game that has just been put on the stage.
func (n *Notices) Welcome(game *play.Game, allowed policy.Policy, opening words.Phrase) {
	n.linkFault = words.Phrase{}
	n.typedFault = words.Phrase{}
	n.reviewing = false
	if game.At() > 0 {
		n.Report(game, allowed, opening.Then(game.Whereabouts()))
		return
	}
	// Nobody should try what cannot be done.
	impossible := allowed.Answers && !game.Best().Solvable
	allowed.Coach = allowed.Coach || impossible
	first := prompt(game)
	if level := game.Setup.Level(); level.Tip != nil && (allowed.Costs || !level.Explore) {
		first = level.Tip()
	}
	n.Report(game, allowed, opening.Then(first))
	n.invites = opening.Key == "" && !impossible && !game.Over(0)
}

// Report tells how the game has ended or, while it goes on, the given news. An
// ending waits for its animation.
func (n *Notices) Report(game *play.Game, allowed policy.Policy, news words.Phrase) {
	n.marks = Marks{}
	over := game.Over(game.At())
	switch {
	case over && game.Moving() && (game.Solved() || !allowed.Coach):
		n.say(news)
	case game.Solved():
		n.say(result(game, allowed))
	case over:
		n.explainLoss(game, allowed, game.Setup.Say("stuck"))
	case allowed.Coach && game.Lost():
		n.explainLoss(game, allowed, words.Say("news.lost"))
	default:
		n.say(news)
	}
	n.card = game.Solved() && game.At() > 0 && !game.Moving()
	atTheEnd := game.At() == game.Len() && !game.Moving()
	n.reviewing = allowed.Costs && game.Len() > 0 && game.Over(game.Len()) && (n.reviewing || atTheEnd)
}

func (n *Notices) explainLoss(game *play.Game, allowed policy.Policy, opening words.Phrase) {
	if allowed.Answers && !game.Best().Solvable {
		opening = words.Say("news.impossible")
	}
	var why play.Remark
	if explain := game.Setup.Mode.ExplainLoss; explain != nil {
		why = explain(game.Now().Position)
	}
	n.say(opening.Then(told(why, allowed)))
	n.marks = Marks{Blamed: why.Pieces, offersRescue: allowed.Answers && game.Best().Solvable}
}

// Judge sets a pasted game that has not ended against best play. One that has
// ended gets the usual result and review.
func (n *Notices) Judge(game *play.Game, allowed policy.Policy) {
	n.unjudged = !game.Known()
	if !allowed.Costs || game.Over(game.At()) {
		return
	}
	left := words.Say("input.left", game.Setup.Say("amount", game.Verdict().Cost))
	slips := game.Review()
	n.reviewing = len(slips) > 0
	switch {
	case !game.Best().Solvable:
		n.say(words.Say("news.impossible"))
	case len(slips) == 0:
		n.say(words.Say("review.perfect").Then(left))
	case game.Lost():
		n.say(game.DescribeSlip(slips[len(slips)-1]))
	default:
		n.say(words.Say("review.slips", len(slips)).Then(left))
	}
}

// Reconsider tells what could not be told before the game's verdicts were known.
func (n *Notices) Reconsider(game *play.Game, allowed policy.Policy) {
	allowed.Coach = allowed.Coach || allowed.Answers && !game.Best().Solvable
	switch {
	case game.Over(game.At()), allowed.Coach && game.Lost():
		n.Report(game, allowed, n.status)
	case n.unjudged:
		n.Judge(game, allowed)
	}
}

// prompt is the rule that matters next.
func prompt(game *play.Game) words.Phrase {
	switch own := game.Setup.Mode.Prompt; {
	case game.Over(game.At()):
		return words.Phrase{}
	case own != nil:
		return own(game.Now().Position)
	case game.At() == 0:
		return game.Setup.Say("intro")
	}
	return words.Phrase{}
}

// result sets a solved game beside the best.
func result(game *play.Game, allowed policy.Policy) words.Phrase {
	if game.At() == 0 {
		return words.Say("news.nothing-to-do")
	}
	finish, _ := game.FreeMove()
	spent, best := game.Now().Spent, game.Best().Cost
	amount := game.Setup.Say("amount", spent)
	switch {
	case !allowed.Costs:
		return finish.Then(words.Say("news.done", amount))
	case spent == best:
		return finish.Then(words.Say("news.best", amount))
	}
	return finish.Then(words.Say("news.solved", amount, spent-best, best))
}
