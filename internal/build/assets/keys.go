package assets

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/dextab/dextab/internal/build/cache"
)

// Hashing the source would be a quarter of a short run, so each program's keys are kept.
var sourceKeys = cache.Kind{Name: "source-keys", Keep: 20}

// findKeys sets goKey and androidKey.
func (f *Finder) findKeys() error {
	if keys, err := f.keptKeys(); err == nil {
		f.goKey, f.androidKey, _ = strings.Cut(keys, " ")
		return nil
	}
	return f.hashSource() // The cache is only a help.
}

func (f *Finder) hashSource() (err error) {
	if f.goKey, err = f.hash(func(name string) bool { return !isSite(name) && !isAndroid(name) }); err != nil {
		return err
	}
	f.androidKey, err = f.hashAndroid()
	return err
}

func (f *Finder) keptKeys() (string, error) {
	const name = "keys.txt"
	program, err := programKey()
	if err != nil {
		return "", err
	}
	dir, err := sourceKeys.Dir(program, func(dir string) error {
		if err := f.hashSource(); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, name), []byte(f.goKey+" "+f.androidKey), 0o644)
	})
	if err != nil {
		return "", err
	}
	keys, err := os.ReadFile(filepath.Join(dir, name))
	return string(keys), err
}

// programKey changes whenever the source in the running program does. It fails except on Linux, where the file
// that is running can be opened even after another has taken its name.
func programKey() (string, error) {
	isProgram := func(s debug.BuildSetting) bool {
		return s.Key == "-buildmode" && (s.Value == "exe" || s.Value == "pie")
	}
	if build, ok := debug.ReadBuildInfo(); !ok || !slices.ContainsFunc(build.Settings, isProgram) {
		return "", errors.New("the source is in a library of another program")
	}
	file, err := os.Open("/proc/self/exe")
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // It was only read.
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	start := make([]byte, 32<<10) // This holds Go's build ID, which is a hash of all that went into the program.
	_, err = io.ReadFull(file, start)
	return cache.Key(string(start), fmt.Sprint(info.Size(), info.ModTime().UnixNano())), err
}
