package save

import (
	"encoding/json"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

const (
	fileFormat  = "hopdropflip-progress"
	fileVersion = 1
	megabyte    = 1_000_000
	// MostFileBytes is more than a file of all that a browser will store.
	MostFileBytes = 12 * megabyte
)

// fileHead is what every version of the file has.
type fileHead struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type file struct {
	fileHead
	// Records has payloads by their record's name.
	Records map[string]string `json:"records"`
}

// File is all the puzzles' progress as a text, which docs/storage.md describes.
func (r *Records) File(puzzles []*play.Puzzle) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	_ = encoder.Encode(file{fileHead{fileFormat, fileVersion}, r.progress(puzzles)}) // plain values always can be
	return text.String()
}

// LoadFile merges a File into the records, and reports whether that has changed
// any. A file that it refuses changes none.
func (r *Records) LoadFile(puzzles []*play.Puzzle, text string) (changed bool, err error) {
	other, err := readFile(puzzles, text)
	if err != nil {
		return false, err
	}
	before := r.File(puzzles)
	for _, puzzle := range puzzles {
		r.merge(puzzle, other)
	}
	if r.Name() == "" {
		r.SetName(other.Name())
	}
	return r.File(puzzles) != before, nil
}

// readFile gives a file's records, if every one of them can be read.
func readFile(puzzles []*play.Puzzle, text string) (*Records, error) {
	if len(text) > MostFileBytes {
		return nil, words.Say("file.too-large", MostFileBytes/megabyte)
	}
	head, err := decode[fileHead](text)
	switch {
	case err != nil && strings.Contains(text, `"`+fileFormat+`"`):
		return nil, words.Say("file.damaged")
	case head.Format != fileFormat:
		return nil, words.Say("file.foreign")
	case head.Version > fileVersion:
		return nil, words.Say("file.later")
	}
	whole, err := decode[file](text)
	if err != nil || head.Version != fileVersion || whole.Records == nil {
		return nil, words.Say("file.damaged")
	}
	other := InMemory()
	other.Recover(whole.Records)
	if len(other.progress(puzzles)) != len(whole.Records) {
		return nil, words.Say("file.damaged")
	}
	return other, nil
}
