// Package save keeps progress, unfinished games and settings in a key-value
// store. docs/storage.md describes the format.
//
// Each fact has a key of its own, so two tabs never overwrite each other's
// progress. Nothing here fails: what the store refuses is kept in memory.
package save

import (
	"slices"
	"strconv"
	"strings"
)

const (
	prefix  = "hopdropflip/"
	version = "1 "
	// A record that cannot be read stays, and its key gets up to this many
	// slots in all: "key", "key~2", and so on.
	slots = 4
)

// Store is the browser's local storage.
type Store interface {
	// Load returns "" for a key that is absent or cannot be reached.
	Load(key string) string
	// Save stores a value, or removes the key if the value is "". It reports
	// whether it worked.
	Save(key, value string) bool
}

// Book reads and writes the records.
type Book struct {
	store   Store
	unsaved map[string]string
}

// NewBook keeps its records in store.
func NewBook(store Store) *Book { return &Book{store, map[string]string{}} }

// Failing reports whether something could not be stored.
func (b *Book) Failing() bool { return len(b.unsaved) > 0 }

// find returns a record's payload and the slot that may be written: the first
// that is readable, or else the first that is free, or else none.
func (b *Book) find(name string, readable func(payload string) bool) (payload, slot string) {
	for i := 1; i <= slots; i++ {
		key := prefix + name
		if i > 1 {
			key += "~" + strconv.Itoa(i)
		}
		value := b.store.Load(key)
		if payload, ok := strings.CutPrefix(value, version); ok && readable(payload) {
			return payload, key
		}
		if value == "" && slot == "" {
			slot = key
		}
	}
	return "", slot
}

func (b *Book) read(name string, readable func(string) bool) string {
	if payload, ok := b.unsaved[name]; ok {
		return payload
	}
	payload, _ := b.find(name, readable)
	return payload
}

func (b *Book) write(name, payload string, readable func(string) bool) {
	value := version + payload
	if payload == "" {
		value = ""
	}
	if _, slot := b.find(name, readable); slot != "" && b.store.Save(slot, value) {
		delete(b.unsaved, name)
	} else {
		b.unsaved[name] = payload
	}
}

func oneOf(allowed ...string) func(string) bool {
	return func(payload string) bool { return slices.Contains(allowed, payload) }
}

// Setting is a named choice.
type Setting struct {
	Name    string
	Allowed []string
}

// Get returns the stored choice, or "".
func (b *Book) Get(s Setting) string { return b.read("setting/"+s.Name, oneOf(s.Allowed...)) }

// Set stores a choice. One that is not allowed is ignored.
func (b *Book) Set(s Setting, value string) {
	if allowed := oneOf(s.Allowed...); allowed(value) && value != b.Get(s) {
		b.write("setting/"+s.Name, value, allowed)
	}
}

// The marks that a level can earn.
const (
	Helped = "helped"
	Solved = "solved"
	AtPar  = "par"
)

func marksWorstFirst() []string { return []string{Helped, Solved, AtPar} }

// Mark returns a level's best mark, or "".
func (b *Book) Mark(puzzle, level string) string {
	return b.read("level/"+puzzle+"/"+level, oneOf(marksWorstFirst()...))
}

// Earn records a mark unless the level has a better one, from any tab.
func (b *Book) Earn(puzzle, level, mark string) {
	marks := marksWorstFirst()
	if slices.Index(marks, mark) > slices.Index(marks, b.Mark(puzzle, level)) {
		b.write("level/"+puzzle+"/"+level, mark, oneOf(marks...))
	}
}

// Game is an unfinished game. The zero Game is none.
type Game struct {
	Fragment string
	Helped   bool
}

func readGame(payload string) Game {
	who, fragment, _ := strings.Cut(payload, " ")
	if who != "own" && who != Helped {
		return Game{}
	}
	return Game{fragment, who == Helped}
}

func gameReadable(opens func(fragment string) bool) func(string) bool {
	return func(payload string) bool {
		game := readGame(payload)
		return game.Fragment != "" && opens(game.Fragment)
	}
}

// Game returns a puzzle's unfinished game. Opens tells whether a link is sound.
func (b *Book) Game(puzzle string, opens func(fragment string) bool) Game {
	return readGame(b.read("game/"+puzzle, gameReadable(opens)))
}

// Keep stores a puzzle's unfinished game, or forgets it if game is zero.
func (b *Book) Keep(puzzle string, game Game, opens func(fragment string) bool) {
	payload := ""
	if game.Helped {
		payload = Helped + " " + game.Fragment
	} else if game.Fragment != "" {
		payload = "own " + game.Fragment
	}
	b.write("game/"+puzzle, payload, gameReadable(opens))
}
