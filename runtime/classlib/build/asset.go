package build

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/core/library"
)

// A part is a cached folder of assets, with a manifest that describes them.
var parts = cache.Kind{Name: "library-parts", Keep: 400}

const manifestName = "manifest.json"

// addPart puts the assets of a part into dir and returns its manifest.
func addPart[Manifest any](dir, key string, build func(part string) (Manifest, error)) (manifest Manifest, err error) {
	part, err := parts.Dir(key, func(part string) error {
		built, err := build(part)
		if err != nil {
			return err
		}
		data, err := json.Marshal(built)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(part, manifestName), data, 0o644)
	})
	if err != nil {
		return manifest, err
	}
	data, err := os.ReadFile(filepath.Join(part, manifestName))
	if err != nil {
		return manifest, err
	}
	if err := json.Unmarshal(data, &manifest); err != nil {
		return manifest, err
	}
	return manifest, linkAssets(part, dir, manifestName)
}

func writeAsset(dir string, content []byte, extension string) (string, error) {
	name := library.AssetName(content, extension)
	return name, os.WriteFile(filepath.Join(dir, name), content, 0o644)
}

// linkAssets shares all files of a folder but one with another folder.
func linkAssets(from, to, except string) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if entry.Name() == except {
			continue
		}
		source, target := filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())
		if err := os.Link(source, target); err == nil || errors.Is(err, fs.ErrExist) {
			continue
		}
		// Not every file system has hard links.
		content, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		if err := os.WriteFile(target, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
