// Package text turns what people type and paste into plain fields, numbers and
// moves. It knows no puzzle and makes no errors, so every package can use it.
package text

import (
	"iter"
	"strconv"
	"strings"
)

// Fold replaces the look-alikes that word processors and East Asian keyboards
// produce by their ASCII forms, and drops invisible marks.
func Fold(s string) string {
	return strings.Map(foldRune, strings.ReplaceAll(s, "…", "..."))
}

func foldRune(r rune) rune {
	switch {
	case r >= '\t' && r <= '\r':
		return ' '
	case r < 0x80:
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r >= 0x2000 && r <= 0x200a:
		return ' '
	case r >= 0x200b && r <= 0x200f, r >= 0x202a && r <= 0x202e, r >= 0x2060 && r <= 0x2069:
		return -1
	case r >= '‐' && r <= '―':
		return '-'
	case r >= '‘' && r <= '‟', r >= '〈' && r <= '】':
		return '"'
	}
	switch r {
	case 0x85, 0xa0, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000:
		return ' '
	case 0xad, 0xfeff:
		return -1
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
	groups := strings.Split(s, s[first:first+1])
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return s
		}
	}
	return strings.Join(groups, "")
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

// Number reads plain digits. It takes at most nine that count, which fit an
// int on every platform.
func Number(s string) (n int, ok bool) {
	if !AllDigits(s) || len(strings.TrimLeft(s, "0")) > 9 {
		return 0, false
	}
	for i := range len(s) {
		n = n*10 + int(s[i]-'0')
	}
	return n, true
}

// Excerpt makes the user's text fit for a message: short, valid UTF-8, and
// free of characters that would steer a terminal.
func Excerpt(s string) string {
	const most = 20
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
