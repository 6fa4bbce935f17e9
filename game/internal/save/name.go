package save

import (
	"strings"
	"unicode"
)

const (
	nameRecord = "name"
	// A longer name is cut to this many characters.
	longestName = 60
)

// OneLine turns tabs, line ends and the other control characters into single spaces.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// Name is the one that heads the results, or "".
func (r *Records) Name() string { return OneLine(r.read(nameRecord, anything)) }

// SetName stores it.
func (r *Records) SetName(name string) {
	letters := []rune(OneLine(name))
	r.write(nameRecord, string(letters[:min(len(letters), longestName)]), anything)
}
