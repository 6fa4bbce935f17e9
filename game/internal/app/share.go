package app

import (
	"image"

	"hopdropflip/game/internal/film"
	"hopdropflip/game/internal/words"
)

// Studio is a Host that can save pictures. playground.Studio documents it.
type Studio interface {
	SavePicture(name string, picture *image.RGBA)
	Record(name, request string)
}

// The parts of the Share dialog that are a tap away.
const (
	codePart     = "code"
	picturesPart = "pictures"
	embedPart    = "embed"
)

// sharing is the state of the Share dialog.
type sharing struct {
	// The link's choices last for the tab, so that a teacher makes them once.
	withoutMoves, withoutAnswers bool

	// part is the one that is unfolded, or "". largeCode fills the window with the QR code.
	part      string
	largeCode bool

	// recording is the name of the GIF being drawn, or "". begun says that the
	// code which draws it has arrived.
	recording string
	begun     bool
	progress  float64
	// news is how the last picture went.
	news words.Phrase
}

// These actions belong to the Share dialog.
type (
	// Share opens it.
	Share struct{}
	// ShareMoves puts the player's moves into the link, or takes them out.
	ShareMoves struct{}
	// ShareAnswers does the same for the answers.
	ShareAnswers struct{}
	// UnfoldShare shows the part with that name, or folds it if it is showing.
	UnfoldShare string
	// ResizeCode makes the QR code large, or small again.
	ResizeCode struct{}

	// SaveBoard saves the position as a picture.
	SaveBoard struct{}
	// Record starts a GIF of the game so far, or of the best solution.
	Record struct{ Best bool }
	// CancelRecording stops it.
	CancelRecording struct{}
	// Recording is the studio's report of its progress, from 0 to 1.
	Recording float64
	// Recorded is its report of a saved file of that many bytes.
	Recorded int
	// RecordingFailed is its report that no file will come.
	RecordingFailed struct{}
)

func (Share) do(a *App) {
	// A game that played on would outdate the link that has just been copied.
	if a.game().AutoPlaying() {
		a.game().Pause()
	}
	a.openDialog(shareDialog)
}

// closeShare folds the dialog up for the next time.
func (a *App) closeShare() {
	a.stopRecording(words.Phrase{})
	a.share.part = ""
	a.share.largeCode = false
}

func (ShareMoves) do(a *App) {
	a.share.withoutMoves = !a.share.withoutMoves
	a.copyLinkAgain()
}

func (ShareAnswers) do(a *App) {
	a.share.withoutAnswers = !a.share.withoutAnswers
	a.copyLinkAgain()
}

// copyLinkAgain keeps the clipboard up with the choices. Asking for the dialog copies its link.
func (a *App) copyLinkAgain() { a.effects.Dialog = a.dialog }

func (ResizeCode) do(a *App) { a.share.largeCode = !a.share.largeCode }

func (part UnfoldShare) do(a *App) {
	if a.share.part == string(part) {
		part = ""
	}
	a.share.part = string(part)
}

func (a *App) fileName(ending string) string { return "hop-drop-flip-" + a.game().Name() + ending }

func (SaveBoard) do(a *App) {
	if studio, ok := a.host.(Studio); ok {
		name := a.fileName(".png")
		studio.SavePicture(name, film.Board(a.game(), a.dark()))
		a.share.news = words.Say("share.saved", name)
	}
}

func (r Record) do(a *App) {
	studio, ok := a.host.(Studio)
	if !ok || a.share.recording != "" || r.Best && a.address.hideAnswers {
		return
	}
	script, err := a.script(r.Best)
	if err != nil {
		a.share.news = words.Explain(err)
		return
	}
	a.share.recording = a.fileName(".gif")
	if r.Best {
		a.share.recording = a.fileName("-best.gif")
		a.game().Advise(words.Say("share.helped"))
	}
	a.share.news = words.Say("share.drawing")
	a.effects.Focus = "#share-cancel"
	studio.Record(a.share.recording, script.Request())
}

// script is the game up to where the player stands, or the best solution.
func (a *App) script(best bool) (script film.Script, err error) {
	game := a.game()
	script = film.Script{Puzzle: game.Puzzle, Setup: game.Setup, Moves: game.Moves()[:game.At()], Speed: a.settings.speed, Dark: a.dark()}
	if best {
		if script, err = script.Solved(); err != nil {
			return script, err
		}
	}
	return script, script.Check()
}

// stopRecording ends the one in hand, if any, and says how it went.
func (a *App) stopRecording(news words.Phrase) {
	a.share.news = news
	if a.share.recording == "" {
		return
	}
	a.host.(Studio).Record("", "")
	a.share.recording = ""
	a.share.begun = false
	a.share.progress = 0
	if a.dialog == shareDialog && a.share.part == picturesPart {
		a.effects.Focus = "#share-game" // Cancel had it, and is gone
	}
}

func (CancelRecording) do(a *App) { a.stopRecording(words.Say("share.cancelled")) }

func (progress Recording) do(a *App) {
	if a.share.recording != "" {
		a.share.begun = true
		a.share.progress = float64(progress)
	}
}

func (size Recorded) do(a *App) {
	const bytesInKB = 1000
	if name := a.share.recording; name != "" {
		a.stopRecording(words.Say("share.recorded", name, int(size)/bytesInKB))
	}
}

func (RecordingFailed) do(a *App) {
	switch {
	case a.share.begun:
		a.stopRecording(words.Say("share.failed"))
	case a.share.recording != "":
		a.stopRecording(words.Say("share.unfetched"))
	}
}
