package frogs

import (
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

// Jump is the rule that says whom a frog may jump. The same rows can be won
// under both rules, but not always in as few moves.
type Jump int

const (
	// JumpAny lets a frog jump a frog of either family. New and Read use it.
	JumpAny Jump = iota
	// JumpOther lets a frog jump only a frog of the other family.
	JumpOther
)

// String gives "any" or "other".
func (j Jump) String() string {
	if j == JumpOther {
		return "other"
	}
	return "any"
}

// ReadJump reads what String gives, in either case.
func ReadJump(typed string) (Jump, error) {
	name := strings.TrimSpace(text.Fold(typed))
	for _, jump := range [...]Jump{JumpAny, JumpOther} {
		if strings.EqualFold(name, jump.String()) {
			return jump, nil
		}
	}
	return JumpAny, input.RefuseText(solver.BadJump, name)
}

// Jump gives the row's rule.
func (r Row) Jump() Jump { return r.jump }

// WithJump gives the same stones under a rule, which every row played from it keeps.
func (r Row) WithJump(jump Jump) Row {
	if jump == r.jump {
		return r
	}
	return start(r.stones, jump)
}
