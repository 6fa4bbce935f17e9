package classic

import (
	"cmp"
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/sound"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func seconds(before solver.Position, move string) float64 { return dropOf(before, move).Seconds() }

func cues(before solver.Position, move string) []play.Cue {
	d := dropOf(before, move)
	moments := d.Moments()
	cues := []play.Cue{
		{At: moments.ClothFalls, Sound: sound.Sound{{Wave: sound.Sine, FromHz: 880, ToHz: 440, Seconds: 0.18, Volume: 0.06}}},
		{At: moments.SitterRises, Sound: sound.Sound{{Wave: sound.Triangle, FromHz: 330, ToHz: 620, Seconds: 0.12, Volume: 0.08}}},
		{At: moments.RunnerSits, Sound: sound.Sound{{Wave: sound.Sine, FromHz: 190, ToHz: 90, Seconds: 0.14, Volume: 0.14}}},
	}
	footHz := [...]float64{230, 270}
	for step, at := range moments.Footsteps {
		hz := footHz[step%len(footHz)]
		cues = append(cues, play.Cue{At: at, Sound: sound.Sound{{Wave: sound.Triangle, FromHz: hz, ToHz: hz * 0.6, Seconds: 0.05, Volume: 0.05}}})
	}
	after, _, _ := before.Play(move)
	seats := after.(ring.Ring).Seats()
	// A win has a sound of its own.
	if !after.Solved() && (joined(seats, d.Seat) || joined(seats, d.Seat+d.People-1)) {
		cues = append(cues, play.Cue{At: moments.HandsJoin, Sound: sound.Sound{
			{Wave: sound.Sine, FromHz: 784, ToHz: 784, Seconds: 0.2, Volume: 0.08},
			{Wave: sound.Sine, FromHz: 1175, ToHz: 1175, Delay: 0.08, Seconds: 0.28, Volume: 0.07},
		}})
	}
	slices.SortStableFunc(cues, func(a, b play.Cue) int { return cmp.Compare(a.At, b.At) })
	return cues
}
