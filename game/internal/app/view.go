package app

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// View is how the document should be now.
type View struct {
	Regions  []markup.Region
	Language string
	Title    string
	// Fragment belongs in the address. It is "" to leave the address alone.
	Fragment string
}

// viewer reads an app and describes it. It changes nothing.
type viewer struct {
	*App
	game *play.Game
	tr   words.Translator
}

// View describes the document.
func (a *App) View() View {
	v := viewer{a, a.game(), a.translator()}
	view := View{
		Language: a.settings.language,
		Title:    v.title(),
		Regions: slices.Concat(v.frame(), v.brief(), v.board(), v.card(), v.controls(), v.messages(), v.panels(),
			v.moveList(), v.lesson(), v.sharing(), v.howToPlay(), v.myResults(), v.paper()),
	}
	if a.address.faultyFor == "" {
		view.Fragment = a.parts().fragment(v.game)
	}
	return view
}

func (v viewer) title() string { return v.tr.Say("page.title", words.Say(v.game.Name()+".title")) }

// fullPage is the whole address of the game outside any frame.
func (v viewer) fullPage() string {
	parts := v.parts()
	parts.embedded = false
	return v.site() + parts.fragment(v.game)
}

func hiddenUnless(shown bool) string { return markup.If(!shown, "hidden") }

// flag is the value of an attribute that is only there or not.
func flag(on bool) string { return markup.If(on, "1") }

// frame is what surrounds the game: the tabs, the settings and the page's hooks.
func (v viewer) frame() []markup.Region {
	state := "playing"
	if !v.stage.ready {
		state = "loading"
	} else if v.game.Solved() {
		state = "solved"
	}
	theme := "light"
	if v.dark() {
		theme = "dark"
	}
	now, other := v.game.Now(), v.settings.nextLanguage()
	regions := []markup.Region{
		markup.In("root", "data-theme", theme, "data-puzzle", v.game.Name(), "data-embed", flag(v.address.embedded),
			"data-own-controls", flag(HasOwnControls(v.game.Puzzle)), "data-guide", flag(v.guide.isOpen()),
			"data-learn", flag(v.lessons.course != nil), "data-no-answers", flag(v.address.hideAnswers)),
		markup.In("main", "data-state", state, "data-cost", strconv.Itoa(now.Spent), "data-position", now.Position.String(),
			"data-plain", flag(v.stage.plain)),
		markup.In("game", "aria-labelledby", "tab-"+v.game.Name()),
		markup.In("language", "data-arg", other, "lang", other).Says(v.tr.Say("language." + other)),
		markup.In("sound", "aria-checked", strconv.FormatBool(v.settings.sound)),
		markup.In("theme", "value", v.settings.theme),
		markup.In("shortcuts", "checked", markup.If(v.settings.shortcuts, "checked")),
		markup.In("full-page", "href", markup.If(v.address.embedded, v.fullPage())),
	}
	for _, name := range names(v.session.puzzles) {
		selected := name == v.game.Name()
		regions = append(regions, markup.In("tab-"+name, "aria-selected", strconv.FormatBool(selected), "tabindex", markup.If(!selected, "-1")))
	}
	return regions
}

// brief is what stands over the scene: the level, its goal and the score.
func (v viewer) brief() []markup.Region {
	game := v.game
	best := v.tr.Say("score.impossible")
	if game.Best().Solvable {
		best = strconv.Itoa(game.Best().Cost)
	}
	// A lesson asks for the best before it tells.
	if v.address.hideAnswers || v.lessons.course != nil {
		best = ""
	}
	return []markup.Region{
		markup.In("best-score", "hidden", hiddenUnless(best != "")),
		// Embedded, the page has no other heading.
		markup.In("heading", "aria-level", flag(v.address.embedded)).Says(v.tr.Speak(v.heading())),
		markup.In("goal").With(v.goal.parts...),
		markup.In("aim").Says(v.tr.Speak(v.shown().Setup.Aim)),
		markup.In("cost-name").Says(v.tr.Say(game.Name() + ".cost")),
		markup.In("cost").Says(strconv.Itoa(game.Now().Spent)),
		markup.In("best").Says(best),
	}
}

func (v viewer) controls() []markup.Region {
	game := v.game
	// A control that is merely aria-disabled keeps the focus, and says why not.
	button := func(id string, enabled bool) markup.Region {
		return markup.In(id, "aria-disabled", markup.If(!enabled, "true"))
	}
	watch := "control.watch"
	if game.AutoPlaying() {
		watch = "control.pause"
	}
	return []markup.Region{
		button("undo", game.CanUndo()),
		markup.In("redo", "hidden", hiddenUnless(game.CanRedo())),
		markup.In("playback", "data-idle", flag(game.Len() == 0)),
		button("restart", game.CanRestart()),
		markup.In("hint", "aria-disabled", markup.If(game.Solved(), "true"), "hidden", hiddenUnless(!v.withheld(Hint{}))),
		button("back", game.At() > 0),
		button("forward", game.At() < game.Len()),
		markup.In("watch", "data-watching", flag(game.AutoPlaying()), "hidden", hiddenUnless(!v.withheld(ToggleWatch{}))),
		markup.In("watch-name").Says(v.tr.Say(watch)),
		markup.In("timeline", "max", strconv.Itoa(game.Len()), "value", strconv.Itoa(game.At()),
			"aria-valuetext", v.tr.Say("timeline.value", game.At(), game.Len())),
		markup.In("timeline-count").Says(strconv.Itoa(game.At()) + " / " + strconv.Itoa(game.Len())),
		markup.In("speed", "value", strconv.FormatFloat(v.settings.speed, 'f', -1, 64)),
		markup.In("coach", "aria-checked", strconv.FormatBool(v.coaching()), "hidden", hiddenUnless(!v.withheld(ToggleCoach{}))),
	}
}

func (v viewer) messages() []markup.Region {
	n := &v.notices
	span := func(text string) markup.Node { return markup.El("span").Says(text) }
	// A live region speaks only when its text changes.
	status := v.status() + markup.If(n.repeats%2 == 0, "\u00a0")
	preview := v.tr.Speak(v.preview(v.stage.pointed))
	return []markup.Region{
		markup.In("status").With(span(status)),
		markup.In("preview", "hidden", hiddenUnless(preview != "")).With(span(preview)),
		v.wayOut(),
		markup.In("alert").With(span(v.tr.Speak(n.alert()))),
		markup.In("trouble", "data-shown", flag(n.alert().Key != "")),
		markup.In("start-error").With(span(v.tr.Speak(n.typedFault))),
	}
}

// status leaves out a mere invitation to play while a lesson asks something else.
func (v viewer) status() string {
	status, course := v.tr.Speak(v.notices.status), v.lessons.course
	if course != nil && course.Asking(v.lessonContext()) && status == v.tr.Speak(prompt(v.game)) {
		return ""
	}
	return status
}

// wayOut is the button beside the status: out of a refusal, or else of a loss.
func (v viewer) wayOut() markup.Region {
	marks, controls := v.notices.marks, controlsOf(v.game)
	recovers := slices.ContainsFunc(controls, func(c play.Control) bool { return c.Recovers })
	remedy := slices.IndexFunc(controls, func(c play.Control) bool { return c.Remedy })
	if marks.offersRemedy && remedy >= 0 && !v.bare() {
		return markup.In("rescue", "hidden", "", "data-do", "control", "data-arg", controls[remedy].Name).Says(v.tr.Speak(controls[remedy].Label))
	}
	return markup.In("rescue", "hidden", hiddenUnless(marks.offersRescue && !recovers), "data-do", "rescue", "data-arg", "").Says(v.tr.Say("control.rescue"))
}
