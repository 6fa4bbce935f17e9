package scene

import "hopdropflip/game/internal/paint"

// newBubble is a thought bubble about its middle, with a tail below.
func (s *Scene) newBubble() *paint.Sprite {
	const rounding, edge = 11, 1.2
	size := s.bubbleSize()
	box := paint.Rect{X: -size.X / 2 * s.unit, Y: -size.Y / 2 * s.unit, W: size.X * s.unit, H: (size.Y + bubbleTail) * s.unit}
	return paint.NewSprite(box, func(pen paint.Pen) {
		pen = pen.At(paint.Point{}, s.unit)
		for _, layer := range [...]struct {
			colour paint.Color
			inset  float64
		}{{outline, 0}, {paint.Cream, edge}} {
			w, h, tail := size.X/2-layer.inset, size.Y/2-layer.inset, bubbleTail-layer.inset/2
			pen.Box(layer.colour, paint.Rect{X: -w, Y: -h, W: 2 * w, H: 2 * h}, rounding-layer.inset)
			pen.Polygon(layer.colour, paint.Pt(-tail, h-1), paint.Pt(tail, h-1), paint.Pt(0, h+tail))
		}
	})
}

// drawBubbles shows over each glass how the tap would leave it.
func (s *Scene) drawBubbles(picture *paint.Picture, tap Tap) {
	for i := range s.glasses {
		middle := paint.Pt(s.neck(i).X, s.tops()-(s.bubbleSize().Y/2+bubbleTail)*s.unit)
		picture.Put(s.bubble, paint.At(middle))
		s.drawGlass(picture, pose{index: i, neck: middle, top: tap.Dropped[i], scale: s.bubbleScale, ballScale: 1, star: loneness(tap.Turned[i])})
	}
}
