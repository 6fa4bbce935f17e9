// Package rows reads a row of frogs and its text, for the modes and their lessons.
package rows

import (
	"fmt"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/scene"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// What a stone holds, as a position's text has it.
const (
	Green = 'L'
	Red   = 'R'
	Free  = '_'
)

// FamilyOf is the scene's name for a frog of the text.
func FamilyOf(frog byte) scene.Family {
	if frog == Red {
		return scene.Red
	}
	return scene.Green
}

// Forward is 1 for a frog that goes to higher stones, and -1 for the others.
func Forward(frog byte) int {
	if frog == Red {
		return -1
	}
	return 1
}

// Size counts the green frogs, which start on the left, the red ones and the gaps.
type Size struct{ Left, Right, Gaps int }

// SizeOf counts those of a row.
func SizeOf(row string) Size {
	return Size{strings.Count(row, "L"), strings.Count(row, "R"), strings.Count(row, "_")}
}

// UsualRow has the families apart, with the gaps between them.
func (s Size) UsualRow() string {
	return strings.Repeat("L", s.Left) + strings.Repeat("_", s.Gaps) + strings.Repeat("R", s.Right)
}

// GoalRow is that with the families exchanged.
func (s Size) GoalRow() string {
	return strings.Repeat("R", s.Right) + strings.Repeat("_", s.Gaps) + strings.Repeat("L", s.Left)
}

// Query gives the link parameters of the usual row.
func (s Size) Query() string { return fmt.Sprintf("left=%d&right=%d&gaps=%d", s.Left, s.Right, s.Gaps) }

// IsUsual reports whether a row is the usual one of its size.
func IsUsual(row string) bool { return row == SizeOf(row).UsualRow() }

// JumpsOnlyRivals reports whether a frog may not jump its own family.
func JumpsOnlyRivals(p solver.Position) bool { return p.(frogs.Row).Jump() == frogs.JumpOther }

// Hop is a frog's way from one stone to another. Stones count from 1.
type Hop struct {
	From, To int
	Family   byte
}

// HopFrom gives the move of the frog on a stone, if there is one that can move.
func HopFrom(p solver.Position, stone int) (Hop, bool) {
	to, ok := p.(frogs.Row).Landing(stone)
	if !ok {
		return Hop{}, false
	}
	return Hop{stone, to, p.String()[stone-1]}, true
}

// HopOf takes a legal move.
func HopOf(p solver.Position, move string) Hop {
	h, _ := HopFrom(p, play.MustNumber(move))
	return h
}

// Jumps tells a jump from a step.
func (h Hop) Jumps() bool { return h.To-h.From == 2 || h.From-h.To == 2 }

// Over is the stone that a jump passes, or 0.
func (h Hop) Over() int {
	if !h.Jumps() {
		return 0
	}
	return (h.From + h.To) / 2
}

// After plays a legal move.
func After(p solver.Position, move string) solver.Position {
	next, _, _ := p.Play(move)
	return next
}

// DistanceLeft adds up the stones that the frogs have yet to travel.
func DistanceLeft(row string) int {
	goal := SizeOf(row).GoalRow()
	distance := 0
	for i := range len(row) {
		if goal[i] != Free {
			distance += i * Forward(goal[i])
		}
		if row[i] != Free {
			distance -= i * Forward(row[i])
		}
	}
	return distance
}

// JumpField is the choice of whom a frog may jump.
func JumpField(jump frogs.Jump) play.Field {
	return play.Field{Name: "jump", Value: jump.String(), Options: []play.Option{
		{Value: frogs.JumpAny.String(), Label: words.Say("frogs.jump.any")},
		{Value: frogs.JumpOther.String(), Label: words.Say("frogs.jump.other")},
	}}
}
