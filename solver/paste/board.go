package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs/board"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

// Board is [board.Read], which also takes a game: several lines, each with one
// position in our own notation among any other words.
func Board(typed, goal string, rules board.Rules) (Game[board.Board], error) {
	positions := positionsIn(typed)
	if isListedBoard(positions) {
		return boardGame(positions, goal, rules, board.Read)
	}
	return boardStart(typed, goal, rules, board.Read)
}

func isListedBoard(positions []listed) bool {
	return len(positions) > 0 && strings.ContainsRune(strings.Trim(positions[0].typed, "/"), board.LineEnd)
}

// IsBoard reports whether a text can only be for Board, and not for Row or Frogs.
func IsBoard(typed string) bool {
	const longestGame = 1 << 20
	return board.IsOne(typed) || len(typed) <= longestGame && isListedBoard(positionsIn(typed)) && board.IsOne(positionsIn(typed)[0].typed)
}

// Row is Board for [board.ReadRow].
func Row(typed, goal string, rules board.Rules) (Game[board.Board], error) {
	if positions := positionsIn(typed); len(positions) > 0 {
		return boardGame(positions, goal, rules, board.ReadRow)
	}
	return boardStart(typed, goal, rules, board.ReadRow)
}

type boardReader func(typed, goal string, rules board.Rules) (board.Board, error)

func boardStart(typed, goal string, rules board.Rules, read boardReader) (Game[board.Board], error) {
	start, err := read(typed, goal, rules)
	if err != nil {
		return Game[board.Board]{}, err
	}
	return Game[board.Board]{Start: start, End: start, Inferred: strings.TrimSpace(typed) != start.String()}, nil
}

// A listed position is one on a line of a game.
type listed struct {
	line  int
	typed string
}

// positionsIn gives none for a single line, or if any line has pieces that are not one position.
func positionsIn(typed string) (positions []listed) {
	lines := strings.Split(strings.TrimRight(typed, " \r\n"), "\n")
	for i, line := range lines {
		pieces := slices.DeleteFunc(slices.Collect(text.Fields(text.Fold(line))), func(field string) bool {
			return strings.Trim(field, "LRXlrx/_") != ""
		})
		switch {
		case len(pieces) == 0:
		case len(pieces) > 1 || len(lines) == 1 || !strings.Contains(pieces[0], "_") || strings.Trim(pieces[0], "LRx/_") != "":
			return nil
		default:
			positions = append(positions, listed{i + 1, pieces[0]})
		}
	}
	return positions
}

var frogTerm = regexp.MustCompile(`\b(reach|back|board|goal|jump)=([\w./*]+)`)

// FrogRules gives the terms such as "reach=2" of a text, by their names, and the text
// without them. It gives none unless they choose other rules than the classic.
func FrogRules(typed string) (terms map[string]string, rest string) {
	if !strings.Contains(typed, "=") {
		return nil, typed
	}
	terms = map[string]string{}
	for _, found := range frogTerm.FindAllStringSubmatch(typed, -1) {
		terms[found[1]] = found[2]
	}
	goal := terms["goal"]
	isUsual := only(strings.TrimRight(strings.TrimLeft(goal, "R"), "L"), "_")
	otherGoal := only(goal, "LRx/_") && strings.Contains(goal, "_") && !isUsual
	if terms["reach"]+terms["back"]+terms["board"] == "" && !otherGoal {
		return nil, typed
	}
	return terms, frogTerm.ReplaceAllString(typed, "")
}

func boardGame(positions []listed, goal string, rules board.Rules, read boardReader) (Game[board.Board], error) {
	game, err := boardStart(positions[0].typed, goal, rules, read)
	if err != nil {
		return game, err
	}
	for i, position := range positions[1:] {
		move, next, legal := moveTo(game.End, position.typed)
		if !legal {
			return game, input.RefuseText(solver.NoMoveToLine, strconv.Itoa(position.line), strconv.Itoa(positions[i].line), position.typed)
		}
		game.Moves = append(game.Moves, move)
		game.End = next
	}
	return game, nil
}

func moveTo(from board.Board, position string) (move string, next board.Board, legal bool) {
	for _, move := range from.Moves() {
		if next, _, _ := from.Play(move); next.String() == position {
			return move, next.(board.Board), true
		}
	}
	return "", from, false
}

// boardHops spells moves such as "2 to 3" with a dash, and leaves any other list as it is.
func boardHops(moves string, items []string) (hops []string, fromZero bool) {
	from, to := pairsIn(moves)
	if from == nil {
		return items, false
	}
	if fromZero = slices.Contains(from, "0") || slices.Contains(to, "0"); fromZero {
		from, to = text.Raised(from, 1), text.Raised(to, 1)
	}
	for i := range from {
		hops = append(hops, from[i]+"-"+to[i])
	}
	return hops, fromZero
}
