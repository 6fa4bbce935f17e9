package paste

import (
	"slices"
	"strings"

	"hopdropflip/solver/internal/text"
)

// maxColumns is how many the terminal's widest table has before its position.
const maxColumns = 5

// forms gives a list whole, and then without what may only stand beside a position:
// a label or a remark, or, if a game confirms it, steps and other columns.
func (l list) forms() (found []list) {
	for from := range min(maxColumns+1, l.size()) {
		for to := l.size(); to > max(from, l.size()-maxColumns-1); to-- {
			f := l.part(from, to)
			afterLabel, beforeRemark := f.followsLabel(from), f.precedesRemark(l)
			afterSteps := from > 0 && beginsWithDigit(l.item(0)) && beginsWithDigit(f.item(-1))
			fitsLeft := afterLabel || afterSteps || f.endsCell(0)
			fitsRight := beforeRemark || f.endsCell(f.size())
			if fitsLeft && fitsRight {
				f.needsGame = !afterLabel || !beforeRemark
				found = append(found, f.withAndWithoutStop()...)
			}
		}
	}
	return found
}

func (l list) withAndWithoutStop() []list {
	last := l.item(l.size() - 1)
	rest := strings.TrimRight(last, last[len(last)-1:])
	stopped := l
	if stopped.stop = last[len(rest):]; l.isOwn || rest == "" || stopped.stop != "." && stopped.stop != "!" {
		return []list{l}
	}
	return []list{l, stopped}
}

// endsCell reports whether the mark before a token is wider than a comma, and not used within the list.
func (l list) endsCell(i int) bool { return l.markBefore(i) >= text.Wide && !l.has(l.markBefore(i)) }

// precedesRemark reports whether what follows a form in its list can be spared.
func (l list) precedesRemark(whole list) bool {
	if l.to != whole.to-1 {
		return l.to == whole.to
	}
	return l.canSpare(l.size(), l.size()-1) || whole.beforeWord() && l.markBefore(l.size()) > text.Wide
}

// columnsOf counts the numbers that a form leaves out of a list, if nothing sets them apart.
func (l list) columnsOf(whole list) int {
	if edge := l.markBefore(0); l.needsGame && (edge < text.Wide || edge > text.Wide && l.has(edge)) {
		return l.from - whole.from
	}
	return 0
}

// followsLabel reports whether so many tokens before a list can be spared, or are
// a number with a dash, or a number before symbols that are no numbers.
func (l list) followsLabel(tokens int) bool {
	if tokens == 2 {
		return text.AllDigits(l.item(-2)) && l.item(-1) == "-" && !slices.Contains(l.items()[:min(2, l.size())], "-")
	}
	return tokens == 0 || tokens == 1 && (l.canSpare(-1, 0) || beginsWithDigit(l.item(-1)) && !l.isOwn && !slices.ContainsFunc(l.items(), hasDigit))
}

// canSpare reports whether the token beside one end of a list may be a blank to
// fill in, an ornament, or a number in a cell of its own.
func (l list) canSpare(beside, end int) bool {
	item, between := l.item(beside), l.markBefore(max(beside, end))
	if text.AllDigits(item) { // in our own notation, a tab is only a space
		return between >= text.Tab && !l.has(between) && l.size()+len(l.item(0)) > kinds && (!l.isOwn || between > text.Tab || l.has(text.Comma))
	}
	isOrnament := !strings.ContainsFunc(item, isWriting) && !strings.Contains("...?_<", item) && item != l.item(end) &&
		(item == "-" || item == text.Blank || between == text.Space && !slices.Contains(l.items(), item))
	return strings.HasPrefix(item, "___") || isOrnament && !l.isOwn
}
