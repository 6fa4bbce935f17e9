package scene

import "hopdropflip/game/internal/paint"

// Coat is how a family is painted. One is light with dark spots and the other
// dark with light stripes, so they differ without colour too.
type Coat struct {
	marking string
	Palette paint.Palette
}

// CoatOf gives a family's.
func CoatOf(family Family) Coat {
	if family == Red {
		return Coat{"stripes", paint.Palette{"skin": 0xde532eff, "deep": 0xa5361fff, "belly": 0xffd9a3ff, "mark": 0xfff0ccff}}
	}
	return Coat{"spots", paint.Palette{"skin": 0x9bd64cff, "deep": 0x4b9130ff, "belly": 0xf6f8c8ff, "mark": 0x2f7030ff}}
}

// Sitting lists the symbols of a sitting frog.
func (c Coat) Sitting(mood Mood) []string {
	faces := [...]string{Calm: "calm", Glum: "glum", Glad: "glad"}
	return []string{"frog-sit", c.marking + "-sit", faces[mood]}
}

// paled is the coat half washed out. A merely faded red turns grey over water.
func (c Coat) paled() paint.Palette {
	pale := paint.Palette{}
	for name, colour := range c.Palette {
		pale[name] = colour.Mix(paint.White, 0.5)
	}
	return pale
}

// onStone colours a stone that waits for the family. Its number must stay easy to read.
func (c Coat) onStone(dark bool) paint.Palette {
	stone := StonePalette(dark)
	return paint.Palette{"top": stone["top"].Mix(c.Palette["skin"], 0.3), "side": stone["top"].Mix(c.Palette["skin"], 0.62), "mark": c.Palette["mark"]}
}

// poses is a family's sprites.
type poses struct {
	sitting        [Glad + 1]*paint.Sprite // by mood
	ghost, leaping *paint.Sprite
}

func posesOf(family Family, art paint.Sheet, unit float64) poses {
	c := CoatOf(family)
	p := poses{
		ghost:   art.Sprite(unit, c.paled(), c.Sitting(Calm)...),
		leaping: art.Sprite(unit, c.Palette, "frog-leap", c.marking+"-leap"),
	}
	for mood := range p.sitting {
		p.sitting[mood] = art.Sprite(unit, c.Palette, c.Sitting(Mood(mood))...)
	}
	return p
}

// StonePalette colours the stones.
func StonePalette(dark bool) paint.Palette {
	return paint.Palette{"top": paint.Pick(dark, 0xf3e9d6ff, 0xcbcad6ff), "side": paint.Pick(dark, 0xd0bfa3ff, 0xaeadc0ff)}
}
