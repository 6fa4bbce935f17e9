package app

import (
	"cmp"
	"slices"

	"hopdropflip/assets"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/sound"
)

// settings is how the player likes the page, apart from any game.
type settings struct {
	records          *save.Records
	language, theme  string
	shortcuts, sound bool

	// The rest lasts only as long as the page.
	coach    bool
	speed    float64
	unfolded map[string]bool
}

func languageSetting() save.Setting {
	return save.Setting{Name: "language", Allowed: assets.Languages()}
}

func themeSetting() save.Setting {
	return save.Setting{Name: "theme", Allowed: []string{"system", "light", "dark"}}
}

func switchSetting(name string) save.Setting {
	return save.Setting{Name: name, Allowed: []string{"on", "off"}}
}

func loadSettings(records *save.Records, browserLanguage string) settings {
	return settings{
		records:   records,
		language:  cmp.Or(records.Get(languageSetting()), browserLanguage),
		theme:     cmp.Or(records.Get(themeSetting()), "system"),
		shortcuts: records.Get(switchSetting("shortcuts")) != "off",
		sound:     records.Get(switchSetting("sound")) == "on",
		unfolded:  map[string]bool{},
		speed:     1,
	}
}

func (s *settings) dark(systemIsDark bool) bool {
	return s.theme == "dark" || s.theme == "system" && systemIsDark
}

func (s *settings) storeSwitch(name string, on bool) {
	value := "off"
	if on {
		value = "on"
	}
	s.records.Set(switchSetting(name), value)
}

// nextLanguage is the one that the language button offers.
func (s *settings) nextLanguage() string {
	all := assets.Languages()
	return all[(slices.Index(all, s.language)+1)%len(all)]
}

// SetLanguage chooses one of assets.Languages.
type SetLanguage string

func (language SetLanguage) do(a *App) {
	if !slices.Contains(languageSetting().Allowed, string(language)) {
		return
	}
	a.settings.language = string(language)
	a.settings.records.Set(languageSetting(), string(language))
	a.address.languageChosen(a.settings.records.Failing())
}

// SetTheme chooses "system", "light" or "dark".
type SetTheme string

func (theme SetTheme) do(a *App) {
	if slices.Contains(themeSetting().Allowed, string(theme)) {
		a.settings.theme = string(theme)
		a.settings.records.Set(themeSetting(), string(theme))
	}
}

// ToggleShortcuts switches the letter keys on or off.
type ToggleShortcuts struct{}

func (ToggleShortcuts) do(a *App) {
	a.settings.shortcuts = !a.settings.shortcuts
	a.settings.storeSwitch("shortcuts", a.settings.shortcuts)
}

// ToggleSound switches the sounds on or off.
type ToggleSound struct{}

func (ToggleSound) do(a *App) {
	a.settings.sound = !a.settings.sound
	a.settings.storeSwitch("sound", a.settings.sound)
	if a.settings.sound {
		a.effects.Sound = sound.Blip()
	}
}

// SetSpeed sets how many times faster than normal the moves are.
type SetSpeed float64

func (speed SetSpeed) do(a *App) {
	if speed >= play.SlowestSpeed && speed <= play.QuickestSpeed {
		a.settings.speed = float64(speed)
	}
}

// Fold says that the panel with that id has been closed or opened.
type Fold struct {
	Panel string
	Open  bool
}

func (f Fold) do(a *App) { a.settings.unfolded[f.Panel] = f.Open }
