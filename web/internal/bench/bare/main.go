//go:build js && wasm

// Command bare is the benchmarks' yardstick: Ebitengine filling the screen.
package main

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

type fill struct{}

func (*fill) Update() error { return nil }

func (*fill) Draw(screen *ebiten.Image) {
	screen.Fill(color.RGBA{R: 0x4f, G: 0xad, B: 0xc4, A: 0xff})
}

func (*fill) Layout(width, height int) (int, int) { return width, height }

func main() {
	if err := ebiten.RunGame(&fill{}); err != nil {
		panic(err)
	}
}
