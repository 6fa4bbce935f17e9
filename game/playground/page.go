package playground

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/words"
)

// Node is an element that holds either text or other elements.
type Node = markup.Node

// Page is how the document should be now.
type Page struct {
	// Regions are elements of the document, each with its id as the Tag. Only
	// the attributes that a region lists are the app's, and its content only
	// if it has text or children.
	Regions  []Node
	Language string
	Title    string
	// Fragment belongs in the address. It is "" to leave the address alone.
	Fragment string
	Effects
}

// Effects happen once, after the action that caused them.
type Effects struct {
	// NewEntry asks for a new entry in the browser's history.
	NewEntry bool
	// Reveal asks for the scene to be scrolled into view.
	Reveal bool
	// Focus is the selector of an element to focus, and Dialog the id of one to open.
	Focus, Dialog string
}

// Page describes the document and hands over the pending effects.
func (a *App) Page() Page {
	tr := a.tr()
	page := Page{
		Language: a.language,
		Title:    tr.Say("page.title", words.Say(a.puzzleName()+".title")),
		Fragment: a.fragment(a.embedded),
		Effects:  a.effects,
	}
	// An embedded game must not take over its host's Back button.
	page.NewEntry, a.effects = page.NewEntry && !a.embedded, Effects{}
	if a.keepAddress == a.game.Fragment() {
		page.Fragment = ""
	} else {
		a.keepAddress = ""
	}
	for _, part := range [...]func(words.Translator) []Node{a.frame, a.board, a.controls, a.messages, a.panels} {
		page.Regions = append(page.Regions, part(tr)...)
	}
	if page.Dialog == "share" {
		page.Regions = append(page.Regions, a.sharing(page.Title)...)
	}
	return page
}

func region(id string, attrs ...string) Node { return markup.El(id, attrs...) }

func hiddenUnless(shown bool) string { return markup.If(!shown, "hidden") }

// frame is what surrounds the game: the tabs, the settings and the page's hooks.
func (a *App) frame(tr words.Translator) []Node {
	state, theme, other := "playing", "light", "ko"
	if !a.ready {
		state = "loading"
	} else if a.game.Solved() {
		state = "solved"
	}
	if a.dark() {
		theme = "dark"
	}
	if a.language == "ko" {
		other = "en"
	}
	now := a.game.Now()
	regions := []Node{
		region("root", "data-theme", theme, "data-puzzle", a.puzzleName(), "data-embed", markup.If(a.embedded, "1")),
		region("main", "data-state", state, "data-cost", strconv.Itoa(now.Spent), "data-position", now.Position.String(),
			"data-plain", markup.If(a.plain, "1")),
		region("game", "aria-labelledby", "tab-"+a.puzzleName()),
		region("language", "data-arg", other, "lang", other).Says(tr.Say("language." + other)),
		region("theme", "value", a.theme),
		region("shortcuts", "checked", markup.If(a.shortcuts, "checked")),
		region("full-page", "href", markup.If(a.embedded, a.host.Base()+a.fragment(false))),
	}
	for _, puzzle := range puzzles() {
		selected := puzzle == a.game.Puzzle
		regions = append(regions, region("tab-"+puzzle.Name(), "aria-selected", strconv.FormatBool(selected), "tabindex", markup.If(!selected, "-1")))
	}
	return regions
}

func (a *App) controls(tr words.Translator) []Node {
	game := a.game
	// A control that is merely aria-disabled keeps the focus, and says why not.
	button := func(id string, enabled bool) Node { return region(id, "aria-disabled", markup.If(!enabled, "true")) }
	watch := tr.Say("control.watch")
	if game.Watching() {
		watch = tr.Say("control.pause")
	}
	best := tr.Say("score.impossible")
	if par := game.Par(); par.Solvable {
		best = strconv.Itoa(par.Cost)
	}
	return []Node{
		// Embedded, the page has no other heading.
		region("aim", "role", markup.If(a.embedded, "heading"), "aria-level", markup.If(a.embedded, "1")).Says(tr.Speak(game.Setup.Aim)),
		region("cost-name").Says(tr.Say(a.puzzleName() + ".cost")),
		region("cost").Says(strconv.Itoa(game.Now().Spent)),
		region("best").Says(best),
		button("undo", game.CanUndo()),
		button("redo", game.CanRedo()),
		button("restart", game.Len() > 0),
		button("hint", !game.Solved()),
		button("back", game.At() > 0),
		button("forward", game.At() < game.Len() || !game.Solved()),
		region("watch", "data-watching", markup.If(game.Watching(), "1")),
		region("watch-name").Says(watch),
		region("timeline", "max", strconv.Itoa(game.Len()), "value", strconv.Itoa(game.At()),
			"aria-valuetext", tr.Say("timeline.value", game.At(), game.Len())),
		region("timeline-count").Says(strconv.Itoa(game.At()) + " / " + strconv.Itoa(game.Len())),
		region("speed", "value", strconv.FormatFloat(a.speed, 'f', -1, 64)),
		region("coach", "aria-checked", strconv.FormatBool(a.coach)),
	}
}

func (a *App) messages(tr words.Translator) []Node {
	alert := a.alert
	if a.explainPlain {
		alert = words.Say("alert.no-webgl").Then(alert)
	}
	// A live region speaks only when its text changes.
	news := tr.Speak(a.news) + markup.If(a.repeats%2 == 0, " ")
	return []Node{
		region("status").With(markup.El("span").Says(news)),
		region("rescue", "hidden", hiddenUnless(a.offersRescue)),
		region("alert").With(markup.El("span").Says(tr.Speak(alert))),
		region("trouble", "data-shown", markup.If(alert.Key != "", "1")),
		region("start-error").With(markup.El("span").Says(tr.Speak(a.typedError))),
	}
}

func (a *App) sharing(title string) []Node {
	escape := func(text string) string {
		return strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), `"`, "&quot;")
	}
	snippet := `<iframe src="` + escape(a.host.Base()+a.fragment(true)) + `" title="` + escape(title) +
		`" width="720" height="640" style="max-width:100%;border:0" loading="lazy"></iframe>`
	return []Node{region("share-link", "value", a.host.Base()+a.fragment(false)), region("share-snippet", "value", snippet)}
}
