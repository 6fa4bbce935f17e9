package playground

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// sharer is a tab that came from an advertisement, with Share open.
type sharer struct{ *tab }

func share(t *testing.T, fragment string) *sharer {
	tab := open(t, fragment)
	tab.query = "?utm_source=news&fbclid=1"
	return &sharer{tab.do("share")}
}

func (s *sharer) offers(fragment string) {
	s.Helper()
	if s.link() != fragment {
		s.Errorf("the link is %s, want %s", s.link(), fragment)
	}
}

func (s *sharer) records(request string) {
	s.Helper()
	if s.recording != request {
		s.Errorf("recording %q, want %q", s.recording, request)
	}
}

func TestTheSharedLinkFollowsItsChoices(t *testing.T) {
	s := share(t, "#/ring?people=5&moves=1,2&at=1")
	s.offers("#/ring?people=5&moves=1,2&at=1")
	note := s.values("share-copied", "data-key")[0]
	s.do("share-answers")
	s.offers("#/ring?people=5&moves=1&answers=0")
	if s.values("share-copied", "data-key")[0] == note {
		t.Error("the note that the old link was copied stays")
	}
	s.do("share-moves").at("#/ring?people=5&moves=1,2&at=1")
	s.offers("#/ring?people=5&answers=0")

	s.do("language", "ko")
	const frame = `<iframe src="https://example.org/play/#/ring?people=5&amp;answers=0&amp;lang=ko&amp;theme=light&amp;embed=1"`
	if snippet := s.values("share-snippet", "value")[0]; !strings.HasPrefix(snippet, frame) {
		t.Errorf("the snippet is %s", snippet)
	}
}

func TestShareKeepsHiddenAnswersHidden(t *testing.T) {
	s := share(t, "#/ring?people=5&answers=0")
	s.do("share-answers").do("share-answers").do("share-best")
	s.offers("#/ring?people=5&answers=0")
	s.records("")
	equal(t, "the button", s.values("share-best", "hidden"), []string{"hidden"})
}

func TestTheSharedLinkIsNeverStale(t *testing.T) {
	s := share(t, "#/frogs?watch=1")
	copied := s.link()
	s.rest()
	s.offers(copied)
	s.do("address", "#/ring?people=5")
	s.offers("#/ring?people=5")
}

// scan reads the dialog's QR code with a decoder that shares no code with its maker.
func (s *sharer) scan() string {
	s.Helper()
	const scale = 4
	var side int
	_, _ = fmt.Sscanf(s.values("share-qr", "viewBox")[0], "0 0 %d", &side)
	picture := image.NewGray(image.Rect(0, 0, side*scale, side*scale))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	for _, run := range strings.Split(s.values("share-qr", "d")[0], "M")[1:] {
		var from, to, y float64
		if _, err := fmt.Sscanf(run, "%f %fL%f", &from, &y, &to); err != nil {
			s.Fatalf("%s: %v", run, err)
		}
		box := image.Rect(int(from)*scale, int(y)*scale, int(to)*scale, int(y+1)*scale)
		draw.Draw(picture, box, image.NewUniform(color.Black), image.Point{}, draw.Src)
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		s.Fatal(err)
	}
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil {
		s.Fatalf("%s: %v", s.link(), err)
	}
	return result.GetText()
}

func ringWithMoves(count int) string {
	return "#/ring?people=8&moves=" + strings.TrimSuffix(strings.Repeat("1,2,", count/2), ",")
}

func TestTheQRCodeHoldsTheLink(t *testing.T) {
	for _, fragment := range []string{"#/frogs", "#/sandglass?answers=0&lang=ko", ringWithMoves(30), ringWithMoves(300), ringWithMoves(1400)} {
		s := share(t, fragment)
		s.do("share-unfold", "code").do("share-resize")
		equal(t, "the code", []string{s.scan()}, s.values("share-link", "value"))
		equal(t, "large", s.values("share", "data-large"), []string{"1"})
	}
}

func TestALinkTooLongForAQRCodeSaysSo(t *testing.T) {
	s := share(t, ringWithMoves(1500))
	s.do("share-unfold", "code").says("share-qr", "too long for a QR code").do("share-moves")
	equal(t, "without the moves", []string{s.scan()}, []string{"https://example.org/play/#/ring?people=8"})
}

func TestTheBoardIsSaved(t *testing.T) {
	start, moved := share(t, "#/frogs"), share(t, "#/frogs?moves=3")
	start.do("share-board").says("share-news", "hop-drop-flip-frogs.png")
	moved.do("share-board")
	if start.picture.Rect != image.Rect(0, 0, 1280, 840) || string(start.picture.Pix) == string(moved.picture.Pix) {
		t.Errorf("the picture of %v does not show the position", start.picture.Rect)
	}
}

func TestAGIFFromStartToEnd(t *testing.T) {
	s := share(t, "#/ring?people=5&moves=1,2,3&at=2")
	s.do("speed", "2").do("theme", "dark").do("share-game").do("share-best")
	s.records("#/ring?people=5&moves=1,2&speed=2&dark=1")
	equal(t, "progress", s.do("share-progress", "0.5").values("share-progress", "value"), []string{"0.50"})
	s.do("share-recorded", "123456").says("share-news", "hop-drop-flip-ring.gif (123 KB)")

	s.do("share-game").do("share-cancel").says("share-news", "Cancelled")
	s.records("")
	s.do("share-game").do("closed")
	s.records("")
	s.do("share-game").do("share-failed").says("share-news", "could not be downloaded")
	s.do("share-game").do("share-failed", "outdated").says("share-news", "Reload the page")
	s.do("share-game").do("share-progress", "0").do("share-failed").says("share-news", "could not be drawn")
}

func TestTheBestSolutionAsAGIFIsHelp(t *testing.T) {
	s := share(t, "#/frogs?left=1&right=1")
	s.do("share-best")
	if !strings.Contains(s.recording, "&moves=") || s.name != "hop-drop-flip-frogs-best.gif" {
		t.Errorf("recording %q as %s", s.recording, s.name)
	}
	s.do("share-recorded", "1000").do("closed").is("playing L_R 0").press(1, 3, 2).rest().says("result-title", "Solved with help")
}

func TestAGIFIsRefusedAtOnce(t *testing.T) {
	for _, c := range []struct{ fragment, action, why string }{
		{"#/frogs", "share-game", "no moves"},
		{"#/frogs?row=LLRR_", "share-best", "no solution"},
		{ringWithMoves(200), "share-game", "a GIF holds 90"},
	} {
		s := share(t, c.fragment)
		s.do(c.action).says("share-news", c.why)
		s.records("")
	}
	s := share(t, ringWithMoves(200))
	s.do("speed", "16").do("share-game").says("share-news", "Drawing")
}
