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
	wasmBuilds = cache.Kind{Name: "wasm", Keep: 9}
	wazeroCode = cache.Kind{Name: "wazero", Keep: 6}
)

// Size chooses between the two builds of the engine for wasm. Its value is the build tag.
type Size string

// The sizes.
const (
	Plain Size = "plain" // for programs that have nothing to do with Android
	Full  Size = "full"
)

// Sizes lists both.
var Sizes = []Size{Plain, Full}

func guestName(size Size) string { return "dextab-wasip1-" + string(size) + ".wasm" }

// Guest returns the path of a wasip1 build of the runtime.
func (f *Finder) Guest(ctx context.Context, size Size) (string, error) {
	return f.guest(ctx, size, wasmBuilds.Dir)
}

func (f *Finder) guest(ctx context.Context, size Size, find findEntry) (string, error) {
	if f.bundle != "" {
		return filepath.Join(f.bundle, guestName(size)), nil
	}
	key := cache.Key(f.goKey, "wasip1", string(size))
	dir, err := f.cached(find, key, "Building the wasm engine", func(dir string) error {
		return f.buildWasm(ctx, "wasip1", "wasip1", size, filepath.Join(dir, guestName(size)))
	})
	return filepath.Join(dir, guestName(size)), err
}

const compilingStep = "Compiling the wasm engine"

// WithMachineCode calls open with the folder where wazero keeps its machine code for a Guest.
// The first time, and if what is there is damaged, open fills it.
func (f *Finder) WithMachineCode(size Size, open func(dir string) error) error {
	opened := false
	dir, err := f.cached(wazeroCode.Dir, cache.Key(f.goKey, string(size)), compilingStep, func(dir string) error {
		opened = true
		return open(dir)
	})
	if err != nil || opened {
		return err
	}
	return open(dir)
}

// PrepareGuest does the slow work of Guest and WithMachineCode, unless that is cached. It reads nothing that is.
func (f *Finder) PrepareGuest(ctx context.Context, size Size, compile func(guest, dir string) error) error {
	guest, err := f.guest(ctx, size, wasmBuilds.LargeDir)
	if err != nil {
		return err
	}
	_, err = f.cached(wazeroCode.LargeDir, cache.Key(f.goKey, string(size)), compilingStep, func(dir string) error {
		return compile(guest, dir)
	})
	return err
}

// buildWasm builds an entry under wasm/ for a GOOS. With -trimpath, Go's own cache serves any copy of the source.
func (f *Finder) buildWasm(ctx context.Context, goos, entry string, size Size, output string) error {
	return f.inSource(func(dir string) error {
		args := []string{"build", "-trimpath", "-buildvcs=false", "-mod=readonly", "-ldflags=-s -w"}
		_, err := goFor(ctx, dir, goos)(append(args, "-tags="+string(size), "-o", output, "./wasm/"+entry)...)
		if err != nil || goos == "js" {
			return err
		}
		return mergeSegmentsIn(output)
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
