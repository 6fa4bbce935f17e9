package app

import (
	"slices"

	"hopdropflip/game/internal/play"
)

// Past this many, a game that the tab has left lives on only in storage.
const mostOpenGames = 32

// session is the games of this tab, one for each setup that it has shown.
type session struct {
	puzzles []play.Puzzle
	game    *play.Game
	// open ends with the game that is showing.
	open []*play.Game
}

// puzzleNamed returns nil for an unknown name.
func (s *session) puzzleNamed(name string) play.Puzzle {
	for _, puzzle := range s.puzzles {
		if puzzle.About().Name == name {
			return puzzle
		}
	}
	return nil
}

func names(puzzles []play.Puzzle) (names []string) {
	for _, puzzle := range puzzles {
		names = append(names, puzzle.About().Name)
	}
	return names
}

// last returns the puzzle's game that was shown last, or nil.
func (s *session) last(puzzle play.Puzzle) *play.Game {
	for _, game := range slices.Backward(s.open) {
		if game.Puzzle == puzzle {
			return game
		}
	}
	return nil
}

// find returns a setup's game, or nil.
func (s *session) find(puzzle play.Puzzle, setup play.Setup) *play.Game {
	for _, game := range s.open {
		if game.Puzzle == puzzle && game.Setup.Query == setup.Query {
			return game
		}
	}
	return nil
}

func (s *session) show(game *play.Game) {
	if s.game != nil {
		s.game.Settle()
	}
	replaced := s.find(game.Puzzle, game.Setup)
	s.open = slices.DeleteFunc(s.open, func(other *play.Game) bool { return other == replaced })
	s.open = append(s.open[max(0, len(s.open)+1-mostOpenGames):], game)
	s.game = game
}
