// Package study has the host fill the tables of games whose verdicts are not known.
package study

import (
	"slices"

	"hopdropflip/game/internal/app/search"
	"hopdropflip/game/internal/play"
)

// Study goes on with a game that has left the stage, since a win in it may be owed a star.
type Study struct {
	search *search.Search
	known  func(*play.Game)
	// waiting has the games that are not known, the latest last.
	waiting []*play.Game
}

// New calls known for each game once its verdicts are.
func New(search *search.Search, known func(*play.Game)) *Study {
	return &Study{search: search, known: known}
}

// Follow must come after every change. It starts the next search whenever the host has none.
func (s *Study) Follow(staged *play.Game) {
	if !staged.Known() && !slices.Contains(s.waiting, staged) {
		// A game that was only looked at, as on the way through Set up, is owed nothing.
		s.waiting = slices.DeleteFunc(s.waiting, func(left *play.Game) bool { return len(left.Kept()) == 0 })
		s.waiting = append(s.waiting, staged)
	}
	if request, _ := s.search.InHand(); request == "" && len(s.waiting) > 0 {
		game := s.waiting[len(s.waiting)-1]
		s.search.Start(requestOf(game), func(reply string, finished bool) {
			if finished {
				s.take(game, reply)
			}
		})
	}
}

func requestOf(game *play.Game) string { return game.Setup.Fragment(play.Line{}) }

func (s *Study) take(game *play.Game, reply string) {
	s.waiting = slices.DeleteFunc(s.waiting, func(other *play.Game) bool { return other == game })
	if game.Setup.Table.UnmarshalText([]byte(reply)) != nil {
		play.Judge(game.Setup.Start) // to ask again would get the same reply
	}
	s.known(game)
}

// Progress is the share of a game's search that is done.
func (s *Study) Progress(game *play.Game) float64 {
	if request, progress := s.search.InHand(); request != "" && request == requestOf(game) {
		return progress
	}
	return 0
}
