package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// progressLine shows slow first-time work on one line of a terminal, and nowhere else.
func progressLine(cmd *cobra.Command) func(step string) {
	stderr, ok := cmd.ErrOrStderr().(*os.File)
	if !ok || !term.IsTerminal(int(stderr.Fd())) {
		return nil
	}
	return func(step string) {
		const clearLine = "\r\x1b[K"
		if step != "" {
			step += " (first use only)…"
		}
		fmt.Fprint(stderr, clearLine, step)
	}
}
