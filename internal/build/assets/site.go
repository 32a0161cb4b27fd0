package assets

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/internal/build/cache"
)

var (
	sites       = cache.Kind{Name: "site", Keep: 2}
	nodeModules = cache.Kind{Name: "site-modules", Keep: 2}
)

// Site returns the folder of the static site.
func (f *Finder) Site(ctx context.Context) (string, error) {
	if f.bundle != "" {
		return filepath.Join(f.bundle, siteName), nil
	}
	library, err := f.library(ctx, libraries.Dir)
	if err != nil {
		return "", err
	}
	modules, err := f.nodeModules(ctx)
	if err != nil {
		return "", err
	}
	siteKey, err := f.hash(isSite)
	if err != nil {
		return "", err
	}
	runtime, err := f.cached(wasmBuilds.Dir, cache.Key(f.goKey, "js"), "Building the runtime for browsers", func(dir string) error {
		return f.buildBrowserRuntime(ctx, dir)
	})
	if err != nil {
		return "", err
	}
	javac, err := f.javacImage(ctx, library)
	if err != nil {
		return "", err
	}
	return f.cached(sites.Dir, cache.Key(f.goKey, siteKey, filepath.Base(library)), "Building the site", func(out string) error {
		return f.inSource(func(source string) error {
			site, input := filepath.Join(source, "site"), filepath.Join(source, "build", "site-runtime")
			for to, from := range map[string]string{".": runtime, libraryName: library} {
				if err := os.CopyFS(filepath.Join(input, to), os.DirFS(from)); err != nil {
					return err
				}
			}
			if err := os.CopyFS(filepath.Join(input, libraryName), os.DirFS(javac)); err != nil {
				return err
			}
			if err := errors.Join(removeMachineCode(filepath.Join(input, libraryName)), writeStartupList(ctx, library, input)); err != nil {
				return err
			}
			if err := copyFile(f.source, "LICENSE", filepath.Join(input, "licenses", "dextab.txt")); err != nil {
				return err
			}
			if err := writeJDKLicence(filepath.Join(input, "licenses", "openjdk")); err != nil {
				return err
			}
			if err := os.Symlink(modules, filepath.Join(site, "node_modules")); err != nil {
				return err
			}
			cmd, err := tool(ctx, site, "npm", "run", "build", "--", "--outDir", out)
			if err != nil {
				return err
			}
			return run(ctx, cmd)
		})
	})
}

// buildBrowserRuntime fills dir with the js build and what has to match it.
func (f *Finder) buildBrowserRuntime(ctx context.Context, dir string) error {
	for entry, name := range map[string]string{"js": "dextab.wasm", "inspector": "inspector.wasm"} {
		if err := f.buildWasm(ctx, "js", entry, filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "link.wasm"), backendwasm.LinkModule(), 0o644); err != nil {
		return err
	}
	// Asked from the source's folder, Go names the toolchain that go.mod made it use.
	return f.inSource(func(source string) error {
		cmd, err := tool(ctx, source, "go", "env", "GOROOT")
		if err != nil {
			return err
		}
		root, err := cmd.Output()
		if err != nil {
			return err
		}
		goroot := os.DirFS(strings.TrimSpace(string(root)))
		// Some distributions keep Go's licence elsewhere.
		if err := copyFile(goroot, "LICENSE", filepath.Join(dir, "licenses", "go.txt")); !errors.Is(err, fs.ErrNotExist) && err != nil {
			return err
		}
		return copyFile(goroot, "lib/wasm/wasm_exec.js", filepath.Join(dir, "wasm_exec.js"))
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
		cmd, err := tool(ctx, dir, "npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
		if err != nil {
			return err
		}
		return run(ctx, cmd)
	})
	return filepath.Join(dir, "node_modules"), err
}
