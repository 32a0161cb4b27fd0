package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

func newVerifyCommand() *cobra.Command {
	var asJSON bool
	flags := runFlags{engine: string(dextab.Native), tier: string(dextab.Interp)}
	cmd := &cobra.Command{
		Use:   "verify FILE...",
		Short: "Check that a file's code is well typed, as is done before it runs",
		Long: `Check the structure of the files, and the register types of every method.
A class that they name but do not hold, such as one of Android's, is no fault.

The exit status is 1 if a method is rejected, and 2 if a file cannot be read.`,
		Example: "  dextab verify app.apk\n  dextab verify --json classes.dex classes2.dex",
		Args:    wantFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			return flags.withRuntime(cmd, paths, func(ctx context.Context, runtime *dextab.Runtime) error {
				result, err := runtime.Verify(ctx, cmd.ErrOrStderr())
				if err != nil {
					return err
				}
				if asJSON {
					err = json.NewEncoder(cmd.OutOrStdout()).Encode(result)
				} else {
					_, err = io.WriteString(cmd.OutOrStdout(), describeVerification(result))
				}
				if err == nil && len(result.Rejected) > 0 {
					return exitError{status: statusFailed}
				}
				return err
			})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	registerPreview(cmd, &flags.preview)
	return cmd
}

func describeVerification(result *dextab.Verification) string {
	var text strings.Builder
	for _, r := range result.Rejected {
		fmt.Fprintf(&text, "%s: %s at dex pc %#x: %s\n", r.File, r.Method, r.DexPC, r.Reason)
	}
	fmt.Fprintf(&text, "%d classes, %d methods, %d rejected\n", result.Classes, result.Methods, len(result.Rejected))
	return text.String()
}
