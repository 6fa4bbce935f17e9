package solver

import (
	"strconv"
	"strings"
)

// Error is what every reader, constructor and Play returns for bad input. Get it
// with errors.As, since [Refuse] wraps it.
type Error struct {
	Reason Reason
	Args   []string // as listed beside each Reason
}

// Error gives the reason in English.
func (e *Error) Error() string { return fill(english(e.Reason), e.Args) }

// LineError is a refusal for which one line of a text is at fault. It wraps an [*Error].
type LineError struct {
	// Line counts from 1. A line ends at CR, LF, CR LF or U+2028.
	Line int
	// Typed is the line, cut short, unless it is the only one or Err quotes it.
	Typed string
	Err   error
}

// Error gives the cause, and then the line.
func (e *LineError) Error() string {
	if e.Typed == "" {
		return e.Err.Error()
	}
	return fill(`{0} (line {1}: "{2}")`, []string{e.Err.Error(), strconv.Itoa(e.Line), e.Typed})
}

// Unwrap gives the cause.
func (e *LineError) Unwrap() error { return e.Err }

// Refuse makes the error for a Reason that a puzzle declares itself. It reads as
// the English text, with {0}, {1} and so on replaced by args, and wraps an
// [*Error] that holds the reason and args for translation.
func Refuse(reason Reason, english string, args ...string) error {
	return &ownRefusal{Error{reason, args}, english}
}

type ownRefusal struct {
	cause   Error
	english string
}

func (r *ownRefusal) Error() string { return fill(r.english, r.cause.Args) }
func (r *ownRefusal) Unwrap() error { return &r.cause }

// fill replaces each {i} by args[i], or by nothing if there is no such argument.
func fill(template string, args []string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(template, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		index, rest, _ := strings.Cut(after, "}")
		if i, err := strconv.Atoi(index); err == nil && i >= 0 && i < len(args) {
			out.WriteString(args[i])
		}
		template = rest
	}
}

func english(reason Reason) string {
	switch reason {
	case Empty:
		return "there is nothing to read"
	case BadNumber:
		return `"{0}" is not a whole number of 0 or more`
	case HugeNumber:
		return `"{0}" is too large a number`
	case BadMove:
		return `"{0}" is not a move: write a stone or seat such as 3, a swap such as 2-7, or t`
	case BadGoal:
		return `"{0}" is not a goal: write any, slow, longest, none, or a minute such as 17`
	case BadJump:
		return `"{0}" is not a rule for jumps: write any or other`
	case BadStone:
		return `"{0}" is not a stone: write L and R for frogs, and _ . or 0 for a free stone`
	case MixedGaps:
		return `both "{0}" and "{1}" could be a free stone: use only one of them`
	case LoneNumber:
		return "{0} is one number, not a list: separate the numbers, as in 2,3,1"
	case RepeatedNumber:
		return "{0} is repeated and {1} is missing"
	case StrayNumber:
		return "{0} is not one of 1 to {1}, and {2} is missing"
	case UnknownWay:
		return "which family goes right cannot be told: write L and R, or > and <, with _ for a free stone"
	case RunnerUnknown:
		return "person 0 is seated and the runner's seat is unknown: paste the lines before this one too, or number the people from 1"
	case NoMoveToLine:
		return `line {0} does not follow from line {1}: no legal move leads to "{2}"`
	case NoMoveInLine:
		return `in line {0}, a position does not follow from the one before it by a legal move: "{1}"`
	case NoPosition:
		return "no row or list of pieces was found: write one such as LLL_RRR or 2,3,1"
	case NoStart:
		return `the game does not begin with its start, so the frogs' ways cannot be told: add the starting row before line {0}, "{1}"`
	case StrayPieces:
		return `line {0}, "{2}", has pieces that the position in line {1} leaves out: it may be one row or a board, or the next position; write each position on one line, and all alike`
	case TwoReadings:
		return "this may be {0} or {1}: write only the one that you mean"
	case NoMoves:
		return "no list of moves was found: write one such as 3,5,6"
	case Columns:
		return `line {0}, "{1}", begins a table of several columns: give only the column that is meant`
	case HopOrMoves:
		return "this may be one move from {0} to {1}, or two moves: write only the stone that each frog leaves, with commas"
	case NoSuchHop:
		return "move {0} is illegal: no frog can go from stone {1} to stone {2}"
	case NoFrogs:
		return "a row needs at least one frog, and no family can have fewer than 0"
	case NoGap:
		return "no free stone is marked: a row needs at least one, as in LLL_RRR"
	case RowTooLarge:
		return "a row of {0} against {1} frogs with {2} free is too large"
	case PeopleRange:
		return "the number of people must be from {1} to {2}, not {0}"
	case GlassesRange:
		return "the number of glasses must be from {1} to {2}, not {0}"
	case TooLargeToSolve:
		return "a size of {0} is too large for this question: the limit is {1}"
	case TooLargeToCount:
		return "{0} people are too many to count the routes from this position: the limit is {1}"
	case NoSuchStone:
		return "there is no stone {0}: the stones are 1 to {1}"
	case EmptyStone:
		return "stone {0} is empty"
	case FrogBlocked:
		return "the frog on stone {0} is blocked: it has no free stone to step or jump to"
	case FrogAtEnd:
		return "the frog on stone {0} is at the end of the row and cannot turn back"
	case OwnFamily:
		return "the frog on stone {0} may not jump its own family under this rule"
	case NoSuchSeat:
		return "there is no seat {0}: the seats are 1 to {1}"
	case FirstDrop:
		return "the first drop must be at seat 1, not seat {0}"
	case SeatJustLeft:
		return "the runner has just left seat {0} and may not drop there"
	case RingStarted:
		return "only a ring before its first drop can be explained"
	case NeedSwap:
		return `"{0}" is not a sandglass move: write a swap such as 2-7, or t for the next minute`
	case NoSuchPlace:
		return "there is no place {0}: the places are 1 to {1}"
	case SamePlace:
		return "a swap needs two different places, not place {0} twice"
	case ClockStarted:
		return "glasses cannot be swapped once the clock has started"
	case RunFinished:
		return "the run has already finished, at minute {0}"
	}
	return string(reason)
}
