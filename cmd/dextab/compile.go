package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

var filters = []string{string(dextab.FilterVerify), string(dextab.FilterSpeedProfile), string(dextab.FilterSpeed)}

func newCompileCommand() *cobra.Command {
	var options dextab.CompileOptions
	var output, profile, filter string
	flags := runFlags{tier: string(dextab.Interp)}
	cmd := &cobra.Command{
		Use:   "compile [--isa wasm|x86-64|arm64] [flags] FILE...",
		Short: "Compile ahead of time, or show the graphs and code of methods",
		Long: `Compile the methods of the files, and run none. Without --emit, the last line counts them.

OUT is a file for "dextab run", which then starts compiled. If its name ends in .o or .wasm, and
there is no profile or filter, it is an ELF object or a wasm module for other tools to read.
With --emit, OUT takes the text.

The exit status is 1 if the verifier rejects a class, and 2 if a file cannot be read.`,
		Example: `  dextab compile --profile app.prof -o app.oat app.jar
  dextab compile --isa arm64 --method 'LMain;->fib(I)I' --emit asm Main.java
  dextab compile --isa wasm --method fib --emit cfg -o fib.cfg app.dex
  dextab compile --isa x86-64 -o app.o app.apk`,
		Args:                  wantFiles,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, paths []string) error {
			options.ISA = cmp.Or(options.ISA, dextab.Engine(flags.engine).ISA())
			if err := options.Check(); err != nil {
				return err
			}
			showing := options.Emit != "" || options.Method != ""
			if showing && profile+filter != "" {
				return errors.New("--profile and --filter do not go with --emit or --method")
			}
			if err := checkNotAnInput(output, append([]string{profile}, paths...)); err != nil {
				return err
			}
			isObject := slices.Contains([]string{".o", ".wasm"}, filepath.Ext(output))
			wantsImage := profile+filter != "" || !showing && output != "" && !isObject
			return flags.withRuntime(cmd, paths, func(ctx context.Context, runtime *dextab.Runtime) error {
				if wantsImage {
					ahead := dextab.PrecompileOptions{ISA: options.ISA, Filter: dextab.Filter(filter)}
					return precompileTo(ctx, cmd, runtime, ahead, profile, output)
				}
				return compileTo(ctx, cmd, runtime, options, output)
			})
		},
	}
	set := cmd.Flags()
	// choice adds a flag that takes one of some words.
	choice := func(value *string, name, preset string, words []string, meaning string) {
		set.StringVar(value, name, preset, "`"+strings.Join(words, "|")+"`: "+meaning)
		offerWords(cmd, name, words)
	}
	set.SortFlags = false
	choice(&options.ISA, "isa", "", dextab.ISAs(), "the instruction set; by default the engine's")
	set.StringVar(&profile, "profile", "", "compile the hot methods that the file `P` lists")
	choice(&filter, "filter", "", filters,
		"nothing, the profile's hot methods, or all; by default the second if there is a profile")
	set.StringVar(&options.Method, "method", "", "only the method `M`: as Lp/C;->m(I)V, as p.C.m, or by its name alone")
	choice(&options.Emit, "emit", "", dextab.EmitForms(),
		"the graph after each pass as text, for Graphviz or for c1visualizer; or the code")
	set.StringVarP(&output, "output", "o", "", "write to the file `OUT`")
	engines := []string{string(dextab.Native), string(dextab.Wasm)}
	choice(&flags.engine, "engine", string(dextab.Native), engines, "which build of the compiler does the work")
	registerPreview(cmd, &flags.preview)
	return cmd
}

func precompileTo(
	ctx context.Context, cmd *cobra.Command, runtime *dextab.Runtime,
	options dextab.PrecompileOptions, profile, output string,
) (err error) {
	options.Stderr = cmd.ErrOrStderr()
	if profile != "" {
		if options.Profile, err = readProfile(profile); err != nil {
			return err
		}
	}
	result, err := runtime.Precompile(ctx, options)
	if err == nil && output != "" {
		err = writeOutput(output, result.Zip, 0o666)
	}
	if err == nil {
		printCounts(cmd, result.Compiled, result.Skipped)
	}
	return err
}

func printCounts(cmd *cobra.Command, compiled, skipped int) {
	fmt.Fprintf(cmd.OutOrStdout(), "%d methods compiled, %d skipped\n", compiled, skipped)
}

// compileTo writes its output file last, so that a failure leaves an old one alone.
func compileTo(
	ctx context.Context, cmd *cobra.Command, runtime *dextab.Runtime, options dextab.CompileOptions, output string,
) error {
	var kept bytes.Buffer
	text := cmd.OutOrStdout()
	if output != "" {
		text = &kept
	}
	result, err := runtime.CompileMethods(ctx, options, text, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	var status error
	for _, skip := range result.Skipped {
		fmt.Fprintf(cmd.ErrOrStderr(), "dextab: skipped %s: %s\n", skip.Method, skip.Reason)
		if skip.Rejected {
			status = exitError{status: statusFailed}
		}
	}
	if output != "" {
		if err := writeOutput(output, append(kept.Bytes(), result.Code...), 0o666); err != nil {
			return err
		}
	}
	if options.Emit == "" {
		printCounts(cmd, result.Compiled, len(result.Skipped))
	}
	return status
}
