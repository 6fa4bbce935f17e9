// Package save keeps attempts, lessons, progress and settings in a key-value
// store. docs/storage.md describes the format.
//
// A record is read again before it is changed, so two tabs keep each other's
// work. Nothing here fails: what the store refuses is kept in memory.
package save

import (
	"maps"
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

// Records reads and writes what is stored.
type Records struct {
	store   Store
	unsaved map[string]string
	decoded map[string]decoded
}

// NewRecords keeps the records in store.
func NewRecords(store Store) *Records {
	return &Records{store, map[string]string{}, map[string]decoded{}}
}

// InMemory has no store, so that all its records are unsaved ones.
func InMemory() *Records { return NewRecords(nowhere{}) }

type nowhere struct{}

func (nowhere) Load(string) string       { return "" }
func (nowhere) Save(string, string) bool { return false }

// Failing reports whether something could not be stored.
func (r *Records) Failing() bool { return len(r.unsaved) > 0 }

func (r *Records) isUnsaved(name string) bool {
	_, unsaved := r.unsaved[name]
	return unsaved
}

// Unsaved has the records that live only in memory, for Recover.
func (r *Records) Unsaved() map[string]string { return maps.Clone(r.unsaved) }

// Recover takes those over, after the program has had to start again within one page.
func (r *Records) Recover(unsaved map[string]string) { maps.Copy(r.unsaved, unsaved) }

// find returns a record's payload and the slot that may be written: the first
// that is readable, or else the first that is free, or else none.
func (r *Records) find(name string, readable func(payload string) bool) (payload, slot string) {
	for i := 1; i <= slots; i++ {
		key := prefix + name
		if i > 1 {
			key += "~" + strconv.Itoa(i)
		}
		value := r.store.Load(key)
		if payload, ok := strings.CutPrefix(value, version); ok && readable(payload) {
			return payload, key
		}
		if value == "" && slot == "" {
			slot = key
		}
	}
	return "", slot
}

func (r *Records) read(name string, readable func(string) bool) string {
	if payload, ok := r.unsaved[name]; ok && (payload == "" || readable(payload)) {
		return payload
	}
	payload, _ := r.find(name, readable)
	return payload
}

// write stores a payload, or with "" removes the record.
func (r *Records) write(name, payload string, readable func(string) bool) {
	stored, slot := r.find(name, readable)
	value := version + payload
	if payload == "" {
		value = ""
	}
	if stored == payload || slot != "" && r.store.Save(slot, value) {
		delete(r.unsaved, name)
	} else {
		r.unsaved[name] = payload
	}
}

func anything(string) bool { return true }

func oneOf(allowed ...string) func(string) bool {
	return func(payload string) bool { return slices.Contains(allowed, payload) }
}

// Setting is a named choice.
type Setting struct {
	Name    string
	Allowed []string
}

// Get returns the stored choice, or "".
func (r *Records) Get(s Setting) string { return r.read("setting/"+s.Name, oneOf(s.Allowed...)) }

// Set stores a choice. One that is not allowed is ignored.
func (r *Records) Set(s Setting, value string) {
	if allowed := oneOf(s.Allowed...); allowed(value) && value != r.Get(s) {
		r.write("setting/"+s.Name, value, allowed)
	}
}
