// Package chart builds the SVG pictures of the page.
package chart

import (
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/words"
)

// Width is the usual width of a picture. A phone shows it at about this size.
const Width = 300

// Tone is a colour. A picture carries its value on paper, so that a saved file
// stands alone, and its name as a class, so that the dark theme can change it.
type Tone int

// The tones of the pictures.
const (
	Paper Tone = iota
	Band
	Rule
	Ink
	Leaf
	Berry
	Honey
	Cursor
)

func (t Tone) apply(n markup.Node, property string) markup.Node {
	tone := [...]struct{ name, onPaper string }{
		Paper: {"paper", "#fffdf7"}, Band: {"band", "#f5ead2"}, Rule: {"rule", "#d3c3a5"}, Ink: {"ink", "#3a2a24"},
		Leaf: {"leaf", "#3f8f3a"}, Berry: {"berry", "#b93a24"}, Honey: {"honey", "#f0b13a"}, Cursor: {"cursor", "#1f62b8"},
	}[t]
	return n.And(property, tone.onPaper, "class", property+"-"+tone.name)
}

func number(v float64) string { return strconv.FormatFloat(v, 'f', 1, 64) }

// Path collects SVG path data.
type Path []byte

func (p *Path) add(command byte, at paint.Point) {
	*p = append(append(*p, command), number(at.X)+" "+number(at.Y)...)
}

// Move starts a new line.
func (p *Path) Move(to paint.Point) { p.add('M', to) }

// Line continues it.
func (p *Path) Line(to paint.Point) { p.add('L', to) }

// Through returns a path that joins the points.
func Through(first paint.Point, rest ...paint.Point) Path {
	var p Path
	p.Move(first)
	for _, point := range rest {
		p.Line(point)
	}
	return p
}

// Stroke draws the path as a line.
func (p Path) Stroke(tone Tone, width float64) markup.Node {
	return tone.apply(markup.El("path", "d", string(p), "fill", "none", "stroke-width", number(width)), "stroke")
}

// Fill draws the area that the path encloses.
func (p Path) Fill(tone Tone) markup.Node {
	return tone.apply(markup.El("path", "d", string(p)), "fill")
}

// Dashed breaks a line up, so that it differs from others without colour.
func Dashed(line markup.Node) markup.Node { return line.And("stroke-dasharray", "4 4") }

// Box is a filled rectangle.
func Box(tone Tone, x, y, width, height float64) markup.Node {
	return tone.apply(markup.El("rect", "x", number(x), "y", number(y), "width", number(width), "height", number(height)), "fill")
}

// Disc is a filled circle.
func Disc(tone Tone, centre paint.Point, radius float64) markup.Node {
	return tone.apply(markup.El("circle", "cx", number(centre.X), "cy", number(centre.Y), "r", number(radius)), "fill")
}

// Text writes a line whose start, middle or end, as anchor says, is at a point.
func Text(text string, at paint.Point, size float64, anchor string) markup.Node {
	label := markup.El("text", "x", number(at.X), "y", number(at.Y+size*0.35), "font-size", number(size), "text-anchor", anchor)
	return Ink.apply(label, "fill").Says(text)
}

// Figure wraps a picture with its text alternative and the buttons that save
// and print it. Role is "img", or "group" where the picture holds buttons.
func Figure(tr words.Translator, name, role string, height float64, alternative string, parts []markup.Node) markup.Node {
	title := tr.Say("figure." + name)
	svg := markup.El("svg", "viewBox", "0 0 "+strconv.Itoa(Width)+" "+number(height), "role", role,
		"aria-label", title+". "+alternative, "font-family", "Nunito, 'Noto Sans KR', sans-serif", "font-weight", "700",
		"stroke-linecap", "round", "stroke-linejoin", "round").
		With(markup.El("title").Says(title), markup.El("desc").Says(alternative), Box(Paper, 0, 0, Width, height)).
		With(parts...)
	tool := func(action, arg, label string) markup.Node {
		return markup.Button(action, arg).And("class", "quiet aside").Says(label)
	}
	return markup.El("figure", "data-figure", name).With(
		markup.El("figcaption").Says(title),
		markup.El("div", "class", "picture").With(svg),
		markup.El("div", "class", "row tools").With(
			tool("save-figure", name+".svg", tr.Say("figure.save", "SVG")),
			tool("save-figure", name+".png", tr.Say("figure.save", "PNG")),
			tool("print-figure", name, tr.Say("figure.print"))),
		markup.El("p", "class", "unsaved", "aria-live", "polite"))
}
