//go:build !js

package browser

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Patience bounds every call and wait. It is generous, as only a fault reaches it.
const Patience = 60 * time.Second

// Failer is told when a step cannot be done. It must not return. *testing.T is one.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Tab is one page.
type Tab struct {
	Failer
	ctx   context.Context
	Close context.CancelFunc

	mu                 sync.Mutex
	problems, requests []string

	scripts []page.ScriptIdentifier
	// altered is set by an emulation that Reset does not undo.
	altered bool
	last    lastPress
}

// Open makes a tab with storage and caches of its own.
func (b *Browser) Open(f Failer) *Tab {
	return newTab(b.ctx, f, chromedp.WithNewBrowserContext())
}

// Sibling makes another tab that shares this one's storage.
func (t *Tab) Sibling() *Tab { return newTab(t.ctx, t.Failer) }

func newTab(parent context.Context, f Failer, options ...chromedp.ContextOption) *Tab {
	t := &Tab{Failer: f}
	t.ctx, t.Close = chromedp.NewContext(parent, options...)
	t.must(chromedp.Listen(t.ctx, func(event any) {
		if request, ok := event.(*network.EventRequestWillBeSent); ok {
			t.note(&t.requests, request.Request.URL)
		}
	}))
	// Nothing here follows the document's nodes or styles, and reporting their changes slows the page.
	Call(t, css.Disable, cdp.Empty{})
	Call(t, dom.Disable, cdp.Empty{})
	messages := chromedp.Console(t.ctx)
	go func() {
		for message, err := range messages {
			// Go reports a panic through console.log, so that counts too.
			if err == nil && (message.IsException() || message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleLog) {
				t.note(&t.problems, message.String())
			}
		}
	}()
	return t
}

func (t *Tab) note(list *[]string, entry string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	*list = append(*list, entry)
}

// Problems lists the console's errors and the uncaught exceptions so far.
func (t *Tab) Problems() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.problems)
}

// Requests lists the addresses that the page and its frames have asked for.
func (t *Tab) Requests() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.requests)
}

func (t *Tab) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("browser: %v", err)
	}
}

func run[T any](t *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(t.ctx, Patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.Helper()
	undone := []string{emulation.CommandSetDeviceMetricsOverride, emulation.CommandSetTouchEmulationEnabled, emulation.CommandSetEmulatedMedia}
	if strings.HasPrefix(command.Method, "Emulation.") && !slices.Contains(undone, command.Method) {
		t.altered = true
	}
	ctx, cancel := context.WithTimeout(t.ctx, Patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	t.must(err)
	return result
}

// Eval returns a script's value, waiting for it if it is a promise.
func Eval[T any](t *Tab, script string) T {
	t.Helper()
	value, err := run(t, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatalf("evaluating %.200s: %v", script, err)
	}
	return value
}

// Run runs a script for its effect.
func (t *Tab) Run(script string) {
	t.Helper()
	Eval[chromedp.Void](t, script)
}

// Wait returns once a condition holds, across any navigation.
func (t *Tab) Wait(condition string) {
	t.Helper()
	for deadline := time.Now().Add(Patience); ; time.Sleep(40 * time.Millisecond) {
		holds, err := run(t, chromedp.Evaluate[bool]("(async () => Boolean(await ("+condition+")))()", chromedp.EvalAwaitPromise))
		if holds {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("never true: %s (last error: %v; console: %q)", condition, err, t.Problems())
		}
	}
}

// BeforeScripts runs a script first in every document from now on.
func (t *Tab) BeforeScripts(script string) {
	added := Call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	t.scripts = append(t.scripts, added.Identifier)
}

// Visit starts loading an address.
func (t *Tab) Visit(url string) { Call(t, page.Navigate, page.NavigateParams{URL: url}) }

// Reload loads the page again and returns once the old document has gone.
func (t *Tab) Reload() {
	t.Helper()
	t.Run("window.stale = true")
	Call(t, page.Reload, page.ReloadParams{})
	t.Wait("!window.stale")
}

// Resize sets the window's size in CSS pixels and the device's scale.
func (t *Tab) Resize(width, height int, scale float64, phone bool) {
	Call(t, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(width), Height: int64(height), DeviceScaleFactor: scale, Mobile: phone,
	})
	Call(t, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: phone, MaxTouchPoints: 2})
}

// Prefer sets one of the system's preferences, such as prefers-color-scheme.
func (t *Tab) Prefer(feature, value string) {
	Call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

// Element is a script's expression for the first element that matches.
func Element(selector string) string {
	return "document.querySelector(" + strconv.Quote(selector) + ")"
}

// PNG is a screenshot of the window.
func (t *Tab) PNG() ([]byte, error) { return run(t, chromedp.CaptureScreenshot()) }

// Picture is what the screen shows of an element, in device pixels.
func (t *Tab) Picture(selector string) image.Image {
	t.Helper()
	box := Eval[[4]int](t, fmt.Sprintf(
		"(r => [r.left, r.top, r.right, r.bottom].map(v => Math.round(v * devicePixelRatio)))(%s.getBoundingClientRect())", Element(selector)))
	data, err := t.PNG()
	t.must(err)
	whole, err := png.Decode(bytes.NewReader(data))
	t.must(err)
	return whole.(interface {
		SubImage(image.Rectangle) image.Image
	}).SubImage(image.Rect(box[0], box[1], box[2], box[3]))
}

// Panicker is a Failer for commands. A panic lets deferred calls close the browser.
type Panicker struct{}

// Helper implements Failer.
func (Panicker) Helper() {}

// Fatalf implements Failer.
func (Panicker) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

// Front makes this the visible tab.
func (t *Tab) Front() { Call(t, page.BringToFront, cdp.Empty{}) }
