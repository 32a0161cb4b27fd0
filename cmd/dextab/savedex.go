package main

import (
	"context"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

// dexSaver does the work of --save-dex.
type dexSaver struct {
	cmd      *cobra.Command
	folder   string
	hasSaved atomic.Bool
}

func (s *dexSaver) save(name string, data []byte) error {
	if err := os.MkdirAll(s.folder, 0o777); err != nil {
		return err
	}
	path := filepath.Join(s.folder, filepath.Base(name))
	if err := writeOutput(path, data, 0o666); err != nil {
		return err
	}
	s.hasSaved.Store(true)
	s.cmd.PrintErrf("dextab: saved %s, %d bytes\n", path, len(data))
	return nil
}

type runtimeWork = func(context.Context, *dextab.Runtime) error

// noting adds a note to some work, for the case that it saves nothing.
func (s *dexSaver) noting(work runtimeWork) runtimeWork {
	return func(ctx context.Context, runtime *dextab.Runtime) error {
		err := work(ctx, runtime)
		if !s.hasSaved.Load() {
			s.cmd.PrintErrln("dextab: the program loaded no dex file as it ran, so none was saved")
		}
		return err
	}
}
