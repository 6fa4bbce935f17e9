// Package settings is how the player likes the page, apart from any game.
package settings

import (
	"cmp"
	"slices"
	"strconv"

	"hopdropflip/assets"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// Settings are stored, but for those in Visit.
type Settings struct {
	records          *save.Records
	language, theme  string
	shortcuts, sound bool
	// linkTheme overrules the stored one, or is "".
	linkTheme string
	Visit
}

// Visit is the settings that last only as long as the page.
type Visit struct {
	CoachOn bool
	// Speed is how many times faster than normal the moves are.
	Speed float64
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

// Load reads the stored ones.
func Load(records *save.Records, browserLanguage string) *Settings {
	return &Settings{
		records:   records,
		language:  cmp.Or(records.Get(languageSetting()), browserLanguage),
		theme:     cmp.Or(records.Get(themeSetting()), "system"),
		shortcuts: records.Get(switchSetting("shortcuts")) != "off",
		sound:     records.Get(switchSetting("sound")) == "on",
		Visit:     Visit{Speed: 1},
	}
}

// Language is one of assets.Languages.
func (s *Settings) Language() string { return s.language }

// UseLanguage changes it for this page, as a link does.
func (s *Settings) UseLanguage(language string) { s.language = language }

// ChooseLanguage also stores it, and reports whether there is such a language.
func (s *Settings) ChooseLanguage(language string) bool {
	if !slices.Contains(assets.Languages(), language) {
		return false
	}
	s.language = language
	s.records.Set(languageSetting(), language)
	return true
}

// ChooseTheme takes "system", "light" or "dark".
func (s *Settings) ChooseTheme(theme string) {
	if slices.Contains(themeSetting().Allowed, theme) {
		s.theme = theme
		s.linkTheme = ""
		s.records.Set(themeSetting(), theme)
	}
}

// LinkThemes lists those that a link may ask for.
func LinkThemes() []string { return []string{"light", "dark"} }

// UseTheme takes one of them for this page alone, or "" for the stored one.
func (s *Settings) UseTheme(theme string) { s.linkTheme = theme }

// LinkTheme is that, until the player chooses a theme.
func (s *Settings) LinkTheme() string { return s.linkTheme }

func (s *Settings) shownTheme() string { return cmp.Or(s.linkTheme, s.theme) }

// Dark reports whether the page is.
func (s *Settings) Dark(systemIsDark bool) bool {
	return s.shownTheme() == "dark" || s.shownTheme() == "system" && systemIsDark
}

// Shortcuts reports whether the letter keys are on.
func (s *Settings) Shortcuts() bool { return s.shortcuts }

// ToggleShortcuts switches them.
func (s *Settings) ToggleShortcuts() { s.toggle("shortcuts", &s.shortcuts) }

// Sound reports whether it is on.
func (s *Settings) Sound() bool { return s.sound }

// ToggleSound switches it.
func (s *Settings) ToggleSound() { s.toggle("sound", &s.sound) }

func (s *Settings) toggle(name string, on *bool) {
	*on = !*on
	value := "off"
	if *on {
		value = "on"
	}
	s.records.Set(switchSetting(name), value)
}

// ChooseSpeed takes a number within the limits of package play.
func (s *Settings) ChooseSpeed(text string) {
	if speed, _ := strconv.ParseFloat(text, 64); speed >= play.SlowestSpeed && speed <= play.QuickestSpeed {
		s.Speed = speed
	}
}

// SpeedList fills a <select> with the speeds, and chooses one.
func SpeedList(list markup.Node, chosen float64) markup.Node {
	for speed := play.SlowestSpeed; speed <= play.QuickestSpeed; speed *= 2 {
		text := strconv.FormatFloat(speed, 'f', -1, 64)
		list = list.With(markup.Option(text, text+"×"))
	}
	return list.And("value", strconv.FormatFloat(chosen, 'f', -1, 64))
}

// View describes their controls.
func (s *Settings) View(tr words.Translator) []markup.Node {
	all := assets.Languages()
	next := all[(slices.Index(all, s.language)+1)%len(all)]
	guide := "teachers-" + s.language + ".html"
	return []markup.Node{
		markup.In("language", "data-arg", next, "lang", next).Says(tr.Say("language." + next)),
		markup.In("teachers", "href", guide),
		markup.In("lesson-teachers", "href", guide),
		markup.In("sound", "aria-checked", strconv.FormatBool(s.sound)),
		markup.In("theme", "value", s.shownTheme()),
		markup.In("shortcuts", "aria-checked", strconv.FormatBool(s.shortcuts)),
	}
}
