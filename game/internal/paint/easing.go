package paint

import "math"

// Lerp returns the value a fraction t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp keeps v between low and high.
func Clamp(v, low, high float64) float64 { return max(low, min(high, v)) }

// Phase tells how far t is through the span from..to, between 0 and 1.
func Phase(t, from, to float64) float64 { return Clamp((t-from)/(to-from), 0, 1) }

// Ease starts and ends a motion gently.
func Ease(t float64) float64 { return t * t * (3 - 2*t) }

// Arc rises from 0 to 1 and falls back, like a thrown ball.
func Arc(t float64) float64 { return 4 * t * (1 - t) }

// Scatter gives the same number in [0, 1) for the same i and axis, so that
// decoration keeps its place from one drawing to the next.
func Scatter(i, axis int) float64 {
	v := math.Sin(float64(i)*12.9898+float64(axis)*78.233+1) * 43758.5453
	return v - math.Floor(v)
}
