package save

import (
	"encoding/json"
	"slices"
	"strings"

	"hopdropflip/game/internal/play"
)

// MostSetups is how many of a puzzle's setups keep their attempts, besides the levels.
const MostSetups = 500

func attemptsName(puzzle *play.Puzzle, query string) string {
	return "attempts/" + puzzle.Name + "?" + query
}

func setupsName(puzzle *play.Puzzle) string { return "setups/" + puzzle.Name }

// Attempts is one setup's record, as one game last saw it.
type Attempts struct {
	records *Records
	setup   play.Setup
	// seen is a payload that is known to be sound, and need not be replayed again.
	seen string
}

// Attempts returns a setup's record, of which nothing has been seen yet.
func (r *Records) Attempts(setup play.Setup) *Attempts { return &Attempts{records: r, setup: setup} }

func (a *Attempts) name() string { return attemptsName(a.setup.Puzzle, a.setup.Query) }

func (a *Attempts) isSound(payload string) bool {
	if payload == a.seen {
		return payload != ""
	}
	attempts, err := decode[[]play.Attempt](payload)
	return err == nil && !slices.ContainsFunc(attempts, func(attempt play.Attempt) bool { return attempt.Check(a.setup) != nil })
}

// isAttemptsOf is that test for a setup that is known only by its query.
func (r *Records) isAttemptsOf(puzzle *play.Puzzle, query string) func(string) bool {
	return func(payload string) bool {
		setup, err := puzzle.Open(play.ReadQuery(query))
		return err == nil && r.Attempts(setup).isSound(payload)
	}
}

// Load returns the stored attempts, if they are not the ones seen last.
func (a *Attempts) Load() (attempts []play.Attempt, changed bool) {
	payload := a.records.read(a.name(), a.isSound)
	if payload == a.seen {
		return nil, false
	}
	a.seen = payload
	attempts, _ = decode[[]play.Attempt](payload) // "" is none
	return attempts, true
}

// Store writes the attempts in place of those seen last.
func (a *Attempts) Store(attempts []play.Attempt) {
	payload := ""
	if len(attempts) > 0 {
		payload = encode(attempts)
	}
	if payload == a.seen && !a.records.isUnsaved(a.name()) {
		return
	}
	a.records.write(a.name(), payload, a.isSound)
	a.seen = payload
	a.records.noteSetup(a.setup)
}

// setups lists those that have attempts and are not levels, oldest first.
func (r *Records) setups(puzzle *play.Puzzle) []string {
	return strings.Fields(r.read(setupsName(puzzle), anything))
}

// noteSetup makes it the latest in that list. In a full one, a new setup takes the place of the oldest.
func (r *Records) noteSetup(setup play.Setup) {
	setups := r.setups(setup.Puzzle)
	if setup.Puzzle.LevelOf(setup.Query) >= 0 || len(setups) > 0 && setups[len(setups)-1] == setup.Query {
		return
	}
	if len(setups) >= MostSetups && !slices.Contains(setups, setup.Query) {
		r.write(attemptsName(setup.Puzzle, setups[0]), "", r.isAttemptsOf(setup.Puzzle, setups[0]))
		setups = setups[1:]
	}
	setups = slices.DeleteFunc(setups, func(other string) bool { return other == setup.Query })
	r.write(setupsName(setup.Puzzle), strings.Join(append(setups, setup.Query), " "), anything)
}

// mergeSetups takes the others that are new for the oldest.
func (r *Records) mergeSetups(puzzle *play.Puzzle, others []string) {
	own := r.setups(puzzle)
	added := slices.DeleteFunc(others, func(other string) bool { return slices.Contains(own, other) })
	r.write(setupsName(puzzle), strings.Join(append(added, own...), " "), anything)
}

// Bookmark is a record that names one setup of a puzzle.
type Bookmark string

// The bookmarks.
const (
	// Playing is the setup of the unfinished game that was played last.
	Playing Bookmark = "playing"
	// Dealt is a deal or a day's puzzle that was opened after that game's last move.
	Dealt Bookmark = "dealt"
)

func (b Bookmark) name(puzzle *play.Puzzle) string { return string(b) + "/" + puzzle.Name }

func isSetupOf(puzzle *play.Puzzle) func(string) bool {
	return func(query string) bool {
		setup, err := puzzle.Open(play.ReadQuery(query))
		return err == nil && setup.Query == query
	}
}

// Marked returns the canonical query at a bookmark, or "".
func (r *Records) Marked(b Bookmark, puzzle *play.Puzzle) string {
	return r.read(b.name(puzzle), isSetupOf(puzzle))
}

// SetBookmark moves it to a canonical query, or with "" removes it.
func (r *Records) SetBookmark(b Bookmark, puzzle *play.Puzzle, query string) {
	// Opening a setup can take a search, and this follows every move.
	if r.read(b.name(puzzle), oneOf(query)) != query || query == "" {
		r.write(b.name(puzzle), query, isSetupOf(puzzle))
	}
}

func decode[T any](payload string) (value T, err error) {
	err = json.Unmarshal([]byte(payload), &value)
	return value, err
}

func encode(value any) string {
	payload, _ := json.Marshal(value) // plain values always can be
	return string(payload)
}

func isJSON[T any](payload string) bool {
	_, err := decode[T](payload)
	return err == nil
}
