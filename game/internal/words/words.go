// Package words turns phrases into sentences of the chosen language.
package words

import (
	"errors"
	"strconv"
	"strings"

	"hopdropflip/solver"
)

// Phrase is a message and its values, not yet in any language, so that what
// is on screen can be said again when the language changes. The zero Phrase
// says nothing. A Phrase is also an error.
type Phrase struct {
	Key string
	// Args holds ints, strings, []int and Phrases.
	Args []any
}

// Say makes a phrase from a key of the catalogue.
func Say(key string, args ...any) Phrase { return Phrase{key, args} }

// Then makes a phrase that says p and goes on with next.
func (p Phrase) Then(next Phrase) Phrase {
	if p.Key == "" {
		return next
	}
	if next.Key == "" {
		return p
	}
	return Say("join.sentences", p, next)
}

// Error returns the key. Use a Translator to get the sentence.
func (p Phrase) Error() string { return p.Key }

// Explain gives the phrase for an error of this program or of the solver.
func Explain(err error) Phrase {
	var phrase Phrase
	var refusal *solver.Error
	switch {
	case errors.As(err, &phrase):
		return phrase
	case errors.As(err, &refusal):
		phrase.Key = "reason." + string(refusal.Reason)
		for _, arg := range refusal.Args {
			phrase.Args = append(phrase.Args, arg)
		}
		return phrase
	}
	return Say("error.unexpected", err.Error())
}

// Quote cuts text from a user or a link to a length that fits in a message.
func Quote(text string) string {
	const most = 32
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return strings.ToValidUTF8(text, "?")
}

// Translator looks up a key's template in one language. In a template, {0} is the
// first value, {0|move|moves} is the word that agrees with it in number,
// {0:을} is the value followed by the Korean particle that suits its sound, and
// {0:번째} is its Korean ordinal.
type Translator func(key string) string

// Say speaks the message with that key.
func (t Translator) Say(key string, args ...any) string { return t.Speak(Phrase{key, args}) }

// Speak returns the phrase as text. Values are never read as templates.
func (t Translator) Speak(p Phrase) string {
	if p.Key == "" {
		return ""
	}
	var out strings.Builder
	for template := t(p.Key); template != ""; {
		plain, rest, found := strings.Cut(template, "{")
		out.WriteString(plain)
		if !found {
			break
		}
		var slot string
		slot, template, _ = strings.Cut(rest, "}")
		out.WriteString(inflect(t.value(p.Args[slot[0]-'0']), slot[1:]))
	}
	return strings.TrimSpace(out.String())
}

func (t Translator) value(arg any) string {
	switch arg := arg.(type) {
	case int:
		return strconv.Itoa(arg)
	case []int:
		return List(arg, ", ")
	case Phrase:
		return t.Speak(arg)
	}
	return arg.(string)
}

// List writes numbers with a separator between them.
func List(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.Itoa(number)
	}
	return strings.Join(texts, separator)
}

// Series lists numbers as a sentence would: "2, 3 and 5".
func Series(numbers []int) any {
	if last := len(numbers) - 1; last > 0 {
		return Say("join.series", numbers[:last], numbers[last])
	}
	return numbers
}

// Grouped puts commas into a whole number of five digits or more. English and
// Korean agree on where.
func Grouped(digits string) string {
	if len(digits) < 5 {
		return digits
	}
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Number is Grouped for a number that fits in 64 bits.
func Number[N int | int64](n N) string { return Grouped(strconv.FormatInt(int64(n), 10)) }
