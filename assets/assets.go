// Package assets holds the art, the fonts and the messages. The art is part of
// the wasm; the site builder publishes the rest as files.
package assets

import "embed"

//go:embed art/pond.svg art/yard.svg art/table.svg art/numerals.svg
var art embed.FS

// Art returns the SVG sheet of that name, or "" if there is none.
func Art(name string) string {
	svg, _ := art.ReadFile("art/" + name + ".svg")
	return string(svg)
}
