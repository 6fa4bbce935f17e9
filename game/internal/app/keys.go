package app

import (
	"strings"

	"hopdropflip/game/internal/app/board"
)

// Key is a key pressed without Control, Alt or Meta, outside text fields and dialogs.
type Key struct {
	// Key and Code are the event's.
	Key, Code string
	// On is the action of the control that has the focus.
	On string
	// Held says that the key has been down since an earlier event.
	Held bool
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
	case !a.settings.Shortcuts() || a.lessons.HoldsBoard():
		return nil
	}
	name, arg := a.player.Shortcut(letterOf(key))
	switch action, known := a.find(name); {
	case !known || !a.allows(action):
		return nil
	case key.Held:
		return func() { a.player.Repeat(name, arg) }
	default:
		return func() { action.do(arg) }
	}
}

// letterOf goes by the printed letter on Latin layouts, so that Z is Z on
// AZERTY, and by the key's place on others, which type Hangul or nothing.
func letterOf(key Key) string {
	if len(key.Key) == 1 {
		return strings.ToUpper(key.Key)
	}
	return strings.TrimPrefix(key.Code, "Key")
}
