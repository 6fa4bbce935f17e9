package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
)

func (s *tabletop) paintTabletop(pen paint.Pen) {
	s.paintPlanks(pen)
	s.paintCloth(pen)
	s.paintTrack(pen)
	s.paintTeaThings(pen)
}

func (s *tabletop) paintPlanks(pen paint.Pen) {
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

func (s *tabletop) clothColour() paint.Color { return paint.Pick(s.dark, 0x83c4b9ff, 0x24585cff) }

// paintCloth lays a cloth with a scalloped edge of lace. Its corners are round,
// as the stage's are.
func (s *tabletop) paintCloth(pen paint.Pen) {
	const scallopsToASide, woodShare, radiiApart, rounding = 44, 0.55, 1.8, 18
	lace := paint.Pick(s.dark, paint.Cream, 0xbfae8eff)
	radius := (s.size.X + s.size.Y) / 2 / scallopsToASide / 2
	inset := s.rim()*woodShare + radius
	left, top := inset+rounding, inset+rounding
	right, bottom := s.size.X-left, s.size.Y-top
	corners := [...]paint.Point{{X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}}
	for i, corner := range corners {
		// A quarter circle round this corner, and then the side to the next.
		edge := func(centre paint.Point, share float64) paint.Point {
			return paint.At(centre).Turn((float64(i) + share) * math.Pi / 2).Apply(paint.Pt(0, -rounding))
		}
		scallops := math.Ceil(rounding * math.Pi / 2 / (radiiApart * radius))
		for j := range int(scallops) {
			pen.Ellipse(lace, edge(corner, float64(j)/scallops), radius, radius)
		}
		next := corners[(i+1)%len(corners)]
		scallops = math.Ceil(corner.Distance(next) / (radiiApart * radius))
		for j := range int(scallops) {
			pen.Ellipse(lace, edge(corner.Toward(next, float64(j)/scallops), 1), radius, radius)
		}
	}
	pen.Box(s.clothColour(), paint.Rect{X: inset, Y: inset, W: s.size.X - 2*inset, H: s.size.Y - 2*inset}, rounding)
}

// paintTrack draws the ring, with a mark between each two places that points clockwise.
func (s *tabletop) paintTrack(pen paint.Pen) {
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
func (s *tabletop) paintTeaThings(pen paint.Pen) {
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

func (s *tabletop) isClear(at paint.Point, radius float64) bool {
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
