package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"hopdropflip/assets"
)

// policy is the site's Content-Security-Policy, which allows one inline script.
// The pages carry it themselves, so it holds on hosts that send no headers.
// A figure becomes a PNG by way of an image with a data: address.
func policy(inlineScript []byte) string {
	sum := sha256.Sum256(inlineScript)
	return "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; " +
		"style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'; frame-src 'self'; worker-src 'self'; " +
		"manifest-src 'self'; base-uri 'none'; form-action 'none'"
}

// release is what sw.js imports as "release.json".
type release struct {
	Hash string `json:"hash"`
	// The service worker stores the essentials at once, and the others when they are used.
	Essentials []string `json:"essentials"`
	OnDemand   []string `json:"onDemand"`
}

// linker publishes files, each of which may name only those before it.
type linker struct {
	sources Sources
	site    Site
	// names has the published name of each plain one.
	names map[string]string
	// data is what the scripts can import as JSON.
	data map[string]any
	// err gathers the faults.
	err error
}

// Link names each file after its content and makes the others refer to it so.
func (sources Sources) Link() (Site, error) {
	words, err := readCatalogues()
	if err != nil {
		return nil, err
	}
	l := &linker{sources: sources, site: Site{}, names: map[string]string{}, data: map[string]any{}}
	essentials := l.copy("app.wasm", "latin.ttf", "korean-name.ttf", "korean.ttf", "icon.svg")
	onDemand := l.copy("worker.wasm", "icon-192.png", "icon-512.png")
	stills := map[string]string{}
	for _, name := range sources.named(stillPrefix) {
		onDemand = append(onDemand, l.publish(name, sources[name]))
		stills[strings.TrimSuffix(strings.TrimPrefix(name, stillPrefix), ".jpg")] = l.names[name]
	}
	// The page unpacks these copies itself where the host does not compress.
	for _, name := range []string{"app.wasm", "worker.wasm"} {
		l.site[l.names[name]+".gz"] = gzipped(sources[name])
	}

	l.data["site.json"] = map[string]any{
		"languages": assets.Languages(), "cues": findCues(words), "captions": words.captions(),
		"stills": stills, "wideFrom": wideFrom, "wasmBytes": len(sources["app.wasm"]),
	}
	pages := newPageData(words, l.bundle("guard.js"))
	essentials = append(essentials, l.publish("wasm_exec.js", l.minify("wasm_exec.js")))
	onDemand = append(onDemand, l.publish("worker.js", l.bundle("worker.js")), l.names["worker.wasm"]+".gz", "manifest.webmanifest")
	essentials = append(essentials,
		l.publish("page.css", l.bundle("page.css")),
		l.publish("messages.js", l.minify("messages.js")),
		l.publish("frame.html", l.fill("frame.html", pages)),
		l.publish("loader.js", l.bundle("loader/start.js")))

	l.linkGuides(words, pages)

	// These keep their names, because browsers and people come back to them.
	l.site["index.html"] = l.fill("index.html", pages)
	l.site["manifest.webmanifest"] = l.fill("manifest.webmanifest", pages)
	l.site["licences.txt"] = sources["licences.txt"]
	unhashed := slices.Concat(l.site["index.html"], l.site["manifest.webmanifest"], l.site["licences.txt"])
	l.data["release.json"] = release{hash(unhashed), essentials, onDemand}
	l.site["sw.js"] = l.bundle("sw.js")
	return l.site, l.err
}

func (l *linker) fail(err error) { l.err = errors.Join(l.err, err) }

// publish adds a file with its content's hash in its name, which it returns.
func (l *linker) publish(name string, content []byte) string {
	ending := path.Ext(name)
	l.names[name] = strings.TrimSuffix(name, ending) + "." + hash(content) + ending
	l.site[l.names[name]] = content
	return l.names[name]
}

// copy publishes sources as they are.
func (l *linker) copy(names ...string) (published []string) {
	for _, name := range names {
		published = append(published, l.publish(name, l.sources[name]))
	}
	return published
}

func (l *linker) published(name string) (string, error) {
	if l.names[name] == "" {
		return "", errors.New("no file " + name + " is published before this one")
	}
	return l.names[name], nil
}

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:5])
}

// Immutable reports whether a name carries its content's hash.
func Immutable(name string) bool {
	return regexp.MustCompile(`\.[0-9a-f]{10}\.\w+(\.gz)?$`).MatchString(name)
}
