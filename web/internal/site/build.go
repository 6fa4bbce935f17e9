// Package site builds, packs and serves the static site.
package site

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Policy is the site's Content-Security-Policy. The pages carry it themselves,
// so it holds on hosts that send no headers.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"font-src 'self'; connect-src 'self'; frame-src 'self'; worker-src 'self'; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'none'"

// Site is the published files by name.
type Site map[string][]byte

// Sources is the files of a site under their plain names, such as "app.wasm".
type Sources map[string][]byte

// hashedInOrder lists the files that get a hash in their name. Each may name,
// in double quotes, only those before it.
func hashedInOrder() []string {
	return []string{
		"app.wasm", "worker.wasm", "wasm_exec.js", "latin.ttf", "korean-name.ttf", "korean.ttf", "icon.svg", "icon-192.png", "icon-512.png",
		"page.css", "messages.js", "worker.js", "frame.js", "frame.html", "loader.js",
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
	site := Site{}
	var renames, essentials, onDemand []string
	resolve := func(name string) []byte {
		if ext := path.Ext(name); ext == ".wasm" || ext == ".ttf" || ext == ".png" {
			return sources[name]
		}
		fill := append([]string{"%policy%", Policy, "%wasm-bytes%", strconv.Itoa(len(sources["app.wasm"]))}, renames...)
		return []byte(strings.NewReplacer(fill...).Replace(string(sources[name])))
	}
	for _, name := range hashedInOrder() {
		content, ext := resolve(name), path.Ext(name)
		hashed := strings.TrimSuffix(name, ext) + "." + hash(content) + ext
		site[hashed], renames = content, append(renames, strconv.Quote(name), strconv.Quote(hashed))
		if strings.HasPrefix(name, "worker.") || ext == ".png" {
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
	renames = append(renames, "%release%", hash(slices.Concat(site["index.html"], site["manifest.webmanifest"])),
		"%essentials%", strings.Join(essentials, " "), "%on-demand%", strings.Join(append(onDemand, "manifest.webmanifest"), " "))
	site["sw.js"] = resolve("sw.js")
	return site
}

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:5])
}

// Immutable reports whether a name carries its content's hash.
func Immutable(name string) bool {
	return regexp.MustCompile(`\.[0-9a-f]{10}\.\w+$`).MatchString(name)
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
