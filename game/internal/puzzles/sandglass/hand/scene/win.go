package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
)

const starlight paint.Color = 0xffd84dff

// sparkScale is the size of the largest star that a win throws.
const sparkScale = 0.75

// newSunburst fills the wall with rays from behind the glasses.
func (s *Scene) newSunburst() *paint.Sprite {
	const rays = 18
	middle, length := paint.Pt(s.size.X/2, s.level()), s.size.X+s.size.Y
	// The rays fill the sprite's margin too, which must stay off the table.
	const margin = 3
	return paint.NewSprite(paint.Rect{W: s.size.X, H: s.table - margin}, func(pen paint.Pen) {
		for ray := range rays {
			along := pen.At(middle, length).Turn(2 * math.Pi * float64(ray) / rays)
			const spread = math.Pi / rays / 2
			along.Polygon(paint.Pick(s.dark, 0xffc83d99, 0xffc83d4d), paint.Pt(0, 0), paint.Pt(1, -spread), paint.Pt(1, spread))
		}
		pen.Glow(paint.Pick(s.dark, 0xfffbe0ff, 0xffd98cbb), middle, 0.55*s.size.X, 0.6*s.table)
		s.paintBunting(pen)
		s.paintLevel(pen)
		s.paintOnTable(pen)
	})
}

// drawLight dims the room before a win, all but the line of the last balls, and
// lights it up after.
func (s *Scene) drawLight(picture *paint.Picture, beat beat) {
	const dusk paint.Color = 0x12175ecc
	picture.Tinted(s.sunburst, paint.At(paint.Point{}), paint.White.Fade(beat.glory))
	picture.Segment(paint.Pt(-s.size.X, s.size.Y/2), paint.Pt(2*s.size.X, s.size.Y/2), 2*s.size.Y, dusk.Fade(beat.hush))
	if beat.hush > 0 {
		// The light runs along the line, and reaches each ball as that lights up.
		n := len(s.glasses)
		first := beat.timing.Lit(0, n)
		x := s.neck(0).X + s.column*(beat.seconds-first)/(beat.timing.Lit(1, n)-first)
		right := paint.Clamp(x, 0, s.size.X)
		picture.Segment(paint.Pt(0, s.level()), paint.Pt(right, s.level()), 2*ballRadius*s.unit, starlight.Fade(beat.hush))
	}
}

// drawBurst throws stars from where the last balls land.
func (s *Scene) drawBurst(picture *paint.Picture, beat beat) {
	const starsToAGlass, speed, gravity = 9, 380, 130 // in units of the art
	if beat.burst == 0 || beat.burst == 1 {
		return
	}
	flown := 1 - (1-beat.burst)*(1-beat.burst)
	for i := range s.glasses {
		for k := range starsToAGlass {
			id := i*starsToAGlass + k
			sin, cos := math.Sincos((float64(k)/(starsToAGlass-1) - 0.5) * 1.7)
			far := speed * flown * paint.Lerp(0.35, 0.85, paint.Scatter(id, 0))
			at := s.neck(i).Add(sin*far*s.unit/2, (s.shape(i).height-cos*far+gravity*beat.burst*beat.burst/2)*s.unit)
			scale := paint.Lerp(0.45, 1, paint.Scatter(id, 1)) * min(1, 3*(1-beat.burst))
			picture.Put(s.spark, paint.At(at).Turn(4*sin*beat.burst).Scale(scale, scale))
		}
	}
}
