// Package site builds, packs and serves the static site.
package site

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Site is the published files by name.
type Site map[string][]byte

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
	return sources.Link()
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
