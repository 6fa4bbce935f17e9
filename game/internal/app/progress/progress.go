// Package progress keeps the marks of levels, deals and days, the results and the
// game to open next time, and shows them.
package progress

import (
	"slices"

	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/calendar"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// Progress is what outlives the page, besides attempts and lessons.
type Progress struct {
	// Responses gives a lesson's answers for the results.
	Responses func(*play.Puzzle, *play.Mode) []learn.Response

	// scratch has the results that the policy does not store.
	records, scratch *save.Records
	puzzles          []*play.Puzzle
	effects          *effects.Effects
	today            func() calendar.Day

	// staged is the setup that is showing, and day the date whose puzzle it is, or 0.
	staged play.Setup
	day    calendar.Day
	// daysPage counts the pages of earlier days that the map has turned back.
	daysPage int
	// fileNews is how the last saving or loading of a file went.
	fileNews       words.Phrase
	askedToPersist bool
	// erased is what a reset took away, until the next player begins.
	erased *save.Erased
	// listing says that the dialog of results is open, and mapping that the map is.
	listing, mapping bool
}

// New works on the records.
func New(records, scratch *save.Records, puzzles []*play.Puzzle, effects *effects.Effects, today func() calendar.Day) *Progress {
	return &Progress{records: records, scratch: scratch, puzzles: puzzles, effects: effects, today: today}
}

// CloseDialogs forgets what they were showing.
func (p *Progress) CloseDialogs() {
	p.listing = false
	p.mapping = false
	p.daysPage = 0
	p.fileNews = words.Phrase{}
}

// Unsaved reports whether the browser has refused to store something.
func (p *Progress) Unsaved() bool { return p.records.Failing() }

// Note follows one of the game's events.
func (p *Progress) Note(event play.Event, game *play.Game, allowed policy.Policy) {
	switch {
	case event.Kind == play.Solved && game.Solved():
		p.earn(game, allowed)
		if allowed.StoresGames && game.ByHand() {
			p.askToPersist()
		}
	case event.Kind == play.Played && allowed.StoresGames:
		p.Begun()
		p.records.Set(p.puzzleSetting(), game.Setup.Puzzle.Name)
		if allowed.Bookmarks && !game.Solved() {
			p.records.SetBookmark(save.Playing, game.Setup.Puzzle, game.Setup.Query)
		}
		if allowed.Bookmarks {
			p.records.SetBookmark(save.Dealt, game.Setup.Puzzle, "")
		}
	}
}

// earn stores a solved game's result, and the mark of its level, its deal or its day.
func (p *Progress) earn(game *play.Game, allowed policy.Policy) {
	setup, mark := game.Setup, policy.MarkOf(game)
	if mark == "" || !allowed.Scores(game.Attempt()) {
		return
	}
	result := save.Result{Setup: setup.Query, Cost: game.Now().Spent, Helped: mark == save.Helped}
	if setup.Mode.Counts != nil {
		result.Counts = setup.Mode.Counts(game.Steps())
	}
	if !game.Known() || game.Best().Cost > 0 { // otherwise there was nothing to solve
		p.resultsUnder(allowed).AddResult(setup.Puzzle, result)
	}
	if !allowed.StoresWins {
		return
	}
	p.earnMark(setup, mark)
	if p.day != 0 {
		p.earnDay(mark)
	}
}

func (p *Progress) resultsUnder(allowed policy.Policy) *save.Records {
	if allowed.StoresWins {
		return p.records
	}
	return p.scratch
}

// earnMark stores that of a level or a deal.
func (p *Progress) earnMark(setup play.Setup, mark save.Mark) {
	if level := setup.Puzzle.LevelOf(setup.Query); level >= 0 {
		p.records.Earn(setup.Puzzle.Name, setup.Puzzle.Levels[level].Name, mark)
	}
	if deal, dealt := p.DealOf(setup); dealt {
		deal.Mark = mark
		p.records.SetDeal(setup.Puzzle.Name, deal)
	}
}

// Reconsider gives a level or a deal its best mark for a win that was stored before the
// game's verdicts were known, in this visit or an earlier one.
func (p *Progress) Reconsider(game *play.Game) {
	setup := game.Setup
	own, won := p.Result(setup.Puzzle, setup.Query, policy.Policy{StoresWins: true})
	if won && own.Cost == game.Best().Cost {
		p.earnMark(setup, save.Best)
	}
}

func (p *Progress) puzzleSetting() save.Setting {
	return save.Setting{Name: "puzzle", Allowed: play.Names(p.puzzles)}
}

// LastPuzzle is the one played last, or else the first.
func (p *Progress) LastPuzzle() *play.Puzzle {
	if last := play.Named(p.puzzles, p.records.Get(p.puzzleSetting())); last != nil {
		return last
	}
	return p.puzzles[0]
}

// Bookmark makes a setup in which no move has been made the one to open next time.
func (p *Progress) Bookmark(setup play.Setup) {
	p.records.SetBookmark(save.Dealt, setup.Puzzle, setup.Query)
	p.records.Set(p.puzzleSetting(), setup.Puzzle.Name)
}

// Marked is the setup at one of a puzzle's bookmarks.
func (p *Progress) Marked(bookmark save.Bookmark, puzzle *play.Puzzle) (setup play.Setup, ok bool) {
	query := p.records.Marked(bookmark, puzzle)
	if query == "" {
		return play.Setup{}, false
	}
	return puzzle.MustOpen(query), true
}

func (p *Progress) solved(puzzle *play.Puzzle, level play.Level) bool {
	return p.records.Mark(puzzle.Name, level.Name) != ""
}

// firstUnsolved is the index of a level, or -1.
func (p *Progress) firstUnsolved(puzzle *play.Puzzle) int {
	return slices.IndexFunc(puzzle.Levels, func(level play.Level) bool { return !p.solved(puzzle, level) })
}

// Opening is the setup for someone who has no game of the puzzle: their first
// unsolved level. A first visit, though, opens on the first puzzle's classic.
func (p *Progress) Opening(puzzle *play.Puzzle) play.Setup {
	anySolved := slices.ContainsFunc(puzzle.Levels, func(level play.Level) bool { return p.solved(puzzle, level) })
	level := p.firstUnsolved(puzzle)
	if level < 0 || puzzle == p.puzzles[0] && !anySolved {
		return puzzle.Classic()
	}
	return puzzle.MustOpen(puzzle.Levels[level].Query)
}

// NextLevel names the level after a setup's, or else the first unsolved one, or is "".
func (p *Progress) NextLevel(setup play.Setup) string {
	levels, next := setup.Puzzle.Levels, setup.Puzzle.LevelOf(setup.Query)+1
	if next == 0 || next == len(levels) {
		next = p.firstUnsolved(setup.Puzzle)
	}
	if next < 0 {
		return ""
	}
	return levels[next].Name
}

// Result is the player's best in a setup. One with help may be the solver's, so it is an answer.
func (p *Progress) Result(puzzle *play.Puzzle, query string, allowed policy.Policy) (save.Result, bool) {
	for _, result := range p.resultsUnder(allowed).Results(puzzle.Name) {
		if result.Setup == query && (allowed.Answers || !result.Helped) {
			return result, true
		}
	}
	return save.Result{}, false
}

// LastReset names the latest reset.
func (p *Progress) LastReset() string { return p.records.LastReset() }

// Reset erases all progress. A second one, as from a double click, leaves the
// first to be taken back, and reports false.
func (p *Progress) Reset(name string) (first bool) {
	erased := p.records.Erase(p.puzzles, name)
	p.staged = play.Setup{}
	p.fileNews = words.Phrase{}
	first = p.erased == nil
	if first {
		p.erased = &erased
	}
	return first
}

// UndoReset takes it back, and reports whether it could.
func (p *Progress) UndoReset() bool {
	if p.erased == nil {
		return false
	}
	p.records.Restore(p.puzzles, *p.erased)
	p.staged = play.Setup{}
	p.erased = nil
	return true
}

// Begun says that someone has done new work, which UndoReset would write over.
func (p *Progress) Begun() { p.erased = nil }
