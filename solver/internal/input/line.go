package input

import (
	"errors"
	"slices"
	"strconv"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/text"
)

// Line is a line of a text, as a refusal names it.
type Line struct {
	Number int
	Typed  string
	IsOnly bool
}

// Blame adds the line to a cause that does not name it.
func (l Line) Blame(cause error) error {
	if l.IsOnly {
		return &solver.LineError{Line: l.Number, Err: cause}
	}
	return &solver.LineError{Line: l.Number, Typed: text.Line(l.Typed), Err: cause}
}

// Refuse makes an error whose Args are the line's number, other numbers, and the line as typed.
func (l Line) Refuse(reason solver.Reason, others ...int) error {
	cause := &solver.Error{Reason: reason, Args: []string{strconv.Itoa(l.Number)}}
	for _, n := range others {
		cause.Args = append(cause.Args, strconv.Itoa(n))
	}
	cause.Args = append(cause.Args, text.Line(l.Typed))
	return &solver.LineError{Line: l.Number, Err: cause}
}

// Either refuses a text that could be either of two positions.
func Either(one, other solver.Position) error {
	return &solver.Error{Reason: solver.TwoReadings, Args: []string{text.Line(one.String()), text.Line(other.String())}}
}

// HasReason reports whether an error is a refusal for one of the reasons.
func HasReason(err error, reasons ...solver.Reason) bool {
	refusal, ok := errors.AsType[*solver.Error](err)
	return ok && slices.Contains(reasons, refusal.Reason)
}
