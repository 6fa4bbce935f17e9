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
	kind   GoalKind
	minute int
}

// GoalKind tells the goals apart.
type GoalKind int

// The kinds of goal, with the text that ReadGoal takes for each.
const (
	SlowFinish    GoalKind = iota // "slow": a finish after minute 2
	AnyFinish                     // "any": every finish
	LongestFinish                 // "longest": the latest that the size allows
	NoFinish                      // "none": for following a run without searching
	ExactFinish                   // a minute, such as "17"
)

// ReadGoal reads "any", "slow", "longest", "none" or a minute such as "17".
// [GoalKind] says what each means.
func ReadGoal(typed string) (Goal, error) {
	word := strings.ToLower(strings.TrimSpace(text.Fold(typed)))
	for _, kind := range [...]GoalKind{SlowFinish, AnyFinish, LongestFinish, NoFinish} {
		if goal := (Goal{kind: kind}); word == goal.String() {
			return goal, nil
		}
	}
	if minute, ok := text.Number(word); ok && minute >= 1 {
		return Goal{ExactFinish, minute}, nil
	}
	return Goal{}, input.RefuseText(solver.BadGoal, typed)
}

// Kind gives the kind of goal.
func (g Goal) Kind() GoalKind { return g.kind }

// Minute gives the minute of an ExactFinish, and 0 for every other kind.
func (g Goal) Minute() int { return g.minute }

// String gives the goal as ReadGoal reads it.
func (g Goal) String() string {
	switch g.kind {
	case SlowFinish:
		return "slow"
	case AnyFinish:
		return "any"
	case LongestFinish:
		return "longest"
	case NoFinish:
		return "none"
	}
	return strconv.Itoa(g.minute)
}
