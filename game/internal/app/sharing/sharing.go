// Package sharing is the Share dialog: the link and its choices, pictures and GIFs.
package sharing

import (
	"image"

	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/film"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Studio saves pictures as files.
type Studio interface {
	// SavePicture saves a PNG. It calls paint until that gives the picture.
	SavePicture(name string, paint func() *image.RGBA)
	// Record draws a film.Script's request in place of any other, and saves the
	// GIF. An empty request only stops the other. It reports later through actions:
	//
	//	share-progress   arg runs from 0, when the drawing begins, towards 1
	//	share-recorded   the file is saved, and has arg bytes
	//	share-failed     no file will come; arg is "outdated" if the host has a newer release
	Record(name, request string)
}

// The parts of the dialog that are a tap away.
const (
	codePart     = "code"
	picturesPart = "pictures"
	embedPart    = "embed"
)

// Dialog is closed at first.
type Dialog struct {
	studio  Studio
	effects *effects.Effects

	// The link's choices last for the tab, so that a teacher makes them once.
	withoutMoves, withoutAnswers bool
	embed                        embedChoices

	// part is the one that is unfolded, or "". largeCode fills the window with the QR code.
	part      string
	largeCode bool

	recording recording
	// awaitsBest says that a GIF of the best solution is to begin once that is known.
	awaitsBest bool
	// news is how the last picture went.
	news words.Phrase
}

// recording is the GIF being drawn. The zero recording is none.
type recording struct {
	name string
	// solves is the game whose best solution it shows, or nil.
	solves *play.Game
	// begun says that the code which draws it has arrived.
	begun    bool
	progress float64
}

// New saves its pictures in the studio.
func New(studio Studio, effects *effects.Effects) *Dialog {
	return &Dialog{studio: studio, effects: effects, embed: embedChoices{theme: "light"}}
}

// Open asks for the dialog. That also copies its link.
func (d *Dialog) Open() { d.effects.Dialog = "share" }

// Close folds it up for the next time.
func (d *Dialog) Close() {
	d.part = ""
	d.largeCode = false
	d.embed = embedChoices{theme: d.embed.theme}
	d.stop(words.Phrase{})
}

// ToggleMoves puts the player's moves into the link, or takes them out.
func (d *Dialog) ToggleMoves() {
	d.withoutMoves = !d.withoutMoves
	d.Open()
}

// ToggleAnswers does the same for the answers.
func (d *Dialog) ToggleAnswers() {
	d.withoutAnswers = !d.withoutAnswers
	d.Open()
}

// ResizeCode makes the QR code large, or small again.
func (d *Dialog) ResizeCode() { d.largeCode = !d.largeCode }

// Unfold shows the part with that name, or folds it if it is showing.
func (d *Dialog) Unfold(part string) {
	if d.part == part {
		part = ""
	}
	d.part = part
}

func fileName(game *play.Game, ending string) string {
	return "hop-drop-flip-" + game.Setup.Puzzle.Name + ending
}

// SaveBoard saves the position as a picture.
func (d *Dialog) SaveBoard(game *play.Game, dark bool) {
	name := fileName(game, ".png")
	d.studio.SavePicture(name, film.Board(game, dark))
	d.news = words.Say("share.saved", name)
}

// RecordGame starts a GIF of the game up to where the player stands.
func (d *Dialog) RecordGame(game *play.Game, speed float64, dark bool) {
	script := film.Script{Setup: game.Setup, Moves: game.Moves()[:game.At()], Speed: speed, Dark: dark}
	d.record(recording{name: fileName(game, ".gif")}, script)
}

// RecordBest starts one of the best solution.
func (d *Dialog) RecordBest(game *play.Game, speed float64, dark bool) {
	if !game.Known() {
		d.awaitsBest = true
		d.news = words.Say("study.waits")
		game.Await(func() {
			if d.awaitsBest {
				d.RecordBest(game, speed, dark)
			}
		})
		return
	}
	script, err := film.Script{Setup: game.Setup, Speed: speed, Dark: dark}.Solved()
	if err != nil {
		d.news = words.Explain(err)
		return
	}
	d.record(recording{name: fileName(game, "-best.gif"), solves: game}, script)
}

func (d *Dialog) record(r recording, script film.Script) {
	if d.recording.name != "" {
		return
	}
	if err := script.Check(); err != nil {
		d.news = words.Explain(err)
		return
	}
	d.recording = r
	d.news = words.Say("share.drawing")
	d.effects.Focus = "#share-cancel"
	d.studio.Record(r.name, script.Request())
}

// stop ends the recording in hand, if any, and says how it went.
func (d *Dialog) stop(news words.Phrase) {
	d.news = news
	d.awaitsBest = false
	if d.recording.name == "" {
		return
	}
	d.studio.Record("", "")
	d.recording = recording{}
	if d.part == picturesPart {
		d.effects.Focus = "#share-game" // Cancel had it, and is gone
	}
}

// Cancel stops it.
func (d *Dialog) Cancel() { d.stop(words.Say("share.cancelled")) }

// Progress is the studio's report of it, from 0 to 1.
func (d *Dialog) Progress(progress float64) {
	if d.recording.name != "" {
		d.recording.begun = true
		d.recording.progress = progress
	}
}

// Recorded is its report of a saved file. Only now has anyone been shown a solution.
func (d *Dialog) Recorded(bytes int) {
	const bytesInKB = 1000
	if d.recording.name == "" {
		return
	}
	if game := d.recording.solves; game != nil {
		game.Help()
	}
	d.stop(words.Say("share.recorded", d.recording.name, bytes/bytesInKB))
}

// Failed is its report that no file will come.
func (d *Dialog) Failed(outdated bool) {
	switch {
	case d.recording.name == "":
		return
	case d.recording.begun:
		d.stop(words.Say("share.failed"))
	case outdated:
		d.stop(words.Say("share.outdated"))
	default:
		d.stop(words.Say("share.unfetched"))
	}
}
