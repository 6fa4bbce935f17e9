package board

import (
	"fmt"
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/stage"
)

// figures has, for each button, unseen shapes in the form of its drawn piece.
// Pieces overlap, so boxes alone would give a frog's nose to the next stone.
// The shapes lie above all the boxes, in the order in which they are painted.
func (b *Board) figures(now play.Step, selected int) [][]markup.Node {
	figures := make([][]markup.Node, len(b.scene().Spots))
	if b.plain {
		return figures
	}
	b.still.Clear()
	b.scene().Draw(b.still, play.Frame{Before: now, After: now, T: 1, Signs: stage.Signs{Selected: selected}})
	layer := 0
	for _, stamp := range b.still.Stamps {
		if stamp.Piece == 0 {
			continue
		}
		layer++
		box, place := target(b.scene().Spots[stamp.Piece-1]), stamp.Place
		matrix := fmt.Sprintf("matrix(%.3f %.3f %.3f %.3f %.2f %.2f)", place.A, place.B, place.C, place.D, place.X-box.X, place.Y-box.Y)
		figure := markup.El("svg", "class", "reach", "aria-hidden", "true", "style", "z-index:"+strconv.Itoa(layer)).With(
			markup.El("path", "d", b.outline(stamp.Sprite), "transform", matrix))
		figures[stamp.Piece-1] = append(figures[stamp.Piece-1], figure)
	}
	return figures
}

func (b *Board) outline(sprite *paint.Sprite) string {
	if _, traced := b.outlines[sprite]; !traced {
		var path []byte
		add := func(command string, number int) {
			path = strconv.AppendInt(append(path, command...), int64(number), 10)
		}
		for _, run := range sprite.Silhouette() {
			add("M", run.Min.X)
			add(" ", run.Min.Y)
			add("H", run.Max.X)
			add("v1H", run.Min.X)
			path = append(path, 'z')
		}
		b.outlines[sprite] = string(path)
	}
	return b.outlines[sprite]
}
