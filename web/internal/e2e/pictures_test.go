//go:build !js

package e2e

import "image"

// scene is the canvas as the screen shows it, without the buttons over it.
func (v *visitor) scene() image.Image {
	v.Helper()
	v.Run(everyFrame + `document.querySelector("#pieces").style.opacity = 0; document.querySelector("#stage").scrollIntoView({block: "nearest"})`)
	defer v.Run(`document.querySelector("#pieces").style.opacity = ""`)
	v.Painted()
	return v.Picture("#stage")
}

// share is the part of a picture's pixels that pass a test, given 8-bit channels.
func share(picture image.Image, passes func(x, y, r, g, b int) bool) float64 {
	count, bounds := 0, picture.Bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			if r, g, b, _ := picture.At(bounds.Min.X+x, bounds.Min.Y+y).RGBA(); passes(x, y, int(r>>8), int(g>>8), int(b>>8)) {
				count++
			}
		}
	}
	return float64(count) / float64(bounds.Dx()*bounds.Dy())
}

func near(r, g, b, rgb int) bool {
	return max(r-rgb>>16, rgb>>16-r, g-rgb>>8&255, rgb>>8&255-g, b-rgb&255, rgb&255-b) <= 8
}

// coverage is the part of a picture that has a colour, given as 0xRRGGBB.
func coverage(picture image.Image, rgb int) float64 {
	return share(picture, func(_, _, r, g, b int) bool { return near(r, g, b, rgb) })
}

// difference is the part of the pixels in which two pictures differ.
func difference(a, b image.Image) float64 {
	return share(a, func(x, y, red, green, blue int) bool {
		r, g, b, _ := b.At(b.Bounds().Min.X+x, b.Bounds().Min.Y+y).RGBA()
		return !near(red, green, blue, int(r>>8<<16|g>>8<<8|b>>8))
	})
}

// Colours that only the pieces have.
const (
	greenFrog = 0x9bd64c
	redFrog   = 0xde532e
	trousers  = 0x4a5a8c
	sand      = 0xf5b942
)

// showsFrogs waits until the canvas has both families on it.
func (v *visitor) showsFrogs() {
	v.Helper()
	for range 50 {
		if scene := v.scene(); coverage(scene, greenFrog) > 0.003 && coverage(scene, redFrog) > 0.003 {
			return
		}
	}
	v.t.Error("the canvas shows no frogs")
}
