package app

import (
	"slices"
	"strings"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
)

// Key is a key pressed without Control, Alt or Meta, outside text fields and dialogs.
type Key struct {
	// Key and Code are the event's.
	Key, Code string
	// OnPiece and OnTab say where the focus is.
	OnPiece, OnTab bool
	// Held says that the key has been down since an earlier event.
	Held bool
}

// ActionOf tells what a key means, or nil if it is the browser's.
func (a *App) ActionOf(key Key) Action {
	_, isArrow := directionOf(key.Key)
	moves := isArrow || key.Key == "Home" || key.Key == "End"
	switch {
	case moves && key.OnPiece:
		return moveFocus(key.Key)
	case moves && key.OnTab:
		return moveTab(key.Key)
	case key.Key == "Escape" && a.game().Selected() != 0:
		return Deselect{}
	case key.Key == "?":
		return OpenGuide{}
	case !a.settings.shortcuts, a.boardWaits():
		return nil
	}
	action := a.shortcut(letterOf(key))
	if a.withheld(action) {
		return nil
	}
	if action != nil && key.Held {
		return Held{action}
	}
	return action
}

// letterOf goes by the printed letter on Latin layouts, so that Z is Z on
// AZERTY, and by the key's place on others, which type Hangul or nothing.
func letterOf(key Key) string {
	if len(key.Key) == 1 {
		return strings.ToUpper(key.Key)
	}
	return strings.TrimPrefix(key.Code, "Key")
}

func (a *App) shortcut(letter string) Action {
	switch letter {
	case "Z", "U":
		return Undo{}
	case "Y", "R":
		return Redo{}
	case "H":
		return Hint{}
	case "W":
		return ToggleWatch{}
	case "C":
		return ToggleCoach{}
	}
	for _, control := range controlsOf(a.game()) {
		if control.Key != "" && control.Key == letter {
			return UseControl(control.Name)
		}
	}
	return nil
}

// Held is an action repeated by a key that stays down. It runs along the
// timeline but stops at its ends, and switches nothing to and fro.
type Held struct{ Action }

func (held Held) do(a *App) {
	game := a.game()
	switch held.Action.(type) {
	case Undo:
		if game.At() > 0 {
			game.Undo()
		}
	case Redo:
		if game.At() < game.Len() {
			game.Seek(game.At() + 1)
		}
	case Step:
		held.Action.do(a)
	case UseControl:
		if !game.Over(game.At()) && !game.AutoPlaying() {
			held.Action.do(a)
		}
	}
}

func directionOf(key string) (direction paint.Point, isArrow bool) {
	switch key {
	case "ArrowRight":
		return paint.Pt(1, 0), true
	case "ArrowDown":
		return paint.Pt(0, 1), true
	case "ArrowLeft":
		return paint.Pt(-1, 0), true
	case "ArrowUp":
		return paint.Pt(0, -1), true
	}
	return paint.Point{}, false
}

// along returns the index that an arrow, Home or End leads to in a loop of n.
func along(key string, index, n int) int {
	switch key {
	case "Home":
		return 0
	case "End":
		return n - 1
	case "ArrowLeft", "ArrowUp":
		return (index + n - 1) % n
	}
	return (index + 1) % n
}

type moveFocus string

func (key moveFocus) do(a *App) {
	direction, isArrow := directionOf(string(key))
	if navigator, ok := a.stage.scene.(play.Navigator); ok && isArrow {
		a.stage.focused = navigator.Neighbour(a.stage.focused, direction)
	} else {
		a.stage.focused = along(string(key), a.stage.focused-1, len(a.stage.spots)) + 1
	}
	a.focusPiece()
}

type moveTab string

func (key moveTab) do(a *App) {
	tabs := names(a.session.puzzles)
	name := tabs[along(string(key), slices.Index(tabs, a.game().Name()), len(tabs))]
	ShowPuzzle(name).do(a)
	a.effects.Focus = "#tab-" + name
}
