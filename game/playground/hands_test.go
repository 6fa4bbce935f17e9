package playground

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
)

// overlay is the pieces' buttons as a browser finds them under a pointer.
type overlay struct {
	boxes   []paint.Rect
	reaches []reach
}

// reach is one shape in a button. Its place is on the stage.
type reach struct {
	piece, layer int
	place        paint.Affine
	rows         map[int][][2]int
}

func (t *tab) scan(text, format string, into ...any) {
	if _, err := fmt.Sscanf(text, format, into...); err != nil {
		t.Fatalf("%q: %v", text, err)
	}
}

func (t *tab) overlay() (o overlay) {
	for i, button := range t.region("pieces").Children {
		var box paint.Rect
		t.scan(strings.ReplaceAll(button.Attr("style"), "px", ""), "left:%f;top:%f;width:%f;height:%f", &box.X, &box.Y, &box.W, &box.H)
		o.boxes = append(o.boxes, box)
		for _, child := range button.Children {
			if child.Attr("class") != "reach" {
				continue
			}
			r, path := reach{piece: i + 1, rows: map[int][][2]int{}}, child.Children[0]
			t.scan(child.Attr("style"), "z-index:%d", &r.layer)
			t.scan(path.Attr("transform"), "matrix(%f %f %f %f %f %f)", &r.place.A, &r.place.B, &r.place.C, &r.place.D, &r.place.X, &r.place.Y)
			r.place.X += box.X
			r.place.Y += box.Y
			for run := range strings.SplitSeq(strings.TrimSuffix(path.Attr("d"), "z"), "z") {
				numbers := strings.FieldsFunc(run, func(c rune) bool { return strings.ContainsRune("M Hv", c) })
				left, y, right := play.MustNumber(numbers[0]), play.MustNumber(numbers[1]), play.MustNumber(numbers[2])
				r.rows[y] = append(r.rows[y], [2]int{left, right})
			}
			o.reaches = append(o.reaches, r)
		}
	}
	slices.SortFunc(o.reaches, func(a, b reach) int { return b.layer - a.layer })
	return o
}

func (r reach) holds(at paint.Point) bool {
	m, x, y := r.place, at.X-r.place.X, at.Y-r.place.Y
	det := m.A*m.D - m.B*m.C
	x, y = (m.D*x-m.C*y)/det, (m.A*y-m.B*x)/det
	return slices.ContainsFunc(r.rows[int(math.Floor(y))], func(run [2]int) bool { return x >= float64(run[0]) && x <= float64(run[1]) })
}

func (o overlay) pieceAt(at paint.Point) int {
	for _, r := range o.reaches {
		if r.holds(at) {
			return r.piece
		}
	}
	return slices.IndexFunc(o.boxes, func(box paint.Rect) bool { return box.Holds(at) }) + 1
}

// visiblePieces paints the stage, and says of each pixel which piece shows there.
// It also returns the stage without them.
func (t *tab) visiblePieces(size paint.Point) (owners map[image.Point]int, rest *image.RGBA) {
	whole := paint.NewPicture()
	t.app.Paint(whole)
	owners = map[image.Point]int{}
	composer, others := paint.NewComposer(size, 1, func(paint.Pen) {}), paint.NewPicture()
	composer.Paint(others)
	for _, stamp := range whole.Stamps {
		if stamp.Piece == 0 {
			others.Stamps = append(others.Stamps, stamp)
			continue
		}
		area := composer.Paint(&paint.Picture{Stamps: []paint.Stamp{stamp}})
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if composer.Image.RGBAAt(x, y).A > 127 {
					owners[image.Pt(x, y)] = stamp.Piece
				}
			}
		}
	}
	composer.Paint(others)
	return owners, composer.Image
}

func TestEveryPaintedPixelOfAPieceIsItsOwn(t *testing.T) {
	// Only a piece has these: the frogs' skins and the children's trousers.
	ownColours := []color.RGBA{{0x9b, 0xd6, 0x4c, 0xff}, {0xde, 0x53, 0x2e, 0xff}, {0x4a, 0x5a, 0x8c, 0xff}}
	for _, fragment := range []string{
		"#/frogs", "#/frogs?left=1&right=1", "#/frogs?moves=3,5,6,4", "#/frogs?left=5&right=5&gaps=3", "#/frogs?row=RL_RLR_RLRL", "#/frogs?left=12&right=12",
		"#/frogs?board=LLLxx/LLLxx/LL_RR/xxRRR/xxRRR", "#/frogs?board=LL_/_RR",
		"#/ring", "#/ring?people=3&moves=1", "#/ring?moves=1,2,3,5,3", "#/ring?people=24&moves=1,7", twins,
		"#/sandglass?glasses=3",
	} {
		tab := open(t, fragment).rest()
		if strings.Contains(fragment, "glasses=") {
			tab.press(3).rest() // only a picked glass leaves its box
		}
		for _, size := range []paint.Point{{X: 304, Y: 290}, {X: 378, Y: 570}, {X: 852, Y: 522}} {
			tab.app.Adapt(Surroundings{Width: size.X, Height: size.Y})
			buttons := tab.render().overlay()
			owners, rest := tab.visiblePieces(size)
			missed := 0
			for pixel, piece := range owners {
				// The picture is rounded to whole pixels, so an outermost one may go either way.
				inner := !slices.ContainsFunc([]image.Point{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}, func(step image.Point) bool { return owners[pixel.Add(step)] != piece })
				if inner && buttons.pieceAt(paint.Pt(float64(pixel.X)+0.5, float64(pixel.Y)+0.5)) != piece {
					missed++
				}
			}
			if missed > 0 || len(owners) == 0 {
				t.Errorf("%s on %v: %d of the pieces' %d pixels are not their own", fragment, size, missed, len(owners))
			}
			for i := 0; i < len(rest.Pix); i += 4 {
				if pixel := rest.Pix[i:]; slices.Contains(ownColours, color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}) {
					t.Fatalf("%s on %v: a part of a piece is painted as nobody's", fragment, size)
				}
			}
		}
	}
}

func TestTheMiddleOfAButtonIsItsOwn(t *testing.T) {
	// Frogs that look uphill reach furthest over the stone before.
	fragments := everySize()
	for frogs := 1; frogs <= 11; frogs++ {
		fragments = append(fragments, "#/frogs?row=L_"+strings.Repeat("R", frogs), "#/frogs?row=R"+strings.Repeat("L", frogs)+"_")
	}
	for _, fragment := range fragments {
		tab := open(t, fragment)
		for _, size := range []paint.Point{{X: 304, Y: 290}, {X: 374, Y: 436}, {X: 378, Y: 570}, {X: 548, Y: 250}} {
			tab.app.Adapt(Surroundings{Width: size.X, Height: size.Y})
			buttons := tab.render().overlay()
			for i, box := range buttons.boxes {
				if got := buttons.pieceAt(box.Centre()); got != i+1 {
					t.Errorf("%s on %v: the middle of button %d is piece %d's", fragment, size, i+1, got)
				}
			}
		}
	}
}

func TestAPieceBroughtBackHasNotMoved(t *testing.T) {
	tab := open(t, "#/frogs")
	for _, away := range []string{tab.pull(3, 4), "3 25 0", "3 0 -90"} {
		tab.do("drag", "3 9 0").do("drag", away).do("drag", "3 2 1").do("drop", "3 2 1").is("playing LLL_RRR 0")
	}
	tab.do("drag", tab.pull(3, 4)).do("drag", "0 0 0").is("playing LLL_RRR 0")
	tab.do("drag", "3 9 0").do("drag", "3 12 -8").do("drop", "3 12 -8").is("playing LL_LRRR 1") // a finger that slipped

	tab = open(t, "#/sandglass?glasses=5")
	equal(t, "picked by a drag there and back", tab.do("drag", tab.pull(1, 3)).do("drop", "1 0 0").marked("aria-pressed"), nil)
	equal(t, "picked by a slip", tab.do("drag", "1 9 0").do("drop", "1 9 0").marked("aria-pressed"), []int{1})
}

func TestControlZUndoesAndWithShiftRedoes(t *testing.T) {
	const before, now, after = "playing LLL_RRR 0", "playing LL_LRRR 1", "playing LLRL_RR 2"
	for key, want := range map[Key]string{
		{Key: "z", Code: "KeyZ", Control: true}:              before,
		{Key: "z", Code: "KeyZ", Meta: true}:                 before,
		{Key: "Z", Code: "KeyZ", Control: true}:              before, // Caps Lock
		{Key: "z", Code: "KeyW", Control: true}:              before, // AZERTY
		{Key: "ㅋ", Code: "KeyZ", Control: true}:              before,
		{Key: "я", Code: "KeyZ", Meta: true, Held: true}:     before,
		{Key: "Z", Code: "KeyZ", Control: true, Shift: true}: after,
		{Key: "z", Code: "KeyZ", Meta: true, Shift: true}:    after,
		{Key: "~", Code: "KeyZ", Control: true, Shift: true}: after, // Arabic
		{Key: "y", Code: "KeyZ", Control: true}:              after, // QWERTZ
		{Key: "Process", Code: "KeyY", Control: true}:        after,
		{Key: "y", Code: "KeyY", Meta: true}:                 now,
		{Key: "w", Code: "KeyZ", Control: true}:              now,
		{Key: "r", Code: "KeyR", Control: true}:              now,
		{Key: "u", Code: "KeyU", Control: true}:              now,
		{Key: "?", Code: "Slash", Meta: true, Shift: true}:   now,
		{Key: "Home", Control: true, On: "piece"}:            now,
	} {
		// The letter keys are off.
		tab := open(t, "#/frogs").do("shortcuts").press(3, 5).do("undo")
		if taken := tab.app.Key(key); taken != (want != now) || tab.render().hooks() != want {
			t.Errorf("%+v is taken: %v, and leaves %s, not %s", key, taken, tab.hooks(), want)
		}
	}
}
