package classic

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/puzzles/sandglass/scene"
	"hopdropflip/game/internal/sound"
	"hopdropflip/solver"
)

const swapSeconds, minuteSeconds = 0.6, 1.3

func seconds(_ solver.Position, move string) float64 {
	if move == runs.Tick {
		return minuteSeconds
	}
	return swapSeconds
}

func cuesOf(before solver.Position, move string) []play.Cue {
	if move != runs.Tick {
		return []play.Cue{{At: 0, Sound: swish()}, {At: scene.SwapLanding, Sound: knock()}}
	}
	was := TableOf(before)
	now := runs.Played(was, runs.Tick)
	if now.Finished() {
		return []play.Cue{{At: scene.FinalFallEnd, Sound: chime(1)}}
	}
	var cues []play.Cue
	if ranOut := runs.MinuteBetween(was, now).RunOuts(); ranOut > 0 {
		cues = append(cues, play.Cue{At: scene.FallEnd, Sound: chime(float64(ranOut) / float64(len(was.Order())))})
	}
	return append(cues,
		play.Cue{At: scene.FirstTurn, Sound: swish()},
		play.Cue{At: scene.TurnsEnd(len(was.Turning())), Sound: knock()})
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
