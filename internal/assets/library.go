package assets

import (
	"context"
	"path/filepath"

	"github.com/dextab/dextab/internal/cache"
	"github.com/dextab/dextab/internal/jdk"
)

var libraries = cache.Kind{Name: "booted-library", Keep: 4}

// Library returns the folder of the class library.
func (f *Finder) Library(context.Context) (string, error) {
	if f.bundle != "" {
		return filepath.Join(f.bundle, libraryName), nil
	}
	j, err := jdk.Find()
	if err != nil {
		return "", err
	}
	return f.cached(libraries, cache.Key(f.goKey, j.Home, j.Version), "Building the class library", func(string) error {
		return nil
	})
}
