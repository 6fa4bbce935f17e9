package scene

import (
	"maps"

	"hopdropflip/assets"
	"hopdropflip/game/internal/paint"
)

// Art is the drawings, which it also gives as SVG for the pictures in the page.
type Art struct{ sheet paint.Sheet }

// NewArt reads them.
func NewArt() Art {
	sheet := paint.Sheet{}
	for _, name := range [...]string{"numerals", "sandglass", "sandglass-hand"} {
		maps.Copy(sheet, paint.ReadSheet(assets.Art(name)))
	}
	return Art{sheet}
}
