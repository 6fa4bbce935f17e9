package paste

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

// A text past one of these is left to the puzzle's own Read, which takes no memory for each piece.
const maxTextBytes, maxLines, maxLineBytes = 4 << 20, 50_000, 10_000

// A line is one that is not blank. Its text and tokens lack its numbering and remark.
type line struct {
	number      int
	typed, text string
	// Each of its tokens has a word, a mark before it and a caption.
	words                        []string
	marks                        []mark
	heard                        []caption
	isNumbered, isOnly, isJoined bool
	// Among lines without their steps, the start must lack one, and only a game can confirm that.
	lacksStep, keepsStep bool
}

// Ebitengine has regexp in the download already. Package html would add a table of 2,000 names.
var (
	// These marks only change how an emoji looks.
	unescaped = strings.NewReplacer("&gt;", ">", "&lt;", "<", "&nbsp;", " ", "\ufe0e", "", "\ufe0f", "", "\u20e3", "", "🏻", "", "🏼", "", "🏽", "", "🏾", "", "🏿", "")
	facing    = strings.NewReplacer("→", ">", "⇒", ">", "⟶", ">", "➡", ">", "←", "<", "⇐", "<", "⟵", "<", "⬅", "<")
	arrows    = strings.NewReplacer(" <- ", "→", " <-- ", "→", " -> ", "→", " --> ", "→", "==>", "→", "=>", "→", "⇒", "→", "⟶", "→", "➔", "→", "←", "→", `\_`, "_")
	// A number with a full stop or brackets is no numbering if the next has them too.
	numbering = regexp.MustCompile(`^[-*> ]*(?:(?:#\d+[.:)]?|\pL?\d+\))(.*)|\d+(?:회차?|단계|번째) +(\d+(?:[^\d\pL].*)?)|[(\[]\d+[)\]]( *[^ (\[,;|→=>-].*| *[(\[][^)\]]{4}.*|)|\d+\.( +\d*(?:[^\d.].*)?|[^\d ].*|))$`)
	// A table's border goes as a bullet does.
	bullet = regexp.MustCompile(`^•|^(?:[-*+]|[-=]*>) +(\S{3,}|\d+|[(\[{]\S.*)$|^[|:+ ]*[-=]{2}[-=|:+ ]*$|^[-|: ]*-:? ?\|[-|: ]*$`)
	remark = regexp.MustCompile(`//|#+ |(?:^| )#\pL`)
	// An address, a date, a time of day and a name to fill in are labels.
	stamp  = regexp.MustCompile(`^(?i:name|이름) _ \pL+$|^(?i:date|날짜): *\d+[-./]\d+[-./]\d+$|\w+://\S*|#/\w+\?\S*|\b\d{4}[-./] ?\d\d?[-./] ?\d\d?(?:T\d\S*)?\b\.?|(?:^|[ (\[])(?:\d\d?[-./]\d\d?[-./]\d\d(?:\d\d)?|\d\d?:\d\d(?::\d\d)?)(?:$|[ )\]])`)
	markup = regexp.MustCompile(`\*\*([^*]+)\*\*|</?(?:pre|code|br|p|b|li|ol|ul)>`)
	// A list in a sentence may have "and" before its last number. It or a row may have a Korean particle after it.
	lastAnd  = regexp.MustCompile(`(\d),? and (\d+ *(?:$|[.)]))|(, *\d+),? and (\d)`)
	particle = regexp.MustCompile(`(\d, *\d+|\w_\w|[!-~\p{So}]{5})(\p{Hangul})`)
)

// splitLines reports false for a text past the limits.
func splitLines(typed string) (lines []*line, ok bool) {
	if len(typed) > maxTextBytes {
		return nil, false
	}
	for i, typed := range strings.SplitN(text.WithNewlines(typed), "\n", maxLines+1) {
		if i == maxLines || len(typed) > maxLineBytes {
			return nil, false
		}
		if l := newLine(typed); len(l.words) > 0 {
			l.number = i + 1
			lines = append(lines, l)
		}
	}
	if len(lines) == 1 {
		lines[0].isOnly = true
	}
	return lines, true
}

func newLine(typed string) *line {
	cells := strings.Split(unescaped.Replace(typed), "\t")
	for i := range cells {
		cells[i] = text.Fold(cells[i])
	}
	l, s := &line{typed: typed}, strings.Trim(strings.Join(cells, "\t"), " ")
	if rest := numbering.FindStringSubmatch(s); rest != nil {
		s, l.isNumbered = strings.TrimSpace(strings.Join(rest[1:], "")), true
	}
	if strings.ContainsAny(s, "→⇒⟶➡") && strings.ContainsAny(s, "←⇐⟵⬅") {
		s = facing.Replace(s)
	}
	l.text = bullet.ReplaceAllString(s, "$1")
	if marksAreStones(l.text) {
		return l.cut(l.text, " ")
	}
	if row := l.text[strings.Index(l.text, ":")+1:]; kindsIn(row) != kinds || !strings.ContainsAny(row, `#/*\`) { // unlike ###_@@@
		l.text = remark.Split(stamp.ReplaceAllString(l.text, " on:"), 2)[0]
		l.text = lastAnd.ReplaceAllString(markup.ReplaceAllString(l.text, "$1"), "$1$3, $2$4")
		l.text = particle.ReplaceAllString(l.text, "$1 $2")
	}
	l.text = strings.Trim(arrows.Replace(" "+l.text+" "), " ")
	if !strings.Contains(l.text, "<") { // or > may be a frog
		l.text = strings.ReplaceAll(strings.ReplaceAll(l.text, "-->", "→"), "->", "→")
	}
	return l.cut(withBlanks(l.text), marks)
}

// marksAreStones reports whether a line is three symbols, of which some may be marks: (((_))), GGG=BBB.
func marksAreStones(s string) bool {
	isList := strings.ContainsAny(s, ",;|\t'\"`"+digits)
	isLabelled := strings.ContainsFunc(s, unicode.IsLetter) && strings.ContainsAny(s, "([{:")
	return !isList && !isLabelled && len(distinct([]rune(strings.ReplaceAll(s, " ", "")))) == kinds
}

// joined makes one line of those from the first to the last that hold only pieces.
// It gives nothing if one between them holds more than a lone word.
func joined(lines []*line) []*line {
	hasMore := func(l *line) bool {
		// A number's unit is a word too, unless all have the same: 3학년 2반.
		isWordy := func(word string) bool {
			return isWord(word) || len(l.words) > 1 && isWord(strings.TrimLeft(word, digits))
		}
		return l.isNumbered || slices.ContainsFunc(withoutUnit(l.words), isWordy) || slices.Contains(l.marks, colon)
	}
	pieces := those(lines, func(l *line) bool { return !hasMore(l) && !isRule(l.text) })
	if len(pieces) < 2 {
		return nil
	}
	from, to := slices.Index(lines, pieces[0]), slices.Index(lines, pieces[len(pieces)-1])+1
	whole := &line{number: pieces[0].number, isOnly: true, isJoined: true}
	for _, l := range lines[from:to] {
		if l.isNumbered || hasMore(l) && len(l.words) > 1 {
			return nil
		}
		whole.text += " " + strings.TrimSpace(l.text)
	}
	return slices.Concat(lines[:from], []*line{whole.cut(withBlanks(whole.text), marks)}, lines[to:])
}

// withoutSteps drops each line's first number, where those count up from 0 or 1.
func withoutSteps(lines []*line) (rest []*line) {
	next := 0
	for _, l := range lines {
		shorter := *l
		shorter.keepsStep = true
		if i := slices.IndexFunc(l.words, hasDigit); i >= 0 && len(l.words) > 1 {
			if step, ok := text.Number(strings.TrimFunc(l.words[i], unicode.IsLetter)); ok && (step <= 1 || step == next) {
				shorter.text, shorter.words, shorter.marks = "", l.words[i+1:], l.marks[i+1:]
				shorter.keepsStep, shorter.lacksStep = false, true
				next = step + 1
			}
		}
		rest = append(rest, &shorter)
	}
	if next < 2 { // no two lines count up
		return nil
	}
	return rest
}

// blame adds the line to a cause that does not name it.
func (l *line) blame(cause error) error {
	if l.isOnly {
		return &solver.LineError{Line: l.number, Err: cause}
	}
	return &solver.LineError{Line: l.number, Typed: text.Line(l.typed), Err: cause}
}

func (l *line) refuse(reason solver.Reason, others ...int) error {
	return input.RefuseLine(reason, l.number, l.typed, others...)
}
