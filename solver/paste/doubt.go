package paste

import (
	"slices"
	"strings"

	"hopdropflip/solver/internal/text"
)

// rankRow doubts a row that could be a word, a number or part of a title.
func rankRow(l list, row string, symbols []string) rank {
	stones := count(row)
	fewer, more := min(stones[0], stones[2]), max(stones[0], stones[2])
	hasWords := l.label != "" || l.beforeWord()
	switch {
	case l.isOwn && fewer > 0:
		return sure
	case isNumeral(l) && fewer < 2 && !(l.isText() && text.AllDigits(l.item(0))): // 1.2, 1-2, 2011
		return none
	case isAbbreviation(l), len(row) == kinds && !mayPartLoneFrogs(symbols):
		return none
	case fewer == 0, more == 1 && strings.Contains("([{", symbols[0]): // [...]
		return doubtful
	case isEveryday(l) && (fewer == 1 || l.afterWord() || l.beforeWord()): // zoom, Lesson 11022
		return doubtful
	case isNumeral(l) && !text.AllDigits(l.item(0)) && hasWords: // Due: 11-22
		return doubtful
	case more == 1 && isWord(symbols[0]) && (hasWords || !isWord(symbols[1]) || !isGapName(symbols[1])): // Frogs - solution
		return doubtful
	case more > 1 || isMarked(l, symbols, stones[1]):
		return sure
	case hasWords: // Part A - B
		return doubtful
	}
	return likely
}

func isNumeral(l list) bool { return l.size() == 1 && only(l.item(0), digits+".-/") }

// isEveryday reports whether a list is one word, or one token with a digit and no _.
func isEveryday(l list) bool {
	return l.size() == 1 && (isWord(l.item(0)) || hasDigit(l.item(0)) && !strings.Contains(l.item(0), "_"))
}

// isAbbreviation reports whether a list is the like of "a.m.", "N/A" or "Q&A".
func isAbbreviation(l list) bool {
	s := strings.Join(l.items(), "") + l.stop
	hasSign := len(s) == 3 && strings.Contains("/&+", s[1:2])
	hasStops := len(s) == 4 && s[1] == '.' && s[3] == '.' && l.size() == 1
	return (hasSign || hasStops) && isWriting(rune(s[0]))
}

// mayPartLoneFrogs wants a mark or a direction, or any three words, letters or numbers would be a row.
func mayPartLoneFrogs(symbols []string) bool {
	isTag := symbols[0] == "<"
	return !strings.ContainsFunc(symbols[1], isWriting) || isGapMark(symbols[1]) || byDirection(symbols) != nil && !isTag
}

// isMarked reports whether a row has directions, or one free stone that is no punctuation.
func isMarked(l list, symbols []string, gaps int) bool {
	isZero := symbols[1] == "0" && !l.afterWord()
	return byDirection(symbols) != nil || gaps < kinds && (slices.ContainsFunc(symbols, isGapName) || isZero)
}

// showsGap reports whether the middle of three runs looks more like free stones
// than the ends do, or, where none looks most like them, is the shortest.
func showsGap(symbols []string, lengths [kinds]int) bool {
	likeness := func(i int) int {
		switch symbol := symbols[i]; {
		case isGapName(symbol):
			return 3
		case isGapMark(symbol) && (symbol != "0" || i == 1): // at an end, 0 is a number like any other
			return 2
		case !strings.ContainsFunc(symbol, isWriting):
			return 1
		}
		return 0
	}
	ends := max(likeness(0), likeness(2))
	return likeness(1) > ends || (likeness(1) == ends || likeness(0) == likeness(2)) && lengths[1] < min(lengths[0], lengths[2])
}
