package playground

import (
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Do carries out an action: the data-do attribute of a control, with its
// data-arg or its value, or one of these events of the browser:
//
//	address   the fragment has changed to arg
//	hidden    the tab is no longer visible
//	unfold    the panel with id arg has opened; "fold" when it has closed
//	focus     the piece numbered arg has the focus
//	drawing   the scene is showing, or with arg "off", cannot be drawn
//
// Unknown actions and arguments are ignored.
func (a *App) Do(action, arg string) {
	if a.choose(action, arg) || a.navigate(action, arg) {
		return
	}
	game, before := a.game, a.snapshot()
	a.act(action, arg)
	if a.game != game || a.snapshot() != before {
		a.record()
	}
}

func (a *App) act(action, arg string) {
	game := a.game
	switch action {
	case "piece":
		a.press(play.Number(arg))
	case "clock":
		if game.Setup.Clock != "" {
			a.move(game.Setup.Clock, 0)
		}
	case "undo":
		a.travel(game.CanUndo(), game.Undo, "news.undone", "refuse.undo")
	case "redo":
		a.travel(game.CanRedo(), game.Redo, "news.redone", "refuse.redo")
	case "restart":
		a.travel(game.Len() > 0 || game.Picked != 0, game.Restart, "news.restarted", "refuse.restart")
	case "back":
		a.seek(game.At() - 1)
	case "forward":
		a.stepForward()
	case "seek":
		a.seek(play.Number(arg))
	case "watch":
		a.toggleWatch()
	case "hidden":
		if game.Watching() {
			a.toggleWatch()
		}
	case "unpick":
		if game.Picked != 0 {
			a.press(game.Picked)
		}
	case "hint":
		a.hint()
	case "coach":
		a.toggleCoach()
	case "rescue":
		a.rescue()
	case "slip":
		a.showSlip(play.Number(arg))
	case "level":
		a.openLevel(arg)
	case "deal":
		a.deal()
	case "start":
		a.typed = arg
		a.adjust("start", arg)
	default:
		if field, ok := strings.CutPrefix(action, "field-"); ok {
			a.adjust(field, arg)
		} else if strings.HasPrefix(action, "why-") {
			a.lesson().Do(desk{a}, action, arg)
		}
	}
}

// press is a click on a stone, seat or place.
func (a *App) press(piece int) {
	game := a.game
	if piece < 1 || piece > a.pieceCount() {
		return
	}
	a.focused = piece
	game.Pause()
	move, pick, err := game.Puzzle.Click(game.Now().Position, game.Picked, piece)
	switch {
	case err != nil:
		a.refuse(err, piece)
	case move != "":
		a.move(move, piece)
	case pick != 0:
		hinted := a.hinted
		a.tell(words.Say("news.picked", pick))
		game.Picked, a.hinted = pick, hinted
	default:
		a.tell(words.Say("news.unpicked"))
		game.Picked = 0
	}
}

func (a *App) move(move string, piece int) {
	game := a.game
	if game.Solved() {
		a.refuse(words.Say("refuse.solved"), piece)
		return
	}
	if err := game.Play(move); err != nil {
		a.refuse(err, piece)
		return
	}
	// The coach's labels and the Why panel both show the answer.
	if a.coach || a.unfolded["why"] {
		game.Help()
	}
	a.reviewing = false
	a.report(a.lastMove())
}

func (a *App) refuse(why error, piece int) {
	a.game.Shake(piece)
	rescue, blamed := a.offersRescue, a.blamed
	a.tell(words.Explain(why))
	a.offersRescue, a.blamed = rescue, blamed
}

func (a *App) travel(possible bool, change func(), done, refused string) {
	if !possible {
		a.refuse(words.Say(refused), 0)
		return
	}
	change()
	a.report(words.Say(done).Then(a.whereabouts()))
}

// whereabouts gives the position in words, after a change that is not one move.
func (a *App) whereabouts() words.Phrase {
	if a.game.At() == 0 {
		return words.Say("news.at-start")
	}
	if a.ticked() {
		return a.lastMove()
	}
	return words.Say("news.at-move", a.game.At(), a.lastMove())
}

// ticked reports whether the last move was the clock's, which tells its own time.
func (a *App) ticked() bool { return a.game.At() > 0 && a.game.Now().Move == a.game.Setup.Clock }

func (a *App) lastMove() words.Phrase {
	step := a.game.Now()
	return a.game.Puzzle.Tell(a.game.Step(a.game.At()-1).Position, step.Move, step.Position)
}

func (a *App) seek(moves int) {
	a.game.Seek(moves)
	a.report(a.whereabouts())
}

// stepForward follows the timeline, and past its end makes one best move.
func (a *App) stepForward() {
	game := a.game
	if game.At() == game.Len() && !game.Solved() {
		if game.Lost() {
			a.hint()
			return
		}
		if err := game.PlanBest(); err != nil {
			a.refuse(err, 0)
			return
		}
	}
	a.seek(game.At() + 1)
}

func (a *App) toggleWatch() {
	if a.game.Watching() {
		a.game.Pause()
		a.report(words.Say("watch.paused").Then(a.whereabouts()))
		return
	}
	news, err := a.game.Watch()
	if err != nil {
		a.refuse(err, 0)
		return
	}
	a.reviewing = false
	a.tell(news)
}
