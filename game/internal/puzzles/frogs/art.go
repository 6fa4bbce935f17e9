package frogs

import "hopdropflip/game/internal/paint"

// coat is how a family is painted. One is light with dark spots and the other
// dark with light stripes, so they differ without colour too.
type coat struct {
	marking string
	palette paint.Palette
}

func coatOf(family byte) coat {
	if family == red {
		return coat{"stripes", paint.Palette{"skin": 0xde532eff, "deep": 0xa5361fff, "belly": 0xffd9a3ff, "mark": 0xfff0ccff}}
	}
	return coat{"spots", paint.Palette{"skin": 0x9bd64cff, "deep": 0x4b9130ff, "belly": 0xf6f8c8ff, "mark": 0x2f7030ff}}
}

// sitting lists the symbols of a sitting frog with that face.
func (c coat) sitting(face string) []string { return []string{"frog-sit", c.marking + "-sit", face} }

// paled is the coat half washed out. A merely faded red turns grey over water.
func (c coat) paled() paint.Palette {
	pale := paint.Palette{}
	for name, colour := range c.palette {
		pale[name] = colour.Mix(paint.White, 0.5)
	}
	return pale
}

// poses is a family's sprites.
type poses struct{ calm, glum, glad, ghost, leaping *paint.Sprite }

func posesOf(family byte, art paint.Sheet, unit float64) poses {
	c := coatOf(family)
	return poses{
		calm:    art.Sprite(unit, c.palette, c.sitting("calm")...),
		glum:    art.Sprite(unit, c.palette, c.sitting("glum")...),
		glad:    art.Sprite(unit, c.palette, c.sitting("glad")...),
		ghost:   art.Sprite(unit, c.paled(), c.sitting("calm")...),
		leaping: art.Sprite(unit, c.palette, "frog-leap", c.marking+"-leap"),
	}
}

func stonePalette(dark bool) paint.Palette {
	return paint.Palette{"top": paint.Pick(dark, 0xf3e9d6ff, 0xcbcad6ff), "side": paint.Pick(dark, 0xd0bfa3ff, 0xaeadc0ff)}
}
