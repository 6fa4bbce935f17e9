package scene

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
)

// The goal's picture, in its own pixels.
const (
	goalWidth, goalHeight = 96, 52
	goalCell              = 25.0
	// The middle of the row sits on goalGround, and its ends goalSag lower.
	goalGround, goalSag = 31.0, 7.0
	// The row is this wide, from the middle of one end to that of the other.
	goalRow = 68.0
)

// leftOut stands in the picture for all the children who do not fit.
const leftOut = -1

// GoalPicture shows the far side of a closed circle, where clockwise is from left
// to right. The children are listed clockwise, and there are at least three.
func GoalPicture(drawings Art, children []int) markup.Node {
	people, art := len(children), drawings.yard
	row, grounds := goalRowOf(children)
	const unit = goalCell / artUnits
	place := func(at paint.Point) paint.Affine { return paint.At(at).Scale(unit, unit) }

	parts := []markup.Node{chart.Art(art, paint.At(paint.Point{}), nil, "goal-lawn")}
	for i, person := range row {
		chest := grounds[i].Add(0, -numberHeight*goalCell)
		if person == leftOut {
			parts = append(parts, chart.Art(art, place(chest), nil, "and-so-on"))
			continue
		}
		palette, head := looks(person, people, false)
		for _, side := range [...]int{-1, 1} {
			shoulder := grounds[i].Add(float64(side)*shoulderBeside*goalCell, -shoulderHeight*goalCell)
			hand := grounds[i].Add(float64(side)*kneeBeside*goalCell, -kneeHeight*goalCell)
			if other := i + side; other >= 0 && other < len(row) && row[other] != leftOut {
				hand = grounds[i].Toward(grounds[other], 0.5).Add(0, -numberHeight*goalCell)
			}
			arm := reaching(shoulder, hand, goalCell).Scale(unit, unit)
			parts = append(parts, chart.Art(art, arm, palette, "arm"))
		}
		parts = append(parts, chart.Art(art, place(grounds[i]), palette, "sitter", head))
		parts = append(parts, goalNumber(drawings.numerals, person, chest))
	}
	for i := 1; i < len(row); i++ {
		if row[i-1] != leftOut && row[i] != leftOut {
			clasp := grounds[i-1].Toward(grounds[i], 0.5).Add(0, -numberHeight*goalCell)
			parts = append(parts, chart.Art(art, place(clasp), nil, "heart"))
		}
	}
	return chart.Small(goalWidth, goalHeight, parts...)
}

// goalRowOf gives the children who are shown, and the ground under each.
func goalRowOf(children []int) (row []int, grounds []paint.Point) {
	// Places run from -1 at the left to 1 at the right.
	var places []float64
	switch len(children) {
	case 3:
		row, places = children, []float64{-0.85, 0, 0.85}
	case 4:
		row, places = children, []float64{-1.03, -0.345, 0.345, 1.03}
	default:
		row, places = []int{children[0], children[1], leftOut, children[len(children)-1]}, []float64{-1, -0.22, 0.39, 1}
	}
	for _, place := range places {
		grounds = append(grounds, paint.Pt((goalWidth+place*goalRow)/2, goalGround+goalSag*place*place))
	}
	return row, grounds
}

// goalNumber writes on a shirt, a little larger than the scene does.
func goalNumber(numerals paint.Sheet, person int, chest paint.Point) markup.Node {
	const size, glyphHeight = 0.4 * goalCell, 100
	text := strconv.Itoa(person)
	number := markup.El("g", "data-number", text)
	for i, digit := range text {
		at := chest.Add((float64(i)-float64(len(text)-1)/2)*textWidth(1, size), 0)
		place := paint.At(at).Scale(size/glyphHeight, size/glyphHeight)
		number = number.With(chart.Art(numerals, place, paint.Palette{"ink": paint.Ink}, "glyph-"+string(digit)))
	}
	return number
}
