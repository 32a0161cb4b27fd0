// Package datafolder opens the folder of the host in which an app's data is kept, for one run at a time.
// site/src/api/data-folder.ts does the same for Node, and docs/storage.md describes the format.
package datafolder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dextab/dextab/android/appdata"
)

const (
	// Version is that of the format.
	Version = 1
	// formatName is the file that holds formatLine. The names of our other files start with it too.
	formatName = "dextab-data"
	formatLine = "dextab data %d\n"
)

// Open makes the folder if need be, and locks it until release is called. It then has a folder for each appdata.Area.
func Open(ctx context.Context, dir string) (release func() error, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot keep the app's data in %s: %w", dir, err)
		}
	}()
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	if err := check(dir); err != nil {
		return nil, err
	}
	if release, err = lock(ctx, dir); err != nil {
		return nil, err
	}
	if err := furnish(dir); err != nil {
		return nil, errors.Join(err, release())
	}
	return release, nil
}

// check refuses a folder that is not ours to write to.
func check(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	foreign := ""
	for _, entry := range entries {
		if entry.Type()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a link, which could lead the app out of the folder", entry.Name())
		}
		if !strings.HasPrefix(entry.Name(), formatName) && !strings.HasPrefix(entry.Name(), ".") {
			foreign = entry.Name()
		}
	}
	text, err := os.ReadFile(filepath.Join(dir, formatName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(text) > 0 {
		return checkVersion(string(text))
	}
	if foreign != "" {
		return fmt.Errorf("it holds other files, such as %s; name a new or empty folder", foreign)
	}
	return nil
}

func checkVersion(text string) error {
	var version int
	if _, err := fmt.Sscanf(text, strings.TrimSpace(formatLine), &version); err != nil || version < 1 {
		return fmt.Errorf("its file %s is damaged; it should say %q", formatName, "dextab data 1")
	}
	if version > Version {
		const tooNew = "it has version %d of the format, and this dextab reads up to %d; use a newer one"
		return fmt.Errorf(tooNew, version, Version)
	}
	return nil
}

// furnish adds what a new folder lacks.
func furnish(dir string) error {
	format := filepath.Join(dir, formatName)
	if info, err := os.Stat(format); err != nil || info.Size() == 0 {
		if err := os.WriteFile(format, fmt.Appendf(nil, formatLine, Version), 0o644); err != nil {
			return err
		}
	}
	for _, area := range appdata.Areas {
		if err := os.MkdirAll(filepath.Join(dir, area.Folder), 0o755); err != nil {
			return err
		}
	}
	return nil
}
