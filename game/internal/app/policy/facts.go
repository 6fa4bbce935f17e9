package policy

import (
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// Facts is the game as a view gets it. It has no way to what the policy
// withholds, so a new panel cannot give that away.
type Facts struct {
	Policy
	Tr    words.Translator
	Setup play.Setup
	*play.History

	Selected                int
	AutoPlaying, CanRestart bool
	Controls                []play.Control

	game *play.Game
}

// Facts gives those of a game.
func (p Policy) Facts(game *play.Game, tr words.Translator) Facts {
	return Facts{
		Policy: p, Tr: tr, Setup: game.Setup, History: &game.History,
		Selected: game.Selected(), AutoPlaying: game.AutoPlaying(), CanRestart: game.CanRestart(), Controls: game.Controls(),
		game: game,
	}
}

// Say speaks one of the mode's own messages.
func (f Facts) Say(key string) string { return f.Tr.Speak(f.Setup.Say(key)) }

// Best is the least cost from the start, which is -1 if it cannot be won.
func (f Facts) Best() (cost int, told bool) {
	switch {
	case !f.Costs:
		return 0, false
	case !f.game.Best().Solvable:
		return -1, true
	}
	return f.game.Best().Cost, true
}

// Slips lists the timeline's moves that were not best.
func (f Facts) Slips() (slips []play.Slip, told bool) {
	if !f.Costs {
		return nil, false
	}
	return f.game.Review(), true
}

// Describe says what one of those cost.
func (f Facts) Describe(slip play.Slip) words.Phrase { return f.game.DescribeSlip(slip) }

// ValueOf is the coach's word on a move. An illegal one has none.
func (f Facts) ValueOf(move string) (value play.Value, told bool) {
	if !f.Coach || move == "" {
		return play.Value{}, false
	}
	return f.game.ValueOf(move)
}

// Mark is what a solved game has earned, or "" where no stars are shown, or none yet.
func (f Facts) Mark() save.Mark {
	if !f.Answers || !f.game.Known() {
		return ""
	}
	return MarkOf(f.game)
}

// MarkOf is what a solved game earns. A replay earns nothing.
func MarkOf(game *play.Game) save.Mark {
	switch {
	case game.Attempt().Replay:
		return ""
	case game.Helped():
		return save.Helped
	case game.Now().Spent == game.Best().Cost:
		return save.Best
	}
	return save.Solved
}

// Scores reports whether a win in an attempt could be the player's.
func (p Policy) Scores(attempt play.Attempt) bool {
	return !attempt.Replay && (attempt.Played || p.ScoresWatching)
}

// StarsAtStake reports whether help would cost this attempt any.
func (f Facts) StarsAtStake() bool {
	return f.Answers && f.StoresWins && !f.Helped() && !f.Attempt().Replay && !f.Solved() && f.game.Best().Solvable
}

// Priced gives a button that shows a move its name and, while that would cost
// stars, its price. The price is drawn by the style sheet and is no part of the name.
func (f Facts) Priced(button markup.Node, name string, costs bool) markup.Node {
	costs = costs && f.StarsAtStake()
	warning := f.Tr.Say("help.costs")
	if f.HelpLasts {
		warning = f.Tr.Say("day.help-costs")
	}
	return button.And("aria-label", name, "data-price", markup.If(costs, f.Tr.Say("help.price")), "title", markup.If(costs, warning))
}
