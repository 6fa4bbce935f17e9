package app

import (
	"strings"

	"hopdropflip/game/internal/app/board"
)

// Key is a key pressed without Alt, outside text fields and dialogs.
type Key struct {
	// Key and Code are the event's.
	Key, Code string
	// On is the action of the control that has the focus.
	On string
	// Held says that the key has been down since an earlier event.
	Held bool
	// Shift matters only with one of the other two.
	Control, Meta, Shift bool
}

// Key handles one, and reports whether it meant anything.
func (a *App) Key(key Key) bool {
	do := a.meaningOf(key)
	if do != nil {
		a.change(do)
	}
	return do != nil
}

// meaningOf is nil for a key that is the browser's.
func (a *App) meaningOf(key Key) func() {
	switch travels := board.IsTravelKey(key.Key); {
	case key.Control || key.Meta:
		return a.shortcut(key, chordAction(key), "")
	case travels && key.On == "piece":
		return func() { a.board.MoveFocus(key.Key) }
	case travels && key.On == "puzzle":
		return func() { a.navigator.MoveTab(key.Key) }
	case key.Key == "Enter" && key.Held && a.Knows(key.On):
		return func() { a.player.Repeat(key.On, "") }
	case key.Key == "Escape" && a.game().Selected() != 0:
		return a.player.Deselect
	case key.Key == "?":
		return a.player.OpenGuide
	case !a.settings.Shortcuts():
		return nil
	}
	name, arg := a.player.Shortcut(letterOf(key))
	return a.shortcut(key, name, arg)
}

// shortcut is the action of that name, if a key may do it now.
func (a *App) shortcut(key Key, name, arg string) func() {
	switch action, known := a.find(name); {
	case !known || !a.allows(action) || a.lessons.HoldsBoard():
		return nil
	case key.Held:
		return func() { a.player.Repeat(name, arg) }
	default:
		return func() { action.do(arg) }
	}
}

// chordAction names what a key does with Control or Meta, or is "".
func chordAction(key Key) string {
	letter := letterOf(key)
	// With Shift, the Arabic and the Thai layouts have these signs in the place of Z.
	if key.Code == "KeyZ" && (letter == "~" || letter == "(") {
		letter = "Z"
	}
	switch {
	case letter == "Z" && key.Shift:
		return "redo"
	case letter == "Z":
		return "undo"
	case letter == "Y" && key.Control && !key.Shift: // with Meta it opens a Mac's history
		return "redo"
	}
	return ""
}

// letterOf goes by the printed letter on Latin layouts, so that Z is Z on
// AZERTY, and by the key's place on others, which type Hangul or nothing.
func letterOf(key Key) string {
	if len(key.Key) == 1 {
		return strings.ToUpper(key.Key)
	}
	return strings.TrimPrefix(key.Code, "Key")
}
