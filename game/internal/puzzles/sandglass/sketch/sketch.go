// Package sketch draws the scene's things as SVG, for figures, goals and paper.
package sketch

import (
	"fmt"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/sandglass/scene"
)

// Art is the scene's drawings.
type Art struct{ sheet paint.Sheet }

// ReadArt gives them.
func ReadArt() Art { return Art{scene.Sheet()} }

// Glass is a sandglass at rest.
type Glass struct {
	// Its colour depends on its Capacity, and on the Largest beside it.
	Capacity, Largest int
	// Top counts the balls on top.
	Top int
	// Sparkles shows that it has just run out.
	Sparkles bool
}

// Glass draws one, scene.GlassWidth by scene.GlassHeight, with its neck at the origin.
func (a Art) Glass(place paint.Affine, g Glass) []markup.Node {
	palette := paint.Palette{"glass": scene.Colour(g.Capacity, g.Largest)}
	parts := []markup.Node{chart.Art(a.sheet, place, palette, "glass")}
	if g.Sparkles {
		parts = append(parts, chart.Art(a.sheet, place.Move(0, -scene.SparkleHeight), palette, "sparkle"))
	}
	for _, ball := range scene.Balls(g.Capacity, g.Top) {
		parts = append(parts, chart.Art(a.sheet, place.Move(ball.X, ball.Y).Scale(ball.A, ball.D), nil, "ball"))
	}
	return parts
}

// Clock draws a clock with a short text on its face.
func (a Art) Clock(text string, centre paint.Point, radius float64) []markup.Node {
	const tallest, widest = 0.95, 1.7 // in radii
	unit, size := radius/scene.ClockArtRadius, radius*min(tallest, widest/float64(len(text)))
	return []markup.Node{chart.Art(a.sheet, paint.At(centre).Scale(unit, unit), nil, "clock"), Numeral(text, centre, size)}
}

// Coloured draws a path in a colour that is the same in both themes.
func Coloured(path chart.Path, c paint.Color, width float64) markup.Node {
	return markup.El("path", "d", string(path), "fill", "none", "stroke", hex(c), "stroke-width", fmt.Sprintf("%.1f", width))
}

// Numeral is dark in both themes, as it stands on a light colour.
func Numeral(text string, at paint.Point, size float64) markup.Node {
	const middleToBaseline = 0.35
	return markup.El("text", "x", fmt.Sprintf("%.1f", at.X), "y", fmt.Sprintf("%.1f", at.Y+size*middleToBaseline),
		"font-size", fmt.Sprintf("%.1f", size), "font-weight", "800", "text-anchor", "middle", "fill", hex(paint.Ink)).Says(text)
}

func hex(c paint.Color) string { return fmt.Sprintf("#%08x", uint32(c)) }
