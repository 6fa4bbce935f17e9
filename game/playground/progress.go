package playground

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
)

// progress is what the app knows of the records in the book.
type progress struct {
	// kept is the game that this tab last stored for each puzzle.
	kept map[string]save.Game
	// visited says of the games that this tab has left whether they had help.
	visited map[string]bool
	// pars caches each level's par by its query.
	pars map[string]int
}

// snapshot is what would be stored of the game, and whether it is auto-playing.
type snapshot struct {
	save.Game
	watching bool
}

func (a *App) snapshot() snapshot {
	return snapshot{save.Game{Fragment: a.game.Fragment(), Helped: a.game.Helped()}, a.game.Watching()}
}

// opener returns a check of whether a stored link is a sound game of puzzle.
func (a *App) opener(puzzle play.Puzzle) func(string) bool {
	return func(fragment string) bool {
		if fragment == a.kept[puzzle.Name()].Fragment {
			return true
		}
		link := play.ReadLink(fragment)
		link.Game(puzzle, a.games[puzzle.Name()])
		return link.Puzzle == puzzle.Name() && len(link.Problems) == 0
	}
}

// record stores what the player has just done. An embedded game belongs to
// someone else's page, so it leaves the unfinished games alone.
func (a *App) record() {
	game, name, opens := a.game, a.puzzleName(), a.opener(a.game.Puzzle)
	if level := a.levelIndex(); level >= 0 && game.Solved() {
		a.book.Earn(name, game.Puzzle.Levels()[level].Name, a.markEarned())
	}
	if a.embedded {
		return
	}
	a.book.Set(puzzleSetting(), name)
	record := a.snapshot().Game
	if game.Solved() {
		if a.book.Game(name, opens) != a.kept[name] {
			return // another tab's game
		}
		record = save.Game{}
	}
	a.book.Keep(name, record, opens)
	a.kept[name] = record
}

func (a *App) markEarned() string {
	switch {
	case a.game.Helped():
		return save.Helped
	case a.game.Now().Spent == a.game.Par().Cost:
		return save.AtPar
	}
	return save.Solved
}

func (a *App) lastPuzzle() play.Puzzle {
	if a.game != nil {
		return a.game.Puzzle
	}
	if puzzle := puzzleNamed(a.book.Get(puzzleSetting())); puzzle != nil {
		return puzzle
	}
	return puzzles()[0]
}

// resume returns the puzzle's game in this tab, or the stored one, or a new one.
func (a *App) resume(puzzle play.Puzzle) *play.Game {
	if game := a.games[puzzle.Name()]; game != nil {
		return game
	}
	if a.embedded {
		return play.Classic(puzzle)
	}
	link := play.ReadLink(a.book.Game(puzzle.Name(), a.opener(puzzle)).Fragment)
	game := link.Game(puzzle, nil)
	a.recallHelp(game)
	return game
}

func (a *App) rememberHelp(game *play.Game) {
	const enough = 100
	if len(a.visited) >= enough {
		clear(a.visited)
	}
	a.visited[game.Fragment()] = game.Helped()
}

// recallHelp decides whether a game from a link counts as helped. Moves that
// the player is not known to have made are someone else's help.
func (a *App) recallHelp(game *play.Game) {
	name, fragment := game.Puzzle.Name(), game.Fragment()
	helped, known := a.visited[fragment]
	if stored := a.book.Game(name, a.opener(game.Puzzle)); stored.Fragment == fragment {
		helped, known, a.kept[name] = stored.Helped, true, stored
	}
	if helped || !known && game.Len() > 0 {
		game.Help()
	}
}

// levelIndex tells which level the game is, or -1.
func (a *App) levelIndex() int {
	for i, level := range a.game.Puzzle.Levels() {
		if level.Query == a.game.Setup.Query {
			return i
		}
	}
	return -1
}

func queryOf(level play.Level) play.Query { return play.ReadLink("?" + level.Query).Query }

func (a *App) openLevel(name string) {
	for _, level := range a.game.Puzzle.Levels() {
		if level.Name == name && a.open(queryOf(level)) == nil {
			a.effects.Reveal, a.effects.Focus = true, a.focusedPiece()
		}
	}
}

func (a *App) parOf(level play.Level) int {
	par, known := a.pars[level.Query]
	if !known {
		if setup, err := a.game.Puzzle.Open(queryOf(level)); err == nil {
			par = play.Judge(setup.Start).Cost
		}
		a.pars[level.Query] = par
	}
	return par
}
