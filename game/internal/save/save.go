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

// Records reads and writes what is stored.
type Records struct {
	store   Store
	unsaved map[string]string
}

// NewRecords keeps the records in store.
func NewRecords(store Store) *Records { return &Records{store, map[string]string{}} }

// Failing reports whether something could not be stored.
func (r *Records) Failing() bool { return len(r.unsaved) > 0 }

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
	if payload, ok := r.unsaved[name]; ok {
		return payload
	}
	payload, _ := r.find(name, readable)
	return payload
}

func (r *Records) write(name, payload string, readable func(string) bool) {
	value := version + payload
	if payload == "" {
		value = ""
	}
	if _, slot := r.find(name, readable); slot != "" && r.store.Save(slot, value) {
		delete(r.unsaved, name)
	} else {
		r.unsaved[name] = payload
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
func (r *Records) Get(s Setting) string { return r.read("setting/"+s.Name, oneOf(s.Allowed...)) }

// Set stores a choice. One that is not allowed is ignored.
func (r *Records) Set(s Setting, value string) {
	if allowed := oneOf(s.Allowed...); allowed(value) && value != r.Get(s) {
		r.write("setting/"+s.Name, value, allowed)
	}
}
