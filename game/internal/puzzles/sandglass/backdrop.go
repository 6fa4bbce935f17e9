package sandglass

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// Backdrop implements play.Scene.
func (s *scene) Backdrop(pen paint.Pen) {
	s.paintPlanks(pen)
	s.paintCloth(pen)
	s.paintTrack(pen)
	s.paintTeaThings(pen)
	s.art.Draw(pen.At(s.clock, s.clockRadius/clockArtRadius), "clock", nil)
}

func (s *scene) paintPlanks(pen paint.Pen) {
	const planks, seamWidth = 7, 1.5
	seam := paint.Pick(s.dark, 0xb97b45ff, 0x2b1a16ff)
	pale, deep := paint.Pick(s.dark, 0xe2ac72ff, 0x553624ff), paint.Pick(s.dark, 0xd69a5eff, 0x462b20ff)
	height := s.size.Y / planks
	for i := range planks {
		top, wood := float64(i)*height, pale.Mix(deep, paint.Scatter(i, 0))
		pen.Wash(top, top+height+1, wood, wood)
		pen.Wash(top, top+seamWidth, seam, seam)
	}
}

func (s *scene) clothColour() paint.Color { return paint.Pick(s.dark, 0x83c4b9ff, 0x24585cff) }

// paintCloth lays a cloth with a scalloped edge of lace.
func (s *scene) paintCloth(pen paint.Pen) {
	const scallopsToASide, woodShare, radiiApart = 44, 0.55, 1.8
	lace := paint.Pick(s.dark, paint.Cream, 0xbfae8eff)
	radius := (s.size.X + s.size.Y) / 2 / scallopsToASide / 2
	inset := s.rim()*woodShare + radius
	cloth := paint.Rect{X: inset, Y: inset, W: s.size.X - 2*inset, H: s.size.Y - 2*inset}
	corner := paint.Pt(cloth.X, cloth.Y)
	for _, side := range [...]paint.Point{{X: cloth.W}, {Y: cloth.H}, {X: -cloth.W}, {Y: -cloth.H}} {
		next := corner.Add(side.X, side.Y)
		scallops := math.Ceil(corner.Distance(next) / (radiiApart * radius))
		for i := range int(scallops) {
			pen.Ellipse(lace, corner.Toward(next, float64(i)/scallops), radius, radius)
		}
		corner = next
	}
	pen.Box(lace, cloth, 0)
	pen.Box(s.clothColour(), cloth, 2*radius)
}

// paintTrack draws the ring, with a mark between each two places that points clockwise.
func (s *scene) paintTrack(pen paint.Pen) {
	const lookAhead, chevronArtRadius = 0.01, 10
	rx, ry := s.trackRadii()
	half := trackWidth * s.cell / 2
	pen.Ellipse(paint.Pick(s.dark, 0x55998fff, 0x1a4348ff), s.centre, rx+half, ry+half)
	pen.Ellipse(s.clothColour(), s.centre, rx-half, ry-half)
	for i := range s.glasses {
		between := float64(i) + 0.5
		at := s.track(between)
		mark := pen.At(at, half/chevronArtRadius).Turn(at.Heading(s.track(between + lookAhead)))
		s.art.Draw(mark, "chevron", paint.Palette{"mark": paint.Pick(s.dark, 0xd9f1eaff, 0x5c9a98ff)})
	}
}

// paintTeaThings fills the top corners, as far as the glasses and the track leave room.
func (s *scene) paintTeaThings(pen paint.Pen) {
	const artRadius, smallest, largest = 64.0, 0.28, 0.5
	for i, name := range [...]string{"plant", "teacup"} {
		for radius := largest * s.cell; radius >= smallest*s.cell; radius-- {
			inset := s.rim() + radius + trackWidth*s.cell
			at := paint.Pt(paint.Lerp(inset, s.size.X-inset, float64(i)), inset)
			if s.isClear(at, radius+trackWidth*s.cell) {
				s.art.Draw(pen.At(at, radius/artRadius), name, nil)
				break
			}
		}
	}
}

func (s *scene) isClear(at paint.Point, radius float64) bool {
	for _, place := range s.places {
		if s.gapTo(place, at) < radius {
			return false
		}
	}
	for _, point := range s.ribbon {
		if point.Distance(at) < radius {
			return false
		}
	}
	return true
}
