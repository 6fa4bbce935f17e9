// Package recording draws games into a looping GIF with the scenes' own painter.
// It needs neither a browser nor Ebitengine. The page runs it in the worker
// alone, so that only those who save a GIF download it.
package recording

import (
	"errors"
	"time"

	"hopdropflip/game/internal/film"
	"hopdropflip/game/internal/gifs"
	"hopdropflip/game/internal/puzzles"
)

// Times in a GIF are in hundredths of a second.
const (
	frameTime = 4
	// The first and the last position stay, so that the loop can be followed.
	openingTime, closingTime = 80, 120
)

// Recording is one GIF being drawn.
type Recording struct {
	// waiting is the scripts that have not begun, and reel the one in hand, or nil.
	waiting []film.Script
	reel    *film.Reel
	writer  *gifs.Writer
	// drawn and total are in seconds of the animation.
	drawn, total float64
}

// Start prepares a GIF of one game after another. Each request is the fragment
// of a link, and one without moves stands for the best solution. It may add
// "speed", from 0.25 to 16, and "dark=1".
func Start(requests ...string) (*Recording, error) {
	if len(requests) == 0 {
		return nil, errors.New("recording: no game was named")
	}
	r := &Recording{writer: gifs.NewWriter(film.Width, film.Height)}
	for _, request := range requests {
		script, err := film.Read(request, puzzles.All())
		if err == nil {
			err = script.Check()
		}
		if err != nil {
			return nil, errors.New("recording: " + request + " is refused: " + err.Error())
		}
		r.waiting = append(r.waiting, script)
		r.total += script.Seconds() + celebrationSeconds
	}
	return r, nil
}

// celebrationSeconds is about how long a win is celebrated. Only the progress depends on it.
const celebrationSeconds = 2.5

// Run works for about the given time. Progress is 1 once the file is ready.
func (r *Recording) Run(budget time.Duration) (progress float64, file []byte) {
	const nearlyDone = 0.99
	for began := time.Now(); r.reel != nil || len(r.waiting) > 0; {
		r.step()
		if time.Since(began) >= budget {
			return min(r.drawn/r.total, nearlyDone), nil
		}
	}
	return 1, r.writer.Finish()
}

// step adds one frame.
func (r *Recording) step() {
	shownFor := frameTime
	if r.reel == nil {
		r.writer.UsePalette(colours(r.waiting[0]))
		r.reel = r.waiting[0].Reel()
		r.waiting = r.waiting[1:]
		shownFor = openingTime
	} else {
		r.reel.Advance(frameTime / 100.0)
		r.drawn += frameTime / 100.0
	}
	r.writer.Frame(r.reel.Paint())
	if r.reel.Over() {
		r.reel = nil
		shownFor = closingTime
	}
	r.writer.Wait(shownFor)
}

// colours counts those of some instants spread over the script and its celebration.
func colours(script film.Script) gifs.Census {
	const instants, celebrationStep = 12, 0.7
	census, reel := gifs.Census{}, script.Reel()
	census.Add(reel.Paint())
	step := script.Seconds() / instants
	for i := 0; !reel.Over(); i++ {
		if i >= instants {
			step = celebrationStep
		}
		reel.Advance(step)
		census.Add(reel.Paint())
	}
	return census
}
