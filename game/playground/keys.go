package playground

import (
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/play"
)

// Key handles a key pressed without Control, Alt or Meta, outside text fields
// and dialogs. Key and code are the event's; on is the data-do attribute of
// the focused control. It reports whether the key meant anything.
func (a *App) Key(key, code, on string) bool {
	switch {
	case on == "piece" && a.moveFocus(key), on == "puzzle" && a.moveTab(key):
		return true
	case key == "Escape" && a.game.Picked != 0:
		a.Do("unpick", "")
		return true
	case key == "?":
		a.Do("help", "")
		return true
	}
	action := shortcut(letterOf(key, code))
	if action == "" || !a.shortcuts || action == "clock" && a.game.Setup.Clock == "" {
		return false
	}
	a.Do(action, "")
	return true
}

// letterOf goes by the printed letter on Latin layouts, so that Z is Z on
// AZERTY, and by the key's place on others, which type Hangul or nothing.
func letterOf(key, code string) string {
	if len(key) == 1 {
		return strings.ToUpper(key)
	}
	letter, _ := strings.CutPrefix(code, "Key")
	return letter
}

func shortcut(letter string) string {
	switch letter {
	case "Z", "U":
		return "undo"
	case "Y", "R":
		return "redo"
	case "H":
		return "hint"
	case "W":
		return "watch"
	case "C":
		return "coach"
	case "N":
		return "clock"
	}
	return ""
}

// along returns the index that an arrow, Home or End leads to in a loop of n.
func along(key string, index, n int) (int, bool) {
	switch key {
	case "ArrowRight", "ArrowDown":
		return (index + 1) % n, true
	case "ArrowLeft", "ArrowUp":
		return (index + n - 1) % n, true
	case "Home":
		return 0, true
	case "End":
		return n - 1, true
	}
	return index, false
}

func (a *App) moveFocus(key string) bool {
	index, moved := along(key, a.focused-1, a.pieceCount())
	if moved {
		a.focused = index + 1
		a.effects.Focus = a.focusedPiece()
	}
	return moved
}

func (a *App) focusedPiece() string { return `[data-piece="` + strconv.Itoa(a.focused) + `"]` }

func (a *App) moveTab(key string) bool {
	all := puzzles()
	index, moved := along(key, slices.IndexFunc(all, func(p play.Puzzle) bool { return p == a.game.Puzzle }), len(all))
	if moved {
		a.Do("puzzle", all[index].Name())
		a.effects.Focus = "#tab-" + a.puzzleName()
	}
	return moved
}
