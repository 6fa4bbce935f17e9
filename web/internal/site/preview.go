package site

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net/url"
	"strings"

	"hopdropflip/assets"
	"hopdropflip/game/playground"
)

// The size of the picture with which a link unfurls.
const previewWidth, previewHeight = 1200, 630

// ReadAddress checks where a site is to be published, and returns its folder.
func ReadAddress(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Hostname() == "" ||
		address.User != nil || strings.ContainsAny(text, "?#") {
		return nil, fmt.Errorf("the site's address must look like https://example.org/puzzles/, not %q", text)
	}
	address, err = url.Parse(strings.TrimSuffix(text, "index.html"))
	if err != nil {
		return nil, err
	}
	return address.JoinPath("/"), nil
}

// AddPreview gives the site the picture with which its links unfurl. Those who
// fetch it need its whole address, so only a site that knows its own has one.
//
// There is no og:url, since some would put it in place of the link that was
// shared, and lose the game.
func (s Site) AddPreview(folder *url.URL) error {
	words, err := readCatalogues()
	if err != nil {
		return err
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, paintPreview(words)); err != nil {
		return err
	}
	name := "preview." + hash(picture.Bytes()) + ".png"
	s[name] = picture.Bytes()

	const tags = `<meta property="og:image" content="%s">
  <meta property="og:image:width" content="%d">
  <meta property="og:image:height" content="%d">
  <meta property="og:image:alt" content="%s">
  <meta name="twitter:card" content="summary_large_image">
  <title`
	address, alternative := folder.JoinPath(name).String(), words[assets.Languages()[0]]["share.preview"]
	filled := fmt.Appendf(nil, tags, html.EscapeString(address), previewWidth, previewHeight, html.EscapeString(alternative))
	s["index.html"] = bytes.Replace(s["index.html"], []byte("<title"), filled, 1)
	return nil
}

// paintPreview has the first puzzle across the top, and the others side by side below it.
func paintPreview(words catalogues) image.Image {
	const topHeight, halfGap = 270, 3
	preview := image.NewRGBA(image.Rect(0, 0, previewWidth, previewHeight))
	draw.Draw(preview, preview.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	puzzles := playground.Puzzles()
	for i, puzzle := range puzzles {
		panel := image.Rect(0, 0, previewWidth, topHeight)
		if below := len(puzzles) - 1; i > 0 {
			panel = image.Rect(previewWidth*(i-1)/below, topHeight, previewWidth*i/below, previewHeight)
		}
		panel = panel.Inset(halfGap)
		app := visit{words: words, fragment: "#/" + puzzle.Name}.open(float64(panel.Dx()), float64(panel.Dy()))
		draw.Draw(preview, panel, app.Still(1), image.Point{}, draw.Src)
	}
	return preview
}
