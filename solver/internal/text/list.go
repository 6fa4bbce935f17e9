package text

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// WithoutUnit drops a word or an empty fraction that ends every number of a
// list, as in "3번, 1번, 2번" or "3.0, 1.0, 2.0".
func WithoutUnit(items []string) []string {
	if len(items) < 2 {
		return items
	}
	unit := strings.TrimLeft(items[0], "-0123456789")
	isWord := len(unit) > 1 && strings.TrimFunc(unit, unicode.IsLetter) == "" && strings.Trim(unit, "LRlr") != ""
	if !isWord && strings.TrimRight(unit, "0") != "." {
		return items
	}
	var numbers []string
	for _, item := range items {
		number, found := strings.CutSuffix(item, unit)
		if !found || !AllDigits(strings.TrimPrefix(number, "-")) {
			return items
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// Unchained gives the items of a list of three or more that one sign alone parts, such as 3-1-2.
func Unchained(items []string) []string {
	joined := strings.Join(items, " ")
	isNoItem := func(link string) bool { return link == "" || strings.Contains(link, " ") }
	for _, sign := range [...]string{"-", "/", ">", "·"} {
		links := strings.Split(strings.ReplaceAll(joined, " "+sign+" ", sign), sign)
		if len(links) > 2 && !slices.ContainsFunc(links, isNoItem) {
			return WithoutUnit(links)
		}
	}
	return items
}

// Counts reports whether three or more items are 1, 2, 3... or 0, 1, 2...
func Counts(items []string) bool {
	first, _ := Number(items[0])
	for i, item := range items {
		if item != strconv.Itoa(first+i) {
			return false
		}
	}
	return first <= 1 && len(items) > 2
}

// Raised adds to each item that is a number.
func Raised(items []string, by int) []string {
	items = slices.Clone(items)
	for i, item := range items {
		if n, ok := Number(item); ok && by != 0 {
			items[i] = strconv.Itoa(n + by)
		}
	}
	return items
}
