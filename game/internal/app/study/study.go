// Package study has the host fill the tables of games whose verdicts are not known.
package study

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/app/search"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
)

// Study goes on with a game that has left the stage, since a win in it may be owed a star.
type Study struct {
	search *search.Search
	// waiting has the games that are not known, the latest last.
	waiting []*play.Game
}

// New takes turns at the host's search with whoever else uses it.
func New(search *search.Search) *Study { return &Study{search: search} }

// TakeKnown hands over the games whose verdicts have become known. A table may also
// have been filled for another game that shares it, or by a deal.
func (s *Study) TakeKnown() (known []*play.Game) {
	var waiting []*play.Game
	for _, game := range s.waiting {
		if game.Known() {
			known = append(known, game)
		} else {
			waiting = append(waiting, game)
		}
	}
	s.waiting = waiting
	return known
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
		s.search.Start(game.Setup.Fragment(play.Line{}), func(reply string, finished bool) {
			if finished && game.Setup.Table.UnmarshalText([]byte(reply)) != nil {
				play.Judge(game.Setup.Start) // to ask again would get the same reply
			}
		})
	}
}

// View describes the bar that shows how far the search has got.
func (s *Study) View(f policy.Facts) []markup.Node {
	_, progress := s.search.InHand()
	return []markup.Node{markup.In("study", "hidden", markup.HiddenUnless(f.ScoreWaits), "value", strconv.FormatFloat(progress, 'f', 2, 64))}
}
