package play

import (
	"strconv"

	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Query holds a link's decoded parameters.
type Query map[string]string

// ReadQuery takes apart parameters such as "people=8&moves=1,2".
func ReadQuery(parameters string) Query { return ReadLink("?" + parameters).Query }

// Number reads a parameter that must lie between low and high.
func (q Query) Number(name string, fallback, low, high int) (int, error) {
	text, given := q[name]
	if !given {
		return fallback, nil
	}
	n, err := solver.ReadNumber(text)
	if err != nil || n < low || n > high {
		return 0, words.Say("link.range", name, words.Quote(text), low, high)
	}
	return n, nil
}

// Agrees refuses a size parameter that contradicts the size of a given start.
func (q Query) Agrees(name string, actual int) error {
	if text, given := q[name]; given {
		if n, err := solver.ReadNumber(text); err != nil || n != actual {
			return words.Say("link.conflict", name, words.Quote(text), actual)
		}
	}
	return nil
}

// SizeField offers the whole numbers from low to high.
func SizeField(name string, value, low, high int) Field {
	field := Field{Name: name, Value: strconv.Itoa(value)}
	for n := low; n <= high; n++ {
		field.Options = append(field.Options, Option{Value: strconv.Itoa(n)})
	}
	return field
}

// Shuffled returns the numbers 1 to n in a random order.
func Shuffled(n int, random func(n int) int) []int {
	order := make([]int, n)
	for i := range order {
		j := random(i + 1)
		order[i] = order[j]
		order[j] = i + 1
	}
	return order
}

// MustNumber reads a move, or part of one, that the solver has accepted.
func MustNumber(move string) int {
	n, err := strconv.Atoi(move)
	if err != nil {
		panic("play: the solver accepted the move " + move + ", which is no number")
	}
	return n
}
