package dextab

import (
	"context"
	"io/fs"
	"os"

	"github.com/dextab/dextab/internal/build/assets"
)

// Site returns the static site: the playground, and dextab.js with its assets. Building it on
// first use needs a JDK 25, Go and Node.js. Progress is as in [Options], and may be nil.
func Site(ctx context.Context, progress func(step string)) (fs.FS, error) {
	finder, err := assets.NewFinder(source, progress)
	if err != nil {
		return nil, err
	}
	dir, err := finder.Site(ctx)
	if err != nil {
		return nil, err
	}
	return os.DirFS(dir), nil
}

// WriteAssets writes the class library, the wasm engine and the site to dir/dextab-assets. A
// program in dir that was built with this version of dextab then needs no JDK, Go or Node.js.
func WriteAssets(ctx context.Context, dir string, progress func(step string)) error {
	finder, err := assets.NewFinder(source, progress)
	if err != nil {
		return err
	}
	return finder.Bundle(ctx, dir)
}
