package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

func newExportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export DIR",
		Short: "Write the static site, to host anywhere",
		Long: "Write the playground and dextab.js to DIR.\n" +
			"An earlier export there is updated; no other file is replaced.",
		Example: "  dextab export public/dextab",
		Args:    wantArgs(cobra.ExactArgs(1), "one folder to write to"),
		RunE: func(cmd *cobra.Command, args []string) error {
			site, err := dextab.Site(cmd.Context(), progressLine(cmd))
			if err != nil {
				return err
			}
			return export(site, args[0])
		},
	}
}

func export(site fs.FS, dir string) error {
	var names []string
	earlier := exists(filepath.Join(dir, "dextab.js")) && exists(filepath.Join(dir, "sw.js"))
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if path := filepath.Join(dir, name); !earlier && exists(path) {
			return fmt.Errorf("%s would be replaced: export to a folder of its own", path)
		}
		names = append(names, name)
		return nil
	})
	if err != nil {
		return err
	}
	// In this order the assets are in place before the files that name them.
	for _, name := range names {
		data, err := fs.ReadFile(site, name)
		if err != nil {
			return err
		}
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := writeOutput(path, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
