package playground

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// work is the request that the host is running, if any.
type work struct {
	request string
	share   float64
	done    func(reply string)
}

// Worked takes the host's report on a request: its progress and, at 1, the
// reply. A report on a request that was dropped is ignored.
func (a *App) Worked(request string, progress float64, reply string) {
	if request == "" || request != a.request {
		return
	}
	if a.share = progress; progress >= 1 {
		done := a.done
		a.work = work{}
		done(reply)
	}
}

func (a *App) lesson() play.Lesson {
	name := a.puzzleName()
	if a.lessons[name] == nil {
		a.lessons[name] = a.game.Puzzle.Lesson()
	}
	return a.lessons[name]
}

// desk implements play.Desk, without adding to App's exported methods.
type desk struct{ app *App }

func (d desk) Game() *play.Game { return d.app.game }

func (d desk) Open(q play.Query, watch bool) {
	if err := d.app.open(q); err != nil {
		d.app.alert = words.Explain(err)
		return
	}
	d.app.effects.Reveal = true
	if watch {
		d.app.toggleWatch()
	}
}

func (d desk) Demonstrate(moves []string, news words.Phrase) {
	if len(moves) == 0 {
		return
	}
	if err := d.app.game.Demonstrate(moves); err != nil {
		news = words.Explain(err)
	}
	d.app.tell(news)
	d.app.reviewing, d.app.effects.Reveal = false, true
}

func (d desk) Work(request string, done func(reply string)) {
	d.app.work = work{request: request, done: done}
	d.app.host.Work(request)
}

func (d desk) Working() (string, float64) { return d.app.request, d.app.share }

func (d desk) Cancel() {
	if d.app.request != "" {
		d.Work("", nil)
	}
}
