package sandglass

import (
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Annotate: A minute changes the sand, not the order.
func (mode) Annotate(p solver.Position) words.Phrase {
	table := tableOf(p)
	if table.Minute() == 0 {
		return words.Phrase{}
	}
	return words.Say("sandglass.record.sand", words.List(table.Sand(), ","))
}
