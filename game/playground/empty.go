package playground

import (
	"image"

	"hopdropflip/game/internal/paint"
)

// EmptyScene paints the stage without the pieces and without all that comes once
// for each place, such as stones and seats. Width and height are those given to Adapt, and
// scale is pixels to one CSS pixel.
func EmptyScene(a *App, width, height, scale float64) *image.RGBA {
	scene := a.Paint(paint.NewPicture())
	backdrop := paint.Record(int(width*scale), int(height*scale), scale, scene.Backdrop)
	backdrop.EraseEvery(len(scene.Spots))
	return backdrop.Image()
}
