package words

import (
	"strings"
	"unicode/utf8"
)

// inflect applies what follows the index in a template's slot.
func inflect(value, rule string) string {
	if forms, ok := strings.CutPrefix(rule, "|"); ok {
		one, many, _ := strings.Cut(forms, "|")
		if value == "1" {
			return one
		}
		return many
	}
	if rule == ":번째" {
		return ordinal(value)
	}
	if particle, ok := strings.CutPrefix(rule, ":"); ok {
		return value + particleAfter(value, particle)
	}
	return value
}

// ordinal counts in Korean, where the first has a word of its own.
func ordinal(number string) string {
	if number == "1" {
		return "첫 번째"
	}
	return number + "번째"
}

// particleAfter takes a Korean particle in the form that follows a final
// consonant and returns the form that suits word.
func particleAfter(word, particle string) string {
	const none, rieul = 0, 8
	final := finalConsonant(word)
	if final != none && (final != rieul || particle != "으로") {
		return particle
	}
	switch particle {
	case "은":
		return "는"
	case "이":
		return "가"
	case "을":
		return "를"
	case "과":
		return "와"
	case "으로":
		return "로"
	case "이에요":
		return "예요"
	}
	panic("words: unknown particle " + particle)
}

// finalConsonant is the Unicode index of the consonant that ends word when it
// is read aloud, or 0 after a vowel. A number ends like its last digit; one
// that ends in 0 is read 영, 십, 백, 천 or 만, which all take the same particles.
func finalConsonant(word string) int {
	last, _ := utf8.DecodeLastRuneInString(word)
	if last >= '0' && last <= '9' {
		last = []rune("영일이삼사오육칠팔구")[last-'0']
	}
	if last < '가' || last > '힣' {
		return 0
	}
	return int(last-'가') % 28
}
