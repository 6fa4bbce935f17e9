package app

import "hopdropflip/game/internal/play"

// address is what the page's address holds besides the game.
type address struct {
	embedded, hideAnswers bool
	// namesLanguage keeps the language in the address once it has been there.
	namesLanguage bool
	// overruled has the addresses with a language that the page has left, and
	// says of each whether the player has chosen a language since.
	overruled map[string]bool
	// faultyFor is the game that a faulty link gave. The link stays in the
	// address, as it was typed, until that game changes.
	faultyFor string
}

// linkParts says what goes into a link besides the setup.
type linkParts struct {
	moves, embedded, hideAnswers bool
	// language and step are "" to leave them out.
	language, step string
}

// parts is those of the page's own address.
func (a *App) parts() linkParts {
	parts := linkParts{moves: true, embedded: a.address.embedded, hideAnswers: a.address.hideAnswers, step: a.lessons.step()}
	if a.address.namesLanguage {
		parts.language = a.settings.language
	}
	return parts
}

// fragment is the link to a game.
func (p linkParts) fragment(game *play.Game) string {
	fragment := play.Fragment(game.Name(), game.Setup, play.Line{})
	if p.moves {
		fragment = game.Fragment()
	}
	if p.step != "" && !p.embedded {
		fragment += "&learn=" + p.step
	}
	if p.hideAnswers {
		fragment += "&answers=0"
	}
	if p.language != "" {
		fragment += "&lang=" + p.language
	}
	if p.embedded {
		fragment += "&embed=1"
	}
	return fragment
}

// noteAddress remembers one that Back or Forward may bring again.
func (a *App) noteAddress() {
	if a.address.namesLanguage {
		a.address.overruled[a.parts().fragment(a.game())] = false
	}
}

// leaveAddress asks for a new entry in the browser's history.
func (a *App) leaveAddress() {
	a.noteAddress()
	a.effects.NewEntry = true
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
