package chart

import (
	"fmt"
	"strings"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
)

// Small wraps parts in a picture whose meaning the text beside it gives.
func Small(width, height float64, parts ...markup.Node) markup.Node {
	return markup.El("svg", "viewBox", "0 0 "+number(width)+" "+number(height), "aria-hidden", "true",
		"stroke-linecap", "round", "stroke-linejoin", "round").With(parts...)
}

// Art stacks symbols of a scene's own sheet, placed as a sprite would be.
func Art(sheet paint.Sheet, place paint.Affine, palette paint.Palette, names ...string) markup.Node {
	matrix := fmt.Sprintf("matrix(%.3f %.3f %.3f %.3f %.1f %.1f)", place.A, place.B, place.C, place.D, place.X, place.Y)
	group := markup.El("g", "transform", matrix, "fill", "none")
	for _, name := range names {
		for _, shape := range sheet[name].Shapes {
			group.Children = append(group.Children, shapeNode(sheet, shape, palette))
		}
	}
	return group
}

func shapeNode(sheet paint.Sheet, shape paint.Shape, palette paint.Palette) markup.Node {
	if shape.Uses != "" {
		return Art(sheet, paint.At(shape.Offset), palette, shape.Uses)
	}
	node := markup.El(shape.Tag)
	for _, text := range shape.Attrs {
		if name, ok := strings.CutPrefix(text, "var(--"); ok {
			text = fmt.Sprintf("#%08x", uint32(palette[strings.TrimSuffix(name, ")")]))
		}
		node.Attrs = append(node.Attrs, text)
	}
	return node
}
