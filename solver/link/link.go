// Package link finds one of the page's own links in a pasted text.
package link

import (
	"regexp"
	"strings"

	"hopdropflip/solver/internal/text"
)

var (
	// A link begins a word, or ends an address.
	address = regexp.MustCompile(`(?:^|[\s("<\x60]|[\w/])(#/[A-Za-z]{2,}\b/?(?:\?[^\s"<>)\]\x60]*)?)`)
	// The rest of a line belongs to a link if it goes on with its lists.
	moreOfIt = regexp.MustCompile(`^(?:[^\pL]|\b[LRlrTt]+\b|&\w+=\w*)*$`)
	aside    = regexp.MustCompile(`\w+://\S*|#/\S*|\d{4}\W+\d+\W+\d+|_{3,}`)
	pieces   = regexp.MustCompile(`_|\d\W+\d+\W+\d`)
)

// maxBytes is as much as package paste reads.
const maxBytes = 4 << 20

// Find gives the fragment, such as "#/ring?people=4", of the first link or whole
// address in a text. It reports false if there is none, or if the words round it
// may hold a position.
func Find(typed string) (fragment string, ok bool) {
	if len(typed) > maxBytes || !strings.ContainsAny(typed, "#＃") {
		return "", false
	}
	typed = strings.TrimSpace(typed)
	isOneLine := !strings.ContainsAny(typed, "\r\n")
	typed = text.Fold(typed)
	at := address.FindStringSubmatchIndex(typed)
	if at == nil {
		return "", false
	}
	before, fragment, after := typed[:at[2]], typed[at[2]:at[3]], typed[at[3]:]
	if isOneLine && !strings.ContainsAny(before, " \"(<`") && moreOfIt.MatchString(after) {
		fragment, after = fragment+after, ""
	}
	if !strings.Contains(fragment, "row=") { // in a row, a full stop is a free stone
		fragment = strings.TrimRight(fragment, ".,")
	}
	if pieces.MatchString(aside.ReplaceAllString(before+" "+after, " ")) {
		return "", false
	}
	return fragment, true
}
