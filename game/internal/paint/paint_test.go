package paint

import (
	"image"
	"math"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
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
	files, _ := filepath.Glob("../../../assets/art/*.svg")
	if len(files) < 2 {
		t.Fatalf("found only %q", files)
	}
	for _, path := range files {
		file := strings.TrimSuffix(filepath.Base(path), ".svg")
		if file == "icon" { // only browsers draw it
			continue
		}
		sheet, palette := Art(file)(), Palette{}
		for _, match := range regexp.MustCompile(`var\(--(.*?)\)`).FindAllStringSubmatch(assets.Art(file), -1) {
			palette[match[1]] = Berry
		}
		for name := range sheet {
			boxed, _ := sheet.Sprite(1, palette, name).Pixels(1)
			whole := Render(400, 400, 1, func(p Pen) { sheet.Draw(p.At(Pt(200, 200), 1), name, palette) })
			if covered(whole) < 20 || covered(boxed) < covered(whole)-1 {
				t.Errorf("%s/%s covers %.0f pixels, of which %.0f are in its box", file, name, covered(whole), covered(boxed))
			}
		}
	}
}

func TestArtThatWouldNotBeDrawnIsRefused(t *testing.T) {
	inSymbol := func(shape string) string { return `<svg><symbol id="a" viewBox="0 0 9 9">` + shape + `</symbol></svg>` }
	if _, err := ParseSheet(inSymbol(`<path d="M0 0 1 1Q2 2 3 0Z" fill="#102030"/>`)); err != nil {
		t.Fatal(err)
	}
	for svg, want := range map[string]string{
		inSymbol(`<circle r="4" fill="#102030"/>`): "<circle> cannot be drawn",
		inSymbol(`<g/>`): "<g> cannot be drawn",
		inSymbol(`<rect width="4" fill="#102030" transform="rotate(9)"/>`): "cannot have transform",
		inSymbol(`<ellipse rx="4" ry="4" stroke="#102030"/>`):              "cannot have stroke",
		inSymbol(`<ellipse rx="4" ry="4"/>`):                               "neither fill nor stroke",
		inSymbol(`<ellipse rx="4px" fill="#102030"/>`):                     "4px",
		inSymbol(`<rect width="4" fill="#123"/>`):                          "#123",
		inSymbol(`<path d="M0 0h4" fill="#102030"/>`):                      "0h4",
		inSymbol(`<path d="M0 0C1 1 2 2" fill="#102030"/>`):                "C cannot take 4",
		inSymbol(`<use href="#a"/>`):                                       `no symbol "a"`,
		`<svg><rect width="4" fill="#102030"/></svg>`:                      "outside a symbol",
		`<svg><symbol id="a"></symbol></svg>`:                              "viewBox",
	} {
		if _, err := ParseSheet(svg); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q in it", svg, err, want)
		}
	}
}

func TestComposePlacesTintsAndCrops(t *testing.T) {
	picture := NewPicture()
	picture.Cropped(picture.bar, At(Pt(30, 20)).Scale(2, 1), Berry, basicRadius)
	picture.Label("1", Pt(80, 20), 20, Ink)
	pixels := picture.Compose(Pt(100, 40), 2, func(p Pen) { p.Wash(0, 40, Honey, Honey) })
	for at, want := range map[image.Point]Color{{10, 26}: Berry, {50, 26}: Berry, {30, 14}: Honey, {58, 26}: Honey, {81, 20}: Ink} {
		c := pixels.RGBAAt(2*at.X, 2*at.Y)
		if got := Color(c.R)<<24 | Color(c.G)<<16 | Color(c.B)<<8 | Color(c.A); got != want {
			t.Errorf("%v is %08x, want %08x", at, got, want)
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
