package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/launch"
)

// loadWithSources loads files for a command that runs no program, and prints their warnings.
// Java source among them is compiled, and its classes come first.
func loadWithSources(cmd *cobra.Command, inputs []container.Input, load func(...container.Input) (*container.ClassPath, error)) (*container.ClassPath, error) {
	path, err := launch.LoadWithSources(inputs, load, func(*container.ClassPath) (map[string][]byte, error) { return compileSources(cmd, inputs) })
	if text, _ := launch.SmaliErrors(err); text != "" {
		cmd.PrintErr(text)
		return nil, exitError{status: statusFailed}
	}
	if err != nil {
		return nil, err
	}
	for _, warning := range path.Warnings {
		cmd.PrintErrln("dextab: warning:", warning)
	}
	return path, nil
}

func compileSources(cmd *cobra.Command, inputs []container.Input) (map[string][]byte, error) {
	runtime, err := dextab.New(cmd.Context(), dextab.Options{Progress: progressLine(cmd)})
	if err != nil {
		return nil, err
	}
	defer func() { _ = runtime.Close() }() // Only the native engine is used, which holds nothing.
	for _, input := range inputs {
		if input.Folder == nil {
			runtime.LoadBytes(input.Name, input.Data)
		} else if err := runtime.Load(input.Name); err != nil {
			return nil, err
		}
	}
	files, err := runtime.Compile(cmd.Context())
	if rejected, ok := errors.AsType[*dextab.SourceError](err); ok {
		cmd.PrintErr(rejected.Text)
	}
	return files, err
}
