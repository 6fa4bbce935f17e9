// Package line is the tower whose discs go only to the next peg.
package line

import (
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/hanoi/classic"
	"hopdropflip/game/internal/puzzles/hanoi/tower"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

const mostDiscs = 3

// Mode lists its parts. It looks like the classic, and is pressed like it.
func Mode() *play.Mode {
	usual := classic.Mode()
	return &play.Mode{
		Name:       "line",
		Parameters: []string{"line"},
		SelectedBy: []string{"line"},
		Open:       open,
		Pieces:     usual.Pieces,
		Press:      usual.Press,
		Narrate:    usual.Narrate,
		Scene:      usual.Scene,
		Adjust:     usual.Adjust,
		Counts:     counts,
		Prompt:     func(solver.Position) words.Phrase { return words.Say("line.rule") },
	}
}

func open(q play.Query) (play.Setup, error) {
	discs, err := q.Number("line", 1, 1, mostDiscs)
	return play.Setup{
		Query:  "line=" + strconv.Itoa(discs),
		Start:  tower.New(discs).InLine(),
		Aim:    words.Say("hanoi.aim"),
		Rules:  []words.Phrase{words.Say("hanoi.rule.1"), words.Say("line.rule")},
		Fields: []play.Field{play.SizeField("line", discs, 1, mostDiscs)},
	}, err
}

func counts(steps []play.Step) map[string]int {
	back := 0
	for _, step := range steps[1:] {
		if step.Move[2] < step.Move[0] {
			back++
		}
	}
	return map[string]int{"back": back}
}
