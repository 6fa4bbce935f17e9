// Package classic is the tower under its usual rule.
package classic

import (
	"strconv"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/hanoi/scene"
	"hopdropflip/game/internal/puzzles/hanoi/tower"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Name is the mode's.
const Name = "hanoi"

// The sizes of the page.
const UsualDiscs, MostDiscs = 3, 5

// Mode lists its parts.
func Mode() *play.Mode {
	return &play.Mode{
		Name:       Name,
		Parameters: []string{"discs"},
		Open:       open,
		Pieces:     pieces,
		Press:      press,
		Narrate:    narrate,
		Scene:      newScene,
		Adjust:     adjust,
	}
}

func open(q play.Query) (play.Setup, error) {
	discs, err := q.Number("discs", UsualDiscs, 1, MostDiscs)
	return play.Setup{
		Query:  "discs=" + strconv.Itoa(discs),
		Start:  tower.New(discs),
		Aim:    words.Say("hanoi.aim"),
		Fields: []play.Field{play.SizeField("discs", discs, 1, MostDiscs)},
	}, err
}

func adjust(_ play.Setup, field, value string) (play.Query, words.Phrase) {
	return play.Query{field: value}, words.Phrase{}
}

func pegsOf(p solver.Position) []int { return p.(tower.Tower).Pegs() }

func pieces(p solver.Position) (pieces []play.Piece) {
	var discs [tower.PegCount]int
	for _, peg := range pegsOf(p) {
		discs[peg-1]++
	}
	for i, count := range discs {
		pieces = append(pieces, play.Piece{Name: words.Say("hanoi.piece", i+1, count), Face: strconv.Itoa(count)})
	}
	return pieces
}

func press(_ solver.Position, selected, piece int) play.Intent {
	switch selected {
	case 0:
		return play.Select(piece, words.Say("hanoi.selected", piece))
	case piece:
		return play.Select(0, words.Say("hanoi.intro"))
	}
	return play.Move(tower.Move(selected, piece))
}

func narrate(_ solver.Position, move string, _ solver.Position) words.Phrase {
	return words.Say("hanoi.moved", move[:1], move[2:])
}

func newScene(start solver.Position, size paint.Point, dark bool) *play.Scene {
	s := scene.New(tower.PegCount, len(pegsOf(start)), size, dark)
	return &play.Scene{Spots: s.Spots(), Backdrop: s.Backdrop, Draw: func(picture *paint.Picture, frame play.Frame) {
		s.Draw(picture, pegsOf(frame.Before.Position), pegsOf(frame.After.Position), frame.T)
	}}
}
