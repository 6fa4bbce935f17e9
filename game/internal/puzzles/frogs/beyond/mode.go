// Package beyond is the frogs under chosen rules: longer jumps, going back, any
// goal, and stones in two dimensions.
package beyond

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs/board"
)

// Name is the mode's.
const Name = "beyond"

func selectors() []string { return []string{"reach", "back", "goal", "board"} }

// Mode lists its parts.
func Mode() *play.Mode {
	kept := &tables{}
	return &play.Mode{
		Name:       Name,
		Parameters: append(selectors(), "left", "right", "gaps", "row", "jump"),
		SelectedBy: selectors(),
		Open:       kept.open,
		Pieces:     pieces,
		Press:      press,
		Narrate:    narrate,
		Scene:      newScene,

		Adjust: adjust,
		Read:   readTyped,
		Deals:  &play.Deals{Sizes: sizes(), Deck: kept.deck, PlainPlan: plainPlan},

		ReadMove: func(p solver.Position, item string) (string, error) { return boardOf(p).ReadMove(item) },
		Drop:     drop,

		Preview:     preview,
		GoalPicture: goalPicture,
		HowToPlay:   howToPlay,
		NameMove:    nameMove,

		Advise:      advise,
		Stuck:       isStuck,
		ExplainLoss: explainLoss,

		Seconds: seconds,
		Cues:    cues,
	}
}

func boardOf(p solver.Position) board.Board { return p.(board.Board) }
