package paste

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/solver/internal/text"
)

// A list is the tokens from..to of a line, which may be a position.
type list struct {
	*line
	from, to int
	// isOwn says that the whole line is in the puzzle's own notation.
	isOwn bool
	// lacksColumn says that only a game can confirm what a form left out.
	lacksColumn bool
	// stop is a closing mark to drop, and refusal is why the list is no start.
	stop    string
	refusal error
}

func (l list) size() int             { return l.to - l.from }
func (l list) item(i int) string     { return l.words[l.from+i] }
func (l list) markBefore(i int) mark { return l.marks[l.from+i] }
func (l list) role() role            { return l.heard[l.from].role }
func (l list) isLine() bool          { return l.size() == len(l.words) }
func (l list) isText() bool          { return l.isOnly && l.isLine() }
func (l list) afterWord() bool       { return l.from > 0 && l.markBefore(0) == space && isWord(l.item(-1)) }

func (l list) beforeWord() bool {
	return l.to < len(l.words) && l.markBefore(l.size()) == space && isWord(l.item(l.size()))
}

// label is the line's first word, if that stands before the list.
func (l list) label() string { return l.heard[l.from].label }

func (l list) has(m mark) bool { return slices.Contains(l.marks[l.from+1:l.to], m) }

func (l list) part(from, to int) list {
	l.from, l.to = l.from+from, l.from+to
	return l
}

func (l list) items() []string {
	items := slices.Clone(l.words[l.from:l.to])
	items[l.size()-1] = strings.TrimSuffix(items[l.size()-1], l.stop)
	return withoutUnit(items)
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

// lists cuts the lines into lists, and leaves out a heading that only numbers the places of the next.
func (n notation) lists(lines []*line) (all []list) {
	above := unannounced
	for _, l := range lines {
		above = l.announce(above)
		whole := list{line: l, to: len(l.words)}
		_, err := n.plain(l.text)
		if whole.isOwn = err == nil; whole.isOwn || l.isJoined {
			all = append(all, whole)
			continue
		}
		for _, cell := range whole.cells() {
			all = append(all, n.cut(cell)...)
		}
	}
	kept := all[:0]
	for i, l := range all {
		if i+1 == len(all) || !l.numbersPlacesOf(all[i+1]) {
			kept = append(kept, l)
		}
	}
	return kept
}

func (l list) numbersPlacesOf(next list) bool {
	isNamed := l.role() == asPlaces && l.label() != next.label() && next.role() != asGoal
	isOutdone := next.isOwn && l.label() != "" && l.role() == unannounced
	return l.size() == next.size() && (isNamed || isOutdone) && l.counts()
}

// cells cuts a line at every mark but a space or a comma. Cells stay together
// where one kind of mark only parts the items of a list.
func (l list) cells() (found []list) {
	cells := l.split(func(i int) bool { return l.markBefore(i) > comma })
	markBefore := func(cell int) mark { return max(cells[cell].markBefore(0), tab) }
	isList := func(cell list) bool { return cell.has(comma) || cell.size()-len(those(cell.items(), isWord)) >= kinds }
	for len(cells) > 1 {
		last := 1
		for last+1 < len(cells) && markBefore(last+1) == markBefore(1) {
			last++
		}
		run := l.part(cells[0].from, cells[last].to)
		isOneEach := markBefore(1) != colon && (last+1 >= kinds || len(l.words) == 2 && !isWord(run.item(0))) && !slices.ContainsFunc(cells[:last+1], isList)
		if isOneEach || markBefore(1) == tab && !run.has(comma) {
			found, cells = append(found, run), cells[last+1:]
		} else {
			found, cells = append(found, cells[:last]...), cells[last:]
		}
	}
	return append(found, cells...)
}

// betweenWords gives the stretches of a list that words enclose. A number goes
// with the word beside it, unless it is parted from the list as the list's items are.
func (l list) betweenWords(isWord func(string) bool) (found []list) {
	for _, p := range l.split(func(i int) bool { return isWord(l.item(i)) || isWord(l.item(i-1)) }) {
		isApart := func(item, gap, next int, byWord bool) bool {
			if p.size() <= 2 {
				return p.size() == 2 && byWord && text.AllDigits(p.item(item))
			}
			return p.markBefore(gap) != comma && p.markBefore(next) == comma && (byWord || !text.AllDigits(p.item(item)))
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

// maxColumns is how many the terminal's widest table has.
const maxColumns = 6

// forms gives a list whole, without what may only stand beside a position, and without other columns.
func (l list) forms() (found []list) {
	for from := range min(maxColumns, l.size()) {
		for to := l.size(); to > max(from, l.size()-maxColumns); to-- {
			f := l.part(from, to)
			fitsLeft := from < kinds && f.followsLabel(from)
			fitsRight := to == l.size() || to == l.size()-1 && f.canSpare(f.size(), f.size()-1)
			isColumn := (fitsLeft || f.markBefore(0) == wide) && (fitsRight || l.markBefore(to) == wide && !f.has(wide) || l.size() == 2)
			f.lacksColumn = !fitsLeft || !fitsRight
			if f.lacksColumn && (!isColumn || l.isOwn || f.size() == 1 && !isRow(f.item(0))) {
				continue
			}
			found = append(found, f)
			last := f.item(f.size() - 1)
			rest := strings.TrimRight(last, last[len(last)-1:])
			if f.stop = last[len(rest):]; !l.isOwn && rest != "" && slices.Contains([]string{".", "!", "?"}, f.stop) {
				found = append(found, f)
			}
		}
	}
	return found
}

// followsLabel reports whether so many tokens before a list can be spared, or are
// a number with a dash, or a number before symbols that are no numbers.
func (l list) followsLabel(tokens int) bool {
	if tokens == 2 {
		return text.AllDigits(l.item(-2)) && l.item(-1) == "-" && !slices.Contains(l.items()[:min(2, l.size())], "-")
	}
	return tokens == 0 || l.canSpare(-1, 0) || hasDigit(l.item(-1)[:1]) && !l.isOwn && !slices.ContainsFunc(l.items(), hasDigit)
}

// canSpare reports whether the token beside one end of a list may be a blank to
// fill in, an ornament, or a number in a cell of its own.
func (l list) canSpare(beside, end int) bool {
	item, between := l.item(beside), l.markBefore(max(beside, end))
	if text.AllDigits(item) { // in our own notation, a tab is only a space
		return between >= tab && !l.has(between) && l.size()+len(l.item(0)) > kinds && (!l.isOwn || between > tab || l.has(comma))
	}
	isOrnament := !strings.ContainsFunc(item, isWriting) && !strings.Contains("...?_<", item) && item != l.item(end) &&
		(item == "-" || item == blank || between == space && !slices.Contains(l.items(), item))
	return strings.HasPrefix(item, "___") || isOrnament && !l.isOwn
}

var withUnit = regexp.MustCompile(`^(-?\d+)(-?\pL+|\.0*)$`)

// withoutUnit drops a word or an empty fraction that ends every number: "3번, 1번, 2번", "3.0, 1.0, 2.0".
func withoutUnit(items []string) (numbers []string) {
	for _, item := range items {
		parts := withUnit.FindStringSubmatch(item)
		if parts == nil || len(items) < 2 || only(parts[2], "LRlr") || !strings.HasSuffix(items[0], parts[2]) {
			return items
		}
		numbers = append(numbers, parts[1])
	}
	return numbers
}

// unchained gives the items of a list of three or more that one sign alone parts, such as 3-1-2.
func unchained(items []string) []string {
	isNoItem := func(link string) bool { return link == "" || strings.Contains(link, " ") }
	for _, sign := range [...]string{"-", "/", ">", "·"} {
		links := strings.Split(strings.ReplaceAll(strings.Join(items, " "), " "+sign+" ", sign), sign)
		if len(links) >= kinds && !slices.ContainsFunc(links, isNoItem) {
			return withoutUnit(links)
		}
	}
	return items
}

// stride gives 1 or -1 if two or more numbers or letters count up or down in ones, and else 0.
func stride(items []string) int {
	var values []int
	for i, item := range items {
		n, err := strconv.Atoi(item)
		if err != nil && len(item) == 1 {
			n = int(item[0])
		}
		values = append(values, n)
		if i > 0 && n-values[i-1] != cmp.Compare(values[1], values[0]) {
			return 0
		}
	}
	return values[min(1, len(values)-1)] - values[0]
}

// counts reports whether a list is 1, 2, 3... or 0, 1, 2...
func (l list) counts() bool {
	return l.size() >= kinds && only(l.item(0), "01") && stride(l.items()) == 1
}
