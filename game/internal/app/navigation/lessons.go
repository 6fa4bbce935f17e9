package navigation

import (
	"slices"

	"hopdropflip/game/internal/app/session"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// noteBeforeLesson remembers the player's game when a lesson first changes the stage.
func (n *Navigator) noteBeforeLesson() {
	puzzle := n.game().Setup.Puzzle
	if _, noted := n.beforeLesson[puzzle]; noted || n.Lessons.Course() == nil {
		return
	}
	if n.beforeLesson == nil {
		n.beforeLesson = map[*play.Puzzle]session.Place{}
	}
	n.beforeLesson[puzzle] = n.Session.Here()
}

func (n *Navigator) closeLesson() {
	n.Lessons.Show(nil)
	clear(n.beforeLesson)
}

// teach shows a step. If keepGame, the game on the stage stays where it suits the
// step, or is the step's own and has been begun. It reports whether another came.
func (n *Navigator) teach(course *learn.Course, step string, keepGame bool) (staged bool) {
	n.Lessons.Show(course)
	n.hidden = nil
	game := n.game()
	setup, line, hasGame := course.TurnTo(step, game)
	begun := setup.Is(game.Setup) && (game.Len() > 0 || game.Helped())
	if !hasGame || n.Lessons.Waits() || keepGame && (begun || course.Suits(game.Setup)) {
		return false
	}
	n.stage(setup).Show(line)
	return true
}

// Learn goes to the lesson's step with that name or, with "", the one left last.
func (n *Navigator) Learn(step string) {
	course := n.Lessons.Of(n.game().Setup.Mode)
	if course == nil || !n.Policy().WholePage {
		return
	}
	if step == "" {
		step = course.Resume()
	}
	if !slices.Contains(course.Names(), step) {
		return
	}
	if n.Lessons.Course() == nil {
		n.leaveAddress()
	}
	if n.teach(course, step, false) {
		n.welcome(words.Phrase{})
	}
	n.Effects.Reveal = true
	n.Effects.Focus = "#learn-text"
}

// ShowProof goes to the step that says why the best is best.
func (n *Navigator) ShowProof() {
	if course := n.Lessons.Of(n.game().Setup.Mode); course != nil {
		n.Learn(course.Proof())
	}
}

// LeaveLesson goes back to the game from before the lesson.
func (n *Navigator) LeaveLesson() {
	if n.Lessons.Course() == nil || !n.Policy().WholePage {
		return
	}
	n.leaveAddress()
	n.noteBeforeLesson()
	here, before := n.Session.Here(), n.beforeLesson[n.game().Setup.Puzzle]
	n.closeLesson()
	game := n.stage(before.Setup)
	if len(before.Attempt.Moves) > 0 && !before.Attempt.Example {
		game.Return(before.Attempt)
	} else {
		game.Reopen()
	}
	// A board that has not changed is still the attempt that was shown the moves.
	if game.Len() == 0 && len(here.Attempt.Moves) == 0 && here.Setup.Is(game.Setup) && here.Attempt.Helped {
		game.Help()
	}
	n.welcome(words.Phrase{})
	n.Effects.Reveal = true
	n.Board.TakeFocus()
}

// UseLesson is the use of one of the figure's own controls.
func (n *Navigator) UseLesson(action, arg string) { n.Lessons.Use(lessonPage{n}, action, arg) }

// ShowAnswer gives the step's question up.
func (n *Navigator) ShowAnswer() { n.Lessons.ShowAnswer(lessonPage{n}) }

// lessonPage implements learn.Page.
type lessonPage struct{ n *Navigator }

func (p lessonPage) Game() *play.Game { return p.n.game() }

func (p lessonPage) Open(query string) {
	setup, line := p.Game().Variation(query)
	p.n.stage(setup).Show(line)
	p.n.welcome(words.Phrase{})
}

func (p lessonPage) Reveal() { p.n.Effects.Reveal = true }

func (p lessonPage) Work(request string, done func(string, bool)) { p.n.Search.Start(request, done) }

func (p lessonPage) Cancel() { p.n.Search.Cancel() }
