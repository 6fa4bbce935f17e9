package sharing

import (
	"cmp"
	"slices"
	"strconv"
	"text/template"

	"hopdropflip/game/internal/app/address"
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/app/settings"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
)

// The frame's size in CSS pixels. A lesson's step has a figure and a question too.
const frameWidth, gameHeight, lessonHeight = 720, 640, 780

// embedChoices are those that only the snippet has.
type embedChoices struct {
	// theme is "" to leave it to the reader. Most blogs are light, whatever their reader's system is.
	theme string
	// otherStart reverses the usual choice: a solution opens at its beginning, and
	// any other game where the player stands.
	otherStart bool
	watch      bool
}

// ToggleStart changes where the embed opens.
func (d *Dialog) ToggleStart() { d.embed.otherStart = !d.embed.otherStart }

// ToggleWatch makes it play by itself, or not. Its preview then shows the player a solution.
func (d *Dialog) ToggleWatch(game *play.Game) {
	d.embed.watch = !d.embed.watch
	if d.embed.watch {
		game.Help()
	}
}

// ChooseTheme takes one of settings.LinkThemes. Anything else leaves it to the reader.
func (d *Dialog) ChooseTheme(theme string) {
	d.embed.theme = markup.If(slices.Contains(settings.LinkThemes(), theme), theme)
}

// embedding describes the snippet for the shared link's options and line.
func (d *Dialog) embedding(f policy.Facts, page Page, options address.Options, line play.Line) []markup.Node {
	hasMoved := line.At > 0
	isSolution := hasMoved && f.Step(line.At).Position.Solved() && options.Step == ""
	fromStart := !hasMoved || isSolution != d.embed.otherStart
	if fromStart {
		line.At = 0
	}
	if fromStart && options.HideAnswers {
		line = play.Line{} // Redo would give them away
	}
	options.Embedded = true
	// The page round the frame is in the author's language, whatever the reader's browser prefers.
	options.Language = page.Language
	options.Theme = d.embed.theme
	// A lesson's board is there for its question.
	canWatch := !options.HideAnswers && options.Step == ""
	options.Watch = canWatch && d.embed.watch

	shown := frame{site: page.Site, fragment: options.Fragment(f.Setup, line), title: page.Title, height: gameHeight}
	if options.Step != "" {
		shown.height = lessonHeight
	}
	unfolded := d.part == embedPart
	preview := markup.In("share-preview", "style", "--height:"+strconv.Itoa(shown.height)+"px;--width:"+strconv.Itoa(frameWidth)+"px")
	if unfolded {
		preview = preview.With(shown.preview(f.Tr.Say("share.embed-preview")))
	}
	return []markup.Node{
		preview,
		markup.In("share-snippet", "value", shown.snippet()),
		markup.In("snippet-copied").With(copiedNote(markup.If(unfolded, shown.snippet()))),
		markup.In("share-start", "checked", markup.If(fromStart, "checked"), "disabled", markup.Flag(!hasMoved)),
		markup.In("share-watch", "checked", markup.If(options.Watch, "checked"), "disabled", markup.Flag(!canWatch)),
		markup.In("share-watch-label", "data-price", markup.If(canWatch && f.StarsAtStake(), f.Tr.Say("help.price"))),
		markup.In("share-theme", "value", cmp.Or(d.embed.theme, "reader")),
	}
}

// frame is the embed, of which the snippet and the preview are both made.
type frame struct {
	site, fragment, title string
	height                int
}

// snippet does without package html, whose table of names would join the download.
func (f frame) snippet() string {
	return `<iframe src="` + template.HTMLEscapeString(f.site+f.fragment) + `" title="` + template.HTMLEscapeString(f.title) +
		`" width="` + strconv.Itoa(frameWidth) + `" height="` + strconv.Itoa(f.height) +
		`" style="max-width:100%;border:0" loading="lazy"></iframe>`
}

// preview has a query, as a browser may refuse a frame of the page's own address.
// Its key makes a new frame for each link: a change of address would add to the
// browser's history. It is inert, so that nothing is won or stored in it.
func (f frame) preview(title string) markup.Node {
	return markup.El("iframe", "src", f.site+"?preview"+f.fragment, "data-key", f.fragment, "title", title, "inert", "inert", "tabindex", "-1")
}
