package paste

import (
	"regexp"
	"slices"
	"strings"

	"hopdropflip/solver/internal/text"
)

var abbreviation = regexp.MustCompile(`^\w(?:\.\w\.|[/&+]\w)$`) // a.m., N/A

// rankRow doubts a row that could be a word, a number or part of a title.
func rankRow(l list, row string, symbols []string) rank {
	stones := count(row)
	fewer, more := min(stones[0], stones[2]), max(stones[0], stones[2])
	hasWords, isNumeral := l.label() != "" || l.beforeWord(), l.size() == 1 && only(l.item(0), digits+".-/")
	isDirected := byDirection(symbols) != nil
	// Without a mark or a direction, any three words, letters or numbers would be a row.
	isParted := isGapMark(symbols[1]) || !strings.ContainsFunc(symbols[1], isWriting) || isDirected && symbols[0] != "<"
	isMarked := isDirected || stones[1] < kinds && (slices.ContainsFunc(symbols, isGapName) || symbols[1] == "0" && !l.afterWord())
	switch {
	case l.isOwn && fewer > 0:
		return sure
	case abbreviation.MatchString(strings.Join(l.items(), "") + l.stop), len(row) == kinds && !isParted, isNumeral && fewer < 2 && !(l.isText() && text.AllDigits(l.item(0))): // 1.2, 1-2, 2011
		return none
	case fewer == 0, more == 1 && strings.Contains("([{", symbols[0]), // [...]
		isEveryday(l) && (fewer == 1 || l.afterWord() || l.beforeWord()),                               // zoom, Lesson 11022
		isNumeral && !text.AllDigits(l.item(0)) && hasWords,                                            // Due: 11-22
		more == 1 && isWord(symbols[0]) && (hasWords || !isWord(symbols[1]) || !isGapName(symbols[1])), // Frogs - solution
		more == 1 && !isMarked && hasWords:                                                             // Part A - B
		return doubtful
	case more == 1 && !isMarked:
		return likely
	}
	return sure
}

// isEveryday reports whether a list is one word, or one token with a digit and no _.
func isEveryday(l list) bool {
	return l.size() == 1 && (isWord(l.item(0)) || hasDigit(l.item(0)) && !strings.Contains(l.item(0), "_"))
}

// isGapName reports whether a symbol can hardly be anything but a free stone.
func isGapName(symbol string) bool {
	return slices.Contains([]string{"_", "__", blank, "🪨", "⬜", "gap", "empty", "blank", "none", "null", "빈칸"}, strings.ToLower(symbol))
}

func isGapMark(symbol string) bool { return only(symbol, "_.-0") || isGapName(symbol) }

// showsGap reports whether the middle of three runs looks more like free stones
// than the ends do, or, where none looks most like them, is the shortest.
func showsGap(symbols []string, row string) bool {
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
	ends, lengths := max(likeness(0), likeness(2)), count(row)
	return likeness(1) > ends || (likeness(1) == ends || likeness(0) == likeness(2)) && lengths[1] < min(lengths[0], lengths[2])
}

// count gives the frogs going right, the free stones and the frogs going left.
func count(row string) [kinds]int {
	return [...]int{strings.Count(row, "L"), strings.Count(row, "_"), strings.Count(row, "R")}
}
