package progress

import (
	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/words"
)

// SaveFile hands all progress to the browser as a file.
func (p *Progress) SaveFile() {
	name := "hop-drop-flip-progress-" + p.today().String() + ".json"
	p.effects.File = effects.File{Name: name, Text: p.records.File(p.puzzles)}
	p.fileNews = words.Say("file.saved", name)
}

// LoadFile merges the text of such a file, or says why not.
func (p *Progress) LoadFile(text string) {
	switch changed, err := p.records.LoadFile(p.puzzles, text); {
	case err != nil:
		p.fileNews = words.Explain(err).Then(words.Say("file.unchanged"))
	case changed:
		p.fileNews = words.Say("file.loaded")
		p.Begun()
		p.askToPersist()
	default:
		p.fileNews = words.Say("file.nothing-new")
	}
}

// FileUnread says that the browser could not read the file that was chosen.
func (p *Progress) FileUnread() {
	p.fileNews = words.Say("file.unread").Then(words.Say("file.unchanged"))
}

// askToPersist asks once in a visit, as a browser may pass the question on to the player.
func (p *Progress) askToPersist() {
	p.effects.Persist = p.effects.Persist || !p.askedToPersist
	p.askedToPersist = true
}
