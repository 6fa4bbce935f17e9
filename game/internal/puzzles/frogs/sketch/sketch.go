// Package sketch gives the pond's art as SVG, for pictures beside the scene.
package sketch

import (
	"strings"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/puzzles/frogs/scene"
)

// Art draws things that stand at a point. A cell is the room that a frog takes in a row.
type Art struct{ sheet paint.Sheet }

// New reads the art.
func New() Art { return Art{scene.Sheet()} }

func place(at paint.Point, heading int, cell float64) paint.Affine {
	unit := cell / scene.ArtUnits
	return paint.At(at).Scale(float64(heading)*unit, unit)
}

// Stone is one without its water.
func (a Art) Stone(at paint.Point, cell float64) markup.Node {
	return chart.Art(a.sheet, place(at, 1, cell), scene.StonePalette(false), "rock")
}

// Frog sits and looks forward.
func (a Art) Frog(family byte, feet paint.Point, cell float64) markup.Node {
	coat := scene.CoatOf(rows.FamilyOf(family))
	return chart.Art(a.sheet, place(feet, rows.Forward(family), cell), coat.Palette, coat.Sitting(scene.Calm)...)
}

// Board fits a position such as "LLx/L_R/xRR" into a box: a head for each frog,
// and a bare stone for each free one.
func (a Art) Board(position string, box paint.Rect) (parts []markup.Node) {
	const largestCell, stoneWidth, headCell = 26, 0.9, 1.42
	// The head's origin is this far from its middle.
	const headAside, headDown = 0.03, 0.14
	lines := strings.Split(position, "/")
	across, down := float64(len(lines[0])), float64(len(lines))
	cell := min(box.W/across, box.H/down, largestCell)
	first := box.Centre().Add(-(across-1)*cell/2, -(down-1)*cell/2)
	for y, line := range lines {
		for x, held := range []byte(line) {
			at := first.Add(float64(x)*cell, float64(y)*cell)
			switch held {
			case rows.Free:
				parts = append(parts, a.Stone(at, stoneWidth*cell))
			case rows.Green, rows.Red:
				chin := at.Add(-headAside*cell*float64(rows.Forward(held)), headDown*cell)
				parts = append(parts, chart.Art(a.sheet, place(chin, rows.Forward(held), headCell*cell), scene.CoatOf(rows.FamilyOf(held)).Palette, "frog-head", "smile"))
			}
		}
	}
	return parts
}

// Arrow points a family's way, in its colour.
func (a Art) Arrow(family byte, at paint.Point, cell float64) markup.Node {
	return chart.Art(a.sheet, place(at, rows.Forward(family), cell), scene.CoatOf(rows.FamilyOf(family)).Palette, "arrow")
}
