package paint

// Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// The colours that all three scenes share.
const (
	White Color = 0xffffffff
	Ink   Color = 0x3a2a24ff
	Cream Color = 0xfff8e7ff
	Berry Color = 0xd6452fff
	Honey Color = 0xf7bb3cff
	Shade Color = 0x1d1a2e55

	dusk Color = 0x18213fff
)

// Channels returns red, green, blue and alpha, each from 0 to 255.
func (c Color) Channels() (r, g, b, a uint32) {
	return uint32(c >> 24), uint32(c >> 16 & 255), uint32(c >> 8 & 255), uint32(c & 255)
}

// Fade multiplies the opacity.
func (c Color) Fade(opacity float64) Color {
	return c&^255 | Color(float64(c&255)*Clamp(opacity, 0, 1)+0.5)
}

// Mix returns the colour a fraction t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		mixed |= Color(Lerp(float64(c>>shift&255), float64(other>>shift&255), t)+0.5) << shift
	}
	return mixed
}

// atDusk is how the colour looks in the dark theme's evening light.
func (c Color) atDusk() Color { return c.Mix(dusk&^255|c&255, 0.62) }

// Pick returns the colour for the theme.
func Pick(dark bool, day, night Color) Color {
	if dark {
		return night
	}
	return day
}

// Rainbow returns a light colour, fit to carry dark numerals, for item i of
// n, counted from 1. A reversed order then shows as a reversed rainbow.
func Rainbow(i, n int) Color {
	stops := [...]Color{0xff8f7dff, 0xffb35cff, 0xffe066ff, 0xb5e26bff, 0x6fdcb8ff, 0x7cc8ffff, 0xb4a7ffff, 0xf7a6dcff}
	at := float64(i-1) / float64(max(n-1, 1)) * float64(len(stops)-1)
	low := min(int(at), len(stops)-2)
	return stops[low].Mix(stops[low+1], at-float64(low))
}
