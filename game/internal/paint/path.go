package paint

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// numbers reads a list in SVG's compact notation, such as "3-4.5 .5".
func numbers(text string) []float64 {
	var list []float64
	for _, field := range strings.Fields(strings.ReplaceAll(text, "-", " -")) {
		v, err := strconv.ParseFloat(field, 64)
		if err != nil {
			panic("paint: bad number in the art: " + field)
		}
		list = append(list, v)
	}
	return list
}

// flatten turns SVG path data into polylines under m. It knows the absolute
// commands M, L, Q, C and Z, which are all that the art uses.
func flatten(data string, m Affine) [][]Point {
	var lines [][]Point
	for data != "" {
		end := strings.IndexAny(data[1:]+"M", "MLQCZ") + 1
		command, values := data[0], numbers(data[1:end])
		data = data[end:]
		if command == 'M' {
			lines = append(lines, nil)
		}
		line := &lines[len(lines)-1]
		point := func(i int) Point { return m.Apply(Point{values[2*i], values[2*i+1]}) }
		for len(values) > 0 {
			switch command {
			case 'Q':
				from := (*line)[len(*line)-1]
				*line = appendCurve(*line, from.Toward(point(0), 2.0/3), point(1).Toward(point(0), 2.0/3), point(1))
				values = values[4:]
			case 'C':
				*line = appendCurve(*line, point(0), point(1), point(2))
				values = values[6:]
			default:
				*line = append(*line, point(0))
				values = values[2:]
			}
		}
		if command == 'Z' {
			*line = append(*line, (*line)[0])
		}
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
	line = slices.Compact(line)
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
