package save

import (
	"slices"
	"strings"
)

// Besides the levels' games, this many of a puzzle's earlier ones are kept.
const mostRecent = 8

// Game is the player's moves in one setup. The zero Game is none.
type Game struct {
	// Setup is the canonical query of the Fragment's setup.
	Setup, Fragment   string
	Helped, Restarted bool
}

const (
	ownWord       = "own"
	restartedWord = " restarted"
)

func (g Game) payload() string {
	if g.Fragment == "" {
		return ""
	}
	payload := ownWord + " " + g.Fragment
	if g.Helped {
		payload = string(Helped) + " " + g.Fragment
	}
	if g.Restarted {
		payload += restartedWord
	}
	return payload
}

// Games is one puzzle's stored games. The unfinished one played last has a
// record of its own, and moves to its setup's when another takes its place.
type Games struct {
	Records *Records
	Puzzle  string
	// Levels lists the setups whose games are never dropped.
	Levels []string
	// SetupOf gives a link's canonical query, or "" unless it is a sound game
	// of the puzzle.
	SetupOf func(fragment string) string
}

func (g Games) parse(payload string) Game {
	who, fragment, _ := strings.Cut(payload, " ")
	if who != ownWord && who != string(Helped) {
		return Game{}
	}
	fragment, restarted := strings.CutSuffix(fragment, restartedWord)
	setup := g.SetupOf(fragment)
	if setup == "" {
		return Game{}
	}
	return Game{Setup: setup, Fragment: fragment, Helped: who != ownWord, Restarted: restarted}
}

func (g Games) isGame(payload string) bool { return g.parse(payload) != Game{} }

func (g Games) latestName() string            { return "game/" + g.Puzzle }
func (g Games) setupName(setup string) string { return "game/" + g.Puzzle + "?" + setup }
func (g Games) recentName() string            { return "recent/" + g.Puzzle }

func (g Games) read(name string) Game        { return g.parse(g.Records.read(name, g.isGame)) }
func (g Games) write(name string, game Game) { g.Records.write(name, game.payload(), g.isGame) }

// Latest returns the unfinished game that was played last.
func (g Games) Latest() Game { return g.read(g.latestName()) }

// Find returns a setup's game, finished or not.
func (g Games) Find(setup string) Game {
	if latest := g.Latest(); latest.Setup == setup {
		return latest
	}
	if game := g.read(g.setupName(setup)); game.Setup == setup {
		return game
	}
	return Game{}
}

// Played stores a game in which the player has just made a move.
func (g Games) Played(game Game, won bool) {
	latest := g.Latest()
	if won {
		g.shelve(game)
		if latest.Setup == game.Setup {
			g.write(g.latestName(), Game{})
		}
		return
	}
	if latest.Setup != game.Setup && latest != (Game{}) {
		g.shelve(latest)
	}
	g.write(g.latestName(), game)
	if latest.Setup != game.Setup {
		g.write(g.setupName(game.Setup), Game{})
		g.setRecent(g.recentWithout(game.Setup))
	}
}

// Amend changes a game's record where it is, and drops no other. A Game
// without a Fragment removes it.
func (g Games) Amend(game Game) {
	if g.Latest().Setup == game.Setup {
		g.write(g.latestName(), game)
	} else {
		g.write(g.setupName(game.Setup), game)
	}
}

func (g Games) shelve(game Game) {
	g.write(g.setupName(game.Setup), game)
	if slices.Contains(g.Levels, game.Setup) {
		return
	}
	recent := append(g.recentWithout(game.Setup), game.Setup)
	for ; len(recent) > mostRecent; recent = recent[1:] {
		g.write(g.setupName(recent[0]), Game{})
	}
	g.setRecent(recent)
}

func anything(string) bool { return true }

// recentWithout lists the shelved setups that are not levels, oldest first.
func (g Games) recentWithout(setup string) []string {
	recent := strings.Fields(g.Records.read(g.recentName(), anything))
	return slices.DeleteFunc(recent, func(other string) bool { return other == setup })
}

func (g Games) setRecent(setups []string) {
	g.Records.write(g.recentName(), strings.Join(setups, " "), anything)
}

// Erase removes all the games and results, and the marks of the named levels. It returns a
// function that puts them back.
func (g Games) Erase(levels []string) (restore func()) {
	readable := map[string]func(string) bool{g.latestName(): g.isGame, g.recentName(): anything, resultsName(g.Puzzle): isResults}
	for _, setup := range append(g.recentWithout(""), g.Levels...) {
		readable[g.setupName(setup)] = g.isGame
	}
	for _, level := range levels {
		readable[markName(g.Puzzle, level)] = isMark
	}
	erased := map[string]string{}
	for name, isReadable := range readable {
		if payload := g.Records.read(name, isReadable); payload != "" {
			erased[name] = payload
			g.Records.write(name, "", isReadable)
		}
	}
	return func() {
		for name, payload := range erased {
			if g.Records.read(name, readable[name]) == "" { // another tab may have played since
				g.Records.write(name, payload, readable[name])
			}
		}
	}
}
