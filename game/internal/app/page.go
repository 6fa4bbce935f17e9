package app

import (
	"image"
	"slices"
	"strconv"

	"hopdropflip/game/internal/app/address"
	"hopdropflip/game/internal/app/board"
	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/app/navigation"
	"hopdropflip/game/internal/app/notices"
	"hopdropflip/game/internal/app/playing"
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/app/sharing"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Page is how the document should be now.
type Page struct {
	// Regions are elements of the document, each with its ID.
	Regions  []markup.Node
	Language string
	Title    string
	// Entry belongs in the browser's history. Its Fragment is "" to leave the address alone.
	navigation.Entry
	effects.Effects
}

// Page describes the document and hands over the pending effects.
func (a *App) Page() Page {
	f := a.policy().Facts(a.game(), a.translate)
	page := Page{
		Language: a.settings.Language(),
		Title:    f.Tr.Say("page.title", words.Say(f.Setup.Puzzle.Name+".title")),
		Effects:  a.effects.Take(),
	}
	if !a.address.Frozen() {
		page.Entry = a.navigator.Entry()
	}
	use := a.useOfBoard()
	beside := notices.Beside{
		Question: a.lessons.Asking(), NoControls: use.NoForecast, HiddenGame: a.navigator.HidesGame(),
		Card: a.notices.HasCard() && f.Card && a.guide.Game() == nil, Speed: a.settings.Speed,
	}
	shared := sharing.Page{
		Site: address.Site(a.host.Base()), Title: page.Title, Language: page.Language, Options: a.navigator.Options(), Speed: a.settings.Speed,
	}
	shared.Options.Theme = "" // it suits the page that the link was made for
	start := address.Options{HideAnswers: !f.Answers, Day: a.progress.Day()}
	page.Regions = slices.Concat(
		a.frame(f, shared),
		a.settings.View(f.Tr),
		playing.View(f, a.heading(f)),
		a.study.View(f),
		a.board.View(f.Policy.Facts(a.staged(), f.Tr), use),
		a.notices.View(f, beside),
		a.progress.Card(f, beside.Card, beside.HiddenGame, shared.Site+start.Fragment(f.Setup, play.Line{})),
		a.lessons.View(f),
		a.sharing.View(f, shared),
		a.guide.View(f),
		[]markup.Node{board.Controls(f, use), a.paper.View(f)},
	)
	if f.WholePage {
		page.Regions = slices.Concat(page.Regions, a.progress.View(f), a.navigator.View(f), a.list.View(f, a.notices.Reviewing()))
	}
	return page
}

// heading names the game or, on a guest page, the one step that it shows.
func (a *App) heading(f policy.Facts) words.Phrase {
	if course := a.lessons.Course(); course != nil && !f.WholePage {
		return course.Title()
	}
	return a.progress.Heading(f.Setup)
}

func (a *App) useOfBoard() board.Use {
	use := board.Use{
		Marks: a.notices.Marks(), Choosing: a.player.Choosing(),
		Pointing: a.lessons.Pointing(), Picked: a.lessons.Picked(), NoForecast: a.lessons.HidesForecast(),
	}
	if a.guide.Game() != nil {
		use.Marks = notices.Marks{Hinted: a.guide.PointsAt()}
	}
	return use
}

// frame is what surrounds the game: the tabs and the page's hooks.
func (a *App) frame(f policy.Facts, shared sharing.Page) []markup.Node {
	state := "playing"
	if !a.board.Ready() || a.navigator.DealingLink() {
		state = "loading"
	} else if f.Solved() {
		state = "solved"
	}
	theme := "light"
	if a.dark() {
		theme = "dark"
	}
	shared.Options.Embedded = false
	fullPage := shared.Site + shared.Options.Fragment(f.Setup, f.Attempt().Line())
	name, now := f.Setup.Puzzle.Name, f.Now()
	regions := []markup.Node{
		markup.In("root", "data-theme", theme, "data-puzzle", name, "data-embed", markup.Flag(!f.WholePage),
			"data-own-controls", markup.Flag(f.Setup.Mode.NeedsRoom()), "data-guide", markup.Flag(a.guide.Game() != nil),
			"data-learn", markup.Flag(a.lessons.Course() != nil), "data-no-answers", markup.Flag(!f.Answers)),
		markup.In("main", "data-state", state, "data-cost", strconv.Itoa(now.Spent), "data-position", now.Position.String(),
			"data-plain", markup.Flag(a.board.Plain())),
		markup.In("game", "aria-labelledby", "tab-"+name, "data-work", a.lessons.Work()),
		markup.In("full-page", "href", markup.If(!f.WholePage, fullPage)),
	}
	for _, tab := range play.Names(a.puzzles) {
		regions = append(regions, markup.In("tab-"+tab, "aria-selected", strconv.FormatBool(tab == name), "tabindex", markup.If(tab != name, "-1")))
	}
	return regions
}

// HasScene reports whether the scene is made. Otherwise Page or Paint makes it first.
func (a *App) HasScene() bool { return a.board.HasScene() }

// HasMuchToShow reports whether the next Page has a new scene or a new step of a lesson.
func (a *App) HasMuchToShow() bool { return !a.HasScene() || a.lessons.HasNewStep() }

// Paint replaces the picture's stamps with this instant of the scene, which it returns.
func (a *App) Paint(picture *paint.Picture) *play.Scene {
	return a.board.Paint(picture, a.instant(), a.player.Choosing())
}

func (a *App) instant() play.Frame {
	frame := a.staged().Frame(a.board.Surroundings.ReducedMotion)
	frame.NoForecast = a.lessons.HidesForecast()
	return frame
}

// Still paints the same without a GPU, at scale pixels to one CSS pixel.
func (a *App) Still(scale float64) *image.RGBA {
	picture, frame := paint.NewPicture(), a.instant()
	frame.Pictured = true
	a.board.Paint(picture, frame, a.player.Choosing())
	return a.board.Compose(picture, scale)
}
