package paste

import (
	"regexp"
	"slices"
	"strings"

	"hopdropflip/solver/internal/text"
)

// A list is the tokens from..to of a line, which may be a position.
type list struct {
	*line
	from, to int
	// label is the line's first word, if that stands before the list.
	label string
	// role is what the words before the list announce: "start", "goal", "places" or nothing.
	role string
	// isOwn says that the whole line is in the puzzle's own notation.
	isOwn bool
	// stop is a closing mark to drop, and needsGame says that only a game can
	// confirm what was left out. Only forms sets them.
	stop      string
	needsGame bool
}

var roles = regexp.MustCompile(`^(?:(?P<start>(?:start|starting|begin|initial|input|row|order)$|시작|초기|처음|순서)` +
	`|(?P<goal>(?:goal|target|final|end)$|목표|최종)` +
	`|(?P<places>(?:seat|chair|place|position|index|no)$|자리|좌석|위치|번호))`)

func (l list) size() int                  { return l.to - l.from }
func (l list) item(i int) string          { return l.tokens[l.from+i].Text }
func (l list) markBefore(i int) text.Mark { return l.tokens[l.from+i].Before }
func (l list) isLine() bool               { return l.size() == len(l.tokens) }
func (l list) afterWord() bool {
	return l.from > 0 && l.markBefore(0) == text.Space && isWord(l.item(-1))
}

func (l list) beforeWord() bool {
	return l.to < len(l.tokens) && l.markBefore(l.size()) == text.Space && isWord(l.item(l.size()))
}

func (l list) has(m text.Mark) bool {
	return slices.ContainsFunc(l.tokens[l.from+1:l.to], func(t text.Token) bool { return t.Before == m })
}

func (l list) part(from, to int) list {
	l.from, l.to = l.from+from, l.from+to
	return l
}

func (l list) items() []string {
	items := make([]string, l.size())
	for i := range items {
		items[i] = l.item(i)
	}
	items[l.size()-1] = strings.TrimSuffix(items[l.size()-1], l.stop)
	return text.WithoutUnit(items)
}

// split cuts a list before each token that is apart from the one before it.
func (l list) split(apart func(i int) bool) (parts []list) {
	from := 0
	for i := 1; i <= l.size(); i++ {
		if i == l.size() || apart(i) {
			parts = append(parts, l.part(from, i))
			from = i
		}
	}
	return parts
}

// hear notes what the tokens from..to of the line say of a list after them.
func (l *list) hear(from, to int) {
	for _, t := range l.tokens[from:to] {
		word := strings.ToLower(strings.TrimRight(t.Text, digits+".!?"))
		if l.label == "" && isWord(t.Text) {
			l.label = word
		}
		for i, found := range roles.FindStringSubmatch(word) {
			if role := roles.SubexpNames()[i]; i > 0 && found != "" && (role != "places" || l.role == "") {
				l.role = role
			}
		}
	}
}

// reader cuts the lines into lists.
func (n notation) reader(lines []*line) *reader {
	r := &reader{notation: n}
	above, searched := "", 0
	for _, l := range lines {
		whole := list{line: l, to: len(l.tokens), role: above}
		above = ""
		_, err := n.plain(l.text)
		if whole.isOwn = err == nil; whole.isOwn {
			r.add(whole)
		} else {
			heard := 0
			for _, group := range groups(whole) {
				for _, found := range n.cut(group) {
					whole.hear(heard, found.from)
					heard, found.label, found.role = found.from, whole.label, whole.role
					r.add(found)
				}
			}
			whole.hear(heard, whole.to)
		}
		if whole.label != "" && whole.role == "goal" && (whole.to == 1 || strings.HasSuffix(l.text, ":")) {
			above = whole.role
		}
		if searched <= maxSearched {
			r.starts = len(r.all)
		}
		searched += len(l.text)
	}
	return r
}

// add puts a list in the place of a heading that only numbers its places.
func (r *reader) add(l list) {
	if last := len(r.all) - 1; last >= 0 {
		head := r.all[last]
		isNamed := head.role == "places" && head.label != l.label && l.role != "goal"
		isOutdone := l.isOwn && head.label != "" && head.role == ""
		if head.size() == l.size() && (isNamed || isOutdone) && text.Counts(head.items()) {
			r.all = r.all[:last]
		}
	}
	r.all = append(r.all, l)
}

// groups cuts a line into cells at every mark but a space or a comma. Cells stay
// together where one kind of mark only parts the items of a list.
func groups(l list) (found []list) {
	cells := l.split(func(i int) bool { return l.markBefore(i) > text.Comma })
	markBefore := func(cell int) text.Mark { return max(cells[cell].markBefore(0), text.Tab) }
	isList := func(cell list) bool { return cell.size() >= kinds && !slices.ContainsFunc(cell.items(), isWord) }
	for len(cells) > 1 {
		last := 1
		for last+1 < len(cells) && markBefore(last+1) == markBefore(1) {
			last++
		}
		run := l.part(cells[0].from, cells[last].to)
		isOneEach := markBefore(1) != text.Colon && (last+1 >= kinds || len(l.tokens) == 2 && !isWord(run.item(0))) && !slices.ContainsFunc(cells[:last+1], isList)
		if isOneEach || markBefore(1) == text.Tab && !run.has(text.Comma) {
			found, cells = append(found, run), cells[last+1:]
		} else {
			found, cells = append(found, cells[:last]...), cells[last:]
		}
	}
	return append(found, cells...)
}

// betweenWords gives the stretches of a list that words enclose. A number goes
// with the word beside it, unless it is parted from the list as the list's items are.
func betweenWords(l list, isWord func(string) bool) (found []list) {
	for _, p := range l.split(func(i int) bool { return isWord(l.item(i)) || isWord(l.item(i-1)) }) {
		isApart := func(item, gap, next int, byWord bool) bool {
			if p.size() <= 2 {
				return p.size() == 2 && byWord && text.AllDigits(p.item(item))
			}
			return p.markBefore(gap) != text.Comma && p.markBefore(next) == text.Comma && (byWord || !text.AllDigits(p.item(item)))
		}
		if isApart(0, 1, 2, p.afterWord()) {
			p.from++
		}
		if last := p.size() - 1; isApart(last, last, last-1, p.beforeWord()) {
			p.to--
		}
		if !isWord(p.item(0)) {
			found = append(found, p)
		}
	}
	return found
}

var closing = regexp.MustCompile(`[^.]\.$|[^!]!$`)

// maxColumns is how many the terminal's widest table has before its position.
const maxColumns = 5

// forms gives a list whole, and then less what may only stand beside a position.
func (l list) forms() (found []list) {
	for from := range min(maxColumns+1, l.size()) {
		for to := l.size(); to > max(from, l.size()-maxColumns-1); to-- {
			f := l.part(from, to)
			isCell := func(edge text.Mark) bool { return edge >= text.Wide && !f.has(edge) }
			afterSteps := from > 0 && beginsWithDigit(l.item(0)) && beginsWithDigit(f.item(-1))
			afterLabel := from == 0 || f.followsLabel(from)
			beforeRemark := to == l.size() || to == l.size()-1 && (f.canSpare(f.size(), f.size()-1) || l.beforeWord() && l.markBefore(to) > text.Wide)
			if (afterLabel || afterSteps || isCell(f.markBefore(0))) && (beforeRemark || isCell(l.markBefore(to))) {
				f.needsGame = !afterLabel || !beforeRemark
				found = append(found, f)
				if last := f.item(f.size() - 1); !l.isOwn && closing.MatchString(last) {
					f.stop = last[len(last)-1:]
					found = append(found, f)
				}
			}
		}
	}
	return found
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
	return tokens == 1 && (l.canSpare(-1, 0) || beginsWithDigit(l.item(-1)) && !l.isOwn && !slices.ContainsFunc(l.items(), hasDigit))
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
