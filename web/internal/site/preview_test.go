package site

import (
	"bytes"
	"image"
	"image/png"
	"regexp"
	"testing"
)

func openGraph(site Site, property string) string {
	match := regexp.MustCompile(`<meta property="og:` + property + `" content="([^"]*)">`).FindSubmatch(site["index.html"])
	if match == nil {
		return ""
	}
	return string(match[1])
}

func TestALinkUnfurls(t *testing.T) {
	site := link(t, smallSources(t))
	if openGraph(site, "title") != "Hop, Drop, Flip" || openGraph(site, "description") == "" {
		t.Error("the page has no title or no description for a link")
	}
	if invented := regexp.MustCompile(`https?:\S*|og:image`).Find(site["index.html"]); invented != nil {
		t.Errorf("without an address the page has %s", invented)
	}

	folder, err := ReadAddress("https://example.org/a&b")
	if err == nil {
		err = site.AddPreview(folder)
	}
	if err != nil {
		t.Fatal(err)
	}
	name, found := bytes.CutPrefix([]byte(openGraph(site, "image")), []byte("https://example.org/a&amp;b/"))
	picture, err := png.Decode(bytes.NewReader(site[string(name)]))
	if !found || err != nil || !Immutable(string(name)) || picture.Bounds() != image.Rect(0, 0, 1200, 630) {
		t.Errorf("the picture %s is not as wanted: %v", name, err)
	}
}

func TestTheSitesAddressIsChecked(t *testing.T) {
	for text, want := range map[string]string{
		"https://example.org":                 "https://example.org/",
		"https://example.org/play":            "https://example.org/play/",
		"http://example.org:8080/play/":       "http://example.org:8080/play/",
		"https://example.org/play/index.html": "https://example.org/play/",
		"https://example.org/a b":             "https://example.org/a%20b/",

		"example.org": "", "/play/": "", "ftp://example.org": "", "https://": "",
		"https://example.org/?a=1": "", "https://example.org/#/ring": "", "https://me:secret@example.org": "",
	} {
		got := ""
		if folder, err := ReadAddress(text); err == nil {
			got = folder.String()
		}
		if got != want {
			t.Errorf("%s is read as %q, want %q", text, got, want)
		}
	}
}
