package paste

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hopdropflip/solver/internal/text"
)

// A mark is what parts two tokens. Of several, the last in this order counts.
type mark uint8

const (
	space mark = iota
	comma      // or semicolon
	wide       // several spaces
	tab
	arrow
	bracket
	parenthesis
	bar
	colon // or equals sign
)

type role uint8

const (
	unannounced role = iota
	asPlaces
	asStart
	asGoal
)

const (
	marks, digits = " ,;\t→[]{}()|:=\"'`", "0123456789"
	// blank is the token for an empty cell, or for nothing in quotes or brackets.
	blank = "␣"
	// A row has three kinds of stone, so fewer pieces seldom are a position.
	kinds = 3
)

// cut finds the words, numbers and runs of symbols in a line's text.
func (l *line) cut(s, marks string) *line {
	signs := [...]string{comma: ",;", tab: "\t", arrow: "→", bracket: "[]{}", parenthesis: "()", bar: "|", colon: ":="}
	l.words = strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(marks, r) })
	for _, word := range l.words {
		between, rest, _ := strings.Cut(s, word)
		before := colon
		for before > space && !strings.ContainsAny(between, signs[before]) {
			before--
		}
		if before == space && strings.Contains(between, "  ") {
			before = wide
		}
		l.marks = append(l.marks, before)
		s = rest
	}
	return l
}

func withBlanks(s string) string {
	if strings.Contains(s, "\t") { // a spreadsheet's row has no borders
		s = "\t" + s + "\t"
	}
	var filled strings.Builder
	last, inQuotes := ' ', false
	for _, r := range s {
		isQuote := r == '\'' || r == '"'
		if r == last && (r == '|' || r == '\t' || isQuote && inQuotes) || last == '[' && r == ']' || last == '(' && r == ')' || last == '{' && r == '}' {
			filled.WriteString(blank)
		}
		filled.WriteRune(r)
		inQuotes = inQuotes != isQuote
		if r != ' ' {
			last = r
		}
	}
	return filled.String()
}

// announcing has a group for each role. A Korean word may have a particle on its end.
var announcing = regexp.MustCompile(`^(?:(seat|chair|place|position|index|no|(?:자리|좌석|의자|위치|번호).*)` +
	`|(start|starting|begin|initial|input|row|order|(?:시작|초기|처음|순서).*)|(goal|target|final|end|(?:목표|최종).*))$`)

// A caption is the first word of a line, and what the words so far announce.
type caption struct {
	label string
	role  role
}

// announce gives each token its caption. A heading such as "Goal:" passes its role on to the next line.
func (l *line) announce(above role) (below role) {
	heard := caption{role: above}
	l.heard = nil
	for _, word := range l.words {
		l.heard = append(l.heard, heard)
		stem, _, _ := strings.Cut(strings.ToLower(strings.TrimRight(word, digits+".!?")), "_") // as in goal_state
		if heard.label == "" && isWord(word) {
			heard.label = stem
		}
		if groups := announcing.FindStringSubmatch(stem); groups != nil && (groups[asPlaces] == "" || heard.role == unannounced) {
			heard.role = role(1 + slices.Index(groups[1:], groups[0]))
		}
	}
	if heard.role == asGoal && heard.label != "" && (len(l.words) == 1 || strings.HasSuffix(l.text, ":")) {
		return asGoal
	}
	return unannounced
}

// isWord reports whether a token belongs to a sentence, as "Step" does and GGG, F1 and LR do not.
func isWord(token string) bool {
	letters := strings.TrimRight(token, digits+".!?")
	return strings.TrimFunc(letters, unicode.IsLetter) == "" && !only(letters, "LRlr") && !only(letters, letters[:1])
}

// isRule reports whether a text is a blank to fill in, or a line across the page.
func isRule(s string) bool { return len(s) >= kinds && only(s[:1], "_.*~") && only(s, s[:1]) }

// only reports whether s has no other characters than these.
func only(s, characters string) bool { return strings.Trim(s, characters) == "" }
func isWriting(r rune) bool          { return unicode.IsLetter(r) || unicode.IsDigit(r) }
func hasDigit(token string) bool     { return strings.ContainsAny(token, digits) }

// those gives the items that pass, in a new slice.
func those[T any](items []T, passes func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !passes(item) })
}

// distinct gives the kinds of item, up to more than a row with one slip has.
func distinct[T comparable](items []T) (found []T) {
	for _, item := range items {
		if len(found) <= kinds+1 && !slices.Contains(found, item) {
			found = append(found, item)
		}
	}
	return found
}

// kindsIn counts the kinds of character, as far as distinct does.
func kindsIn(s string) int { return len(distinct(slices.DeleteFunc([]rune(s), text.IsSeparator))) }
