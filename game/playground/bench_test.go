package playground

import (
	"testing"

	"hopdropflip/game/internal/paint"
)

func largest() []string {
	return []string{"frogs?left=12&right=12", "ring?people=24", "sandglass?glasses=10&goal=longest"}
}

// BenchmarkArt renders all that a scene needs for its first frame.
func BenchmarkArt(b *testing.B) {
	for _, game := range append(largest(), "frogs") {
		b.Run(game, func(b *testing.B) {
			tab, picture := open(b, "#/"+game), paint.NewPicture()
			b.ReportAllocs()
			for b.Loop() {
				paint.Render(800, 500, 1, tab.app.Paint(picture).Backdrop)
				done := map[*paint.Sprite]bool{nil: true}
				for _, stamp := range picture.Stamps {
					if !done[stamp.Sprite] {
						done[stamp.Sprite] = true
						stamp.Sprite.Pixels(1)
					}
				}
			}
		})
	}
}

// BenchmarkFrame lists the stamps of one frame in mid-move.
func BenchmarkFrame(b *testing.B) {
	for _, game := range largest() {
		b.Run(game, func(b *testing.B) {
			tab, picture := open(b, "#/"+game+"&watch=1"), paint.NewPicture()
			tab.app.Tick(12.2)
			b.ReportAllocs()
			for b.Loop() {
				tab.app.Paint(picture)
			}
		})
	}
}
