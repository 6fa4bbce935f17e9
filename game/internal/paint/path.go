package paint

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// numbers reads a list in SVG's compact notation, such as "3-4.5 .5".
func numbers(text string) ([]float64, error) {
	list := make([]float64, 0, len(text)/2)
	for field := range strings.FieldsSeq(strings.ReplaceAll(text, "-", " -")) {
		v, err := strconv.ParseFloat(field, 64)
		if err != nil {
			return nil, err
		}
		list = append(list, v)
	}
	return list, nil
}

// segment is one of the absolute commands M, L, Q, C and Z, with its points.
type segment struct {
	command byte
	points  [3]Point
}

func parsePath(data string) (path []segment, err error) {
	if !strings.HasPrefix(data, "M") {
		return nil, errors.New("a path must begin with M")
	}
	for data != "" {
		end := len(data)
		if next := strings.IndexAny(data[1:], "MLQCZ"); next >= 0 {
			end = next + 1
		}
		command := data[0]
		values, err := numbers(data[1:end])
		if err != nil {
			return nil, err
		}
		data = data[end:]
		if command == 'Z' && len(values) == 0 {
			path = append(path, segment{command: command})
			continue
		}
		each := [...]int{'M': 2, 'L': 2, 'Q': 4, 'C': 6, 'Z': 0}[command]
		if each == 0 || len(values) == 0 || len(values)%each != 0 {
			return nil, fmt.Errorf("%c cannot take %d numbers", command, len(values))
		}
		for coordinates := range slices.Chunk(values, each) {
			s := segment{command: command}
			for i := range each / 2 {
				s.points[i] = Point{coordinates[2*i], coordinates[2*i+1]}
			}
			path = append(path, s)
			if command == 'M' {
				command = 'L' // further points continue the line
			}
		}
	}
	return path, nil
}

// flatten turns a path into polylines under m.
func flatten(path []segment, m Affine) [][]Point {
	var lines [][]Point
	for _, s := range path {
		if s.command == 'M' {
			lines = append(lines, nil)
		}
		line := lines[len(lines)-1]
		a, b, c := m.Apply(s.points[0]), m.Apply(s.points[1]), m.Apply(s.points[2])
		switch s.command {
		case 'Q': // the same curve as a cubic
			line = appendCurve(line, line[len(line)-1].Toward(a, 2.0/3), b.Toward(a, 2.0/3), b)
		case 'C':
			line = appendCurve(line, a, b, c)
		case 'Z':
			line = append(line, line[0])
		default:
			line = append(line, a)
		}
		lines[len(lines)-1] = line
	}
	return lines
}

// appendCurve continues line with a cubic Bézier curve.
func appendCurve(line []Point, b, c, d Point) []Point {
	a := line[len(line)-1]
	segments := 2 + int(math.Sqrt(a.Distance(b)+b.Distance(c)+c.Distance(d))*1.2)
	for i := 1; i <= segments; i++ {
		t := float64(i) / float64(segments)
		middle := b.Toward(c, t)
		line = append(line, a.Toward(b, t).Toward(middle, t).Toward(middle.Toward(c.Toward(d, t), t), t))
	}
	return line
}

// appendArc adds part of an ellipse, clockwise, in steps too small to see.
func appendArc(line []Point, m Affine, centre Point, rx, ry, from, sweep float64) []Point {
	segments := 2 + int(math.Sqrt(max(rx, ry)*m.zoom())*sweep*1.1)
	for i := 0; i <= segments; i++ {
		sin, cos := math.Sincos(from + sweep*float64(i)/float64(segments))
		line = append(line, m.Apply(centre.Add(rx*cos, ry*sin)))
	}
	return line
}

// widen returns the outline of a line: along its left side and back again.
func widen(line []Point, radius float64) []Point {
	line = slices.Compact(slices.Clone(line)) // a fill may still need the line
	for i := len(line) - 2; i > 0; i-- {
		line = append(line, line[i])
	}
	var outline []Point
	beside := func(p Point, heading float64) {
		sin, cos := math.Sincos(heading)
		outline = append(outline, p.Add(radius*sin, -radius*cos))
	}
	arriving := line[len(line)-1].Heading(line[0])
	for i, p := range line {
		leaving := p.Heading(line[(i+1)%len(line)])
		const slight = 0.35
		switch turn := math.Remainder(leaving-arriving, 2*math.Pi); {
		case math.Abs(turn) < slight:
			beside(p, arriving+turn/2)
		case turn > 0 || turn < 1e-6-math.Pi:
			outline = appendArc(outline, At(Point{}), p, radius, radius, arriving-math.Pi/2, math.Abs(turn))
		default:
			beside(p, arriving)
			outline = append(outline, p)
			beside(p, leaving)
		}
		arriving = leaving
	}
	return outline
}
