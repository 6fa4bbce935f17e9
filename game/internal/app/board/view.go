package board

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/app/notices"
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/stage"
	"hopdropflip/game/internal/words"
)

// If a piece is narrower than this, in CSS pixels, all badges do without words.
const narrowPiece = 40

// Use is what the pieces are being used for.
type Use struct {
	notices.Marks
	// Choosing says that the player can be weighing a move.
	Choosing bool
	// Pointing says that a press answers a lesson's question, as those Picked have.
	Pointing bool
	Picked   []int
	// NoForecast says that a lesson is asking what the page would otherwise show.
	NoForecast bool
}

// View describes the goal, the pieces' buttons, the preview and the gauge of the
// game on the stage.
func (b *Board) View(f policy.Facts, use Use) []markup.Node {
	var buttons []markup.Node
	var note words.Phrase
	badges, figures := b.badgePlaces(), b.figures(f.Now(), f.Selected)
	for i, piece := range f.Setup.Mode.Pieces(f.Now().Position) {
		note = note.Then(piece.Note)
		buttons = append(buttons, b.button(f, use, i+1, piece, badges[i]).With(figures[i]...))
	}
	preview := f.Tr.Speak(previewOf(f, use, b.pointed))
	return []markup.Node{
		markup.In("goal").With(b.goal...),
		markup.In("aim").Says(f.Tr.Speak(f.Setup.Aim)),
		markup.In("pieces", "aria-label", f.Say("board"), "data-note", f.Tr.Speak(note)).With(buttons...),
		markup.In("preview", "hidden", markup.HiddenUnless(preview != "")).With(markup.Span(preview)),
		markup.In("own", "data-waits", markup.Flag(use.NoForecast)),
		markup.In("moves", "data-waits", markup.Flag(use.NoForecast || use.Pointing)),
		markup.In("gauge").With(gauge(f)...),
	}
}

func (b *Board) button(f policy.Facts, use Use, number int, piece play.Piece, badgeAt paint.Point) markup.Node {
	spots := b.scene().Spots
	spot := target(spots[number-1])
	move, _ := f.Setup.Mode.Press(f.Now().Position, f.Selected, number).OnlyMove()
	badge, value := badgeOf(f, use, move)
	name := piece.Name.Then(previewOf(f, use, number)).Then(value)
	hinted, blamed := slices.Contains(use.Hinted, number), slices.Contains(use.Blamed, number)
	if hinted {
		name = name.Then(words.Say("piece.hinted"))
	}
	if blamed {
		name = name.Then(words.Say("piece.blamed"))
	}
	pressed := number == f.Selected
	if use.Pointing {
		pressed = slices.Contains(use.Picked, number)
	}
	narrow := slices.ContainsFunc(spots, func(spot paint.Rect) bool { return spot.W < narrowPiece })
	return markup.Button("piece", strconv.Itoa(number)).And(
		"data-piece", strconv.Itoa(number), "aria-label", f.Tr.Speak(name), "style", placement(spot),
		"tabindex", markup.If(number != b.focused, "-1"), "aria-pressed", markup.If(pressed, "true"),
		"data-face", piece.Face, "data-shade", string(piece.Shade), "data-leftward", markup.Flag(leftward(spots, number-1)),
		"data-draggable", markup.Flag(piece.Draggable && !f.Solved() && !use.Pointing), "data-narrow", markup.Flag(narrow),
		"data-upright", markup.Flag(piece.Upright),
		"data-hint", markup.Flag(hinted), "data-blamed", markup.Flag(blamed),
	).With(badge.And("style", "left:"+pixels(badgeAt.X-spot.X)+";top:"+pixels(badgeAt.Y-spot.Y)))
}

// previewOf says what pressing a piece would do.
func previewOf(f policy.Facts, use Use, piece int) words.Phrase {
	if preview := f.Setup.Mode.Preview; preview != nil && piece != 0 && use.Choosing && !use.NoForecast {
		return preview(f.Now().Position, f.Selected, piece)
	}
	return words.Phrase{}
}

func gauge(f policy.Facts) []markup.Node {
	if f.Setup.Mode.Gauge == nil {
		return nil
	}
	gauge := f.Setup.Mode.Gauge(f.Now().Position, f.Tr)
	return []markup.Node{gauge.Picture, markup.Paragraph(f.Tr.Speak(gauge.Caption))}
}

// Controls describes the mode's own buttons, in the player's game.
func Controls(f policy.Facts, use Use) markup.Node {
	region := markup.In("controls")
	for _, control := range f.Controls {
		if control.Remedy {
			continue
		}
		badge, value := badgeOf(f, use, control.Move)
		region = region.With(markup.Button("control", control.Name).And(
			"id", control.Name, "title", f.Tr.Speak(value), "aria-disabled", markup.If(control.Disabled, "true"),
			"data-primary", markup.Flag(control.Primary), "data-hint", markup.Flag(control.Name == use.HintedControl),
		).With(markup.Span(f.Tr.Speak(control.Label)), badge))
	}
	return region
}

// badgeOf gives the coach's value of a move, as a sign and in words.
func badgeOf(f policy.Facts, use Use, move string) (markup.Node, words.Phrase) {
	badge := markup.El("span", "class", "badge", "aria-hidden", "true")
	if !use.Choosing {
		return badge, words.Phrase{}
	}
	value, told := f.ValueOf(move)
	if !told {
		return badge, words.Phrase{}
	}
	kind := value.Kind()
	return badge.And("data-value", kind).Says(f.Tr.Say("sign."+kind, value.Extra)), words.Say("value."+kind, value.Extra)
}

func (b *Board) badgePlaces() (places []paint.Point) {
	if b.scene().Badges != nil && !b.plain {
		return b.scene().Badges()
	}
	for _, spot := range b.scene().Spots {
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
	width, height := max(spot.W, stage.SmallestTarget), max(spot.H, stage.SmallestTarget)
	return paint.Rect{X: spot.Centre().X - width/2, Y: spot.Centre().Y - height/2, W: width, H: height}
}

func pixels(length float64) string { return strconv.FormatFloat(length, 'f', 2, 64) + "px" }

func placement(box paint.Rect) string {
	return "left:" + pixels(box.X) + ";top:" + pixels(box.Y) + ";width:" + pixels(box.W) + ";height:" + pixels(box.H)
}
