package sandglass

import (
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Annotate implements play.Annotator. A minute changes the sand, not the order.
func (Puzzle) Annotate(p solver.Position) words.Phrase {
	table := tableOf(p)
	if table.Minute() == 0 {
		return words.Phrase{}
	}
	return words.Say("sandglass.record.sand", words.List(table.Sand(), ","))
}
