//go:build !js

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
)

// encodeGIF gives each scene a palette of its own, and stores of each frame
// only the pixels that have changed.
func encodeGIF(scenes [][]image.Image, hundredths int) ([]byte, error) {
	var animation gif.GIF
	for _, frames := range scenes {
		palette, nearest := paletteFor(frames), map[color.Color]uint8{}
		bounds := frames[0].Bounds()
		shown := image.NewPaletted(bounds, palette)
		for _, frame := range frames {
			changes, changed := image.NewPaletted(bounds, palette), image.Rect(0, 0, 1, 1)
			for y := range bounds.Dy() {
				for x := range bounds.Dx() {
					c := frame.At(x, y)
					if nearest[c] == 0 {
						nearest[c] = uint8(palette[1:].Index(c) + 1)
					}
					if index := nearest[c]; index != shown.ColorIndexAt(x, y) {
						shown.SetColorIndex(x, y, index)
						changes.SetColorIndex(x, y, index)
						changed = changed.Union(image.Rect(x, y, x+1, y+1))
					}
				}
			}
			animation.Image = append(animation.Image, changes.SubImage(changed).(*image.Paletted))
			animation.Delay = append(animation.Delay, hundredths)
		}
	}
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &animation)
	return out.Bytes(), err
}

// paletteFor is transparency and then the commonest colours, leaving out those
// too close to one already chosen.
func paletteFor(frames []image.Image) color.Palette {
	counts := map[color.RGBA]int{}
	for i := 0; i < len(frames); i += 8 {
		for y := range frames[i].Bounds().Dy() {
			for x := range frames[i].Bounds().Dx() {
				counts[color.RGBAModel.Convert(frames[i].At(x, y)).(color.RGBA)]++
			}
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] })
	palette := color.Palette{color.RGBA{}, commonest[0]}
	for _, c := range commonest {
		other := palette[1:].Convert(c).(color.RGBA)
		apart := max(c.R, other.R) - min(c.R, other.R)
		apart = max(apart, max(c.G, other.G)-min(c.G, other.G), max(c.B, other.B)-min(c.B, other.B))
		// The rarer a colour, the further it must be from the rest to earn a place.
		if len(palette) < 256 && int(apart) > 2+len(palette)/16 {
			palette = append(palette, c)
		}
	}
	return palette
}
