package classic

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/puzzles/frogs/scene"
	"hopdropflip/game/internal/puzzles/frogs/sketch"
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

// goalDrawing is the picture as far as it has been drawn, from left to right.
type goalDrawing struct {
	art sketch.Art
	// cell and x, which is where the next thing begins, are in CSS pixels.
	cell, x float64
	parts   []markup.Node
}

func goalPicture(setup play.Setup) markup.Node {
	s := rows.SizeOf(setup.Start.String())
	cells := familyWidth(s.Right) + float64(s.Gaps)*gapWidth + familyWidth(s.Left)
	g := goalDrawing{art: sketch.New()}
	g.cell = min((goalWidth-2*goalMargin)/cells, goalLargestCell)
	g.x = (goalWidth - cells*g.cell) / 2
	g.addFamily(rows.Red, s.Right)
	for range s.Gaps {
		g.addStone(g.x+gapWidth*g.cell/2, gapWidth)
		g.x += gapWidth * g.cell
	}
	g.addFamily(rows.Green, s.Left)
	return chart.Small(goalWidth, goalHeight, g.parts...)
}

func familyWidth(frogs int) float64 {
	if frogs > mostPictured {
		return 1 + countWidth
	}
	return 1 + float64(frogs-1)*huddle
}

func (g *goalDrawing) addStone(x, width float64) {
	g.parts = append(g.parts, g.art.Stone(paint.Pt(x, goalGround), width*g.cell))
}

// addFamily draws it at home, under an arrow that shows the way it came.
func (g *goalDrawing) addFamily(family byte, frogs int) {
	const countSize, countRise, arrowCell = 0.6, 0.3, 30
	facing := float64(rows.Forward(family))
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
		g.parts = append(g.parts, g.art.Frog(family, paint.Pt(x, goalGround), g.cell))
	}
	if pictured < frogs {
		at := paint.Pt(end+facing*(1+countWidth)*g.cell/2, goalGround-countRise*g.cell)
		g.parts = append(g.parts, chart.Text("×"+strconv.Itoa(frogs), at, countSize*g.cell, "middle").And("font-weight", "800"))
	}
	arrow := paint.Pt(middle, goalGround-scene.FrogHeight*g.cell-goalArrowHeight)
	g.parts = append(g.parts, g.art.Arrow(family, arrow, arrowCell))
}
