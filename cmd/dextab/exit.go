package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

// The exit statuses that are not the Java program's own.
const (
	statusFailed   = 1   // an uncaught exception, a rejected class or an error in source
	statusUsage    = 2   // wrong usage or an unreadable file: any plain error
	statusInternal = 70  // a fault in dextab itself
	statusLimit    = 124 // a limit on time, fuel or output was reached
	statusSignal   = 128 // plus the number of the signal, so Ctrl-C is 130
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
	root.SetArgs(respellJavaFlags(root, args))
	root.SetFlagErrorFunc(usageError)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	exit := exitOf(cmp.Or(context.Cause(ctx), err))
	if exit.cause != nil {
		root.PrintErrln("dextab:", exit.cause)
	}
	return exit.status
}

func exitOf(err error) exitError {
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit
	}
	if _, ok := errors.AsType[*dextab.SourceError](err); ok {
		return exitError{status: statusFailed} // The errors have been printed.
	}
	switch {
	case errors.Is(err, dextab.ErrFuel), errors.Is(err, dextab.ErrOutput):
		return exitError{statusLimit, err}
	case errors.Is(err, dextab.ErrInternal):
		return exitError{statusInternal, err}
	}
	return exitError{statusUsage, err}
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nRun '%s --help' for usage", err, cmd.CommandPath())
}

// wantArgs says what a command's arguments are, if they fail a check.
func wantArgs(check cobra.PositionalArgs, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if check(cmd, args) != nil {
			return usageError(cmd, errors.New("name "+what))
		}
		return nil
	}
}

var wantFiles = wantArgs(cobra.MinimumNArgs(1), "a file")
