package frogs

import (
	"strconv"

	"hopdropflip/assets"
	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
)

// The goal's picture, in CSS pixels.
const (
	goalWidth, goalHeight = 96.0, 52.0
	goalMargin            = 3.0
	goalGround            = 40.0
	goalLargestCell       = 27.0
	goalArrowHeight       = 7.0
)

// What stands in it, in cells.
const (
	// A larger family is one frog and a count.
	mostPictured = 3
	huddle       = 0.55
	countWidth   = 1.1
	gapWidth     = 0.55
)

// goalPicture is drawn from left to right.
type goalPicture struct {
	art paint.Sheet
	// cell and x, which is where the next thing begins, are in CSS pixels.
	cell, x float64
	parts   []markup.Node
}

func (mode) GoalPicture(setup play.Setup) markup.Node {
	s := sizeOf(setup.Start.String())
	cells := familyWidth(s.right) + float64(s.gaps)*gapWidth + familyWidth(s.left)
	g := goalPicture{art: paint.ReadSheet(assets.Art("frogs"))}
	g.cell = min((goalWidth-2*goalMargin)/cells, goalLargestCell)
	g.x = (goalWidth - cells*g.cell) / 2
	g.addFamily(red, s.right)
	for range s.gaps {
		g.addStone(g.x+gapWidth*g.cell/2, gapWidth)
		g.x += gapWidth * g.cell
	}
	g.addFamily(green, s.left)
	return chart.Small(goalWidth, goalHeight, g.parts...)
}

func familyWidth(frogs int) float64 {
	if frogs > mostPictured {
		return 1 + countWidth
	}
	return 1 + float64(frogs-1)*huddle
}

// place is for art that stands at a point, at a fraction of its usual size.
func (g *goalPicture) place(at paint.Point, facing, fraction float64) paint.Affine {
	unit := fraction * g.cell / artUnits
	return paint.At(at).Scale(facing*unit, unit)
}

func (g *goalPicture) addStone(x, width float64) {
	g.parts = append(g.parts, chart.Art(g.art, g.place(paint.Pt(x, goalGround), 1, width), stonePalette(false), "rock"))
}

// addFamily draws it at home, under an arrow that shows the way it came.
func (g *goalPicture) addFamily(family byte, frogs int) {
	const countSize, countRise, arrowUnit = 0.6, 0.3, 0.3
	c := coatOf(family)
	facing := float64(forward(family))
	width := familyWidth(frogs) * g.cell
	middle := g.x + width/2
	g.x += width

	pictured := frogs
	// The frog at the end comes first, so that no face is covered.
	end := middle + facing*(width-g.cell)/2
	if frogs > mostPictured {
		pictured = 1
		end -= facing * countWidth * g.cell // the count stands outside, away from the other family
	}
	var xs []float64
	for i := range pictured {
		xs = append(xs, end-facing*float64(i)*huddle*g.cell)
	}
	for _, x := range xs {
		g.addStone(x, 1)
	}
	for _, x := range xs {
		g.parts = append(g.parts, chart.Art(g.art, g.place(paint.Pt(x, goalGround), facing, 1), c.palette, c.sitting("calm")...))
	}
	if pictured < frogs {
		at := paint.Pt(end+facing*(1+countWidth)*g.cell/2, goalGround-countRise*g.cell)
		g.parts = append(g.parts, chart.Text("×"+strconv.Itoa(frogs), at, countSize*g.cell, "middle").And("font-weight", "800"))
	}
	arrow := paint.At(paint.Pt(middle, goalGround-frogHeight*g.cell-goalArrowHeight)).Scale(facing*arrowUnit, arrowUnit)
	g.parts = append(g.parts, chart.Art(g.art, arrow, c.palette, "arrow"))
}
