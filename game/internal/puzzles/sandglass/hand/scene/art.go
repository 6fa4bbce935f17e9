package scene

import (
	"maps"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
)

// Art is the drawings, which it also gives as SVG for the pictures in the page.
type Art struct{ sheet paint.Sheet }

var sheets = [...]func() paint.Sheet{paint.Digits, paint.Art("sandglass"), paint.Art("sandglass-hand")}

// NewArt gathers them.
func NewArt() Art {
	all := paint.Sheet{}
	for _, sheet := range sheets {
		maps.Copy(all, sheet())
	}
	return Art{all}
}

// glass draws one about its neck.
func (a Art) glass(neck paint.Affine, size int, p pose) (parts []markup.Node) {
	for _, part := range shapeOf(size).parts() {
		place := neck.Move(0, part.down).Scale(part.stretch.X, part.stretch.Y)
		parts = append(parts, chart.Art(a.sheet, place, paint.Palette{"glass": colourOf(p.index)}, part.name))
	}
	for _, b := range ballsOf(size, p) {
		name := "ball"
		if b.lone == 1 {
			name = "last-ball"
		}
		parts = append(parts, chart.Art(a.sheet, neck.Move(b.at.X, b.at.Y), nil, name))
	}
	return parts
}

// Goal fills a box with three glasses whose last balls are falling together.
func (a Art) Goal(box paint.Point) (parts []markup.Node) {
	const glasses, fall, streak = 3, 0.93, 17
	shape := shapeOf(1)
	unit := min(box.X/glasses/(2*shape.halfWidth()), box.Y/(2*shape.halfHeight())) * 0.96
	for i := range glasses {
		neck := paint.At(paint.Pt(box.X*(float64(i)+0.5)/glasses, box.Y/2)).Scale(unit, unit)
		parts = append(parts, a.glass(neck, 1, pose{index: i, top: 1, fall: fall})...)
		arrow := chart.Through(neck.Apply(paint.Pt(0, -streak-12)), neck.Apply(paint.Pt(0, -streak+6)))
		arrow = append(arrow, chart.Through(neck.Apply(paint.Pt(-6, -streak)), neck.Apply(paint.Pt(0, -streak+6)), neck.Apply(paint.Pt(6, -streak)))...)
		parts = append(parts, arrow.Stroke(chart.Berry, 4*unit))
	}
	return parts
}

// Row draws the glasses with that sand on top, each over its letter, from a top
// left corner. It also gives their height.
func (a Art) Row(glasses []Glass, sand []int, corner paint.Point, column float64) (parts []markup.Node, height float64) {
	const gapShare, letterShare = 0.08, 0.42
	largest := largestOf(glasses)
	unit := column * (1 - gapShare) / (2 * largest.halfWidth())
	tall, letter := 2*largest.halfHeight()*unit, letterShare*column
	for i, glass := range glasses {
		foot := corner.Add((float64(i)+0.5)*column, tall)
		neck := paint.At(foot).Scale(unit, unit).Move(0, -shapeOf(glass.Size).halfHeight())
		parts = append(parts, a.glass(neck, glass.Size, pose{index: i, top: sand[i]})...)
		parts = append(parts, chart.Text(Letter(i+1), foot.Add(0, 0.6*letter), letter, "middle"))
	}
	return parts, tall + 1.2*letter
}
