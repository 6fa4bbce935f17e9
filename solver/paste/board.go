package paste

import (
	"regexp"
	"slices"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs/board"
	"hopdropflip/solver/internal/text"
)

// Board is [board.Read], which also takes a game: several lines, each with one
// position in our own notation among any other words, or boards with a blank line between.
func Board(typed, goal string, rules board.Rules) (Game[board.Board], error) {
	positions := listed(typed, "/")
	if positions == nil && len(typed) <= maxTextBytes {
		positions = paragraphs(text.WithNewlines(typed))
	}
	return boardGame(typed, positions, func(start string) (board.Board, error) { return board.Read(start, goal, rules) })
}

// Row is Board for [board.ReadRow].
func Row(typed, goal string, rules board.Rules) (Game[board.Board], error) {
	return boardGame(typed, listed(typed, ""), func(start string) (board.Board, error) { return board.ReadRow(start, goal, rules) })
}

// IsBoard reports whether a text can only be for Board, and not for Row or Frogs.
func IsBoard(typed string) bool {
	positions := listed(typed, "/")
	return board.IsOne(typed) || positions != nil && board.IsOne(positions[0].text)
}

// listed gives the tokens that are mostly pieces, each as the text of its line. It gives none for a single line,
// if the first is not in our own notation, or if one lacks this sign within it or, being a row, has no free stone.
func listed(typed, sign string) (positions []line) {
	if !strings.Contains(typed, sign) || !strings.Contains(strings.TrimSpace(text.WithNewlines(typed)), "\n") {
		return nil
	}
	lines, _ := splitLines(frogTerm.ReplaceAllString(typed, ""))
	for _, l := range lines {
		for _, token := range those(l.words, isMostlyPieces) {
			isOwn := only(token, "LRx/_") && strings.Contains(token, "_")
			isWhole := strings.Contains(strings.Trim(token, "/"), sign) && (sign != "" || strings.Contains(inOwnSymbols.Replace(token), "_"))
			if !isWhole || positions == nil && !isOwn {
				return nil
			}
			positions = append(positions, line{number: l.number, typed: l.typed, text: token})
		}
	}
	return positions
}

// isMostlyPieces also takes a row in other symbols, but not a word such as "URL".
func isMostlyPieces(token string) bool {
	const symbols = "LRXlrx/_"
	pieces := len(those([]rune(token), func(r rune) bool { return strings.ContainsRune(symbols+"<>", r) }))
	isSlip := 2*pieces > len(token) && (pieces > kinds || pieces == kinds && !isWord(token))
	return only(token, symbols) || isSlip || kindsIn(token) == kinds && strings.Contains(token, "_")
}

var paragraph = regexp.MustCompile(`(?m)(?:^.*\S.*$\n?)+`)

// paragraphs gives the parts of a text between its blank lines, unless there is one, or each is one line.
func paragraphs(typed string) (positions []line) {
	number, end, isTall := 1, 0, false
	for _, span := range paragraph.FindAllStringIndex(typed, -1) {
		number += strings.Count(typed[end:span[0]], "\n")
		end = span[0]
		part := strings.TrimSpace(typed[span[0]:span[1]])
		if kindsIn(part) > 0 {
			isTall = isTall || strings.Contains(part, "\n")
			positions = append(positions, line{number: number, typed: part, text: part})
		}
	}
	if len(positions) < 2 || !isTall {
		return nil
	}
	return positions
}

var inOwnSymbols = strings.NewReplacer("l", "L", ">", "L", "r", "R", "<", "R", "X", "x", ".", "_", "0", "_", "*", "_", "-", "_", "\n", "/", " ", "")

func boardGame(typed string, positions []line, read func(string) (board.Board, error)) (Game[board.Board], error) {
	if positions != nil {
		typed = positions[0].text
	}
	start, err := read(typed)
	game := at(start)
	game.Inferred = err == nil && (positions != nil || strings.TrimSpace(typed) != start.String())
	for i := 1; i < len(positions) && err == nil; i++ {
		later := positions[i].text
		shown := []string{inOwnSymbols.Replace(later), inOwnSymbols.Replace(strings.TrimRight(later, ".!?"))}
		next, follows := advanced(game, shown)
		if game = next; !follows && !slices.Contains(shown, game.End.String()) {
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
