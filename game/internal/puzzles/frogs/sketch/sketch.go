// Package sketch gives the pond's art as SVG, for pictures beside the scene.
package sketch

import (
	"hopdropflip/assets"
	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/puzzles/frogs/scene"
)

// Art draws things that stand at a point. A cell is the room that a frog takes in a row.
type Art struct{ sheet paint.Sheet }

// New reads the art.
func New() Art { return Art{paint.ReadSheet(assets.Art("frogs"))} }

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

// Arrow points a family's way, in its colour.
func (a Art) Arrow(family byte, at paint.Point, cell float64) markup.Node {
	return chart.Art(a.sheet, place(at, rows.Forward(family), cell), scene.CoatOf(rows.FamilyOf(family)).Palette, "arrow")
}
