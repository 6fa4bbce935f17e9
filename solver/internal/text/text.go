// Package text turns what people type and paste into plain fields, numbers and
// moves. It knows no puzzle and makes no errors, so every package can use it.
package text

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Fold replaces the look-alikes that word processors and East Asian keyboards
// produce by their ASCII forms, and drops invisible marks.
func Fold(s string) string {
	return strings.Map(foldRune, strings.ReplaceAll(s, "…", "..."))
}

func foldRune(r rune) rune {
	const drop = -1
	switch {
	case r >= '\t' && r <= '\r':
		return ' '
	case r < utf8.RuneSelf:
		return r
	case r >= '！' && r <= '～': // the full-width forms
		return r - '！' + '!'
	case r >= 0x2000 && r <= 0x200a: // spaces of set widths
		return ' '
	case r >= 0x200b && r <= 0x200f, r >= 0x202a && r <= 0x202e, r >= 0x2060 && r <= 0x2069: // joiners and marks of direction
		return drop
	case r >= '‐' && r <= '―':
		return '-'
	case r >= '‘' && r <= '‟':
		return '"'
	case r >= '〈' && r <= '】': // East Asian brackets, in pairs
		return rune("[]"[r%2])
	}
	switch r {
	case 0x85, 0xa0, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000: // the other line ends and spaces
		return ' '
	case 0xad, 0xfeff: // the soft hyphen and the byte-order mark
		return drop
	case '−':
		return '-'
	case '«', '»':
		return '"'
	case '、', '､':
		return ','
	case '。', '｡':
		return '.'
	}
	return r
}

// WithNewlines ends every line with LF, in place of CR LF, CR or U+2028.
func WithNewlines(s string) string {
	// Unlike a Replacer, this does not copy a text that has none.
	for _, end := range [...]string{"\r\n", "\r", "\u2028"} {
		s = strings.ReplaceAll(s, end, "\n")
	}
	return s
}

// IsSeparator reports whether r only parts or encloses the items of a list.
func IsSeparator(r rune) bool {
	switch r {
	case ' ', ',', ';', '|', '(', ')', '[', ']', '{', '}', '"', '\'', '`':
		return true
	}
	return false
}

// Fields yields the items of a folded list.
func Fields(folded string) iter.Seq[string] {
	return strings.FieldsFuncSeq(folded, IsSeparator)
}

// CloseDashes removes the spaces round each dash, so that "2 - 7" is one field.
func CloseDashes(folded string) string {
	var closed strings.Builder
	closed.Grow(len(folded))
	for part := range strings.SplitAfterSeq(folded, "-") {
		before, hasDash := strings.CutSuffix(part, "-")
		closed.WriteString(strings.Trim(before, " "))
		if hasDash {
			closed.WriteByte('-')
		}
	}
	return closed.String()
}

// Ungroup removes the marks from a number written in groups of three digits,
// and leaves any other text alone.
func Ungroup(s string) string {
	first := strings.IndexAny(s, ",_ ")
	if first < 1 || first > 3 || s[0] == '0' {
		return s
	}
	mark := s[first : first+1]
	for group := range strings.SplitSeq(s[first+1:], mark) {
		if len(group) != 3 {
			return s
		}
	}
	return strings.ReplaceAll(s, mark, "")
}

// AllDigits reports whether s is one or more ASCII digits.
func AllDigits(s string) bool {
	for i := range len(s) {
		if s[i] < '0' || s[i] > '9' {
			return false
		}
	}
	return s != ""
}

// mostDigits is what fits an int on every platform.
const mostDigits = 9

// Number reads plain digits: at most nine, not counting leading zeros.
func Number(s string) (n int, ok bool) {
	if !AllDigits(s) || len(strings.TrimLeft(s, "0")) > mostDigits {
		return 0, false
	}
	for i := range len(s) {
		n = n*10 + int(s[i]-'0')
	}
	return n, true
}

// Excerpt makes the user's text fit for a message: short, valid UTF-8, and
// free of characters that would steer a terminal.
func Excerpt(s string) string { return excerpt(s, 20) }

// Line is Excerpt for a whole line, which may be longer and have tabs in it.
func Line(s string) string { return excerpt(strings.Join(strings.Fields(s), " "), 60) }

func excerpt(s string, most int) string {
	var kept []rune
	for _, r := range s {
		if len(kept) == most {
			return string(kept) + "…"
		}
		if !strconv.IsPrint(r) {
			r = '\ufffd'
		}
		kept = append(kept, r)
	}
	return string(kept)
}

// Join writes numbers with commas between them.
func Join(numbers []int) string {
	var out []byte
	for i, n := range numbers {
		if i > 0 {
			out = append(out, ',')
		}
		out = strconv.AppendInt(out, int64(n), 10)
	}
	return string(out)
}
