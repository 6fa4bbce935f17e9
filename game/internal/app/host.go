package app

import (
	"hopdropflip/game/internal/app/sharing"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/sound"
)

// Host is what the app needs of the browser.
type Host interface {
	save.Store
	sharing.Studio
	// Message returns a template from a language's catalogue.
	Message(language, key string) string
	// Language is the browser's choice among assets.Languages.
	Language() string
	// Base is the page's address without a fragment.
	Base() string
	// Random returns a number from 0 to n-1.
	Random(n int) int
	// Today is the date where the player is, such as 2027-3-14.
	Today() string
	// Clock counts seconds from any moment.
	Clock() float64
	// Work runs a long search in place of any other, and reports later through
	// App.Worked. An empty request only stops the other.
	Work(request string)
	// Tone plays an oscillator of Web Audio.
	Tone(sound.Tone)
}
