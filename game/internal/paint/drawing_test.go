package paint

import (
	"bytes"
	"testing"
)

func TestBandsMakeUpTheImageExactly(t *testing.T) {
	scenery := Art("scenery")()
	drawing := Record(2003, 611, 1.7, func(p Pen) {
		p.Wash(-3, 300, Berry, Honey)
		for i := range 40 {
			at := Pt(Scatter(i, 0)*1200, Scatter(i, 1)*420-30)
			scenery.Draw(p.At(at, 0.3+Scatter(i, 2)), "tree", nil)
			p.Glow(Cream, at, 30, 21)
			p.Line(Shade, 5, at, at.Add(70, 90*Scatter(i, 3)), Pt(600, 180))
		}
	})
	var joined []byte
	bands := 0
	for top := 0; top < 611; bands++ {
		band := drawing.Band(top)
		joined = append(joined, band.Pix...)
		top = band.Rect.Max.Y
	}
	if bands < 5 || !bytes.Equal(joined, drawing.Image().Pix) {
		t.Errorf("the %d bands differ from the whole", bands)
	}
}

func TestEraseEveryLeavesWhatDoesNotComeWithEachPlace(t *testing.T) {
	scenery := Art("scenery")()
	scene := func(places int) *Drawing {
		return Record(300, 200, 1, func(p Pen) {
			for stripe := range 5 {
				p.Wash(float64(stripe*40), float64(stripe*40+40), Honey, Honey)
			}
			p.Ellipse(Ink, Pt(150, 100), 120, 60)
			scenery.Draw(p.At(Pt(40, 120), 1), "tree", nil)
			for place := range places {
				at := Pt(float64(50+place*50), 160)
				scenery.Draw(p.At(at, 0.4), "bush", nil)
				p.Line(Ink, 3, at, at.Add(9, 20))
				p.Line(Ink, 3, at, at.Add(-9, 20))
			}
		})
	}
	erased := scene(5)
	erased.EraseEvery(5)
	if !bytes.Equal(erased.Image().Pix, scene(0).Image().Pix) {
		t.Error("it differs from the scene without places")
	}
}
