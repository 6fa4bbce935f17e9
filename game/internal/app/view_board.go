package app

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// If a piece is narrower than this, in CSS pixels, all badges do without words.
const narrowPiece = 40

// board is the buttons that lie over the scene, and the puzzle's own controls.
func (v viewer) board() []markup.Region {
	shown, marks := v.shown(), v.notices.marks
	if v.guide.isOpen() {
		marks.hinted, marks.blamed = v.guide.pointsAt(), nil
	}
	position := shown.Now().Position
	pressed, pointing := []int{shown.Selected()}, v.pointing()
	if pointing {
		pressed = v.lessons.course.Picked()
	}
	badges := v.badgePlaces()
	narrow := slices.ContainsFunc(v.stage.spots, func(spot paint.Rect) bool { return spot.W < narrowPiece })
	var buttons []markup.Node
	var note words.Phrase
	for i, piece := range v.game.Puzzle.Pieces(position) {
		number, spot := i+1, target(v.stage.spots[i])
		note = note.Then(piece.Note)
		move, _ := shown.Puzzle.Press(position, shown.Selected(), number).OnlyMove()
		badge, value := v.badge(move)
		name := piece.Name.Then(v.preview(number)).Then(value)
		hinted, blamed := slices.Contains(marks.hinted, number), slices.Contains(marks.blamed, number)
		if hinted {
			name = name.Then(words.Say("piece.hinted"))
		}
		if blamed {
			name = name.Then(words.Say("piece.blamed"))
		}
		buttons = append(buttons, markup.Button("piece", strconv.Itoa(number)).And(
			"data-piece", strconv.Itoa(number), "aria-label", v.tr.Speak(name), "style", placement(spot),
			"tabindex", markup.If(number != v.stage.focused, "-1"), "aria-pressed", markup.If(slices.Contains(pressed, number), "true"),
			"data-face", piece.Face, "data-shade", string(piece.Shade), "data-leftward", flag(leftward(v.stage.spots, i)),
			"data-draggable", flag(piece.Draggable && !shown.Solved() && !pointing), "data-narrow", flag(narrow), "data-hint", flag(hinted), "data-blamed", flag(blamed),
		).With(badge.And("style", "left:"+pixels(badges[i].X-spot.X)+";top:"+pixels(badges[i].Y-spot.Y))))
	}
	return []markup.Region{
		markup.In("pieces", "aria-label", v.tr.Say(v.game.Name()+".board"), "data-note", v.tr.Speak(note)).With(buttons...),
		markup.In("own", "data-bare", flag(v.bare())),
		markup.In("moves", "data-bare", flag(v.boardWaits())),
		markup.In("controls").With(v.ownControls()...),
		markup.In("gauge").With(v.gauge()...),
	}
}

// HasOwnControls reports whether a puzzle needs room beside its scene.
func HasOwnControls(puzzle play.Puzzle) bool {
	_, controls := puzzle.(play.Controller)
	_, gauges := puzzle.(play.Gauger)
	return controls || gauges
}

func (v viewer) gauge() []markup.Node {
	gauger, ok := v.game.Puzzle.(play.Gauger)
	if !ok {
		return nil
	}
	gauge := gauger.Gauge(v.shown().Now().Position, v.tr)
	return []markup.Node{gauge.Picture, gauge.Tall.And("data-tall", "1"), markup.Paragraph(v.tr.Speak(gauge.Caption))}
}

func (v viewer) ownControls() (buttons []markup.Node) {
	for _, control := range controlsOf(v.game) {
		if control.Remedy {
			continue
		}
		badge, value := v.badge(control.Move)
		buttons = append(buttons, markup.Button("control", control.Name).And(
			"id", control.Name, "title", v.tr.Speak(value), "aria-disabled", markup.If(control.Disabled, "true"),
			"data-primary", flag(control.Primary), "data-hint", flag(control.Name == v.notices.marks.hintedControl),
		).With(markup.El("span").Says(v.tr.Speak(control.Label)), badge))
	}
	return buttons
}

// badge gives a move's value as a sign and in words. It gives none for a move
// that is not legal, while the coach is off, or when nobody is choosing.
func (v viewer) badge(move string) (markup.Node, words.Phrase) {
	badge := markup.El("span", "class", "badge", "aria-hidden", "true")
	if move == "" || !v.coaching() || !v.choosing() {
		return badge, words.Phrase{}
	}
	value, legal := v.game.ValueOf(move)
	kind := "best"
	switch {
	case !legal:
		return badge, words.Phrase{}
	case value.Loses:
		kind = "loses"
	case value.Extra > 0:
		kind = "extra"
	}
	return badge.And("data-value", kind).Says(v.tr.Say("sign."+kind, value.Extra)), words.Say("value."+kind, value.Extra)
}

func (v viewer) badgePlaces() (places []paint.Point) {
	if placer, ok := v.stage.scene.(play.BadgePlacer); ok && !v.stage.plain {
		return placer.Badges()
	}
	for _, spot := range v.stage.spots {
		places = append(places, paint.Pt(spot.Centre().X, spot.Y))
	}
	return places
}

// leftward reports whether the pieces run from right to left at that index, as
// a row does where it bends back.
func leftward(spots []paint.Rect, i int) bool {
	return spots[min(i+1, len(spots)-1)].X < spots[max(i-1, 0)].X
}

// target is a spot, grown where it is too small to press.
func target(spot paint.Rect) paint.Rect {
	width, height := max(spot.W, play.SmallestTarget), max(spot.H, play.SmallestTarget)
	return paint.Rect{X: spot.Centre().X - width/2, Y: spot.Centre().Y - height/2, W: width, H: height}
}

func pixels(length float64) string { return strconv.FormatFloat(length, 'f', 2, 64) + "px" }

func placement(box paint.Rect) string {
	return "left:" + pixels(box.X) + ";top:" + pixels(box.Y) + ";width:" + pixels(box.W) + ";height:" + pixels(box.H)
}
