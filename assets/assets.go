// Package assets holds the art, the fonts and the messages. The art is part of
// the wasm; the site builder publishes the rest as files.
package assets

import "embed"

//go:embed art/*.svg
var art embed.FS

// Art returns the SVG sheet of that name, or "" if there is none. A puzzle's
// sheet has the puzzle's name.
func Art(name string) string {
	svg, _ := art.ReadFile("art/" + name + ".svg")
	return string(svg)
}

// Languages lists the page's languages, the default first. Each has a folder
// under messages/.
func Languages() []string { return []string{"en", "ko"} }
