package paste

import (
	"slices"
	"strings"

	"hopdropflip/solver/internal/text"
)

// A text past one of these limits is left to the puzzle's own Read, which takes
// no memory for each piece.
const (
	maxTextBytes = 4 << 20
	maxLines     = 50_000
	maxLineBytes = 10_000
)

const (
	arrow  = '→'
	digits = "0123456789"
)

// An entry is a line, or the stretch of it between two arrows.
type entry struct {
	line int
	text string
}

// splitLines gives the lines that are not blank, folded and without what follows //.
func splitLines(typed string) (lines []entry, ok bool) {
	if len(typed) > maxTextBytes {
		return nil, false
	}
	number := 0
	for line := range strings.SplitSeq(oneLineEnd(typed), "\n") {
		number++
		if number > maxLines || len(line) > maxLineBytes {
			return nil, false
		}
		// Fold would turn a tab into a space.
		line = replaced(unescaped(line), "\t", "|")
		line = strings.Map(withoutEmojiStyle, text.Fold(line))
		if before, remark, found := strings.Cut(line, "//"); found && isRemark(before, remark) {
			line = before
		}
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, entry{number, line})
		}
	}
	return lines, true
}

// unescaped undoes what Markdown and HTML do to the marks of a row. The html
// package would add its table of 2,000 names to the download.
func unescaped(line string) string {
	if hasBackslashFrogs := strings.Contains(line, `\\`); !hasBackslashFrogs {
		line = replaced(line, `\_`, "_")
	}
	return replaced(line, "&gt;", ">", "&lt;", "<", "&nbsp;", " ")
}

func oneLineEnd(typed string) string {
	return replaced(typed, "\r\n", "\n", "\r", "\n", "\u2028", "\n")
}

// isRemark tells what follows // from a row whose frogs are slashes.
func isRemark(before, after string) bool {
	return strings.Contains(before+after, " ") || !strings.Contains(before+after, `\`)
}

// replaced applies pairs of old and new text, one pair after the other.
func replaced(s string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		s = strings.ReplaceAll(s, pairs[i], pairs[i+1])
	}
	return s
}

// withoutEmojiStyle drops the marks that only change how the character before them looks.
func withoutEmojiStyle(r rune) rune {
	const textStyle, emojiStyle, keycap, lightestSkin, darkestSkin = 0xfe0e, 0xfe0f, 0x20e3, 0x1f3fb, 0x1f3ff
	if r == textStyle || r == emojiStyle || r == keycap || r >= lightestSkin && r <= darkestSkin {
		return -1
	}
	return r
}

// oneArrow writes every arrow as the same character. Among frogs that are
// written > and <, an arrow made of a dash needs spaces round it.
func oneArrow(line string) string {
	line = replaced(" "+line+" ", " <- ", " → ", " <-- ", " → ", " -> ", " → ", " --> ", " → ", "==>", "→", "=>", "→")
	if !strings.Contains(line, "<") {
		line = replaced(line, "-->", "→", "->", "→")
	}
	return strings.TrimSpace(replaced(line, "⇒", "→", "⟶", "→", "➔", "→", "←", "→"))
}

// setting gives the value of the first "name=value" in a text.
func setting(typed, name string) (value string, found bool) {
	_, value, found = strings.Cut(typed, name+"=")
	if end := strings.IndexFunc(value, func(r rune) bool { return !isLatin(r) && !isDigit(r) }); end >= 0 {
		value = value[:end]
	}
	return value, found && value != ""
}

// isHeaded reports whether a line has a label such as "Goal:", which numbers no step.
func isHeaded(line string) bool {
	label, _, found := strings.Cut(replaced(line, "=", ":"), ":")
	return found && !strings.ContainsAny(label, digits)
}

// announcesGoal reports whether a line begins as "Goal: ..." or "The goal is ..." does.
func announcesGoal(line string) bool {
	opening := strings.Fields(strings.ToLower(line))
	return slices.ContainsFunc(opening[:min(len(opening), 2)], func(word string) bool {
		word = strings.Trim(word, ":*")
		return word == "goal" || word == "target" || strings.HasPrefix(word, "목표")
	})
}

func isDigit(r rune) bool  { return r >= '0' && r <= '9' }
func isLatin(r rune) bool  { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }
func isHangul(r rune) bool { return r >= '가' && r <= '힣' }
func isLetter(r rune) bool { return isLatin(r) || isHangul(r) }

// words gives the items of a list.
func words(part string) []string {
	return slices.Collect(text.Fields(replaced(part, string(arrow), " ")))
}

// withoutUnit drops a word or an empty fraction that ends every number of a
// list, as in "3번, 1번, 2번" or "3.0, 1.0, 2.0".
func withoutUnit(items []string) []string {
	if len(items) < fewestPieces {
		return items
	}
	unit := strings.TrimLeft(items[0], digits)
	if strings.TrimFunc(unit, isLetter) != "" && strings.TrimRight(unit, "0") != "." {
		return items
	}
	var numbers []string
	for _, item := range items {
		number, found := strings.CutSuffix(item, unit)
		if !found || !text.AllDigits(number) {
			return items
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// chained gives the items of a list that one sign alone parts, such as 3-1-2, or nil.
func chained(part string) []string {
	for _, sign := range [...]string{"-", "/", ">", "·"} {
		if !strings.Contains(part, sign) {
			continue
		}
		var items []string
		for link := range strings.SplitSeq(part, sign) {
			if item := words(link); len(item) == 1 {
				items = append(items, item[0])
			}
		}
		if len(items) == strings.Count(part, sign)+1 {
			return items
		}
	}
	return nil
}
