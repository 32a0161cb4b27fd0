package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

func newRunCommand() *cobra.Command {
	var flags runFlags
	var mainClass, classPath string
	cmd := &cobra.Command{
		Use:   "run [flags] FILE... [-- ARG...]\n  dextab run [flags] -cp FILE:FILE CLASS [ARG...]",
		Short: "Run a program",
		Long: `Run a program's main method.

The exit status is the program's; 1 for an uncaught exception or a rejected class; 2 for wrong
usage or an unreadable file; 124 when the time, fuel or output limit ends it.`,
		Example: `  dextab run Main.java
  dextab run app.jar lib.jar -- input.txt
  dextab run -cp classes:lib.jar com.example.Main input.txt
  dextab run --engine wasm --timeout 10s --heap 64m homework.dex`,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			program := dextab.Program{
				MainClass: mainClass, Stdin: cmd.InOrStdin(), Stdout: cmd.OutOrStdout(), Stderr: cmd.ErrOrStderr(),
			}
			var paths []string
			switch {
			case !cmd.Flags().Changed(classPathFlag):
				paths, program.Args = splitAtDash(cmd, args)
			case mainClass != "":
				program.Args = args
			case len(args) == 0:
				return errors.New("name the class to run after the class path")
			default:
				program.MainClass = args[0]
				program.Args = args[1:]
			}
			if cmd.Flags().Changed(classPathFlag) {
				if paths, err = splitClassPath(classPath); err != nil {
					return err
				}
			}
			if len(paths) == 0 {
				return usageError(cmd, errors.New("name a file to run"))
			}
			if program.Replace, err = parseReplacements(flags.replace, plainValue); err != nil {
				return err
			}
			return flags.withRuntime(cmd, paths, func(ctx context.Context, runtime *dextab.Runtime) error {
				program.Profile = flags.profile
				result, err := runtime.Run(ctx, program)
				if err == nil && result.ExitCode != 0 {
					return exitError{status: result.ExitCode & 0xff}
				}
				return err
			})
		},
	}
	cmd.Flags().StringVar(&mainClass, "main", "",
		"the `CLASS` to run; by default the manifest's, else the only one with a main")
	cmd.Flags().StringVar(&classPath, classPathFlag, "", "`FILE:FILE`, as java takes it; also -cp and -classpath")
	flags.register(cmd)
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print --stats as JSON")
	return cmd
}

// splitAtDash parts a command's own arguments from those after "--".
func splitAtDash(cmd *cobra.Command, args []string) (own, passed []string) {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		return args[:dash], args[dash:]
	}
	return args, nil
}

// splitClassPath follows java: an empty entry is the current folder, and DIR/* is the jars in DIR.
func splitClassPath(classPath string) ([]string, error) {
	var paths []string
	for _, entry := range filepath.SplitList(classPath) {
		if filepath.Base(entry) != "*" {
			paths = append(paths, filepath.Clean(entry))
			continue
		}
		listing, err := os.ReadDir(filepath.Dir(entry))
		if err != nil {
			return nil, err
		}
		for _, file := range listing {
			if strings.EqualFold(filepath.Ext(file.Name()), ".jar") {
				paths = append(paths, filepath.Join(filepath.Dir(entry), file.Name()))
			}
		}
	}
	return paths, nil
}
