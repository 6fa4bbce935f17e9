// Package play holds what is written once for all puzzles: the contract that a
// mode fulfils, attempts, auto-play, coaching and links. It draws nothing.
package play

import (
	"slices"

	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Puzzle is a tab: its ways to play, and its levels.
type Puzzle struct {
	// Name is its word in links and in storage. The messages "NAME.tab" and
	// "NAME.title" label its tab.
	Name string
	// Icon is the drawing on its tab: SVG path data, stroked in a 24 by 24 box.
	Icon string
	// Modes begins with the one that a link means unless it selects another.
	Modes []*Mode
	// Levels run from easy to hard, through all the modes.
	Levels []Level
}

// Level is a start with the title "level.PUZZLE.NAME". The name is a key in
// saved progress, so it stays, and so does its query, which is canonical.
type Level struct {
	Name, Query string
	Hard        bool
	// Explore marks one that is there to be tried out and watched, and is no test of skill.
	Explore bool
	// Tip, if set, is what it opens with, in place of its mode's first words. That of
	// a level to explore may tell answers, and is left out where those are withheld.
	Tip func() words.Phrase
}

// Tip makes a level's tip of a message.
func Tip(key string) func() words.Phrase { return func() words.Phrase { return words.Say(key) } }

// Setup is a checked start.
type Setup struct {
	// Puzzle.Open fills in these two.
	Puzzle *Puzzle
	Mode   *Mode

	// Query is the canonical link text, which selects the mode. Within a
	// puzzle, equal queries are the same setup.
	Query string
	Start solver.Position
	// Aim says in one plain sentence what counts as solving it.
	Aim words.Phrase
	// Rules replaces the messages "PUZZLE.rule.1" and so on, which are those of
	// the first mode.
	Rules []words.Phrase
	// Terms, such as "goal=17", head a list of moves, so that Mode.Read can tell
	// from that list what the start does not show.
	Terms string
	// Pasted is set where the start was read from a text.
	Pasted Pasted
	// Table is for a start whose first verdict would hold the page up.
	Table Table
	// Fields are for a mode that has Adjust.
	Fields []Field
}

// Named returns the puzzle with that name, or nil.
func Named(puzzles []*Puzzle, name string) *Puzzle {
	if at := slices.Index(Names(puzzles), name); at >= 0 {
		return puzzles[at]
	}
	return nil
}

// Names lists the puzzles' names.
func Names(puzzles []*Puzzle) (names []string) {
	for _, puzzle := range puzzles {
		names = append(names, puzzle.Name)
	}
	return names
}

// ModeOf is the mode that a link's parameters select.
func (p *Puzzle) ModeOf(q Query) *Mode {
	for _, mode := range p.Modes {
		if q.Names(mode.SelectedBy) {
			return mode
		}
	}
	return p.Modes[0]
}

// Parameters names those that any of its modes reads.
func (p *Puzzle) Parameters() (names []string) {
	for _, mode := range p.Modes {
		names = append(names, mode.Parameters...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Open checks a link's parameters against the page's limits.
func (p *Puzzle) Open(q Query) (Setup, error) {
	mode := p.ModeOf(q)
	setup, err := mode.Open(q)
	setup.Puzzle = p
	setup.Mode = mode
	return setup, err
}

// MustOpen is Open for the program's own parameters, such as a level's.
func (p *Puzzle) MustOpen(parameters string) Setup {
	setup, err := p.Open(ReadQuery(parameters))
	if err != nil {
		panic("play: " + p.Name + " refuses its own " + parameters + ": " + err.Error())
	}
	return setup
}

// Classic is the setup of a link that names only the puzzle.
func (p *Puzzle) Classic() Setup { return p.MustOpen("") }

// LevelOf is the index of the level with that canonical query, or -1.
func (p *Puzzle) LevelOf(query string) int {
	return slices.IndexFunc(p.Levels, func(level Level) bool { return level.Query == query })
}

// Level is the one that the setup is, or else the zero Level.
func (s Setup) Level() Level {
	if at := s.Puzzle.LevelOf(s.Query); at >= 0 {
		return s.Puzzle.Levels[at]
	}
	return Level{}
}

// Is reports whether the two are the same setup.
func (s Setup) Is(other Setup) bool { return s.Puzzle == other.Puzzle && s.Query == other.Query }

// Say makes a phrase from one of the mode's own messages, such as "cost".
func (s Setup) Say(key string, args ...any) words.Phrase {
	return words.Say(s.Mode.Name+"."+key, args...)
}
