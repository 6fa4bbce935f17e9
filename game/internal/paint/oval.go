package paint

import "math"

const ovalSamples = 240

// Oval is an ellipse measured along its rim, so that things placed round it
// stand evenly apart and a runner keeps an even pace.
type Oval struct {
	Centre Point
	RX, RY float64
	// angles[i] is reached after i/ovalSamples of a lap.
	angles []float64
}

// NewOval measures an ellipse.
func NewOval(centre Point, rx, ry float64) Oval {
	o := Oval{Centre: centre, RX: rx, RY: ry}
	const fine = 4 * ovalSamples
	const step = 2 * math.Pi / fine
	lengths := make([]float64, fine+1)
	last := o.atAngle(0, 0)
	for i := range fine / 2 {
		next := o.atAngle(float64(i+1)*step, 0)
		lengths[i+1] = lengths[i] + last.Distance(next)
		last = next
	}
	for i := range fine / 2 { // the second half is the same
		lengths[fine/2+i+1] = lengths[fine/2] + lengths[i+1]
	}
	for i, j := 0, 0; i <= ovalSamples; i++ {
		wanted := lengths[fine] * float64(i) / ovalSamples
		for j < fine-1 && lengths[j+1] < wanted {
			j++
		}
		o.angles = append(o.angles, (float64(j)+Phase(wanted, lengths[j], lengths[j+1]))*step)
	}
	return o
}

func (o Oval) atAngle(angle, out float64) Point {
	sin, cos := math.Sincos(angle)
	return o.Centre.Add((o.RX+out)*sin, -(o.RY+out)*cos)
}

// At is the point reached after that many laps, clockwise from the top, and
// moved out from the rim by out.
func (o Oval) At(laps, out float64) Point {
	at := (laps - math.Floor(laps)) * ovalSamples
	i := min(int(at), ovalSamples-1)
	return o.atAngle(Lerp(o.angles[i], o.angles[i+1], at-float64(i)), out)
}

// Room is the largest width for which n upright boxes round the rim, each
// tall times as high as wide, do not overlap their neighbours.
func (o Oval) Room(n int, tall float64) float64 {
	room := math.Inf(1)
	for i := range n {
		a, b := o.At(float64(i)/float64(n), 0), o.At(float64(i+1)/float64(n), 0)
		room = min(room, max(math.Abs(a.X-b.X), math.Abs(a.Y-b.Y)/tall))
	}
	return room
}
