package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/compile"
)

func newCompileCommand() *cobra.Command {
	var options dextab.CompileOptions
	var output string
	flags := runFlags{tier: string(dextab.Interp)}
	cmd := &cobra.Command{
		Use:   "compile --isa wasm|x86-64|arm64 [flags] FILE...",
		Short: "Compile methods without running them, and show their graphs or code",
		Long: `Compile the methods of the files, and run none. Without --emit, the last line counts them, and
OUT is a wasm module or an ELF object for other tools to read. With --emit, OUT takes the text.

The exit status is 1 if the verifier rejects a class, and 2 if a file cannot be read.`,
		Example: `  dextab compile --isa arm64 --method 'LMain;->fib(I)I' --emit asm Main.java
  dextab compile --isa wasm --method fib --emit cfg -o fib.cfg app.dex
  dextab compile --isa x86-64 -o app.o app.apk`,
		Args:                  cobra.MinimumNArgs(1),
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := options.Check(); err != nil {
				return err
			}
			if err := checkNotAnInput(output, paths); err != nil {
				return err
			}
			return flags.withRuntime(cmd, paths, func(ctx context.Context, runtime *dextab.Runtime) error {
				return compileTo(ctx, cmd, runtime, options, output)
			})
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&options.ISA, "isa", "", "`"+strings.Join(compile.ISAs, "|")+"`: the instruction set")
	cmd.Flags().StringVar(&options.Method, "method", "", "only the method `M`: as Lp/C;->m(I)V, as p.C.m, or by its name alone")
	cmd.Flags().StringVar(&options.Emit, "emit", "", "`"+strings.Join(compile.Forms, "|")+"`: the graph after each pass as text, for Graphviz or for c1visualizer; or the code")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to the file `OUT`")
	cmd.Flags().StringVar(&flags.engine, "engine", string(dextab.Native), "`native|wasm`: which build of the compiler does the work")
	cobra.CheckErr(cmd.MarkFlagRequired("isa"))
	for name, choices := range map[string][]string{"isa": compile.ISAs, "emit": compile.Forms} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
	}
	return cmd
}

// compileTo writes its output file last, so that a failure leaves an old one alone.
func compileTo(ctx context.Context, cmd *cobra.Command, runtime *dextab.Runtime, options dextab.CompileOptions, output string) error {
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
		if err := os.WriteFile(output, append(kept.Bytes(), result.Code...), 0o666); err != nil {
			return err
		}
	}
	if options.Emit == "" {
		fmt.Fprintf(cmd.OutOrStdout(), "%d methods compiled, %d skipped\n", result.Compiled, len(result.Skipped))
	}
	return status
}
