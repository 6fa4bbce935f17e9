package app

import (
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
)

// progress is what outlives the page: the levels' marks and the player's games.
type progress struct {
	records    *save.Records
	lastPuzzle save.Setting
	// written is the game stored last, whose link need not be replayed to be trusted.
	written     save.Game
	beforeReset *beforeReset
}

func newProgress(records *save.Records, puzzles []play.Puzzle) progress {
	return progress{records: records, lastPuzzle: save.Setting{Name: "puzzle", Allowed: names(puzzles)}}
}

func levelsOf(puzzle play.Puzzle) []play.Level {
	if ladder, ok := puzzle.(play.Ladder); ok {
		return ladder.Levels()
	}
	return nil
}

// levelIndex tells which level a game is, or -1.
func levelIndex(game *play.Game) int {
	return slices.IndexFunc(levelsOf(game.Puzzle), func(level play.Level) bool { return level.Query == game.Setup.Query })
}

// markOf is what a solved game earns.
func markOf(game *play.Game) save.Mark {
	switch {
	case game.Helped():
		return save.Helped
	case game.Now().Spent == game.Best().Cost:
		return save.Best
	}
	return save.Solved
}

func (p *progress) solved(puzzle play.Puzzle, level play.Level) bool {
	return p.records.Mark(puzzle.About().Name, level.Name) != ""
}

// firstUnsolved is the index of a level, or -1.
func (p *progress) firstUnsolved(puzzle play.Puzzle) int {
	return slices.IndexFunc(levelsOf(puzzle), func(level play.Level) bool { return !p.solved(puzzle, level) })
}

func (p *progress) anySolved(puzzle play.Puzzle) bool {
	return slices.ContainsFunc(levelsOf(puzzle), func(level play.Level) bool { return p.solved(puzzle, level) })
}

func (p *progress) games(puzzle play.Puzzle) save.Games {
	name := puzzle.About().Name
	games := save.Games{Records: p.records, Puzzle: name}
	for _, level := range levelsOf(puzzle) {
		games.Levels = append(games.Levels, level.Query)
	}
	games.SetupOf = func(fragment string) string {
		link := play.ReadLink(fragment)
		if link.Puzzle != name {
			return ""
		}
		if fragment == p.written.Fragment {
			return p.written.Setup
		}
		setup, _ := link.Read(puzzle)
		if len(link.Problems) > 0 {
			return ""
		}
		return setup.Query
	}
	return games
}

// note stores what an event has changed: marks always, and the game if storesGame.
func (p *progress) note(event play.Event, game *play.Game, storesGame bool) {
	if event.Kind == play.Solved && game.Solved() {
		p.earn(game)
	}
	if !storesGame || event.By == play.ByLink {
		return
	}
	switch event.Kind {
	case play.Played:
		p.beforeReset = nil
		p.keep(game, true)
	case play.Travelled, play.Advised, play.Started, play.Stopped, play.Solved:
		p.keep(game, false)
	}
}

// earn stores a solved game's result, and its level's mark.
func (p *progress) earn(game *play.Game) {
	result := save.Result{Setup: game.Setup.Query, Cost: game.Now().Spent, Helped: game.Helped()}
	if counter, ok := game.Puzzle.(play.Counter); ok {
		result.Counts = counter.Counts(game.Steps())
	}
	if game.Best().Cost > 0 { // otherwise there was nothing to solve
		p.records.AddResult(game.Name(), result)
	}
	if level := levelIndex(game); level >= 0 {
		p.records.Earn(game.Name(), levelsOf(game.Puzzle)[level].Name, markOf(game))
	}
}

// keep stores the player's own moves. Like the history, it replaces moves only
// after a new one. Otherwise it only amends the record of these same moves.
func (p *progress) keep(game *play.Game, newMove bool) {
	own, won := game.Own()
	games := p.games(game.Puzzle)
	record := save.Game{
		Setup:    game.Setup.Query,
		Fragment: play.Fragment(game.Name(), game.Setup, play.Line{Moves: own.Moves, At: own.At}),
		Helped:   own.Helped, Restarted: own.Restarted,
	}
	stored := games.Find(record.Setup)
	switch {
	case newMove:
		games.Played(record, won)
		p.records.Set(p.lastPuzzle, game.Name())
	case stored == record, movesIn(stored) != movesIn(record):
		return
	case won && games.Latest() == stored:
		games.Played(record, won)
	case len(own.Moves) > 0:
		record.Helped = record.Helped || stored.Helped
		games.Amend(record)
	case levelIndex(game) < 0:
		return // help before the first move matters only to a level's mark
	case own.Helped:
		games.Amend(record)
	case stored.Helped:
		games.Amend(save.Game{Setup: record.Setup})
	}
	p.written = record
}

func movesIn(game save.Game) string {
	return play.ReadLink(game.Fragment).Query["moves"]
}

// restore makes a game from its record, or returns nil if there is none.
func restore(puzzle play.Puzzle, record save.Game) *play.Game {
	if record == (save.Game{}) {
		return nil
	}
	link := play.ReadLink(record.Fragment)
	setup, line := link.Read(puzzle)
	return play.Restore(puzzle, setup, play.Own{Moves: line.Moves, At: line.At, Helped: record.Helped, Restarted: record.Restarted})
}
