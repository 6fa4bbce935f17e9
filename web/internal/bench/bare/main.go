//go:build js && wasm

// Command bare is the benchmarks' yardstick: Ebitengine filling the screen.
package main

import (
	"image/color"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type fill struct{ shown bool }

func (*fill) Update() error { return nil }

func (f *fill) Draw(screen *ebiten.Image) {
	screen.Fill(color.RGBA{R: 0x4f, G: 0xad, B: 0xc4, A: 0xff})
	if !f.shown {
		f.shown = true
		js.Global().Call("setTimeout", js.Global().Get("shown"))
	}
}

func (*fill) Layout(width, height int) (int, int) { return width, height }

func main() {
	if err := ebiten.RunGame(&fill{}); err != nil {
		panic(err)
	}
}
