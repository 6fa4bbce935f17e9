package chart

import (
	"strconv"

	"github.com/boombuler/barcode/qr"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
)

// QRCode draws text as a QR code, unless it is too long for one. It is black on
// white in both themes, because not every camera reads the reverse.
func QRCode(text, name string) (code markup.Node, fits bool) {
	// The standard asks for this many clear modules on each side.
	const margin = 4
	// A screen has no stains to correct, and the least correction gives the largest modules.
	modules, err := qr.Encode(text, qr.L, qr.Unicode)
	if err != nil {
		return markup.Node{}, false
	}
	count := modules.Bounds().Dx()
	isDark := func(x, y int) bool {
		red, _, _, _ := modules.At(x, y).RGBA()
		return red == 0
	}
	var runs Path
	for y := range count {
		middle := float64(margin+y) + 0.5
		for x := range count {
			if isDark(x, y) && (x == 0 || !isDark(x-1, y)) {
				runs.Move(paint.Pt(float64(margin+x), middle))
			}
			if isDark(x, y) && (x == count-1 || !isDark(x+1, y)) {
				runs.Line(paint.Pt(float64(margin+x+1), middle))
			}
		}
	}
	side := strconv.Itoa(count + 2*margin)
	return markup.El("svg", "viewBox", "0 0 "+side+" "+side, "role", "img", "aria-label", name, "shape-rendering", "crispEdges").With(
		markup.El("rect", "width", side, "height", side, "fill", "#fff"),
		markup.El("path", "d", string(runs), "stroke", "#000")), true
}
