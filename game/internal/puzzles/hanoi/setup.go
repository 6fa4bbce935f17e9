// Package hanoi is the Tower of Hanoi, which only tests import. It is the model
// for a new puzzle, and is unlike the others on purpose: its moves are directed,
// and it has three pieces whatever its size.
package hanoi

import (
	"embed"
	"strconv"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Messages holds messages/LANGUAGE.json. A real puzzle's are under assets/.
//
//go:embed messages
var Messages embed.FS

const usualDiscs, mostDiscs = 3, 5

// Puzzle implements play.Puzzle.
type Puzzle struct{}

// About implements play.Puzzle.
func (Puzzle) About() play.About {
	return play.About{Name: "hanoi", Icon: "M3 20h18M6 15h12M9 10h6M12 4v16", Parameters: []string{"discs"}}
}

// Open implements play.Puzzle.
func (Puzzle) Open(q play.Query) (play.Setup, error) {
	discs, err := q.Number("discs", usualDiscs, 1, mostDiscs)
	return play.Setup{
		Query:  "discs=" + strconv.Itoa(discs),
		Start:  tower(strings.Repeat("1", discs)),
		Aim:    words.Say("hanoi.aim"),
		Fields: []play.Field{play.SizeField("discs", discs, 1, mostDiscs)},
	}, err
}

// Adjust implements play.Adjuster.
func (Puzzle) Adjust(_ play.Setup, field, value string) (play.Query, words.Phrase) {
	return play.Query{field: value}, words.Phrase{}
}

// Levels implements play.Ladder.
func (Puzzle) Levels() []play.Level {
	return []play.Level{{Name: "first", Query: "discs=2"}, {Name: "classic", Query: "discs=3"}}
}
