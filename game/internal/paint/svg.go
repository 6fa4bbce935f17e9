package paint

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hopdropflip/assets"
)

// Art is ParseSheet for a sheet of the program's own, done once when it is first needed. Nothing
// may change the result. A fault panics: the site builder paints every scene, and that stops it.
func Art(name string) func() Sheet {
	return sync.OnceValue(func() Sheet {
		sheet, err := ParseSheet(assets.Art(name))
		if err != nil {
			panic("paint: the art cannot be read: " + err.Error())
		}
		return sheet
	})
}

// ParseSheet reads the <symbol> elements of an SVG document, and refuses all
// that it would not draw. attributesOf lists what a symbol may hold. Paths use
// M, L, Q, C and Z, lines have round ends, and a colour is #rrggbb or var(--name).
func ParseSheet(svg string) (Sheet, error) {
	r := sheetReader{sheet: Sheet{}}
	decoder := xml.NewDecoder(strings.NewReader(svg))
	for {
		token, err := decoder.RawToken()
		if err == io.EOF {
			return r.sheet, nil
		}
		if err == nil {
			err = r.read(token)
		}
		if err != nil {
			line, _ := decoder.InputPos()
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
}

func attributesOf(tag string) []string {
	switch tag {
	case "svg":
		return []string{"xmlns"}
	case "symbol":
		return []string{"id", "viewBox"}
	case "use":
		return []string{"href", "x", "y"}
	case "ellipse":
		return []string{"cx", "cy", "rx", "ry", "fill", "opacity"}
	case "rect":
		return []string{"x", "y", "width", "height", "rx", "fill", "opacity"}
	case "path":
		return []string{"d", "fill", "stroke", "stroke-width", "opacity"}
	}
	return nil
}

type sheetReader struct {
	sheet Sheet
	// open is the symbol being read, and id its name.
	open *Symbol
	id   string
}

func (r *sheetReader) read(token xml.Token) error {
	if end, ok := token.(xml.EndElement); ok && end.Name.Local == "symbol" {
		r.sheet[r.id] = r.open
		r.open = nil
	}
	start, ok := token.(xml.StartElement)
	if !ok {
		return nil
	}
	e, err := newElement(start)
	switch {
	case err != nil || e.tag == "svg":
		return err
	case e.tag == "symbol":
		return r.openSymbol(e)
	case r.open == nil:
		return fmt.Errorf("<%s> is outside a symbol", e.tag)
	}
	shape := e.shape()
	if e.tag == "use" && r.sheet[shape.Uses] == nil {
		return fmt.Errorf("no symbol %q comes before its use", shape.Uses)
	}
	r.open.Shapes = append(r.open.Shapes, shape)
	return e.err
}

func (r *sheetReader) openSymbol(e *element) error {
	r.id = e.values["id"]
	box, err := numbers(e.values["viewBox"])
	if err != nil || len(box) != 4 || r.id == "" || r.sheet[r.id] != nil || r.open != nil {
		return errors.New("a symbol needs an id of its own and a viewBox, and cannot be in another")
	}
	r.open = &Symbol{Box: Rect{box[0], box[1], box[2], box[3]}}
	return nil
}

// element is a tag whose attributes are being read. Err gathers their faults.
type element struct {
	tag    string
	attrs  []string
	values map[string]string
	err    error
}

func newElement(start xml.StartElement) (*element, error) {
	e := &element{tag: start.Name.Local, values: map[string]string{}}
	known := attributesOf(e.tag)
	if known == nil {
		return nil, fmt.Errorf("<%s> cannot be drawn", e.tag)
	}
	for _, attribute := range start.Attr {
		name := attribute.Name.Local
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("<%s> cannot have %s", e.tag, name)
		}
		e.attrs = append(e.attrs, name, attribute.Value)
		e.values[name] = attribute.Value
	}
	return e, nil
}

func (e *element) shape() Shape {
	shape := Shape{
		Tag: e.tag, Attrs: e.attrs,
		fill: e.color("fill"), stroke: e.color("stroke"), strokeWidth: e.number("stroke-width", 1), opacity: e.number("opacity", 1),
	}
	x, y := e.number("x", 0), e.number("y", 0)
	switch e.tag {
	case "use":
		shape.Uses = strings.TrimPrefix(e.values["href"], "#")
		shape.Offset = Point{x, y}
		return shape
	case "ellipse":
		rx, ry := e.number("rx", 0), e.number("ry", 0)
		shape.box = Rect{e.number("cx", 0) - rx, e.number("cy", 0) - ry, 2 * rx, 2 * ry}
	case "rect":
		shape.box = Rect{x, y, e.number("width", 0), e.number("height", 0)}
		shape.radius = e.number("rx", 0)
	case "path":
		var err error
		shape.path, err = parsePath(e.values["d"])
		e.err = errors.Join(e.err, err)
	}
	if shape.fill == (colorName{}) && shape.stroke == (colorName{}) {
		e.err = errors.Join(e.err, fmt.Errorf("<%s> has neither fill nor stroke", e.tag))
	}
	return shape
}

func (e *element) number(name string, fallback float64) float64 {
	text, given := e.values[name]
	if !given {
		return fallback
	}
	value, err := strconv.ParseFloat(text, 64)
	e.err = errors.Join(e.err, err)
	return value
}

func (e *element) color(name string) colorName {
	text, given := e.values[name]
	if !given {
		return colorName{}
	}
	if variable, ok := strings.CutPrefix(text, "var(--"); ok {
		return colorName{name: strings.TrimSuffix(variable, ")")}
	}
	rgb, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 24)
	if err != nil || len(text) != len("#rrggbb") {
		e.err = errors.Join(e.err, fmt.Errorf("%q is neither #rrggbb nor var(--name)", text))
	}
	return colorName{fixed: Color(rgb<<8 | 255)}
}
