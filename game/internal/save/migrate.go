package save

import (
	"slices"
	"strings"

	"hopdropflip/game/internal/play"
)

// The first format kept one game for each setup, as "own LINK" or "helped LINK",
// with " restarted" after it if the player had gone back to the start.

// oldGame is one of those.
type oldGame struct {
	setup   play.Setup
	attempt play.Attempt
}

func readOldGame(puzzle *play.Puzzle, payload string) (game oldGame, ok bool) {
	who, fragment, _ := strings.Cut(payload, " ")
	fragment, restarted := strings.CutSuffix(fragment, " restarted")
	link := play.ReadLink(fragment)
	if who != "own" && who != "helped" || link.Puzzle != puzzle.Name {
		return oldGame{}, false
	}
	setup, line := link.Read(puzzle)
	played := play.NewGame(setup)
	played.Follow(line)
	return oldGame{setup, play.Attempt{
		Moves: line.Moves, At: line.At, Won: played.Attempt().Won, Unaided: len(line.Moves),
		Helped: who == "helped", Played: true, Resumes: !restarted,
	}}, len(link.Problems) == 0
}

func isOldGame(puzzle *play.Puzzle) func(string) bool {
	return func(payload string) bool {
		_, ok := readOldGame(puzzle, payload)
		return ok
	}
}

func oldLatestName(puzzle *play.Puzzle) string { return "game/" + puzzle.Name }
func oldRecentName(puzzle *play.Puzzle) string { return "recent/" + puzzle.Name }

// oldGameNames lists where a puzzle's games were, the one played last at the end.
func (r *Records) oldGameNames(puzzle *play.Puzzle) (names []string) {
	for _, level := range puzzle.Levels {
		names = append(names, oldLatestName(puzzle)+"?"+level.Query)
	}
	for _, query := range strings.Fields(r.read(oldRecentName(puzzle), anything)) {
		names = append(names, oldLatestName(puzzle)+"?"+query)
	}
	return append(names, oldLatestName(puzzle))
}

// Migrate makes each game of the first format an attempt. The old records go
// only once all the new ones are safely stored.
func (r *Records) Migrate(puzzles []*play.Puzzle) {
	found := false
	for _, puzzle := range puzzles {
		for _, name := range r.oldGameNames(puzzle) {
			game, ok := readOldGame(puzzle, r.read(name, isOldGame(puzzle)))
			if !ok {
				continue
			}
			found = true
			r.addOldGame(game)
			if name == oldLatestName(puzzle) {
				r.SetBookmark(Playing, puzzle, game.setup.Query)
			}
		}
	}
	if found && !r.Failing() {
		r.dropOldGames(puzzles)
	}
}

// addOldGame passes over a record without moves, which only told of help on an earlier visit.
func (r *Records) addOldGame(game oldGame) {
	record := r.Attempts(game.setup)
	attempts, _ := record.Load()
	known := slices.ContainsFunc(attempts, func(a play.Attempt) bool { return slices.Equal(a.Moves, game.attempt.Moves) })
	if known || len(game.attempt.Moves) == 0 {
		return
	}
	for i := range attempts {
		attempts[i].Resumes = false
	}
	record.Store(append(attempts, game.attempt))
}

func (r *Records) dropOldGames(puzzles []*play.Puzzle) {
	for _, puzzle := range puzzles {
		for _, name := range r.oldGameNames(puzzle) {
			r.write(name, "", isOldGame(puzzle))
		}
		r.write(oldRecentName(puzzle), "", anything)
	}
}
