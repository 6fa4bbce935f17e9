//go:build !js

package e2e

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/gif"
	"image/png"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"golang.org/x/image/draw"

	"hopdropflip/web/internal/browser"
)

// catchFiles keeps what the page would hand to the browser to save.
const catchFiles = `window.files = {};
{
	const blobs = {}, create = URL.createObjectURL;
	URL.createObjectURL = blob => { const address = create(blob); blobs[address] = blob; return address };
	HTMLAnchorElement.prototype.click = function () {
		const reader = new FileReader();
		reader.onload = () => { files[this.download] = reader.result.split(",")[1] };
		reader.readAsDataURL(blobs[this.href] ?? new Blob([decodeURIComponent(this.href.split(",")[1])]));
	};
}`

// saved presses a button and returns the file that comes of it.
func (v *visitor) saved(button, ending string) *bytes.Buffer {
	v.Helper()
	v.Run("files = {}")
	v.Click(button)
	file := "Object.entries(files).find(([name]) => name.endsWith(" + strconv.Quote(ending) + "))?.[1]"
	v.Wait(file)
	content, err := base64.StdEncoding.DecodeString(browser.Eval[string](v.Tab, file))
	if err != nil {
		v.t.Fatal(err)
	}
	return bytes.NewBuffer(content)
}

func (v *visitor) savedPNG(button string) image.Image {
	v.Helper()
	picture, err := png.Decode(v.saved(button, ".png"))
	if err != nil {
		v.t.Fatal(err)
	}
	return picture
}

// scans reads a QR code off the screen. The decoder's search for a code misses one in a
// hundred, depending on the port in the link, so it gets the code alone, in whole pixels.
func (v *visitor) scans(square, want string) {
	v.Helper()
	const pixelsToAModule = 5
	side := browser.Eval[int](v.Tab, browser.Element(square)+`.closest("svg").viewBox.baseVal.width`)
	shown := v.Picture(square)
	cells := image.NewGray(image.Rect(0, 0, side, side))
	code := image.NewGray(image.Rect(0, 0, side*pixelsToAModule, side*pixelsToAModule))
	draw.NearestNeighbor.Scale(cells, cells.Rect, shown, shown.Bounds(), draw.Src, nil)
	draw.NearestNeighbor.Scale(code, code.Rect, cells, cells.Rect, draw.Src, nil)
	bitmap, err := gozxing.NewBinaryBitmapFromImage(code)
	if err != nil {
		v.t.Fatal(err)
	}
	read, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil || read.GetText() != want {
		v.t.Errorf("the screen reads as %v (%v), want %s", read, err, want)
	}
}

// koreanLabels lists their boxes in a figure's PNG.
const koreanLabels = `[...document.querySelectorAll("figure text")].filter(label => /[가-힣]/.test(label.textContent))
	.map(label => label.getBBox()).map(box => [box.x, box.y, box.x + box.width, box.y + box.height].map(edge => Math.round(edge * 4)))`

func TestAQRCodeAndStillPictures(t *testing.T) {
	v := arrive(t)
	v.BeforeScripts(catchFiles)
	v.load("?utm_source=news#/frogs?left=3&right=3&moves=3&lang=ko").Click("[data-do=share]")
	for _, control := range []string{"#share-answers", "#unfold-code", "#share-resize"} {
		v.Click(control)
	}
	v.holds("the code is as wide as the window", `document.querySelector("#share-qr svg").clientWidth > innerWidth * 0.9`)
	v.scans("#share-qr rect", v.base+"#/frogs?left=3&right=3&gaps=1&moves=3&answers=0&lang=ko")

	v.Click("#share-resize")
	v.Click("#unfold-pictures")
	if board := v.savedPNG("#share-board"); coverage(board, greenFrog) < 0.003 {
		t.Error("the board has no frogs")
	}

	v.Click("#share [data-do=close]")
	v.follow("#/ring?lang=ko").Click("#why")
	figure := v.savedPNG("[data-arg$='.png']")
	labels := browser.Eval[[][4]int](v.Tab, koreanLabels)
	if figure.Bounds().Dx() != 1200 || len(labels) == 0 {
		t.Errorf("the figure of %v has %d Korean labels", figure.Bounds(), len(labels))
	}
	for _, box := range labels {
		const ink = 0x3a2a24
		label := image.NewRGBA(image.Rect(box[0], box[1], box[2], box[3]))
		draw.Draw(label, label.Rect, figure, label.Rect.Min, draw.Src)
		if coverage(label, ink) < 0.03 {
			t.Errorf("the label at %v is blank", box)
		}
	}
	svg := v.saved("[data-arg$='.svg']", ".svg").String()
	for _, font := range []string{"latin.ttf", "korean.ttf"} {
		if !strings.Contains(svg, base64.StdEncoding.EncodeToString(sources[font])) {
			t.Errorf("the SVG lacks %s", font)
		}
	}
}

func TestAGIFNeedsTheNetworkOnlyOnce(t *testing.T) {
	var down atomic.Bool
	var fetched atomic.Int32
	v := arrive(t)
	v.expectErrors = true
	v.base = host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
		if strings.Contains(r.URL.Path, "worker") {
			fetched.Add(1)
		}
		// Only the service worker may keep anything.
		built.ServeHTTP(unstored{w}, r)
	}))
	v.BeforeScripts(catchFiles)
	v.load("#/frogs?left=1&right=1&moves=1").Wait("navigator.serviceWorker.controller")
	v.Click("[data-do=share]")
	v.Click("#unfold-pictures")
	if fetched.Load() > 0 {
		t.Error("the worker was fetched before its use")
	}

	down.Store(true)
	v.Click("#share-game")
	v.says("#share-news", "could not be downloaded")
	for _, offline := range []bool{false, true} {
		down.Store(offline)
		animation, err := gif.DecodeAll(v.saved("#share-game", ".gif"))
		if err != nil || len(animation.Image) < 10 || coverage(animation.Image[0], greenFrog) < 0.003 {
			t.Fatalf("offline %v: no animation of frogs: %v", offline, err)
		}
		v.says("#share-news", "hop-drop-flip-frogs.gif")
	}

	v.follow("#/ring").Click("[data-do=share]")
	v.Click("#unfold-pictures")
	v.Click("#share-best")
	v.Wait(`document.querySelector("#share-progress").value > 0`)
	v.Click("#share-cancel")
	v.says("#share-news", "Cancelled")
}

func TestAxeFindsNothingInShare(t *testing.T) {
	v := withAxe(t)
	v.Resize(360, 640, 1, false)
	v.Click("[data-do=share]")
	for _, control := range []string{"#unfold-embed", "#unfold-pictures", "#share-game", "#unfold-code", "#share-resize"} {
		v.Click(control)
		v.passesAxe(control)
		// Only the embed's preview may need scrolling.
		v.holds(control+" fits on a phone", `((dialog, preview) => dialog.scrollWidth <= dialog.clientWidth &&
			dialog.scrollHeight - preview.offsetHeight <= dialog.clientHeight)(document.querySelector("#share"), document.querySelector("#share-preview"))`)
	}
}

// unstored keeps a response out of the browser's own cache.
type unstored struct{ http.ResponseWriter }

func (u unstored) WriteHeader(status int) {
	u.Header().Set("Cache-Control", "no-store")
	u.ResponseWriter.WriteHeader(status)
}
