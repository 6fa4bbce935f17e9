package hand

import (
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/game/internal/sound"
	"hopdropflip/solver"
)

func seconds(before solver.Position, move string) float64 {
	return scene.TimingOf(tapOf(tableOf(before), play.MustNumber(move)).Wins).End
}

// cues sounds the two beats. In a win, each last ball first lights up on a higher note.
func cues(before solver.Position, move string) []play.Cue {
	scale := [scene.MostGlasses]float64{392, 440, 493.88, 587.33, 659.25, 783.99}
	tap := tapOf(tableOf(before), play.MustNumber(move))
	timing := scene.TimingOf(tap.Wins)
	var cues []play.Cue
	add := func(seconds float64, tones ...sound.Tone) {
		cues = append(cues, play.Cue{At: seconds / timing.End, Sound: tones})
	}
	add(0, sound.Tone{Wave: sound.Sine, FromHz: 280, ToHz: 520, Seconds: 0.2, Volume: 0.06})
	add(timing.Turned, sound.Tone{Wave: sound.Triangle, FromHz: 240, ToHz: 130, Seconds: 0.07, Volume: 0.1})
	switch {
	case tap.Wins:
		for i := range tap.Turned {
			add(timing.Lit(i, len(tap.Turned)), bell(scale[i], 0.35))
		}
		add(timing.Landed, bell(261.63, 0.5), bell(523.25, 0.5), bell(783.99, 0.5), bell(1318.5, 0.5))
	case slices.Contains(tap.Turned, 1):
		add(timing.Landed, bell(880, 0.2))
	case slices.Max(tap.Turned) > 0:
		add(timing.Landed, bell(587.33, 0.06))
	}
	return cues
}

func bell(hz, seconds float64) sound.Tone {
	return sound.Tone{Wave: sound.Sine, FromHz: hz, ToHz: hz, Seconds: seconds, Volume: 0.06}
}
