package hand

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

var (
	// wholeTable is all of a text or of a line: the sizes, a word and the sand.
	wholeTable = regexp.MustCompile(`(?i)^\s*(?:order|sizes|glasses|크기)?[\s:=]*(\PL*?\pN\PL*?)[\s,;&]*-*(?:sand|(?:balls )?on top|모래)[\s:=]*(\PL+)$`)
	// listedTable is in a line: perhaps a number and a move, as in a list of moves, and a table as String writes it.
	listedTable = regexp.MustCompile(`(?:\d[^\w,]+(\w\d?)[^\w,]+)?\b(\d+(?:,\d+)+) sand (\d+(?:,\d+)+)`)
	// A later line may give the sand alone, after its move: a letter, a place, or the terminal's "3..1".
	withCommas, withSpaces = regexp.MustCompile(`\d+(?:, ?\d+)+`), regexp.MustCompile(`\d+(?:[ |;]+\d+)+`)
	anyDigit               = regexp.MustCompile(`\d`)
	movesName              = regexp.MustCompile(`\b(\w\d?)(?:\.\.\d+)?\W*$`)
)

// A table must be within this many bytes of a text's beginning.
const mostBeforeStart = 100_000

// IsIn reports whether a text gives sizes and sand together, and so is one for ReadGame.
// A game of the book's puzzle may do so too, but it begins with its order alone.
func IsIn(typed string) bool {
	head := text.WithNewlines(typed[:min(len(typed), mostBeforeStart)])
	before := 0
	for line := range strings.Lines(head) {
		if _, sizes, _, found := tableIn(line); found {
			order, err := input.Permutation(sizes, maxGlasses, solver.GlassesRange)
			return err != nil || !slices.Contains(withCommas.FindAllString(strings.ReplaceAll(head[:before], ", ", ","), -1), text.Join(order))
		}
		before += len(line)
	}
	return len(typed) <= mostBeforeStart && wholeTable.MatchString(typed)
}

// tableIn finds a table's two lists in a line, and the move that it names, if any.
func tableIn(line string) (move, sizes, sand string, found bool) {
	if parts := listedTable.FindStringSubmatch(line); parts != nil {
		return parts[1], parts[2], parts[3], true
	}
	if halves := wholeTable.FindStringSubmatch(line); halves != nil {
		return "", halves[1], halves[2], true
	}
	return "", "", "", false
}

// sandIn finds the last amounts of a list that has enough for so many glasses, or one too few.
func sandIn(line string, glasses int) (move, sand string, found bool) {
	const fewestInASlip = 3
	line = text.Fold(line)
	for _, lists := range [...]*regexp.Regexp{withCommas, withSpaces} {
		for _, span := range slices.Backward(lists.FindAllStringIndex(line, -1)) {
			amounts := slices.Collect(text.Fields(line[span[0]:span[1]]))
			if len(amounts) < min(glasses, max(glasses-1, fewestInASlip)) {
				continue
			}
			amounts = amounts[max(0, len(amounts)-glasses):]
			before := line[:span[1]]
			for _, amount := range slices.Backward(amounts) {
				before = before[:strings.LastIndex(before, amount)]
			}
			if name := movesName.FindStringSubmatch(before); name != nil {
				move = name[1]
			}
			return move, strings.Join(amounts, ","), true
		}
	}
	return "", "", false
}

// ReadGame reads a table such as "2,2,3 sand 0,1,2". If later lines have one, or
// its sand alone, it also gives the moves that lead from each to the next.
func ReadGame(typed string) (start Table, moves []string, err error) {
	if !IsIn(typed) {
		return Table{}, nil, input.Refuse(solver.Empty)
	}
	typed = text.WithNewlines(typed)
	if halves := wholeTable.FindStringSubmatch(typed); halves != nil {
		firstLine, _, _ := strings.Cut(strings.TrimSpace(typed), "\n")
		start, err = Read(halves[1], halves[2])
		if err == nil || !IsIn(firstLine) {
			return start, nil, err
		}
	}
	var now Table
	number, numberBefore := 0, 0
	for line := range strings.Lines(typed) {
		number++
		named, sizes, sand, found := tableIn(line)
		if !found && numberBefore > 0 {
			sizes = text.Join(start.Sizes())
			named, sand, found = sandIn(line, len(start.Sizes()))
		}
		if !found && numberBefore > 0 && now.mayFollowIn(line) {
			return Table{}, nil, input.RefuseLine(solver.StrayPieces, number, line, numberBefore)
		}
		if !found {
			continue
		}
		next, err := Read(sizes, sand)
		if numberBefore == 0 && err != nil {
			return Table{}, nil, blame(typed, number, line, err)
		}
		if numberBefore == 0 {
			start = next
			now = next
		} else if place := now.placeLeadingTo(next, named); place > 0 {
			now.state = now.ring.after(now.state, place-1)
			moves = append(moves, strconv.Itoa(place))
		} else if next.String() != now.String() { // a repeat is passed over
			return Table{}, nil, input.RefuseLine(solver.NoMoveToLine, number, line, numberBefore)
		}
		numberBefore = number
	}
	return start, moves, nil
}

// mayFollowIn reports whether a line's last digits, however they are parted, are the sand after some move.
func (t Table) mayFollowIn(line string) bool {
	digits := anyDigit.FindAllString(text.Fold(line), -1)
	next, err := Read(text.Join(t.Sizes()), strings.Join(digits[max(0, len(digits)-len(t.Sizes())):], ","))
	return err == nil && t.placeLeadingTo(next, "") > 0
}

// blame adds the line to a cause, unless it is the whole text.
func blame(typed string, number int, line string, cause error) error {
	if strings.TrimSpace(typed) == strings.TrimSpace(line) {
		return cause
	}
	return &solver.LineError{Line: number, Typed: text.Line(line), Err: cause}
}

// placeLeadingTo chooses among the moves that leave the next table's sand: the
// one that is named, or else one that wins, or else the first. It is 0 if none does.
func (t Table) placeLeadingTo(next Table, named string) (place int) {
	if t.Solved() || !slices.Equal(t.ring.sizes, next.ring.sizes) {
		return 0
	}
	move, _ := t.ReadMove(named) // a line need not name one
	wins := false
	for tapped := range t.ring.sizes {
		after := t.ring.after(t.state, tapped)
		if after&^won != next.state {
			continue
		}
		if move == strconv.Itoa(tapped+1) {
			return tapped + 1
		}
		if place == 0 || after == won && !wins {
			place = tapped + 1
			wins = after == won
		}
	}
	return place
}
