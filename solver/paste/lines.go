package paste

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

const (
	// A text past one of these is left to the puzzle's own Read, which takes no memory for each piece.
	maxTextBytes = 4 << 20
	maxLines     = 50_000
	maxLineBytes = 10_000

	digits = "0123456789"
	// A row has three kinds of stone, so fewer pieces seldom are a position.
	kinds = 3
)

// A line is one that is not blank. Its text and tokens lack its numbering and remark.
type line struct {
	input.Line
	text, remark string
	tokens       []text.Token
	isNumbered   bool
}

// Ebitengine has regexp in the download already.
var (
	// A number with a full stop or brackets is no numbering if the next has them too.
	numbering = regexp.MustCompile(`^[-*> ]*(?:(?:#\d+[.:)]?|\pL?\d+\))(.*)|[(\[]\d+[)\]]( *[^ (\[,;|→=>-].*| *[(\[][^)\]]{4}.*|)|\d+\.( +\d*(?:[^\d.].*)?|[^\d ].*|))$`)
	bullet    = regexp.MustCompile(`^•|^(?:[-*+]|[-=]*>) +(\S{3,}|\d+|[(\[{]\S.*)$`)
	remark    = regexp.MustCompile(`//|#+ |(?:^| )#\pL`)
	// An address, a date and a time of day are labels.
	stamp   = regexp.MustCompile(`\w+://\S*|#/\w+\?\S*|\b\d{4}[-./] ?\d\d?[-./] ?\d\d?(?:T\d\S*)?\b\.?|(?:^|[ (])(?:\d\d?[-./]\d\d?[-./]\d\d(?:\d\d)?|\d\d?:\d\d(?::\d\d)?)(?:$|[ )])`)
	markup  = regexp.MustCompile(`\*\*([^*]+)\*\*|</?(?:pre|code|br|p|b)>`)
	lastAnd = regexp.MustCompile(`(\d),? and (\d+ *(?:$|[.)]))`)
)

// splitLines reports false for a text past the limits.
func splitLines(typed string) (lines []*line, ok bool) {
	if len(typed) > maxTextBytes {
		return nil, false
	}
	for i, typed := range text.Lines(typed, maxLines+1) {
		if i == maxLines || len(typed) > maxLineBytes {
			return nil, false
		}
		if l := newLine(i+1, typed); len(l.tokens) > 0 || l.remark != "" {
			lines = append(lines, l)
		}
	}
	if len(lines) == 1 {
		lines[0].IsOnly = true
	}
	return lines, true
}

func newLine(number int, typed string) *line {
	l := &line{Line: input.Line{Number: number, Typed: typed}}
	s := strings.Trim(text.FoldLine(typed), " ")
	if rest := numbering.FindStringSubmatch(s); rest != nil {
		s, l.isNumbered = strings.TrimSpace(strings.Join(rest[1:], "")), true
	}
	s = bullet.ReplaceAllString(text.FoldFacingArrows(s), "$1")
	if isBorder(s) {
		return l
	}
	if marksAreStones(s) {
		l.text = s
		for field := range strings.FieldsSeq(s) {
			l.tokens = append(l.tokens, text.Token{Text: field})
		}
		return l
	}
	if row := s[strings.Index(s, ":")+1:]; kindsIn(row) != kinds || !strings.ContainsAny(row, `#/*\`) { // unlike ###_@@@
		s, l.remark = withoutMarkup(s)
	}
	l.text = text.FoldArrows(s)
	l.tokens = text.Tokens(l.text)
	return l
}

// marksAreStones reports whether a line is three symbols, of which some may be marks: (((_))), GGG=BBB.
func marksAreStones(s string) bool {
	isList := strings.ContainsAny(s, ",;|\t'\"`"+digits)
	isLabelled := strings.ContainsFunc(s, unicode.IsLetter) && strings.ContainsAny(s, "([{:")
	return !isList && !isLabelled && len(distinct([]rune(strings.ReplaceAll(s, " ", "")))) == kinds
}

// withoutMarkup searches for a pattern only where its signs are, since that is most of the reader's time.
func withoutMarkup(s string) (rest, remarked string) {
	s = strings.ReplaceAll(s, `\_`, "_")
	if strings.Contains(s, "/") || hasDigit(s) && strings.ContainsAny(s, "-.:") {
		s = stamp.ReplaceAllString(s, " on:")
	}
	if strings.ContainsAny(s, "/#") {
		if at := remark.FindStringIndex(s); at != nil {
			s, remarked = s[:at[0]], strings.TrimLeft(s[at[0]:], "#/ ")
		}
	}
	if strings.ContainsAny(s, "*<") {
		s = markup.ReplaceAllString(s, "$1")
	}
	if strings.Contains(s, " and ") {
		s = lastAnd.ReplaceAllString(s, "$1, $2")
	}
	return s, remarked
}

// pieceLines gives the lines from the first to the last that hold only pieces,
// unless one between them holds more. A lone word may be a piece only between them.
func pieceLines(lines []*line) (from, to int) {
	hasMore := func(l *line) bool {
		return l.isNumbered || slices.ContainsFunc(l.tokens, func(t text.Token) bool { return isWord(t.Text) || t.Before == text.Colon })
	}
	isPieces := func(l *line) bool { return !hasMore(l) && len(l.tokens) > 0 && !isRule(l.text) }
	from, to = max(0, slices.IndexFunc(lines, isPieces)), len(lines)
	for to > from && !isPieces(lines[to-1]) {
		to--
	}
	if slices.ContainsFunc(lines[from:to], func(l *line) bool { return l.isNumbered || hasMore(l) && len(l.tokens) > 1 }) {
		return 0, 0
	}
	return from, to
}

func join(lines []*line) *line {
	var texts []string
	for _, l := range lines {
		texts = append(texts, strings.TrimSpace(l.text))
	}
	whole := strings.Join(texts, " ")
	return &line{Line: input.Line{Number: lines[0].Number, IsOnly: true}, text: whole, tokens: text.Tokens(whole)}
}

// distinct gives the kinds of item, up to more than a row with one slip has.
func distinct[T comparable](items []T) (found []T) {
	for _, item := range items {
		if !slices.Contains(found, item) {
			found = append(found, item)
		}
		if len(found) > kinds+1 {
			break
		}
	}
	return found
}

// kindsIn counts the kinds of character, as far as distinct does.
func kindsIn(s string) int { return len(distinct(slices.DeleteFunc([]rune(s), text.IsSeparator))) }

// only reports whether s has no other characters than these.
func only(s, characters string) bool { return strings.Trim(s, characters) == "" }

func isWriting(r rune) bool             { return unicode.IsLetter(r) || unicode.IsDigit(r) }
func hasDigit(token string) bool        { return strings.ContainsAny(token, digits) }
func beginsWithDigit(token string) bool { return hasDigit(token[:1]) }

// isWord reports whether a token belongs to a sentence, as "Step" does and GGG, F1 and LR do not.
func isWord(token string) bool {
	letters := strings.TrimRight(token, digits+".!?")
	return strings.TrimFunc(letters, unicode.IsLetter) == "" && !only(letters, "LRlr") && !only(letters, letters[:1])
}

// isRule reports whether a text is a blank to fill in, or a line across the page.
func isRule(s string) bool {
	return len(s) >= kinds && strings.Contains("_.*~", s[:1]) && only(s, s[:1])
}

// isBorder reports whether a text is a table's border, such as |--|--|.
func isBorder(s string) bool {
	s = strings.TrimLeft(s, "|:+ ")
	return len(s) >= 2 && only(s[:2], "-=") && only(s, "-=|:+ ")
}
