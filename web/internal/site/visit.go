package site

import (
	"cmp"

	"hopdropflip/assets"
	"hopdropflip/game/playground"
)

// visit is a browser in which the build opens the program, to see what it does.
type visit struct {
	// Host is nil: a first look needs nothing more of it.
	playground.Host
	words    catalogues
	fragment string
	// language is the browser's, and dark the system's theme.
	language string
	dark     bool
	storage  map[string]string
}

// open starts the program on a stage of some size.
func (v visit) open(width, height float64) *playground.App {
	if v.storage == nil {
		v.storage = map[string]string{}
	}
	app := playground.New(v, playground.Entry{Fragment: v.fragment}, "")
	app.Adapt(playground.Surroundings{Width: width, Height: height, Dark: v.dark})
	return app
}

func (v visit) Save(key, value string) bool {
	v.storage[key] = value
	return true
}

func (v visit) Load(key string) string              { return v.storage[key] }
func (v visit) Message(language, key string) string { return v.words[language][key] }
func (v visit) Language() string                    { return cmp.Or(v.language, assets.Languages()[0]) }
func (visit) Base() string                          { return "" }
func (visit) Today() string                         { return "" }
func (visit) Clock() float64                        { return 0 }
func (visit) Random(int) int                        { return 0 }
func (visit) Tone(playground.Tone)                  {}
