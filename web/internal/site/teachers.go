package site

import (
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"hopdropflip/assets"
	"hopdropflip/game/playground"
)

// bodyPrefix marks the sources that are the content of a page for teachers. The rest of the name is the page's.
const bodyPrefix = "body/"

func guidePage(language string) string { return "teachers-" + language + ".html" }

func guideSource(language string) string {
	if language == assets.Languages()[0] {
		return "docs/teaching.md"
	}
	return "docs/teaching." + language + ".md"
}

// guide makes one language's pages for teachers.
type guide struct {
	words    catalogues
	language string
	sources  Sources
}

// addGuides adds the manual for teachers and each of its lessons' sheets, in every language.
func (sources Sources) addGuides(project fs.FS, words catalogues) error {
	for _, language := range assets.Languages() {
		manual, err := fs.ReadFile(project, guideSource(language))
		if err == nil {
			err = guide{words, language, sources}.add(manual)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", guideSource(language), err)
		}
	}
	return nil
}

func (g guide) say(key string) string { return html.EscapeString(g.words[g.language][key]) }

func (g guide) add(manual []byte) error {
	var rendered bytes.Buffer
	if err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(manual, &rendered); err != nil {
		return err
	}
	// The other docs are not on the site.
	text := regexp.MustCompile(`<a href="[^":]*\.md[^"]*">(.*?)</a>`).ReplaceAllString(rendered.String(), "$1")
	parts := strings.Split(text, "<h2>")
	var contents, sections string
	for i, part := range parts[1:] {
		title, _, _ := strings.Cut(part, "</h2>")
		class, content, err := g.section(part)
		if err != nil {
			return fmt.Errorf("%s: %w", title, err)
		}
		contents += fmt.Sprintf(`<a href="#part-%d">%s</a>`, i+1, title)
		sections += fmt.Sprintf(`<section id="part-%d" class="%s"><h2>%s</section>`, i+1, class, content)
	}
	g.sources[bodyPrefix+guidePage(g.language)] = []byte(`<div class="guide">` + parts[0] + "<nav>" + contents + "</nav>" + sections + "</div>")
	return nil
}

// section makes links of the fragments in code spans. One in a quotation is a lesson's, whose steps become links too.
func (g guide) section(text string) (class, content string, err error) {
	titles, lesson := map[string]string{}, ""
	if quoted := regexp.MustCompile(`<blockquote>\s*<p>(.*)<code>(#/.*)</code></p>\s*</blockquote>`).FindStringSubmatch(text); quoted != nil {
		class = "lesson"
		lesson = html.UnescapeString(quoted[2])
		app := visit{words: g.words, language: g.language, fragment: strings.Replace(lesson, "&answers=0", "", 1)}.open(800, 500)
		for _, step := range region(app, "learn-steps").Children {
			titles[step.Attr("value")] = step.Text
		}
		if len(titles) == 0 {
			return "", "", fmt.Errorf("%s opens no lesson", lesson)
		}
		text = strings.Replace(text, quoted[0], g.handout(app, quoted[1], lesson), 1)
	}
	content = regexp.MustCompile(`<code>.*?</code>`).ReplaceAllStringFunc(text, func(span string) string {
		code := html.UnescapeString(strings.TrimSuffix(strings.TrimPrefix(span, "<code>"), "</code>"))
		switch {
		case strings.HasPrefix(code, "#/"):
			return g.addressLink(code)
		case titles[code] != "":
			step := regexp.MustCompile(`learn=\w+`).ReplaceAllString(lesson, "learn="+code)
			return `<a href="` + g.address(step) + `">` + html.EscapeString(titles[code]) + "</a>"
		}
		return span
	})
	return class, content, nil
}

// address names the page, as not every host has one at the folder's own address.
func (g guide) address(fragment string) string {
	return html.EscapeString("index.html" + fragment + "&lang=" + g.language)
}

func (g guide) addressLink(fragment string) string {
	return fmt.Sprintf(`<a class="address" href="%[1]s">%[1]s</a>`, g.address(fragment))
}

// handout is a lesson's link, the place for its QR code, and links to its sheets, which it adds.
func (g guide) handout(app *playground.App, label, fragment string) string {
	name := region(app, "root").Attr("data-puzzle") + "-" + region(app, "learn-steps").Attr("value") + "-" + g.language + ".html"
	var papers string
	for _, sheet := range []string{"worksheet", "key"} {
		app.Do("print", sheet)
		g.sources[bodyPrefix+sheet+"-"+name] = []byte(asHTML(region(app, "paper").Children[0]))
		papers += fmt.Sprintf(`<a href="%s-%s">%s</a>`, sheet, name, g.say("teachers."+sheet))
	}
	const form = `<div class="handout"><div><p>%s%s</p><p class="row papers">%s</p><p class="note">%s</p></div>` +
		`<svg role="img" aria-label="%s" shape-rendering="crispEdges"><path stroke="#000"/></svg></div>`
	return fmt.Sprintf(form, label, g.addressLink(fragment), papers, g.say("teachers.no-code"), g.say("share.code"))
}

func region(app *playground.App, id string) playground.Node {
	regions := app.Page().Regions
	if at := slices.IndexFunc(regions, func(n playground.Node) bool { return n.ID == id }); at >= 0 {
		return regions[at]
	}
	return playground.Node{}
}

func asHTML(node playground.Node) string {
	var out strings.Builder
	out.WriteString("<" + node.Tag)
	for attribute := range slices.Chunk(node.Attrs, 2) {
		if attribute[1] != "" {
			fmt.Fprintf(&out, ` %s="%s"`, attribute[0], html.EscapeString(attribute[1]))
		}
	}
	out.WriteString(">" + html.EscapeString(node.Text))
	for _, child := range node.Children {
		out.WriteString(asHTML(child))
	}
	return out.String() + "</" + node.Tag + ">"
}

// linkGuides publishes those pages. They keep their names, and the service worker stores none of them.
func (l *linker) linkGuides(words catalogues, data pageData) {
	l.copy("korean-guide.ttf")
	l.publish("teachers.css", l.bundle("teachers/page.css"))
	l.publish("teachers.js", l.bundle("teachers/start.js"))
	heading := regexp.MustCompile(`<h1>(.*?)</h1>`)
	for _, source := range l.sources.named(bodyPrefix) {
		name := strings.TrimPrefix(source, bodyPrefix)
		stem := name[:strings.LastIndex(name, "-")+1]
		data.Language = strings.TrimSuffix(strings.TrimPrefix(name, stem), ".html")
		data.catalogue = words[data.Language]
		data.Body = string(l.sources[source])
		data.Title = heading.FindStringSubmatch(data.Body)[1]
		data.Links = ""
		if name != guidePage(data.Language) {
			data.Links = fmt.Sprintf(`<a href="%s" data-text="teachers.title"></a>`, guidePage(data.Language))
		}
		for _, other := range assets.Languages() {
			if other != data.Language {
				data.Links += fmt.Sprintf(`<a href="%s%[2]s.html" lang="%[2]s" data-text="language.%[2]s"></a>`, stem, other)
			}
		}
		l.site[name] = l.fill("teachers/page.html", data)
	}
}
