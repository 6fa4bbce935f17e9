// Package sound describes short sounds as values, for Web Audio to play.
package sound

// Wave is an oscillator's type, by its name in Web Audio.
type Wave string

// The soft waves.
const (
	Sine     Wave = "sine"
	Triangle Wave = "triangle"
)

// Tone glides from one pitch to another while it dies away.
type Tone struct {
	Wave         Wave
	FromHz, ToHz float64
	// Delay and Seconds are real time: a sound does not follow the game's speed.
	Delay, Seconds float64
	// Volume is the peak, at most Loudest.
	Volume float64
}

// Loudest is the most that a tone's volume may be.
const Loudest = 0.2

// Sound is tones that play together.
type Sound []Tone

// Win is a rising major chord.
func Win() Sound {
	const noteGap, noteLength, volume = 0.11, 0.45, 0.11
	var chord Sound
	for i, hz := range [...]float64{523.25, 659.25, 783.99, 1046.5} {
		chord = append(chord, Tone{Wave: Triangle, FromHz: hz, ToHz: hz, Delay: float64(i) * noteGap, Seconds: noteLength, Volume: volume})
	}
	return chord
}

// Blip is what is heard when sound is switched on.
func Blip() Sound { return Sound{{Wave: Sine, FromHz: 520, ToHz: 780, Seconds: 0.14, Volume: 0.12}} }
