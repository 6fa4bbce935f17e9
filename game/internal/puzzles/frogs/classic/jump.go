package classic

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// sayUnderRule takes a message that has a twin "KEY.other" for the other rule.
func sayUnderRule(p solver.Position, key string) words.Phrase {
	if rows.JumpsOnlyRivals(p) {
		key += ".other"
	}
	return words.Say(key)
}

func readJump(q play.Query) (frogs.Jump, error) {
	if typed, given := q["jump"]; given {
		return frogs.ReadJump(typed)
	}
	return frogs.JumpAny, nil
}

// keepingRule adds a setup's rule to the query for another start.
func keepingRule(setup play.Setup, q play.Query) play.Query {
	if rows.JumpsOnlyRivals(setup.Start) {
		q["jump"] = frogs.JumpOther.String()
	}
	return q
}
