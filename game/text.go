//go:build js && wasm

package game

import (
	"math"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"
	//lint:ignore SA1019 text/v2 brings a shaping engine that adds up to 0.8 MB to the download.
	"github.com/hajimehoshi/ebiten/v2/text"
	"golang.org/x/image/font"

	"hopdropflip/game/internal/paint"
)

// lettering draws the scenes' numbers.
type lettering struct {
	faces map[int]font.Face
}

// face rounds large heights down to a few steps, because package text keeps
// the glyphs of every face for ever.
func (l *lettering) face(height float64) (font.Face, int) {
	pixels := max(int(math.Round(height)), 1)
	pixels &^= 1<<max(bits.Len(uint(pixels))-4, 0) - 1
	if l.faces == nil {
		l.faces = map[int]font.Face{}
	}
	if l.faces[pixels] == nil {
		l.faces[pixels] = paint.Numerals(pixels)
	}
	return l.faces[pixels], pixels
}

func (l *lettering) write(target *ebiten.Image, label paint.Stamp, scale float64) {
	face, height := l.face(label.Size * scale)
	width := font.MeasureString(face, label.Text).Round()
	// The filter matches the sprites', so that both go in one batch.
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	options.GeoM.Translate(math.Round(label.Place.X*scale-float64(width)/2), math.Round(label.Place.Y*scale+float64(height)/2))
	red, green, blue, alpha := label.Tint.Channels()
	options.ColorScale.Scale(float32(red)/255, float32(green)/255, float32(blue)/255, 1)
	options.ColorScale.ScaleAlpha(float32(alpha) / 255)
	text.DrawWithOptions(target, label.Text, face, &options)
}
