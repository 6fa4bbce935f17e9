// Package sounds has what is heard of a frog's move, under any rules.
package sounds

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/scene"
	"hopdropflip/game/internal/sound"
)

// Hop lists the cues of a hop over that many frogs, after which all may be stuck.
func Hop(family scene.Family, cleared int, stuck bool) []play.Cue {
	heard := []play.Cue{
		{At: scene.TakeOff, Sound: boing(family, cleared)},
		{At: scene.TouchDown, Sound: splash()},
	}
	if stuck {
		heard = append(heard, play.Cue{At: scene.Settled, Sound: croak()})
	}
	return heard
}

// boing rises further for a longer hop, and the red family has the lower voice.
func boing(family scene.Family, cleared int) sound.Sound {
	const greenHz, redHz, fifth, octave = 330.0, 262.0, 1.5, 2.0
	hz := greenHz
	if family == scene.Red {
		hz = redHz
	}
	switch cleared {
	case 0:
		return sound.Sound{{Wave: sound.Sine, FromHz: hz, ToHz: hz * octave, Seconds: 0.13, Volume: 0.11}}
	case 1:
		return sound.Sound{{Wave: sound.Sine, FromHz: hz, ToHz: hz * octave * fifth, Seconds: 0.24, Volume: 0.12}}
	}
	return sound.Sound{{Wave: sound.Sine, FromHz: hz, ToHz: hz * octave * octave, Seconds: 0.36, Volume: 0.12}}
}

// splash is a plop and two drips.
func splash() sound.Sound {
	return sound.Sound{
		{Wave: sound.Sine, FromHz: 420, ToHz: 150, Seconds: 0.09, Volume: 0.11},
		{Wave: sound.Sine, FromHz: 900, ToHz: 1500, Delay: 0.05, Seconds: 0.05, Volume: 0.04},
		{Wave: sound.Sine, FromHz: 1200, ToHz: 1900, Delay: 0.11, Seconds: 0.04, Volume: 0.025},
	}
}

// croak is two falling notes.
func croak() sound.Sound {
	return sound.Sound{
		{Wave: sound.Triangle, FromHz: 247, ToHz: 220, Seconds: 0.14, Volume: 0.1},
		{Wave: sound.Triangle, FromHz: 208, ToHz: 165, Delay: 0.17, Seconds: 0.26, Volume: 0.1},
	}
}
