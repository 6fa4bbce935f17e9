package paint

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// In the art a numeral is this high and this far from the next.
const (
	numeralHeight  = 100
	numeralAdvance = 76
)

// Digits is the sheet of numerals.
var Digits = Art("numerals")

// Numerals returns a face that draws each rune r as that sheet's symbol
// "glyph-r", height pixels high. The canvas shows only numbers, and drawing
// them from the art keeps a font parser out of the download.
func Numerals(height int) font.Face { return &numerals{Digits(), height} }

type numerals struct {
	sheet  Sheet
	height int
}

func (n *numerals) advance() int {
	return int(math.Round(float64(n.height) * numeralAdvance / numeralHeight))
}

// cell is a glyph's pixels, relative to the start of its baseline.
func (n *numerals) cell() image.Rectangle {
	return image.Rect(0, -n.height, n.advance(), 0).Inset(-1)
}

func (n *numerals) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	advance, ok := n.GlyphAdvance(r)
	if !ok {
		return image.Rectangle{}, nil, image.Point{}, 0, false
	}
	cell := n.cell()
	mask := Render(cell.Dx(), cell.Dy(), 1, func(p Pen) {
		centre := Point{float64(cell.Dx()) / 2, float64(cell.Dy()) / 2}
		n.sheet.Draw(p.At(centre, float64(n.height)/numeralHeight), "glyph-"+string(r), Palette{"ink": White})
	})
	return cell.Add(image.Pt(dot.X.Round(), dot.Y.Round())), mask, image.Point{}, advance, true
}

func (n *numerals) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	advance, ok := n.GlyphAdvance(r)
	cell := n.cell()
	return fixed.R(cell.Min.X, cell.Min.Y, cell.Max.X, cell.Max.Y), advance, ok
}

func (n *numerals) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	return fixed.I(n.advance()), n.sheet["glyph-"+string(r)] != nil
}

func (n *numerals) Metrics() font.Metrics {
	height := fixed.I(n.height)
	return font.Metrics{Height: height, Ascent: height, CapHeight: height, XHeight: height}
}

func (n *numerals) Kern(_, _ rune) fixed.Int26_6 { return 0 }

func (n *numerals) Close() error { return nil }
