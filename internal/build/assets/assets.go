// Package assets finds what the runtime needs besides its own code: the class library, the wasip1
// build and the site.
//
// They are taken from a folder beside the program if it was made from the same source. Otherwise
// each is built once into the user's cache, from the source that the program carries.
package assets

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/core/library"
)

// The folder beside the program, and what it holds.
const (
	BundleName  = "dextab-assets"
	stampName   = "source-hash"
	libraryName = "library"
	siteName    = "site"
)

// Finder finds the assets of one version of the source.
type Finder struct {
	source   fs.FS
	progress func(step string)
	// goKey stands for all but the site's source and what androidKey stands for.
	goKey, androidKey string
	bundle            string // empty if there is none
}

// NewFinder takes the module's files. Progress hears of each slow step, and "" when it has ended.
func NewFinder(source fs.FS, progress func(step string)) (*Finder, error) {
	f := &Finder{source: source, progress: progress}
	if progress == nil {
		f.progress = func(string) {}
	}
	if err := f.findKeys(); err != nil {
		return nil, err
	}
	if program, err := os.Executable(); err == nil {
		if program, err = filepath.EvalSymlinks(program); err == nil {
			bundle := filepath.Join(filepath.Dir(program), BundleName)
			if stamp, _ := os.ReadFile(filepath.Join(bundle, stampName)); string(stamp) == f.stamp() {
				f.bundle = bundle
			}
		}
	}
	return f, nil
}

// Identity names this source together with the library in a folder.
func (f *Finder) Identity(dir string) string {
	index, _ := os.ReadFile(filepath.Join(dir, library.IndexName)) // Without it nothing runs.
	return cache.Key(f.stamp(), string(index))
}

// stamp names the source of all that a run uses.
func (f *Finder) stamp() string { return cache.Key(f.goKey, f.androidKey) }

func isSite(name string) bool { return strings.HasPrefix(name, "site/") }

// walk visits the files of the source that are not tests.
func (f *Finder) walk(visit func(name string) error) error {
	return fs.WalkDir(f.source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir() || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		return visit(name)
	})
}

func (f *Finder) hash(wanted func(name string) bool) (string, error) {
	h := sha256.New()
	err := f.digest(h, wanted)
	return cache.Key(string(h.Sum(nil))), err
}

// digest writes some files of the source, with their names, to a hash.
func (f *Finder) digest(h io.Writer, wanted func(name string) bool) error {
	buffer := make([]byte, 32<<10)
	return f.walk(func(name string) error {
		if !wanted(name) {
			return nil
		}
		file, err := f.source.Open(name)
		if err != nil {
			return err
		}
		n, err := io.CopyBuffer(h, file, buffer)
		_, _ = fmt.Fprintln(h, name, n) // A hash never fails.
		return errors.Join(err, file.Close())
	})
}

// findEntry is a cache.Kind's Dir or LargeDir.
type findEntry func(key string, build func(dir string) error) (string, error)

// cached returns an entry of the cache, and reports the step if it has to be built.
func (f *Finder) cached(find findEntry, key, step string, build func(dir string) error) (string, error) {
	return find(key, func(dir string) error {
		f.progress(step)
		defer f.progress("")
		return build(dir)
	})
}

// Bundle replaces the folder of assets in dir, for a program that is put there.
func (f *Finder) Bundle(ctx context.Context, dir string) error {
	fresh := *f
	fresh.bundle = ""
	library, err := fresh.library(ctx, libraries.Dir)
	if err != nil {
		return err
	}
	framework, err := fresh.Android(ctx)
	if err != nil {
		return err
	}
	site, err := fresh.Site(ctx)
	if err != nil {
		return err
	}
	bundle := filepath.Join(dir, BundleName)
	if err := os.RemoveAll(bundle); err != nil {
		return err
	}
	for to, from := range map[string]string{libraryName: library, siteName: site} {
		if err := os.CopyFS(filepath.Join(bundle, to), os.DirFS(from)); err != nil {
			return err
		}
	}
	for _, size := range Sizes {
		guest, err := fresh.Guest(ctx, size)
		if err != nil {
			return err
		}
		name := guestName(size)
		if err := copyFile(os.DirFS(filepath.Dir(guest)), name, filepath.Join(bundle, name)); err != nil {
			return err
		}
	}
	if err := f.writeBundleLicences(ctx, bundle); err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(bundle, libraryName), os.DirFS(framework)); err != nil {
		return err
	}
	// The stamp comes last, so that half a bundle is not used.
	return os.WriteFile(filepath.Join(bundle, stampName), []byte(f.stamp()), 0o644)
}
