package app

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/film"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
)

// site is the page's address without its query. The site reads none, so that
// can only be someone's tracking of the visitor.
func (v viewer) site() string {
	site, _, _ := strings.Cut(v.host.Base(), "?")
	return site
}

// sharedParts is those of the address, with the dialog's choices.
func (v viewer) sharedParts() linkParts {
	parts := v.parts()
	parts.embedded = false
	parts.moves = !v.share.withoutMoves
	parts.hideAnswers = parts.hideAnswers || v.share.withoutAnswers
	return parts
}

func (v viewer) snippet() string {
	parts := v.sharedParts()
	parts.embedded = true
	// The page round the frame is in the author's language, whatever the reader's browser prefers.
	parts.language = v.settings.language
	return `<iframe src="` + html.EscapeString(v.site()+parts.fragment(v.game)) + `" title="` + html.EscapeString(v.title()) +
		`" width="720" height="640" style="max-width:100%;border:0" loading="lazy"></iframe>`
}

func (v viewer) sharing() []markup.Region {
	parts := v.sharedParts()
	link := v.site() + parts.fragment(v.game)
	snippet := v.snippet()
	regions := []markup.Region{
		markup.In("share-link", "value", link),
		markup.In("share-snippet", "value", snippet),
		markup.In("share-copied").With(copiedNote(link).And("id", "share-note")),
		markup.In("snippet-copied").With(copiedNote(markup.If(v.share.part == embedPart, snippet))),
		markup.In("share-moves", "checked", markup.If(parts.moves, "checked")),
		markup.In("share-answers", "checked", markup.If(!parts.hideAnswers, "checked"), "disabled", flag(v.address.hideAnswers)),
	}
	for _, part := range [...]string{codePart, picturesPart, embedPart} {
		unfolded := v.share.part == part
		regions = append(regions,
			markup.In("unfold-"+part, "aria-expanded", strconv.FormatBool(unfolded)),
			markup.In("share-"+part, "hidden", hiddenUnless(unfolded)))
	}
	return slices.Concat(regions, v.sharedCode(link), v.sharedPictures())
}

// copiedNote is where the browser says that a text was copied. Another text
// gets a new and empty one.
func copiedNote(text string) markup.Node {
	return markup.El("p", "class", "copied", "aria-live", "polite", "data-key", text)
}

func (v viewer) sharedCode(link string) []markup.Region {
	code, fits := markup.Paragraph(""), false
	if v.share.part == codePart {
		if code, fits = chart.QRCode(link, v.tr.Say("share.code-name")); !fits {
			code = markup.El("p", "role", "alert").Says(v.tr.Say("share.code-too-long"))
		}
	}
	large := fits && v.share.largeCode
	resize := "share.larger"
	if large {
		resize = "share.smaller"
	}
	return []markup.Region{
		markup.In("share", "data-large", flag(large)),
		markup.In("share-qr").With(code),
		markup.In("share-resize", "hidden", hiddenUnless(fits)).Says(v.tr.Say(resize)),
	}
}

func (v viewer) sharedPictures() []markup.Region {
	recording := v.share.recording != ""
	waits := markup.If(recording, "true")
	var options []markup.Node
	for speed := play.SlowestSpeed; speed <= play.QuickestSpeed; speed *= 2 {
		text := strconv.FormatFloat(speed, 'f', -1, 64)
		options = append(options, markup.Option(text, text+"×"))
	}
	return []markup.Region{
		markup.In("share-game", "aria-disabled", waits),
		markup.In("share-best", "aria-disabled", waits, "hidden", hiddenUnless(!v.address.hideAnswers)),
		markup.In("share-speed", "value", strconv.FormatFloat(v.settings.speed, 'f', -1, 64), "disabled", flag(recording)).With(options...),
		markup.In("share-limit").Says(v.tr.Say("share.limit", film.MostSeconds)),
		markup.In("share-recording", "hidden", hiddenUnless(recording)),
		markup.In("share-progress", "value", strconv.FormatFloat(v.share.progress, 'f', 2, 64)),
		markup.In("share-news").Says(v.tr.Speak(v.share.news)),
	}
}
