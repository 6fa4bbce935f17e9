package app

import (
	"encoding/json"

	"hopdropflip/game/internal/app/navigation"
	"hopdropflip/game/internal/app/settings"
	"hopdropflip/game/internal/play"
)

// suspended is what storage does not hold. It never leaves the page, so its form may change.
type suspended struct {
	// Entry is newer than the address, which may lag.
	Entry    navigation.Entry
	Settings settings.Visit
	// Unsaved is what the browser has refused to store, and Scratch a guest page's attempts.
	Unsaved, Scratch map[string]string
	// Games has those that the tab has left.
	Games []suspendedGame
}

type suspendedGame struct {
	Puzzle, Query string
	Attempt       play.Attempt
}

// Suspend writes down what Resume needs.
func (a *App) Suspend() string {
	state := suspended{Entry: a.navigator.Entry(), Settings: a.settings.Visit, Unsaved: a.records.Unsaved(), Scratch: a.session.Scratch().Unsaved()}
	places := a.session.Places()
	for _, place := range places[:len(places)-1] {
		state.Games = append(state.Games, suspendedGame{place.Setup.Puzzle.Name, place.Setup.Query, place.Attempt})
	}
	text, _ := json.Marshal(state) // plain values always can be
	return string(text)
}

// Resume goes on from Suspend, after the program has had to start again within
// one page. It reports whether the text was such.
func (a *App) Resume(text string) bool {
	var state suspended
	if json.Unmarshal([]byte(text), &state) != nil {
		return false
	}
	a.settings.Visit = state.Settings
	a.records.Recover(state.Unsaved)
	a.session.Scratch().Recover(state.Scratch)
	a.Visit(state.Entry)
	a.change(func() {
		here := a.session.Here()
		for _, game := range state.Games {
			a.session.Open(play.Named(a.puzzles, game.Puzzle).MustOpen(game.Query)).Return(game.Attempt)
		}
		a.session.Open(here.Setup)
	})
	return true
}
