package site

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math"

	"hopdropflip/game/playground"
)

// A still is a picture of a puzzle's scene, shown while the program loads. It has
// no pieces, since only the program knows which game is about to open.
const (
	stillPixels   = 270_000
	stillMaxBytes = 28_000
	stillPrefix   = "still-"

	// A stage is wide from this many times its height.
	wideFrom = 1.25
)

// paintStills paints every puzzle in both themes, on a phone's stage and on a laptop's.
func paintStills(words catalogues) Sources {
	stills := Sources{}
	for _, puzzle := range playground.Puzzles() {
		for theme, dark := range map[string]bool{"light": false, "dark": true} {
			for shape, size := range map[string][2]float64{"tall": {370, 400}, "wide": {870, 520}} {
				width, height := size[0], size[1]
				app := visit{words: words, fragment: "#/" + puzzle.Name, dark: dark}.open(width, height)
				picture := playground.EmptyScene(app, width, height, math.Sqrt(stillPixels/(width*height)))
				stills[fmt.Sprintf("%s%s-%s-%s.jpg", stillPrefix, puzzle.Name, theme, shape)] = smallJPEG(picture)
			}
		}
	}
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

// caption is what stands on a puzzle's still, before messages.js has come.
type caption struct {
	Title string `json:"title"`
	// Goals is by fragment, for the plainest addresses that open the puzzle on a first visit.
	Goals map[string]string `json:"goals"`
}

// captions is by language and puzzle.
func (words catalogues) captions() map[string]map[string]caption {
	captions := map[string]map[string]caption{}
	for language, catalogue := range words {
		captions[language] = map[string]caption{}
		for i, puzzle := range playground.Puzzles() {
			fragments := []string{"#/" + puzzle.Name, "#/" + puzzle.Name + "?lang=" + language}
			if i == 0 {
				fragments = append(fragments, "")
			}
			goals := map[string]string{}
			for _, fragment := range fragments {
				goals[fragment] = goalOf(visit{words: words, fragment: fragment, language: language}.open(0, 0).Page())
			}
			captions[language][puzzle.Name] = caption{catalogue[puzzle.Name+".title"], goals}
		}
	}
	return captions
}

func goalOf(page playground.Page) string {
	for _, region := range page.Regions {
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
