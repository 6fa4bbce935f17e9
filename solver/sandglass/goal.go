package sandglass

import (
	"strconv"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

// Goal says which finish counts. Goals can be compared with ==. The zero Goal
// is "slow".
type Goal struct {
	code int // a minute from 1, or one of the constants below
}

const (
	slowFinish = -iota
	anyFinish
	longestFinish
	noFinish
)

// ReadGoal reads "any" (every finish counts), "slow" (one after minute 2),
// "longest" (the latest that the size allows), a minute such as "17", or "none"
// (no finish counts: for following a run without searching).
func ReadGoal(typed string) (Goal, error) {
	word := strings.ToLower(strings.TrimSpace(text.Fold(typed)))
	for code := noFinish; code <= slowFinish; code++ {
		if goal := (Goal{code}); word == goal.String() {
			return goal, nil
		}
	}
	if minute, ok := text.Number(word); ok && minute >= 1 {
		return Goal{minute}, nil
	}
	return Goal{}, input.RefuseText(solver.BadGoal, typed)
}

// String gives the goal as ReadGoal reads it.
func (g Goal) String() string {
	switch g.code {
	case slowFinish:
		return "slow"
	case anyFinish:
		return "any"
	case longestFinish:
		return "longest"
	case noFinish:
		return "none"
	}
	return strconv.Itoa(g.code)
}
