package board

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

const (
	lineEnds  = "/／\n\r\u2028\u2029"
	freeMarks = "_.0*-"
	// The marks of water, and those of L and R, which need no legend.
	waterMarks, rightMarks, leftMarks = "xX×", "Ll>", "Rr<"
)

// linesOf gives the folded lines that have something on them. Past the limit, it
// gives one more.
func linesOf(typed string) (lines []string) {
	for line := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(lineEnds, r) }) {
		if line = text.Fold(line); strings.ContainsFunc(line, isSymbol) && len(lines) <= maxStones {
			lines = append(lines, line)
		}
	}
	return lines
}

func isSymbol(r rune) bool {
	const asEmoji = 0xfe0f // asks for the picture before it in colour
	return !text.IsSeparator(r) && r != asEmoji
}

func symbolsOf(line string) (symbols []rune) {
	for _, r := range line {
		if isSymbol(r) && len(symbols) <= maxStones*maxStones {
			symbols = append(symbols, r)
		}
	}
	return symbols
}

// groupsOf parts a board that was typed on one line, at the first kind of mark
// that has several symbols before and after it each time. Groups that differ in
// length are a row, unless there is water, which a row has no use for.
func groupsOf(line string) []string {
	for _, mark := range "])};|, " {
		groups := linesOf(strings.ReplaceAll(line, string(mark), string(LineEnd)))
		var widths []int
		for _, group := range groups {
			widths = append(widths, len(symbolsOf(group)))
		}
		if len(groups) > 1 && slices.Max(widths) > 1 && (slices.Min(widths) == slices.Max(widths) || strings.ContainsAny(line, waterMarks)) {
			return groups
		}
	}
	return []string{line}
}

// cellsOf gives the symbols of a rectangle's lines, with a LineEnd between two lines.
func cellsOf(lines []string) (cells []rune, err error) {
	if len(lines) == 0 {
		return nil, input.Refuse(solver.Empty)
	}
	width := len(symbolsOf(lines[0]))
	if max(width, len(lines)) > maxStones {
		return nil, tooLarge()
	}
	for i, line := range lines {
		symbols := symbolsOf(line)
		if len(symbols) != width {
			return nil, refuse(Ragged, "line {0} of the board is {1} long and line 1 is {2}: write x for water, so that all are as long", i+1, len(symbols), width)
		}
		cells = append(append(cells, symbols...), LineEnd)
	}
	return cells[:len(cells)-1], nil
}

// A legend has the symbols of the two families, in capitals where they are
// letters. The zero legend is for L and R.
type legend struct{ rightward, leftward rune }

func capital(symbol rune) rune {
	if symbol >= 'a' && symbol <= 'z' {
		return symbol - 'a' + 'A'
	}
	return symbol
}

func mayBeFrog(symbol rune) bool {
	const lettersAndDigits = "ABCDEFGHIJKLMNOPQRSTUVWYZ123456789"
	return strings.ContainsRune(lettersAndDigits, capital(symbol)) || symbol >= utf8.RuneSelf && symbol != utf8.RuneError && symbol != '×'
}

// legendOf finds the one that a start uses. Only with exactly two symbols for
// frogs can that be other than L and R.
func legendOf(cells []rune, back bool) (legend, error) {
	var families []rune
	for _, cell := range cells {
		if mayBeFrog(cell) && !slices.Contains(families, capital(cell)) {
			families = append(families, capital(cell))
		}
	}
	if len(families) != 2 || strings.Trim(string(families), rightMarks+leftMarks) == "" {
		return legend{}, nil
	}
	key := legend{families[0], families[1]}
	board, err := key.translate(cells)
	if err != nil {
		return key, err
	}
	between := strings.TrimRight(strings.TrimLeft(stonesOf(board), string(GoesRight)), string(GoesLeft))
	if !back && strings.Trim(between, string(Free)) != "" {
		return key, input.Refuse(solver.UnknownWay)
	}
	return key, nil
}

// translate gives cells in our notation.
func (key legend) translate(cells []rune) (string, error) {
	rightward, leftward := rightMarks, leftMarks
	if key != (legend{}) {
		rightward, leftward = string(key.rightward), string(key.leftward)
	}
	var board []byte
	var freeMark rune
	for _, cell := range cells {
		switch {
		case cell == LineEnd:
			board = append(board, LineEnd)
		case strings.ContainsRune(waterMarks, cell):
			board = append(board, Water)
		case strings.ContainsRune(rightward, capital(cell)):
			board = append(board, GoesRight)
		case strings.ContainsRune(leftward, capital(cell)):
			board = append(board, GoesLeft)
		case !strings.ContainsRune(freeMarks, cell), cell == '-' && text.AllDigits(rightward): // as in the move 1-4
			return "", solver.Refuse(BadCell, `"{0}" has no place here: write L and R for frogs, _ for a free stone and x for water`, text.Excerpt(string(cell)))
		case freeMark != 0 && cell != freeMark:
			return "", input.RefuseText(solver.MixedGaps, string(freeMark), string(cell))
		default:
			freeMark = cell
			board = append(board, Free)
		}
	}
	return string(board), nil
}
