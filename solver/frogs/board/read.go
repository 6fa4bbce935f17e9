package board

import (
	"slices"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

const (
	maxStones = 64 // one bit each
	// The search takes longer with each free stone, so this bounds the arrangements times those.
	maxArrangements = 20_000_000
)

// Read reads a board and its goal as people type and paste them. With an empty
// goal, the families must change stones.
//
// Lines end at "/" or a line end. A text with neither may part its lines by
// brackets, semicolons, bars, commas or spaces. A free stone is one of _ . 0 * -
// and water is x. The frogs are L and R in either case, or > and <. Any two other
// letters, digits or pictures will do if the rules let frogs go back, or if the
// first family comes wholly before the free stones and the second after them.
func Read(typed, goal string, rules Rules) (Board, error) {
	lines := linesOf(typed)
	if len(lines) == 1 {
		lines = groupsOf(lines[0])
	}
	return read(lines, goal, rules, changeStones)
}

// ReadRow is Read for one line, in which spaces mean nothing. With an empty goal,
// the families must change ends, as in package frogs.
func ReadRow(typed, goal string, rules Rules) (Board, error) {
	lines := linesOf(typed)
	if len(lines) > 1 {
		return Board{}, refuse(SeveralLines, "a row is one line, and this text has {0}: give a board as a board, and a goal as a goal", len(lines))
	}
	return read(lines, goal, rules, changeEnds)
}

func read(lines []string, typedGoal string, rules Rules, usualGoal func(stones string) (string, error)) (Board, error) {
	cells, err := cellsOf(lines)
	if err != nil {
		return Board{}, err
	}
	key, err := legendOf(cells, rules.Back)
	if err != nil {
		return Board{}, err
	}
	start, err := key.translate(cells)
	if err != nil {
		return Board{}, err
	}
	stones := stonesOf(start)
	if err := checkSize(stones); err != nil {
		return Board{}, err
	}
	var goal string
	if strings.TrimSpace(text.Fold(typedGoal)) == "" {
		goal, err = usualGoal(stones)
	} else {
		goal, err = readGoal(typedGoal, key, start)
	}
	if err != nil {
		return Board{}, err
	}
	return Board{newTable(newPond(start, rules), seat(goal)), seat(stones)}, nil
}

func stonesOf(board string) string {
	return strings.Map(func(cell rune) rune {
		if cell == Water || cell == LineEnd {
			return -1
		}
		return cell
	}, board)
}

// pieces counts the L frogs, the R frogs and the free stones.
func pieces(stones string) (rightward, leftward, gaps int) {
	return strings.Count(stones, string(GoesRight)), strings.Count(stones, string(GoesLeft)), strings.Count(stones, string(Free))
}

func checkSize(stones string) error {
	switch rightward, leftward, gaps := pieces(stones); {
	case rightward+leftward == 0:
		return input.Refuse(solver.NoFrogs)
	case gaps == 0:
		return input.Refuse(solver.NoGap)
	case len(stones) > maxStones:
		return tooLarge()
	case arrangements(len(stones), rightward, gaps) > float64(maxArrangements/gaps):
		return refuse(TooManyArrangements, "these frogs can be arranged in too many ways: with {1} free, the limit is {0}", maxArrangements/gaps, gaps)
	}
	return nil
}

func tooLarge() error {
	return refuse(BoardTooLarge, "under these rules there may be at most {0} stones, in at most {0} lines and columns", maxStones)
}

func changeEnds(stones string) (string, error) {
	rightward, leftward, gaps := pieces(stones)
	return strings.Repeat(string(GoesLeft), leftward) + strings.Repeat(string(Free), gaps) + strings.Repeat(string(GoesRight), rightward), nil
}

func changeStones(stones string) (string, error) {
	if rightward, leftward, _ := pieces(stones); rightward != leftward {
		return "", refuse(UnequalFamilies, "families of {0} and {1} cannot change stones: give a goal", rightward, leftward)
	}
	return strings.NewReplacer(string(GoesRight), string(GoesLeft), string(GoesLeft), string(GoesRight)).Replace(stones), nil
}

// readGoal gives a goal's stones. The start shows where its lines end, so a goal
// on one line need not.
func readGoal(typed string, key legend, start string) (string, error) {
	otherShape := solver.Refuse(GoalShape, "the goal must have the same stones and water as {0}", start)
	lines := linesOf(typed)
	if len(lines) == 1 {
		lines = cutAs(start, symbolsOf(lines[0]))
	}
	cells, err := cellsOf(lines)
	if err != nil {
		return "", otherShape
	}
	goal, err := key.translate(cells)
	if err != nil {
		return "", err
	}
	if outline := strings.NewReplacer(string(GoesRight), string(Free), string(GoesLeft), string(Free)); outline.Replace(goal) != outline.Replace(start) {
		return "", otherShape
	}
	rightward, leftward, gaps := pieces(goal)
	if r, l, g := pieces(start); r != rightward || l != leftward {
		return "", refuse(GoalPieces, "the goal has {0} L, {1} R and {2} free, and the start {3} L, {4} R and {5} free: both need the same pieces",
			rightward, leftward, gaps, r, l, g)
	}
	return stonesOf(goal), nil
}

// cutAs cuts symbols into lines as wide as a board's.
func cutAs(board string, symbols []rune) (lines []string) {
	first, _, _ := strings.Cut(board, string(LineEnd))
	for line := range slices.Chunk(symbols, len(first)) {
		lines = append(lines, string(line))
	}
	return lines
}

// IsOne reports whether a text can only be meant as a board, and not as a row or a
// game of rows: it has water, or lines joined by "/" that hold different pieces, and
// nothing but our own notation.
func IsOne(typed string) bool {
	if len(typed) > maxStones*maxStones {
		return false
	}
	var lines []string
	for _, line := range linesOf(typed) {
		cells, err := legend{}.translate(symbolsOf(line))
		if err != nil {
			return false
		}
		lines = append(lines, cells)
	}
	all := strings.Join(lines, "")
	if !strings.ContainsRune(all, Free) || !strings.ContainsRune(all, GoesRight) && !strings.ContainsRune(all, GoesLeft) {
		return false
	}
	rightward, leftward, gaps := pieces(lines[0])
	differs := func(line string) bool {
		r, l, g := pieces(line)
		return r != rightward || l != leftward || g != gaps
	}
	hasWater := strings.ContainsRune(all, Water) && strings.ContainsRune(all, GoesRight) && strings.ContainsRune(all, GoesLeft)
	// In L/L/_/R/R and LL/_/RR, the sign only parts the stones of a row.
	isMixed := func(line string) bool { return strings.Trim(line, line[:min(1, len(line))]) != "" }
	isRow := !slices.ContainsFunc(lines, isMixed) && slices.ContainsFunc(lines, func(line string) bool { return len(line) == 1 })
	return hasWater || strings.ContainsRune(typed, LineEnd) && !isRow && slices.ContainsFunc(lines, differs)
}
