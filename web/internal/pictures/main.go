//go:build !js

// Command pictures records the README's pictures from the real product, and
// renders the app's icons from their SVG.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"hopdropflip/game/recording"
	"hopdropflip/web/internal/browser"
	"hopdropflip/web/internal/site"
)

type studio struct {
	browser.Panicker
	root, address string
	chromium      *browser.Browser
}

func main() {
	s := &studio{}
	var err error
	if s.root, err = site.Root(); err != nil {
		log.Fatal(err)
	}
	built, err := site.Build(s.root)
	if err != nil {
		log.Fatal(err)
	}
	server := httptest.NewServer(built)
	defer server.Close()
	s.address = server.URL + "/"
	if s.chromium, err = browser.Start("hide-scrollbars"); err != nil {
		log.Panic(err)
	}
	defer s.chromium.Close()
	s.icons()
	s.still()
	s.animation()
}

func (s *studio) write(path string, content []byte, err error) {
	if err == nil {
		err = os.WriteFile(filepath.Join(s.root, path), content, 0o644)
	}
	if err != nil {
		s.Fatalf("%s: %v", path, err)
	}
	fmt.Printf("Wrote %s (%d KB)\n", path, len(content)/1000)
}

func (s *studio) writePNG(path string, picture image.Image) {
	var content bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&content, picture)
	s.write(path, content.Bytes(), err)
}

// icons fill their corners, because each system cuts a shape of its own.
func (s *studio) icons() {
	svg, err := os.ReadFile(filepath.Join(s.root, "assets/art/icon.svg"))
	if err != nil {
		s.Fatalf("%v", err)
	}
	tab := s.chromium.Open(s)
	defer tab.Close()
	tab.Visit("data:text/html," + url.PathEscape(`<body style="margin:0;background:linear-gradient(#8fd5dc 70%,#4fadc4 0)">`+string(svg)))
	for _, size := range []int{192, 512} {
		tab.Resize(size, size, 1, false)
		tab.Wait(fmt.Sprint(`document.querySelector("svg")?.clientWidth === `, size))
		s.writePNG(fmt.Sprintf("assets/art/icon-%d.png", size), tab.Picture("svg"))
	}
}

// open holds the clock, so that the picture is the same on any machine.
func (s *studio) open(width, height int, fragment string) *browser.Tab {
	tab := s.chromium.Open(s)
	tab.Resize(width, height, 1, false)
	tab.Prefer("prefers-color-scheme", "light")
	tab.BeforeScripts(browser.HoldClock + browser.WatchScene)
	tab.Visit(s.address + fragment)
	tab.Ready()
	tab.Run("document.fonts.ready.then(() => {})")
	return tab
}

func (s *studio) still() {
	tab := s.open(1280, 800, "#/ring?moves=1,2,3&lang=en")
	defer tab.Close()
	tab.Run(browser.Element("[data-do=proof]") + ".click()")
	tab.Wait(browser.Element("#learn-figure") + ".checkVisibility()")
	// The scene has a new size beside the lesson, and takes a few frames to fit it.
	const settlingMilliseconds = 1200
	tab.Advance(settlingMilliseconds)
	tab.Painted()
	content, err := tab.PNG()
	s.write("docs/why.png", content, err)
}

// animation is drawn as the page draws the GIFs that it saves.
func (s *studio) animation() {
	gif, err := recording.Start("#/frogs?speed=2", "#/ring?people=5&speed=2.5", "#/sandglass?order=2,2,3,3&sand=0,1,2,0&speed=1.5")
	if err != nil {
		s.Fatalf("%v", err)
	}
	var content []byte
	for content == nil {
		_, content = gif.Run(time.Second)
	}
	s.write("docs/playground.gif", content, nil)
}
