package learn

import (
	"slices"
	"strings"

	"hopdropflip/game/internal/markup"
)

// keepSums splits a text into spans, and marks each sum so that no line ends inside it.
func keepSums(text string) []markup.Node {
	words := strings.Split(text, " ")
	isSign := func(word string) bool { return slices.Contains([]string{"×", "+", "-", "="}, word) }
	// The space before a word belongs to a sum if there is a sign on either side of it.
	tied := func(i int) bool { return i < len(words) && (isSign(words[i-1]) || isSign(words[i])) }

	var spans []markup.Node
	prose := ""
	for from, to := 0, 1; from < len(words); from, to = to, to+1 {
		for tied(to) {
			to++
		}
		if to == from+1 {
			prose += words[from]
		} else {
			sum := markup.El("span", "class", "sum").Says(strings.Join(words[from:to], " "))
			spans = append(spans, markup.El("span").Says(prose), sum)
			prose = ""
		}
		prose += markup.If(to < len(words), " ")
	}
	return append(spans, markup.El("span").Says(prose))
}
