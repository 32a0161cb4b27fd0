package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

// The exit statuses that are not the Java program's own.
const (
	statusFailed      = 1   // an uncaught exception or a rejected class
	statusUsage       = 2   // wrong usage or an unreadable file: any plain error
	statusInternal    = 70  // a fault in dextab itself
	statusLimit       = 124 // a limit on time, fuel or output was reached
	statusInterrupted = 130 // Ctrl-C
)

// exitError ends a command with a status other than statusUsage. A nil cause prints nothing.
type exitError struct {
	status int
	cause  error
}

func (e exitError) Error() string {
	if e.cause == nil {
		return fmt.Sprintf("exit status %d", e.status)
	}
	return e.cause.Error()
}

// execute runs one command line, reports its error on stderr and returns the exit status.
func execute(ctx context.Context, root *cobra.Command, args []string) (status int) {
	defer func() {
		if fault := recover(); fault != nil {
			root.PrintErrln("dextab: internal error:", fault)
			status = statusInternal
		}
	}()
	root.SetArgs(acceptJavaClassPath(root, args))
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nRun '%s --help' for usage", err, cmd.CommandPath())
	})
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		return statusInterrupted
	}
	exit, ok := errors.AsType[exitError](err)
	if !ok {
		exit = exitError{statusUsage, err}
	}
	if exit.cause != nil {
		root.PrintErrln("dextab:", exit.cause)
	}
	return exit.status
}
