package paste

import (
	"slices"
	"strings"

	"hopdropflip/solver/internal/text"
)

const (
	maxParts = 100
	// A table may have so many columns of numbers before its position.
	maxLeadingNumbers = 5
)

// A part is a stretch of a line that may be a position.
type part struct {
	text string
	// loose is a part that may be cut out of a longer position, so that only a game can confirm it.
	loose bool
}

// A mark ends a cell of a line.
type mark int

const (
	noMark mark = iota
	// label is the one kind of mark that never stands inside a position.
	label
	bar
	bracket
	pointer
	wideSpace
)

type cell struct {
	text string
	end  mark
}

func markAt(line string, i int, r rune) mark {
	switch r {
	case ':', '=', '(', ')':
		return label
	case '|':
		return bar
	case '[', ']', '{', '}':
		return bracket
	case arrow:
		return pointer
	}
	if strings.HasPrefix(line[i:], "  ") && i > 0 && line[i-1] != ' ' && line[i-1] != ',' {
		return wideSpace
	}
	return noMark
}

// cells cuts a line at its marks, and leaves out the blank cells.
func cells(line string) (found []cell) {
	var current []rune
	for i, r := range line {
		end := markAt(line, i, r)
		if end == noMark {
			current = append(current, r)
			continue
		}
		content, last := strings.TrimSpace(string(current)), len(found)-1
		current = current[:0]
		if strings.Trim(content, ", ") != "" {
			found = append(found, cell{content, end})
		} else if last >= 0 {
			found[last].end = min(found[last].end, end) // of several marks, the strongest counts
		}
	}
	if content := strings.TrimSpace(string(current)); content != "" {
		found = append(found, cell{content, noMark})
	}
	return found
}

// lists gives the stretches of cells that one kind of mark parts, such as
// "|G|G|_|B|B|". A list is only taken whole, or a flaw would cut it short.
func lists(cells []cell) (found []string) {
	for from := 0; from < len(cells)-1; {
		kind, to := cells[from].end, from
		for to < len(cells)-1 && cells[to].end == kind {
			to++
		}
		var items []string
		for _, c := range cells[from : to+1] {
			items = append(items, c.text)
		}
		list := strings.Join(items, " ")
		aligned := kind == wideSpace && !strings.Contains(list, ",")
		if aligned || kind != label && len(items) >= fewestPieces && len(words(list)) == len(items) {
			found = append(found, list)
		}
		from = to
	}
	return found
}

// isProse reports whether a word belongs to a sentence, and not to a position.
func isProse(word string) bool {
	word = strings.Trim(word, `.,:;!?'"*`)
	if strings.ContainsFunc(word, func(r rune) bool { return !isLetter(r) && !isDigit(r) }) {
		return false
	}
	letters := strings.Trim(word, digits)
	if letters == "" || strings.Trim(letters, "LRlr"+digits) == "" {
		return false
	}
	return strings.ContainsFunc(letters, isHangul) || strings.Trim(letters, letters[:1]) != ""
}

// betweenProse gives the stretches of a cell that words of a sentence enclose.
// A comma or a digit next to the word shows a list that has not ended.
func betweenProse(cell string) (found []string) {
	all := strings.Fields(cell)
	from := 0
	for i, word := range all {
		if !isProse(word) {
			continue
		}
		if i > from && !strings.HasSuffix(all[i-1], ",") && !isDigit(rune(word[0])) {
			found = append(found, strings.Join(all[from:i], " "))
		}
		from = i + 1
	}
	if from > 0 && from < len(all) {
		found = append(found, strings.Join(all[from:], " "))
	}
	return found
}

// parts lists the stretches of a line that may be a position. A # may begin a
// remark or be a frog, so the line is taken both ways.
func parts(line string) (found []part) {
	add := func(stretch string, loose bool) {
		if len(found) < maxParts && !slices.ContainsFunc(found, func(p part) bool { return p.text == stretch }) {
			found = append(found, part{stretch, loose})
		}
	}
	beforeRemark, remark, _ := strings.Cut(line, "#")
	versions := []string{beforeRemark}
	if isComment := strings.HasPrefix(remark, " ") && slices.ContainsFunc(strings.Fields(remark), isProse); !isComment {
		versions = slices.Compact(append(versions, line))
	}
	for _, version := range versions {
		cut := cells(version)
		stretches := lists(cut)
		for _, c := range cut {
			stretches = append(stretches, c.text)
		}
		for _, stretch := range stretches {
			add(stretch, false)
			for _, inner := range betweenProse(stretch) {
				add(inner, false)
			}
		}
	}
	if !strings.ContainsAny(line, " ,") && len(words(line)) == 1 {
		add(line, false) // its marks may be frogs
	}
	for _, p := range slices.Clone(found) {
		for _, rest := range afterNumbers(p.text) {
			add(rest, strings.ContainsAny(rest, digits) && !strings.HasPrefix(rest, "- "))
		}
		all := words(p.text)
		for i, word := range all {
			if len(word) >= fewestPieces && !isProse(word) && len(all) <= maxParts {
				add(word, strings.ContainsAny(word, digits) || continues(word, slices.Concat(all[:i], all[i+1:])))
			}
		}
	}
	return found
}

// continues reports whether one of the other words could be more of the same row.
func continues(word string, others []string) bool {
	return slices.ContainsFunc(others, func(other string) bool { return strings.Trim(other, word) == "" })
}

// afterNumbers gives what is left of a part after each number at its beginning.
func afterNumbers(part string) (rests []string) {
	for range maxLeadingNumbers {
		end := strings.IndexAny(part, " ,;")
		if end < 0 || strings.Trim(part[:end], digits+`#.-"'`) != "" || !strings.ContainsAny(part[:end], digits) {
			break
		}
		part = strings.TrimLeft(part[end:], " ,;")
		rests = append(rests, part)
	}
	return rests
}

// forms gives a part with and without the punctuation round it, likeliest
// first. Any of that punctuation could also be a piece.
func forms(part string) (found []string) {
	if len(part) > len("****") && strings.HasPrefix(part, "**") && strings.HasSuffix(part, "**") {
		part = strings.Trim(part, "*")
	}
	beginnings := []string{part}
	number, rest, hasStop := strings.Cut(part, ".")
	if hasStop && text.AllDigits(number) {
		beginnings = append(beginnings, rest)
	} else if bullet, rest, _ := strings.Cut(part, " "); slices.Contains([]string{"-", "*", "+", "•", ">"}, bullet) {
		beginnings = append(beginnings, rest)
		if !strings.Contains(rest, " ") {
			slices.Reverse(beginnings) // a piece would not be spaced unlike the others
		}
	}
	for _, form := range beginnings {
		found = append(found, endings(form)...)
	}
	return found
}

// endings gives a part with and without its closing mark, likeliest first.
func endings(part string) []string {
	if cut, closed := strings.CutSuffix(part, " -"); closed && !strings.Contains(cut, "-") {
		return []string{cut, part}
	}
	for _, closing := range [...]string{".", "!"} {
		cut, closed := strings.CutSuffix(part, closing)
		endsARun := strings.HasSuffix(strings.TrimSpace(cut), closing)
		switch {
		case closed && endsARun:
			return []string{part, cut}
		case closed:
			return []string{cut, part}
		}
	}
	return []string{part}
}

// widestCell is the cell of a line that has the most items.
func widestCell(line string) (widest string) {
	for _, c := range cells(line) {
		if len(words(c.text)) > len(words(widest)) {
			widest = c.text
		}
	}
	return widest
}
