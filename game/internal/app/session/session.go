// Package session holds the games of this tab, and keeps their attempts the
// same as the stored ones.
package session

import (
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
)

// Past this many, a game that the tab has left lives on only in storage.
const mostOpenGames = 32

// Session has one game for each setup that it has shown.
type Session struct {
	// records is the browser's or, for a guest page, scratch.
	records, browser, scratch *save.Records
	// open ends with the game that is showing.
	open []entry
}

type entry struct {
	game   *play.Game
	record *save.Attempts
}

// Place is a game to come back to.
type Place struct {
	Setup   play.Setup
	Attempt play.Attempt
}

// New has no game until Open is called.
func New(records *save.Records) *Session {
	return &Session{records: records, browser: records, scratch: save.InMemory()}
}

// StoreInBrowser chooses whether attempts go there or stay in memory. After a
// change there is no game.
func (s *Session) StoreInBrowser(stored bool) {
	records := s.scratch
	if stored {
		records = s.browser
	}
	if records != s.records {
		s.records = records
		s.Clear()
	}
}

// Records is where they go now.
func (s *Session) Records() *save.Records { return s.records }

// Scratch is where attempts stay in memory.
func (s *Session) Scratch() *save.Records { return s.scratch }

// Clear forgets every game.
func (s *Session) Clear() { s.open = nil }

// Game is the one that is showing, or nil.
func (s *Session) Game() *play.Game {
	if len(s.open) == 0 {
		return nil
	}
	return s.open[len(s.open)-1].game
}

// Here is its place.
func (s *Session) Here() Place { return Place{s.Game().Setup, s.Game().Attempt()} }

// Places lists that of every game, the one that is showing last.
func (s *Session) Places() (places []Place) {
	for _, e := range s.open {
		places = append(places, Place{e.game.Setup, e.game.Attempt()})
	}
	return places
}

// Last is the setup of the puzzle that was shown last.
func (s *Session) Last(puzzle *play.Puzzle) (setup play.Setup, ok bool) {
	for _, e := range slices.Backward(s.open) {
		if e.game.Setup.Puzzle == puzzle {
			return e.game.Setup, true
		}
	}
	return play.Setup{}, false
}

// Peek is a game of a setup's stored attempts, which nobody plays.
func (s *Session) Peek(setup play.Setup) *play.Game {
	e := s.newEntry(setup)
	e.load()
	return e.game
}

func (s *Session) newEntry(setup play.Setup) entry {
	return entry{play.NewGame(setup), s.records.Attempts(setup)}
}

// Open makes a setup's game the one that is showing, as it was left.
func (s *Session) Open(setup play.Setup) *play.Game {
	if left := s.Game(); left != nil {
		left.Settle()
		s.Store()
	}
	e := s.newEntry(setup)
	if at := slices.IndexFunc(s.open, func(e entry) bool { return e.game.Setup.Is(setup) }); at >= 0 {
		e = s.open[at]
		s.open = slices.Delete(s.open, at, at+1)
	}
	s.open = append(s.open[max(0, len(s.open)+1-mostOpenGames):], e)
	e.load()
	return e.game
}

// ForgetWatched takes the solver's moves off every timeline.
func (s *Session) ForgetWatched() {
	for _, e := range s.open {
		e.game.ForgetWatched()
	}
}

func (e entry) load() {
	if attempts, changed := e.record.Load(); changed {
		e.game.Adopt(attempts)
	}
}

// Load takes in what another tab has stored of the game. It must come before
// every change, and Store after it, so that neither tab writes over the other.
func (s *Session) Load() {
	if len(s.open) > 0 {
		s.open[len(s.open)-1].load()
	}
}

// Store writes the game's attempts.
func (s *Session) Store() {
	e := s.open[len(s.open)-1]
	e.record.Store(e.game.Kept())
}
