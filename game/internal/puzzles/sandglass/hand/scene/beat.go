package scene

import "hopdropflip/game/internal/paint"

// Timing has the times of a tap, in seconds from its start.
type Timing struct{ Turned, Falls, Landed, End float64 }

// TimingOf parts the turn from the drop by a pause. Before the drop that wins,
// the room holds its breath, and the balls then fall slowly.
func TimingOf(wins bool) Timing {
	if wins {
		return Timing{Turned: 0.65, Falls: 1.6, Landed: 2.25, End: 3}
	}
	return Timing{Turned: 0.65, Falls: 0.95, Landed: 1.3, End: 1.55}
}

// Lit is when the last ball of glass i of n lights up, before the drop that wins.
func (t Timing) Lit(i, n int) float64 {
	return paint.Lerp(t.Turned, t.Falls, (float64(i)+0.5)/float64(n+1))
}

// beat is how far each part of a tap has gone, from 0 to 1.
type beat struct {
	turn, fall float64
	// star is the size of the one that a glass shows for its last ball.
	star float64
	// focus dims the ribbons of the other glasses.
	focus float64
	// A win dims the room, and then bursts into a glory that stays.
	hush, burst, glory float64

	timing  Timing
	seconds float64
}

func beatOf(now Instant) beat {
	if now.Won {
		return beat{star: 1 - now.Vanished, glory: 1 - now.Vanished}
	}
	if now.Tap.Place == 0 {
		return beat{}
	}
	const fade = 0.2 // seconds
	t := TimingOf(now.Tap.Wins)
	at := now.T * t.End
	b := beat{
		turn: paint.Ease(paint.Phase(at, 0, t.Turned)), fall: paint.Phase(at, t.Falls, t.Landed),
		focus: 1 - paint.Phase(at, t.Turned, t.Falls), timing: t, seconds: at,
	}
	if !now.Tap.Wins {
		b.star = paint.Arc(paint.Phase(at, t.Landed-fade, t.End))
		return b
	}
	b.burst = paint.Phase(at, t.Landed, t.End)
	b.glory = paint.Ease(paint.Phase(at, t.Landed, t.Landed+2*fade))
	b.hush = paint.Ease(paint.Phase(at, t.Turned-fade, t.Turned+fade)) * (1 - b.glory)
	b.star = b.glory * (1 + 0.4*paint.Arc(b.burst))
	return b
}

// halo is how brightly the last ball of glass i of n shines.
func (b beat) halo(i, n int) float64 {
	const seconds = 0.15
	lit := b.timing.Lit(i, n)
	return b.hush * paint.Phase(b.seconds, lit, lit+seconds)
}
