// Package site builds, packs and serves the static site.
package site

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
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

// Site is the published files by name.
type Site map[string][]byte

// Sources is the files of a site under their plain names, such as "app.wasm".
type Sources map[string][]byte

// hashedInOrder lists the files that get a hash in their name. Each may name,
// in double quotes or in url(), only those before it.
func hashedInOrder() []string {
	return []string{
		"app.wasm", "worker.wasm", "recorder.wasm", "wasm_exec.js",
		"latin.ttf", "korean-name.ttf", "korean.ttf", "icon.svg", "icon-192.png", "icon-512.png",
		"page.css", "messages.js", "worker.js", "recorder.js", "frame.html", "loader.js",
	}
}

// Root returns the project's directory, which holds the working directory.
func Root() (string, error) {
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, nil
		}
	}
	return "", errors.Join(errors.New("not inside the project: no go.mod found"), err)
}

// Build compiles the project at root into a site.
func Build(root string) (Site, error) {
	sources, err := Gather(root)
	if err != nil {
		return nil, err
	}
	return sources.Link(), nil
}

// Link names each file after its content and makes the others refer to it so.
func (sources Sources) Link() Site {
	site, stillsHash := sources.linkStills()
	renames := []string{
		"%policy%", policy(sources["guard.js"]), "%guard%", string(sources["guard.js"]),
		"%wasm-bytes%", strconv.Itoa(len(sources["app.wasm"])), "%stills%", stillsHash,
	}
	// The service worker stores the essentials at once, and files with these endings when they are used.
	var essentials []string
	onDemand := []string{stillsHash + ".jpg", "manifest.webmanifest"}
	resolve := func(name string) []byte {
		if ext := path.Ext(name); ext == ".wasm" || ext == ".ttf" || ext == ".png" {
			return sources[name]
		}
		return []byte(strings.NewReplacer(renames...).Replace(string(sources[name])))
	}
	for _, name := range hashedInOrder() {
		content, ext := resolve(name), path.Ext(name)
		hashed := strings.TrimSuffix(name, ext) + "." + hash(content) + ext
		site[hashed] = content
		renames = append(renames, strconv.Quote(name), strconv.Quote(hashed), "url("+name+")", "url("+hashed+")")
		if ext == ".wasm" {
			// The page unpacks this copy itself where the host does not compress.
			site[hashed+".gz"] = gzipped(content, gzip.DefaultCompression)
		}
		ofAWorker := strings.HasPrefix(name, "worker.") || strings.HasPrefix(name, "recorder.")
		if ofAWorker && ext == ".wasm" {
			onDemand = append(onDemand, hashed+".gz")
		}
		if ofAWorker || ext == ".png" {
			onDemand = append(onDemand, hashed)
		} else {
			essentials = append(essentials, hashed)
		}
	}
	// These keep their names, because browsers and people come back to them.
	for _, name := range []string{"index.html", "manifest.webmanifest"} {
		site[name] = resolve(name)
	}
	site["licences.txt"] = sources["licences.txt"]
	renames = append(renames, "%release%", hash(slices.Concat(site["index.html"], site["manifest.webmanifest"], site["licences.txt"])),
		"%essentials%", strings.Join(essentials, " "), "%on-demand%", strings.Join(onDemand, " "))
	site["sw.js"] = resolve("sw.js")
	return site
}

// linkStills gives all the stills one hash, so that the loader can work out their names.
func (sources Sources) linkStills() (Site, string) {
	var names []string
	var joined []byte
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		if strings.HasPrefix(name, stillPrefix) {
			names = append(names, name)
			joined = append(joined, sources[name]...)
		}
	}
	site := Site{}
	shared := hash(joined)
	for _, name := range names {
		site[strings.TrimSuffix(name, ".jpg")+"."+shared+".jpg"] = sources[name]
	}
	return site, shared
}

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:5])
}

// Immutable reports whether a name carries its content's hash.
func Immutable(name string) bool {
	return regexp.MustCompile(`\.[0-9a-f]{10}\.\w+(\.gz)?$`).MatchString(name)
}

// Write replaces the directory with the site.
func (s Site) Write(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, content := range s {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return fmt.Errorf("writing the site: %w", err)
		}
	}
	return nil
}
