package sharing

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/app/address"
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/app/settings"
	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/film"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Page is what the dialog shares besides the game.
type Page struct {
	// Site is the address up to its fragment.
	Site, Title, Language string
	Options               address.Options
	Speed                 float64
}

// line is the moves to share. Without answers it ends where the player stands,
// and before any that Watch made. A lesson puts its own examples on the stage
// again, as far as they may be shown.
func (d *Dialog) line(attempt play.Attempt, hideAnswers bool) play.Line {
	switch {
	case d.withoutMoves, hideAnswers && attempt.Example && !attempt.Played:
		return play.Line{}
	case hideAnswers:
		own := min(attempt.At, attempt.Unaided)
		return play.Line{Moves: attempt.Moves[:own], At: own}
	}
	return attempt.Line()
}

// View describes the dialog.
func (d *Dialog) View(f policy.Facts, page Page) []markup.Node {
	options := page.Options
	options.HideAnswers = !f.Answers || d.withoutAnswers
	line := d.line(f.Attempt(), options.HideAnswers)
	options.Embedded = false
	link := page.Site + options.Fragment(f.Setup, line)

	regions := []markup.Node{
		markup.In("share-link", "value", link),
		markup.In("share-copied").With(copiedNote(link).And("id", "share-note")),
		markup.In("share-moves", "checked", markup.If(!d.withoutMoves, "checked")),
		markup.In("share-answers", "checked", markup.If(!options.HideAnswers, "checked"), "disabled", markup.Flag(!f.Answers)),
	}
	for _, part := range [...]string{codePart, picturesPart, embedPart} {
		unfolded := d.part == part
		regions = append(regions,
			markup.In("unfold-"+part, "aria-expanded", strconv.FormatBool(unfolded)),
			markup.In("share-"+part, "hidden", markup.HiddenUnless(unfolded)))
	}
	return slices.Concat(regions, d.code(f.Tr, link), d.pictures(f, page.Speed), d.embedding(f, page, options, line))
}

// copiedNote is where the browser says that a text was copied. Another text
// gets a new and empty one.
func copiedNote(text string) markup.Node {
	return markup.El("p", "class", "copied", "aria-live", "polite", "data-key", text)
}

func (d *Dialog) code(tr words.Translator, link string) []markup.Node {
	code, fits := markup.Paragraph(""), false
	if d.part == codePart {
		if code, fits = chart.QRCode(link, tr.Say("share.code-name")); !fits {
			code = markup.El("p", "role", "alert").Says(tr.Say("share.code-too-long"))
		}
	}
	large := fits && d.largeCode
	resize := "share.larger"
	if large {
		resize = "share.smaller"
	}
	return []markup.Node{
		markup.In("share", "data-large", markup.Flag(large)),
		markup.In("share-qr").With(code),
		markup.In("share-resize", "hidden", markup.HiddenUnless(fits)).Says(tr.Say(resize)),
	}
}

func (d *Dialog) pictures(f policy.Facts, speed float64) []markup.Node {
	recording := d.recording.name != ""
	waits := markup.If(recording, "true")
	return []markup.Node{
		markup.In("share-game", "aria-disabled", waits),
		f.Priced(markup.In("share-best", "aria-disabled", waits, "hidden", markup.HiddenUnless(f.Answers)), markup.If(f.Answers, f.Tr.Say("share.best")), true),
		settings.SpeedList(markup.In("share-speed", "disabled", markup.Flag(recording)), speed),
		markup.In("share-limit").Says(f.Tr.Say("share.limit", film.MostSeconds)),
		markup.In("share-recording", "hidden", markup.HiddenUnless(recording)),
		markup.In("share-progress", "value", strconv.FormatFloat(d.recording.progress, 'f', 2, 64)),
		markup.In("share-news").Says(f.Tr.Speak(d.news)),
	}
}
