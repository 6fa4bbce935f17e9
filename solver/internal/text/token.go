package text

import "strings"

// A Mark is what parts two tokens. Of several, the last in this order counts.
type Mark int

// The marks. Wide is several spaces, Comma may be a semicolon, and Colon an equals sign.
const (
	Space Mark = iota
	Comma
	Wide
	Tab
	Arrow
	Bracket
	Parenthesis
	Bar
	Colon
)

// A Token is a word, a number or a run of symbols.
type Token struct {
	Text   string
	Before Mark
}

// Blank is the token for an empty cell, or for nothing in quotes or brackets.
const Blank = "␣"

// Tokens cuts a folded line at its marks. Unlike Fields, it keeps what they were.
func Tokens(line string) (tokens []Token) {
	line = withBlanks(line)
	isMark := func(r rune) bool { return IsSeparator(r) || strings.ContainsRune(":=\t→", r) }
	for item := range strings.FieldsFuncSeq(line, isMark) {
		var between string
		between, line, _ = strings.Cut(line, item)
		tokens = append(tokens, Token{item, markIn(between)})
	}
	return tokens
}

func markIn(between string) Mark {
	signs := [...]string{Tab: "\t", Arrow: "→", Bracket: "[]{}", Parenthesis: "()", Bar: "|", Colon: ":="}
	for mark := Colon; mark >= Tab; mark-- {
		if strings.ContainsAny(between, signs[mark]) {
			return mark
		}
	}
	switch {
	case strings.ContainsAny(between, ",;"):
		return Comma
	case strings.Contains(between, "  "):
		return Wide
	}
	return Space
}

func withBlanks(line string) string {
	var filled strings.Builder
	last := '\t' // the last character that is no space; a spreadsheet's row has no borders
	if !strings.Contains(line, "\t") {
		last = ' '
	}
	inQuotes := false
	for _, r := range line {
		isQuote := r == '\'' || r == '"'
		if r == last && (r == '|' || r == '\t' || isQuote && inQuotes) || last == '[' && r == ']' || last == '(' && r == ')' || last == '{' && r == '}' {
			filled.WriteString(Blank)
		}
		filled.WriteRune(r)
		inQuotes = inQuotes != isQuote
		if r != ' ' {
			last = r
		}
	}
	if last == '\t' {
		filled.WriteString(Blank)
	}
	return filled.String()
}
