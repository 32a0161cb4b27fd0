package dextab

import (
	"context"
	"io"

	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
)

// Program says what to run, and where its streams go.
type Program struct {
	// MainClass is by default the manifest's, else the only class with a main method.
	MainClass string
	Args      []string
	// Stdin is read only when the program asks for input. Nil is no input. A Read that is
	// still waiting when the run ends is left to return, and its bytes are dropped.
	Stdin io.Reader
	// Stdout and Stderr take UTF-8. Nil discards.
	Stdout, Stderr io.Writer
	// Replace is as in [SessionOptions].
	Replace map[string]any
	// Profile, if set, has its hot methods compiled first. When the program ends, its Text
	// takes in what this run found.
	Profile *Profile
}

// Result is how a program ended.
type Result struct {
	// ExitCode is the program's; 1 for an uncaught exception or a rejected class.
	ExitCode int
	// Diagnostics lists the errors in Java or smali source, which also make ExitCode 1.
	Diagnostics []Diagnostic
}

// Run runs a program's main method, until it and all its threads that are not daemons have ended.
//
// Whatever the program does, even throwing, gives a Result. The error is for a file that cannot be
// used, for [ErrFuel] and [ErrOutput], and for the end of the context, whose cause it then is.
func (r *Runtime) Run(ctx context.Context, p Program) (Result, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	replacing := &Session{cancel: cancel} // It takes no calls, and only runs functions.
	rules, err := replacing.encodeRules(p.Replace)
	if err != nil {
		return Result{}, err
	}
	result, err := r.perform(ctx, task{
		operation: protocol.Operation{Run: &protocol.Run{MainClass: p.MainClass, Args: p.Args, Replace: rules}},
		offer:     replacing.offerFunctions,
		streams:   process.Streams{Stdin: p.Stdin, Stdout: p.Stdout, Stderr: p.Stderr},
		profile:   p.Profile,
	})
	return Result{ExitCode: result.ExitCode, Diagnostics: diagnosticsOf(result.Diagnostics)}, err
}
