package paste

import (
	"regexp"
	"slices"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs/board"
)

// Board is [board.Read], which also takes a game: several lines, each with one
// position in our own notation among any other words.
func Board(typed, goal string, rules board.Rules) (Game[board.Board], error) {
	return boardGame(typed, listed(typed, "/"), func(start string) (board.Board, error) { return board.Read(start, goal, rules) })
}

// Row is Board for [board.ReadRow].
func Row(typed, goal string, rules board.Rules) (Game[board.Board], error) {
	return boardGame(typed, listed(typed, ""), func(start string) (board.Board, error) { return board.ReadRow(start, goal, rules) })
}

// IsBoard reports whether a text can only be for Board, and not for Row or Frogs.
func IsBoard(typed string) bool {
	positions := listed(typed, "/")
	return board.IsOne(typed) || positions != nil && board.IsOne(positions[0].item(0))
}

// listed gives none for a single line, or if any line has pieces that are not one position with this sign within it.
func listed(typed, sign string) (positions []list) {
	if !strings.Contains(typed, sign) || !strings.Contains(strings.TrimSpace(typed), "\n") {
		return nil
	}
	lines, _ := splitLines(frogTerm.ReplaceAllString(typed, ""))
	for _, l := range lines {
		tokens := list{line: l, to: len(l.words)}.split(func(int) bool { return true })
		for i, pieces := range slices.DeleteFunc(tokens, func(t list) bool { return !only(t.item(0), "LRXlrx/_") }) {
			if s := pieces.item(0); i > 0 || !only(s, "LRx/_") || !strings.Contains(s, "_") || !strings.Contains(strings.Trim(s, "/"), sign) {
				return nil
			}
			positions = append(positions, pieces)
		}
	}
	return positions
}

func boardGame(typed string, positions []list, read func(string) (board.Board, error)) (Game[board.Board], error) {
	if positions != nil {
		typed = positions[0].item(0)
	}
	start, err := read(typed)
	game := at(start)
	game.Inferred = err == nil && strings.TrimSpace(typed) != start.String()
	for i := 1; i < len(positions) && err == nil; i++ {
		next, follows := advanced(game, positions[i].items())
		if game = next; !follows {
			err = positions[i].refuse(solver.NoMoveToLine, positions[i-1].number)
		}
	}
	return as[board.Board](game, err)
}

var frogTerm = regexp.MustCompile(`\b(reach|back|board|goal|jump)=([\w./*]+)`)

// FrogRules gives the terms such as "reach=2" of a text, by their names, and the text
// without them. It gives none unless they choose other rules than the classic.
func FrogRules(typed string) (terms map[string]string, rest string) {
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
