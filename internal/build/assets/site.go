package assets

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/internal/build/cache"
)

var (
	sites       = cache.Kind{Name: "site", Keep: 2}
	nodeModules = cache.Kind{Name: "site-modules", Keep: 2}
)

// browserEntries names the wasm file and the size of each entry under wasm/ that the site has.
var browserEntries = map[string]struct {
	file string
	size Size
}{"js": {"dextab.wasm", Plain}, "inspector": {"inspector.wasm", Full}}

// siteParts holds the folders, each an entry of the cache, that the site is made from.
type siteParts struct {
	library, android, nodeModules, runtime, javac string
}

// Site returns the folder of the static site.
func (f *Finder) Site(ctx context.Context) (string, error) {
	if f.bundle != "" {
		return filepath.Join(f.bundle, siteName), nil
	}
	parts, err := f.siteParts(ctx)
	if err != nil {
		return "", err
	}
	siteKey, err := f.hash(isSite)
	if err != nil {
		return "", err
	}
	key := cache.Key(f.stamp(), siteKey, filepath.Base(parts.library))
	return f.cached(sites.Dir, key, "Building the site", func(out string) error {
		return f.inSource(func(source string) error {
			if err := buildSite(ctx, out, source, parts); err != nil {
				return err
			}
			return f.writeSiteLicences(ctx, out, source, parts)
		})
	})
}

func (f *Finder) siteParts(ctx context.Context) (parts siteParts, err error) {
	if parts.library, err = f.library(ctx, libraries.Dir); err != nil {
		return parts, err
	}
	if parts.android, err = f.Android(ctx); err != nil {
		return parts, err
	}
	if parts.nodeModules, err = f.nodeModules(ctx); err != nil {
		return parts, err
	}
	if parts.runtime, err = f.browserRuntime(ctx); err != nil {
		return parts, err
	}
	parts.javac, err = f.javacImage(ctx, parts.library)
	return parts, err
}

// buildSite runs Vite in a copy of the source.
func buildSite(ctx context.Context, out, source string, parts siteParts) error {
	if err := writeSiteInput(ctx, filepath.Join(source, "build", "site-runtime"), parts); err != nil {
		return err
	}
	site := filepath.Join(source, "site")
	if err := os.Symlink(parts.nodeModules, filepath.Join(site, "node_modules")); err != nil {
		return err
	}
	return npm(ctx, site, "run", "build", "--", "--outDir", out)
}

// writeSiteInput fills the folder whose files become the site's assets.
func writeSiteInput(ctx context.Context, dir string, parts siteParts) error {
	library := filepath.Join(dir, libraryName)
	if err := errors.Join(
		os.CopyFS(dir, os.DirFS(parts.runtime)),
		os.CopyFS(library, os.DirFS(parts.library)),
		os.CopyFS(library, os.DirFS(parts.android)),
		os.CopyFS(library, os.DirFS(parts.javac)),
	); err != nil {
		return err
	}
	return errors.Join(removeMachineCode(library), writeStartupList(ctx, parts.library, dir))
}

// browserRuntime returns a folder with the js build and what has to match it.
func (f *Finder) browserRuntime(ctx context.Context) (string, error) {
	const step = "Building the runtime for browsers"
	return f.cached(wasmBuilds.Dir, cache.Key(f.goKey, "js"), step, func(dir string) error {
		for entry, build := range browserEntries {
			if err := f.buildWasm(ctx, "js", entry, build.size, filepath.Join(dir, build.file)); err != nil {
				return err
			}
		}
		if err := os.WriteFile(filepath.Join(dir, "link.wasm"), backendwasm.LinkModule(), 0o644); err != nil {
			return err
		}
		return f.inSource(func(source string) error {
			// Asked from the source's folder, Go names the toolchain that go.mod made it use.
			root, err := goFor(ctx, source, "js")("env", "GOROOT")
			if err != nil {
				return err
			}
			goroot := os.DirFS(strings.TrimSpace(string(root)))
			return copyFile(goroot, "lib/wasm/wasm_exec.js", filepath.Join(dir, "wasm_exec.js"))
		})
	})
}

func (f *Finder) nodeModules(ctx context.Context) (string, error) {
	isManifest := func(name string) bool { return strings.HasPrefix(name, "site/package") }
	key, err := f.hash(isManifest)
	if err != nil {
		return "", err
	}
	dir, err := f.cached(nodeModules.LargeDir, key, "Installing the site's packages", func(dir string) error {
		for _, name := range []string{"package.json", "package-lock.json"} {
			if err := copyFile(f.source, "site/"+name, filepath.Join(dir, name)); err != nil {
				return err
			}
		}
		return npm(ctx, dir, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
	})
	return filepath.Join(dir, "node_modules"), err
}

// npm runs that command, after a check of Node.js: under one that is too old, Vite's error does not name the cause.
func npm(ctx context.Context, dir string, args ...string) error {
	cmd, err := tool(ctx, dir, "npm", args...)
	if err != nil {
		return err
	}
	// Vite needs require() to load ES modules. scripts/setup makes the same test.
	const versionIfOld = `process.features.require_module ? "" : process.version`
	output, _ := exec.CommandContext(ctx, "node", "--print", versionIfOld).Output() // npm reports other troubles.
	if version := strings.TrimSpace(string(output)); version != "" {
		const needs = "the site is built on first use, which needs Node.js 20.19, or 22.12 or later"
		return fmt.Errorf("%s, but the one on PATH is %s: https://nodejs.org/", needs, version)
	}
	return run(ctx, cmd)
}
