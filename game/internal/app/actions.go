package app

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"hopdropflip/game/internal/app/movelist"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/sound"
)

// action is what a control's data-do names. It gets the control's data-arg or value.
type action struct {
	do func(arg string)
	// answer marks one that asks the solver, and reviews one that may tell the least cost.
	answer, reviews bool
}

func plain(do func()) action { return action{do: func(string) { do() }} }

func worded(do func(string)) action { return action{do: do} }

func numbered(do func(int)) action {
	return worded(func(arg string) {
		if number, err := strconv.Atoi(arg); err == nil {
			do(number)
		}
	})
}

// pulled takes a piece and how far it has been pulled, as "3 40 -12".
func pulled(do func(piece int, pull paint.Point)) action {
	return worded(func(arg string) {
		var piece, x, y int
		if _, err := fmt.Sscan(arg, &piece, &x, &y); err == nil {
			do(piece, paint.Pt(float64(x), float64(y)))
		}
	})
}

func answering(a action) action {
	a.answer = true
	return a
}

func reviewing(a action) action {
	a.reviews = true
	return a
}

// Do carries out an action, and ignores one that is unknown or not allowed.
func (a *App) Do(name, arg string) {
	if action, known := a.find(name); known && a.allows(action) {
		a.change(func() { action.do(arg) })
	}
}

// Knows reports whether there is an action of that name.
func (a *App) Knows(name string) bool {
	_, known := a.find(name)
	return known
}

func (a *App) allows(action action) bool {
	allowed := a.policy()
	return (allowed.Answers || !action.answer) && (allowed.Costs || !action.reviews)
}

func (a *App) find(name string) (found action, known bool) {
	if field, ok := strings.CutPrefix(name, "field-"); ok {
		return worded(func(value string) { a.navigator.SetField(field, value) }), true
	}
	if own, ok := strings.CutPrefix(name, "lesson-"); ok {
		return worded(func(arg string) { a.navigator.UseLesson(own, arg) }), true
	}
	found, known = a.actions[name]
	return found, known
}

func actionsOf(a *App) map[string]action {
	actions := playActions(a)
	maps.Copy(actions, travelActions(a))
	maps.Copy(actions, panelActions(a))
	maps.Copy(actions, shareActions(a))
	maps.Copy(actions, browserActions(a))
	return actions
}

func playActions(a *App) map[string]action {
	player := a.player
	return map[string]action{
		"piece":   numbered(player.Press),
		"control": worded(player.Use),
		"undo":    plain(func() { a.game().Undo() }),
		"redo":    plain(func() { a.game().Redo() }),
		"restart": plain(func() { a.game().Restart() }),
		"seek":    numbered(func(moves int) { a.game().Seek(moves) }),
		"watch":   plain(player.ToggleWatch),
		"hint":    answering(plain(player.Hint)),
		"rescue":  answering(plain(func() { a.game().Rescue() })),
		"review":  reviewing(plain(player.ShowReview)),
		"slip":    reviewing(numbered(player.ShowSlip)),
		"dismiss": plain(player.Dismiss),
		"help":    plain(player.OpenGuide),
		"guide":   numbered(a.guide.TurnTo),
		"coach": answering(plain(func() {
			a.settings.CoachOn = !a.settings.CoachOn
			player.TellOfCoach()
		})),
	}
}

func travelActions(a *App) map[string]action {
	navigator := a.navigator
	return map[string]action{
		"puzzle":       worded(navigator.ShowPuzzle),
		"level":        worded(navigator.OpenLevel),
		"deal":         worded(navigator.Deal),
		"deal-sized":   worded(navigator.DealSized),
		"deal-another": plain(navigator.DealAnother),
		"day":          worded(navigator.OpenDay),
		"save-file":    plain(a.progress.SaveFile),
		"load-file":    worded(navigator.LoadProgress),
		"file-unread":  plain(a.progress.FileUnread),
		"start":        worded(navigator.Type),
		"yourself":     plain(navigator.TryYourself),
		"unhide":       plain(navigator.Unhide),
		"reset":        plain(navigator.Reset),
		"undo-reset":   plain(navigator.UndoReset),
		"learn":        worded(navigator.Learn),
		"proof":        plain(navigator.ShowProof),
		"leave-lesson": plain(navigator.LeaveLesson),
		"answer":       worded(a.lessons.Answer),
		"show-answer":  plain(navigator.ShowAnswer),
		"guess":        worded(a.lessons.Guess),
	}
}

func panelActions(a *App) map[string]action {
	return map[string]action{
		"language":  worded(a.navigator.ChooseLanguage),
		"theme":     worded(a.settings.ChooseTheme),
		"speed":     worded(a.settings.ChooseSpeed),
		"shortcuts": plain(a.settings.ToggleShortcuts),
		"sound": plain(func() {
			a.settings.ToggleSound()
			a.play(sound.Blip())
		}),
		"map": plain(func() {
			a.progress.OpenMap()
			a.effects.Dialog = "map"
		}),
		"settings": plain(func() { a.effects.Dialog = "settings" }),
		"results": plain(func() {
			a.progress.ListResults()
			a.effects.Dialog = "results"
		}),
		"name":      worded(a.progress.SetName),
		"days-page": numbered(a.progress.TurnDays),
		"list-page": numbered(func(page int) { a.list.TurnTo(page, &a.game().History) }),
		"copy":      worded(func(field string) { a.list.Copy(field, a.policy().Facts(a.game(), a.translate)) }),
		// With "", printing is over.
		"print": worded(func(sheet string) { a.paper.Print(sheet, a.lessons.Of(a.game().Setup.Mode), a.policy()) }),
	}
}

func shareActions(a *App) map[string]action {
	dialog := a.sharing
	return map[string]action{
		"share": plain(func() {
			a.player.Pause() // a game that played on would outdate the link that is copied
			dialog.Open()
		}),
		"share-moves":    plain(dialog.ToggleMoves),
		"share-answers":  plain(dialog.ToggleAnswers),
		"share-start":    plain(dialog.ToggleStart),
		"share-watch":    answering(plain(func() { dialog.ToggleWatch(a.game()) })),
		"share-theme":    worded(dialog.ChooseTheme),
		"share-unfold":   worded(dialog.Unfold),
		"share-resize":   plain(dialog.ResizeCode),
		"share-board":    plain(func() { dialog.SaveBoard(a.game(), a.dark()) }),
		"share-game":     plain(func() { dialog.RecordGame(a.game(), a.settings.Speed, a.dark()) }),
		"share-best":     answering(plain(func() { dialog.RecordBest(a.game(), a.settings.Speed, a.dark()) })),
		"share-cancel":   plain(dialog.Cancel),
		"share-recorded": numbered(dialog.Recorded),
		"share-failed":   worded(func(arg string) { dialog.Failed(arg == "outdated") }),
		"share-progress": worded(func(arg string) {
			progress, _ := strconv.ParseFloat(arg, 64) // what cannot be read is 0
			dialog.Progress(progress)
		}),
	}
}

// browserActions are events, and no control's.
func browserActions(a *App) map[string]action {
	fold := func(open bool) action {
		return worded(func(panel string) {
			if panel == movelist.Panel {
				a.list.Unfold(open)
			}
		})
	}
	return map[string]action{
		// A piece has the focus; is under the mouse or visibly focused, or 0 is; is dragged; is let go.
		"focus": numbered(a.board.Focus),
		"point": numbered(a.board.Point),
		"drag":  pulled(a.player.Drag),
		"drop":  pulled(a.player.Drop),
		// The panel with that id has opened or closed.
		"unfold": fold(true),
		"fold":   fold(false),
		// The tab can no longer be seen.
		"hidden": plain(a.player.Pause),
		// Another tab has stored something, which every change takes in.
		"stored": plain(func() {}),
		// A dialog has closed.
		"closed": plain(func() {
			a.sharing.Close()
			a.guide.Close()
			a.progress.CloseDialogs()
			a.notices.ForgetTypedFault()
		}),
		// The scene is showing or, with "off", cannot be drawn.
		"drawing": worded(func(arg string) {
			a.board.Drawing(arg != "off")
			a.notices.DrawingFault(arg == "off")
		}),
	}
}
