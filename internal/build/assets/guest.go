package assets

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/dextab/dextab/internal/build/cache"
)

var (
	wasmBuilds = cache.Kind{Name: "wasm", Keep: 6}
	wazeroCode = cache.Kind{Name: "wazero", Keep: 3}
)

// Guest returns the path of the wasip1 build of the runtime.
func (f *Finder) Guest(ctx context.Context) (string, error) {
	if f.bundle != "" {
		return filepath.Join(f.bundle, guestName), nil
	}
	key := cache.Key(f.goKey, "wasip1")
	dir, err := f.cached(wasmBuilds.Dir, key, "Building the wasm engine", func(dir string) error {
		return f.buildWasm(ctx, "wasip1", "wasip1", filepath.Join(dir, guestName))
	})
	return filepath.Join(dir, guestName), err
}

// WithMachineCode calls open with the folder where wazero keeps its machine code for Guest.
// The first time, and if what is there is damaged, open fills it.
func (f *Finder) WithMachineCode(open func(dir string) error) error {
	opened := false
	dir, err := f.cached(wazeroCode.Dir, f.goKey, "Compiling the wasm engine", func(dir string) error {
		opened = true
		return open(dir)
	})
	if err != nil || opened {
		return err
	}
	return open(dir)
}

// buildWasm builds an entry under wasm/ for a GOOS. With -trimpath, Go's own cache serves any copy of the source.
func (f *Finder) buildWasm(ctx context.Context, goos, entry, output string) error {
	return f.inSource(func(dir string) error {
		args := []string{"build", "-trimpath", "-buildvcs=false", "-mod=readonly", "-ldflags=-s -w"}
		_, err := goFor(ctx, dir, goos)(append(args, "-o", output, "./wasm/"+entry)...)
		return err
	})
}

// goFor runs Go in a copy of the source, as it does to build for wasm on a GOOS.
func goFor(ctx context.Context, source, goos string) func(args ...string) ([]byte, error) {
	return func(args ...string) ([]byte, error) {
		cmd, err := tool(ctx, source, "go", args...)
		if err != nil {
			return nil, err
		}
		var stderr strings.Builder
		cmd.Stderr = &stderr
		cmd.Env = append(cmd.Environ(), "GOOS="+goos, "GOARCH=wasm", "GOWORK=off", "GOFLAGS=", "CGO_ENABLED=0")
		output, err := cmd.Output()
		if err != nil {
			return nil, cmp.Or(ctx.Err(), fmt.Errorf("%s: %w\n%s%s", cmd, err, &stderr, output))
		}
		return output, nil
	}
}

// inSource does work in a temporary copy of the source.
func (f *Finder) inSource(work func(dir string) error) error {
	dir, err := os.MkdirTemp("", "dextab-build-")
	if err != nil {
		return err
	}
	err = f.walk(func(name string) error { return copyFile(f.source, name, filepath.Join(dir, name)) })
	if err == nil {
		err = work(dir)
	}
	return errors.Join(err, os.RemoveAll(dir))
}

func copyFile(from fs.FS, name, to string) error {
	data, err := fs.ReadFile(from, name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o644)
}

// tool prepares a command, or says what to install.
func tool(ctx context.Context, dir, name string, args ...string) (*exec.Cmd, error) {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir = dir
	switch {
	case cmd.Err == nil:
		return cmd, nil
	case name == "go":
		return nil, errors.New("the wasm engine and the site are built on first use, " +
			"which needs Go 1.26 or later on PATH: https://go.dev/dl/")
	}
	return nil, errors.New("the site is built on first use, " +
		"which needs Node.js 20.19 or later and npm on PATH: https://nodejs.org/")
}

func run(ctx context.Context, cmd *exec.Cmd) error {
	if output, err := cmd.CombinedOutput(); err != nil {
		return cmp.Or(ctx.Err(), fmt.Errorf("%s: %w\n%s", cmd, err, output))
	}
	return nil
}
