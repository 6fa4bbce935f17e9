package paste

import (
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
	role  role
	// isOwn says that the whole line is in the puzzle's own notation.
	isOwn bool
	// stop is a closing mark to drop, and needsGame says that only a game can
	// confirm what was left out. Only forms sets them.
	stop      string
	needsGame bool
}

// A role is what the words before a list announce it as.
type role int

const (
	unannounced role = iota
	asPlaces
	asStart
	asGoal
)

func roleOf(word string) role {
	// A Korean word may have a particle on its end.
	begins := func(stems ...string) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(word, stem) })
	}
	is := func(words ...string) bool { return slices.Contains(words, word) }
	switch {
	case is("start", "starting", "begin", "initial", "input", "row", "order"), begins("시작", "초기", "처음", "순서"):
		return asStart
	case is("goal", "target", "final", "end"), begins("목표", "최종"):
		return asGoal
	case is("seat", "chair", "place", "position", "index", "no"), begins("자리", "좌석", "의자", "위치", "번호"):
		return asPlaces
	}
	return unannounced
}

func (l list) size() int                  { return l.to - l.from }
func (l list) item(i int) string          { return l.tokens[l.from+i].Text }
func (l list) markBefore(i int) text.Mark { return l.tokens[l.from+i].Before }
func (l list) isLine() bool               { return l.size() == len(l.tokens) }
func (l list) isText() bool               { return l.IsOnly && l.isLine() }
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
		if role := roleOf(word); role > asPlaces || l.role == unannounced {
			l.role = role
		}
	}
}

// reader cuts the lines into lists.
func (n notation) reader(lines []*line) *reader {
	r := &reader{notation: n, lines: lines}
	above, searched := unannounced, 0
	for _, l := range lines {
		whole := list{line: l, to: len(l.tokens), role: above}
		above = unannounced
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
		if whole.label != "" && whole.role == asGoal && (whole.to == 1 || strings.HasSuffix(l.text, ":")) {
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
		isNamed := head.role == asPlaces && head.label != l.label && l.role != asGoal
		isOutdone := l.isOwn && head.label != "" && head.role == unannounced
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
		isNumbering := p.afterWord() && p.size() > kinds && strings.HasSuffix(p.item(0), ".") && text.AllDigits(p.item(1))
		if isNumbering || isApart(0, 1, 2, p.afterWord()) {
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
