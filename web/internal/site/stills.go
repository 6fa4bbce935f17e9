package site

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math"
	"sync"

	"hopdropflip/assets"
	"hopdropflip/game/playground"
)

// A still is a picture of a puzzle's classic game, shown while the program
// loads. A scene lays itself out by the stage's size, so there is a ladder of
// shapes, and the loader stretches the nearest to fit.
const (
	// Each shape is this much wider than the last, so none is stretched by more than half of that.
	stillShapeStep = 1.07

	stillPixels   = 270_000
	stillMaxBytes = 28_000
	stillPrefix   = "still-"
)

// stillSizes is in CSS pixels. Each shape comes in the sizes that stages of that shape commonly have.
func stillSizes() (sizes [][2]int) {
	for _, screen := range []struct{ narrowest, widest, shorterSide float64 }{
		{0.65, 1.3, 360}, // a phone
		{1.3, 2.0, 250},  // a phone with little height to spare
		{1.3, 2.6, 500},  // a laptop
		{1.6, 2.0, 760},  // a projector
	} {
		for shape := screen.narrowest; shape <= screen.widest; shape *= stillShapeStep {
			width := screen.shorterSide * max(shape, 1)
			sizes = append(sizes, [2]int{int(width), int(width / shape)})
		}
	}
	return sizes
}

// paintStills paints every shape of every puzzle in both themes.
func paintStills(words catalogues) Sources {
	stills := Sources{}
	var mutex sync.Mutex
	var painters sync.WaitGroup
	for _, puzzle := range playground.Puzzles() {
		for _, theme := range []string{"light", "dark"} {
			painters.Go(func() {
				app := openClassic(words, puzzle.Name, assets.Languages()[0])
				for _, size := range stillSizes() {
					width, height := float64(size[0]), float64(size[1])
					app.Adapt(playground.Surroundings{Width: width, Height: height, Dark: theme == "dark"})
					picture := smallJPEG(app.Still(math.Sqrt(stillPixels / (width * height))))
					mutex.Lock()
					stills[fmt.Sprintf("%s%s-%s-%dx%d.jpg", stillPrefix, puzzle.Name, theme, size[0], size[1])] = picture
					mutex.Unlock()
				}
			})
		}
	}
	painters.Wait()
	return stills
}

// smallJPEG lowers the quality until the picture is small enough.
func smallJPEG(picture image.Image) []byte {
	const bestQuality, qualityStep = 75, 10
	var out bytes.Buffer
	for quality := bestQuality; quality > 0; quality -= qualityStep {
		out.Reset()
		_ = jpeg.Encode(&out, picture, &jpeg.Options{Quality: quality}) // writing to memory cannot fail
		if out.Len() <= stillMaxBytes {
			break
		}
	}
	return out.Bytes()
}

// openClassic opens the game of a link that names only the puzzle.
func openClassic(words catalogues, puzzle, language string) *playground.App {
	app := playground.New(blankBrowser{words: words, language: language}, playground.Entry{Fragment: "#/" + puzzle}, "")
	app.Adapt(playground.Surroundings{})
	return app
}

func classicGoal(words catalogues, puzzle, language string) string {
	for _, region := range openClassic(words, puzzle, language).Page().Regions {
		if region.ID == "aim" {
			return textOf(region)
		}
	}
	return ""
}

func textOf(node playground.Node) string {
	text := node.Text
	for _, child := range node.Children {
		text += textOf(child)
	}
	return text
}

// blankBrowser is a playground.Host with nothing stored.
type blankBrowser struct {
	// Host is nil: a picture needs nothing more of it.
	playground.Host
	words    catalogues
	language string
}

func (b blankBrowser) Message(language, key string) string { return b.words[language][key] }
func (b blankBrowser) Language() string                    { return b.language }
func (blankBrowser) Load(string) string                    { return "" }
func (blankBrowser) Save(_, _ string) bool                 { return true }
func (blankBrowser) Base() string                          { return "" }
func (blankBrowser) Random(int) int                        { return 0 }
