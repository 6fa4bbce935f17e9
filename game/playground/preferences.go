package playground

import (
	"slices"
	"strconv"

	"hopdropflip/assets"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// preferences is how the player likes the page, apart from any game.
type preferences struct {
	language, theme string
	// languageInLink keeps the language in the address once it has been there.
	languageInLink bool
	embedded       bool
	coach          bool
	shortcuts      bool
	speed          float64
	unfolded       map[string]bool
}

func languageSetting() save.Setting {
	return save.Setting{Name: "language", Allowed: assets.Languages()}
}

func themeSetting() save.Setting {
	return save.Setting{Name: "theme", Allowed: []string{"system", "light", "dark"}}
}

func shortcutsSetting() save.Setting {
	return save.Setting{Name: "shortcuts", Allowed: []string{"on", "off"}}
}

func puzzleSetting() save.Setting {
	setting := save.Setting{Name: "puzzle"}
	for _, puzzle := range puzzles() {
		setting.Allowed = append(setting.Allowed, puzzle.Name())
	}
	return setting
}

func (a *App) loadPreferences() {
	get := func(setting save.Setting, fallback string) string {
		if value := a.book.Get(setting); value != "" {
			return value
		}
		return fallback
	}
	a.preferences = preferences{
		language:  get(languageSetting(), a.host.Language()),
		theme:     get(themeSetting(), "system"),
		shortcuts: get(shortcutsSetting(), "on") == "on",
		speed:     1,
		unfolded:  map[string]bool{},
	}
}

// choose handles the actions that leave the game as it is.
func (a *App) choose(action, arg string) bool {
	switch action {
	case "language":
		if slices.Contains(languageSetting().Allowed, arg) {
			a.language = arg
			a.book.Set(languageSetting(), arg)
			a.languageInLink = a.languageInLink || a.book.Failing()
		}
	case "theme":
		if slices.Contains(themeSetting().Allowed, arg) {
			a.theme = arg
			a.book.Set(themeSetting(), arg)
		}
	case "shortcuts":
		a.shortcuts = !a.shortcuts
		a.book.Set(shortcutsSetting(), map[bool]string{true: "on", false: "off"}[a.shortcuts])
	case "speed":
		if speed, err := strconv.ParseFloat(arg, 64); err == nil && speed >= 0.25 && speed <= 16 {
			a.speed = speed
		}
	case "unfold", "fold":
		a.unfolded[arg] = action == "unfold"
	case "focus":
		a.focused = play.Number(arg)
	case "drawing":
		a.ready, a.plain = true, arg == "off"
		a.explainPlain = a.plain
	case "dismiss":
		a.alert, a.typedError, a.explainPlain = words.Phrase{}, words.Phrase{}, false
		a.effects.Focus = a.focusedPiece()
	case "share", "help":
		a.effects.Dialog = action
	default:
		return false
	}
	return true
}
