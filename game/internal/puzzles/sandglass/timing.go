package sandglass

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/sound"
	"hopdropflip/solver"
)

const swapSeconds, minuteSeconds = 0.6, 1.3

// The times in a minute's animation, from 0 to 1. Sand falls, the glasses turn
// one after another, and the arrow moves on and counts off the next ones.
const (
	fallEnd = 0.32
	// The first glass starts to turn at one time, and the last at the other.
	firstTurn, lastTurn = 0.4, 0.54
	turnLength          = 0.3
	turnsEnd            = lastTurn + turnLength
	arrowFrom, arrowTo  = 0.76, 0.9
	// The minute that finishes a run has no turns, so its sand takes longer.
	finalFallEnd  = 0.7
	sparkleLength = 0.08
)

// In a swap the glasses land at this time, and the count-off follows.
const swapLanding = 0.8

func (mode) Seconds(_ solver.Position, move string) float64 {
	if move == tick {
		return minuteSeconds
	}
	return swapSeconds
}

// turnStart is when glass i, from 0, of that many starts to turn.
func turnStart(i, turning int) float64 {
	return paint.Lerp(firstTurn, lastTurn, float64(i)/float64(max(1, turning-1)))
}

func (mode) Cues(before solver.Position, move string) []play.Cue {
	if move != tick {
		return []play.Cue{{At: 0, Sound: swish()}, {At: swapLanding, Sound: knock()}}
	}
	was := tableOf(before)
	now := played(was, tick)
	if now.Finished() {
		return []play.Cue{{At: finalFallEnd, Sound: chime(1)}}
	}
	var cues []play.Cue
	if ranOut := minuteBetween(was, now).runOuts(); ranOut > 0 {
		cues = append(cues, play.Cue{At: fallEnd, Sound: chime(float64(ranOut) / float64(len(was.Order())))})
	}
	turning := len(was.Turning())
	return append(cues,
		play.Cue{At: firstTurn, Sound: swish()},
		play.Cue{At: turnStart(turning-1, turning) + turnLength, Sound: knock()})
}

// swish is a glass moving through the air.
func swish() sound.Sound {
	return sound.Sound{{Wave: sound.Sine, FromHz: 300, ToHz: 520, Seconds: 0.14, Volume: 0.06}}
}

// knock is wood set down on cloth.
func knock() sound.Sound {
	return sound.Sound{{Wave: sound.Triangle, FromHz: 240, ToHz: 130, Seconds: 0.07, Volume: 0.1}}
}

// chime is higher the greater the share of the glasses that ran out.
func chime(share float64) sound.Sound {
	const lowestHz, highestHz = 660, 1320
	hz := paint.Lerp(lowestHz, highestHz, share)
	return sound.Sound{{Wave: sound.Sine, FromHz: hz, ToHz: hz, Seconds: 0.18, Volume: 0.05}}
}
