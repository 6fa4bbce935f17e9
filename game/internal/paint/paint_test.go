package paint

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hopdropflip/assets"
)

func covered(pixels *image.RGBA) (area float64) {
	for i := 3; i < len(pixels.Pix); i += 4 {
		area += float64(pixels.Pix[i]) / 255
	}
	return area
}

func TestShapesCoverTheirArea(t *testing.T) {
	for name, c := range map[string]struct {
		draw func(Pen)
		want float64
	}{
		"ellipse":     {func(p Pen) { p.Ellipse(Ink, Pt(50.3, 49.8), 30, 12) }, math.Pi * 30 * 12},
		"turned box":  {func(p Pen) { p.At(Pt(50, 50), 2).Turn(0.4).Box(Ink, Rect{-10, -5, 20, 10}, 0) }, 800},
		"clipped box": {func(p Pen) { p.Box(Ink, Rect{-50, 90, 500, 50}, 0) }, 1000},
		"faint line":  {func(p Pen) { p.Line(Ink.Fade(0.5), 10, Pt(20, 20), Pt(60, 50)) }, (500 + math.Pi*25) / 2},
		"corner":      {func(p Pen) { p.Line(Ink, 10, Pt(20, 20), Pt(60, 20), Pt(60, 70)) }, 900 - 25 + math.Pi*25*1.25},
	} {
		if got := covered(Render(100, 100, 1, c.draw)); math.Abs(got/c.want-1) > 0.02 {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, got, c.want)
		}
	}
}

func TestEverySymbolDrawsWithinItsBox(t *testing.T) {
	palette := Palette{}
	for _, name := range []string{"skin", "deep", "belly", "mark", "top", "side", "shirt", "hair", "petal", "tag", "ink"} {
		palette[name] = Berry
	}
	for _, file := range []string{"frogs", "ring", "sandglass", "numerals"} {
		sheet := ReadSheet(assets.Art(file))
		for name := range sheet {
			boxed, _ := sheet.Sprite(1, palette, name).Pixels(1)
			whole := Render(400, 400, 1, func(p Pen) { sheet.Draw(p.At(Pt(200, 200), 1), name, palette) })
			if covered(whole) < 20 || covered(boxed) < covered(whole)-1 {
				t.Errorf("%s/%s covers %.0f pixels, of which %.0f are in its box", file, name, covered(whole), covered(boxed))
			}
		}
	}
}

func TestOvalIsEvenlyPaced(t *testing.T) {
	oval := NewOval(Pt(0, 0), 300, 120)
	first := oval.At(0, 0).Distance(oval.At(0.01, 0))
	for i := range 100 {
		if step := oval.At(float64(i)/100, 0).Distance(oval.At(float64(i+1)/100, 0)); math.Abs(step/first-1) > 0.01 {
			t.Fatalf("step %d is %.2f long, the first %.2f", i, step, first)
		}
	}
}

func TestDifferenceHoldsEveryChange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	stamp := func() Stamp {
		return Stamp{Text: "8", Size: 10, Place: At(Pt(float64(random.IntN(20)*5), float64(random.IntN(4)*5)))}
	}
	inside := func(p Point, r Rect) bool { return p.X > r.X && p.X < r.X+r.W && p.Y > r.Y && p.Y < r.Y+r.H }
	over := func(stamps []Stamp, p Point) []Stamp {
		return slices.DeleteFunc(slices.Clone(stamps), func(s Stamp) bool { return !inside(p, s.Bounds()) })
	}
	for range 300 {
		var old []Stamp
		for range 12 {
			old = append(old, stamp())
		}
		if box := Difference(old, old); box.W != 0 {
			t.Fatalf("equal pictures differ in %v", box)
		}
		now, i, j := slices.Clone(old), random.IntN(12), random.IntN(12)
		now[i], now[j] = now[j], now[i]
		now = slices.Insert(now[random.IntN(2):], random.IntN(10), stamp())
		box := Difference(old, now)
		for range 200 {
			if p := Pt(random.Float64()*100, random.Float64()*20); !inside(p, box) && !slices.Equal(over(old, p), over(now, p)) {
				t.Fatalf("%v changed, outside %v", p, box)
			}
		}
	}
}
