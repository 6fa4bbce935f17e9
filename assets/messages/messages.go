// Package messages holds the page's sentences: a folder for each language,
// with a shared catalogue and one for each puzzle. The site builder publishes
// them as a file, so the wasm does not import this package.
package messages

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
)

//go:embed */*.json
var files embed.FS

// Catalogue returns all of a language's templates by key.
func Catalogue(language string) (map[string]string, error) {
	paths, err := fs.Glob(files, language+"/*.json")
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("assets/messages has no catalogue for %q", language)
	}
	catalogue := map[string]string{}
	for _, path := range paths {
		part, err := read(path)
		if err != nil {
			return nil, fmt.Errorf("assets/messages/%s: %w", path, err)
		}
		for key, template := range part {
			if _, taken := catalogue[key]; taken {
				return nil, fmt.Errorf("assets/messages/%s: another catalogue has %q too", path, key)
			}
			catalogue[key] = template
		}
	}
	return catalogue, nil
}

func read(path string) (part map[string]string, err error) {
	content, err := files.ReadFile(path)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(content, &part)
	return part, err
}
