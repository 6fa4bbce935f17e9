package app

import (
	"encoding/json"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// suspended is what neither the address nor the storage holds.
type suspended struct {
	// Games ends with the one that was showing.
	Games []play.Suspended
	Coach bool
	Speed float64
}

// Suspend writes down the tab's games and settings for Resume.
func (a *App) Suspend() string {
	state := suspended{Coach: a.settings.coach, Speed: a.settings.speed}
	for _, game := range a.session.open {
		state.Games = append(state.Games, game.Suspend())
	}
	text, _ := json.Marshal(state) // plain values always can be
	return string(text)
}

// Resume brings back what Suspend wrote, after the program has had to start
// again within one page. It is newer than the address, which may lag. Text that
// cannot be read changes nothing.
type Resume string

func (text Resume) do(a *App) {
	var state suspended
	if json.Unmarshal([]byte(text), &state) != nil {
		return
	}
	a.settings.coach = state.Coach
	SetSpeed(state.Speed).do(a)
	for _, written := range state.Games {
		if puzzle := a.session.puzzleNamed(written.Puzzle); puzzle != nil {
			if game, err := written.Resume(puzzle); err == nil {
				a.session.show(game)
			}
		}
	}
	a.show(a.game(), words.Phrase{})
}
