package app

import "hopdropflip/game/internal/play"

// address is what the page's address holds besides the game.
type address struct {
	embedded bool
	// namesLanguage keeps the language in the address once it has been there.
	namesLanguage bool
	// overruled has the addresses with a language that the page has left, and
	// says of each whether the player has chosen a language since.
	overruled map[string]bool
	// faultyFor is the game that a faulty link gave. The link stays in the
	// address, as it was typed, until that game changes.
	faultyFor string
}

// fragment is the link to a game, with the page's own parameters.
func (d *address) fragment(game *play.Game, language string, embedded bool) string {
	fragment := game.Fragment()
	if d.namesLanguage {
		fragment += "&lang=" + language
	}
	if embedded {
		fragment += "&embed=1"
	}
	return fragment
}

// leave notes an address that Back or Forward may bring again.
func (d *address) leave(game *play.Game, language string) {
	if d.overruled == nil {
		d.overruled = map[string]bool{}
	}
	if d.namesLanguage {
		d.overruled[d.fragment(game, language, d.embedded)] = false
	}
}

// languageChosen makes the choice outlast Back. Where it cannot be stored, the
// address carries it.
func (d *address) languageChosen(unstored bool) {
	d.namesLanguage = d.namesLanguage || unstored
	for fragment := range d.overruled {
		d.overruled[fragment] = true
	}
}

func (d *address) follow(game *play.Game) {
	if d.faultyFor != "" && d.faultyFor != game.Fragment() {
		d.faultyFor = ""
	}
}
