package save

import "slices"

// entry is an item of a record that is a JSON array, which every page reads.
type entry interface {
	comparable
	isSound() bool
}

// decoded is a sound payload and its entries.
type decoded struct {
	payload string
	entries any
}

// isListOf is the test of such a record. It remembers the last that passed, as years of entries are slow to decode.
func isListOf[T entry](r *Records, name string) func(string) bool {
	return func(payload string) bool {
		if known, ok := r.decoded[name]; ok && known.payload == payload {
			return true
		}
		entries, err := decode[[]T](payload)
		if err != nil || slices.ContainsFunc(entries, func(e T) bool { return !e.isSound() }) {
			return false
		}
		r.decoded[name] = decoded{payload, entries}
		return true
	}
}

func readList[T entry](r *Records, name string) []T {
	if r.read(name, isListOf[T](r, name)) == "" {
		return nil
	}
	return slices.Clone(r.decoded[name].entries.([]T))
}

func writeList[T entry](r *Records, name string, entries []T) {
	if !slices.Equal(entries, readList[T](r, name)) {
		r.write(name, encode(entries), isListOf[T](r, name))
	}
}
