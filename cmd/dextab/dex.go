package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
)

func newDexCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "dex -o OUT.dex|OUT.zip FILE...",
		Short: "Convert class files, jars and smali to dex",
		Long: `Convert class files, jars and smali to dex, and merge them with any dex files given.
OUT.zip (or OUT.jar) holds classes.dex, classes2.dex and so on, and the inputs' resources.`,
		Example:               "  dextab dex -o app.dex build/classes\n  dextab dex -o app.zip app.jar library.jar",
		DisableFlagsInUseLine: true,
		Args:                  wantFiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			inputs, err := readInputs(args)
			if err != nil {
				return err
			}
			if err := checkOutput(output, args); err != nil {
				return err
			}
			var classes []*model.Class
			path, err := loadWithSources(cmd, inputs, func(inputs ...container.Input) (path *container.ClassPath, err error) {
				classes, path, err = container.Portable(inputs...)
				return path, err
			})
			if err != nil {
				return err
			}
			data, err := encode(output, classes, path.Resources)
			if err = cmp.Or(err, cmd.Context().Err()); err != nil {
				return err
			}
			return writeOutput(output, data, 0o666)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `file` to write: a .dex, or a .zip for any number of classes")
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	return cmd
}

func readInputs(paths []string) ([]container.Input, error) {
	inputs := make([]container.Input, len(paths))
	for i, path := range paths {
		var err error
		if inputs[i], err = container.ReadPath(path); err != nil {
			return nil, err
		}
	}
	return inputs, nil
}

func checkOutput(output string, inputs []string) error {
	switch strings.ToLower(filepath.Ext(output)) {
	case ".dex", ".zip", ".jar":
	default:
		return fmt.Errorf("%s: the output's name must end in .dex, .zip or .jar", output)
	}
	return checkNotAnInput(output, inputs)
}

func checkNotAnInput(output string, inputs []string) error {
	if existing, err := os.Stat(output); err == nil {
		for _, input := range inputs {
			if info, err := os.Stat(input); err == nil && os.SameFile(existing, info) {
				return fmt.Errorf("%s: the output would replace an input", output)
			}
		}
	}
	return nil
}

func encode(output string, classes []*model.Class, resources []container.Resource) ([]byte, error) {
	if !strings.EqualFold(filepath.Ext(output), ".dex") {
		return container.Zip(classes, resources)
	}
	data, err := writer.Write(classes)
	if errors.Is(err, writer.ErrOverflow) {
		err = fmt.Errorf("%s: %w; write a .zip instead", output, err)
	}
	return data, err
}
