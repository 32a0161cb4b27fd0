package dextab

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/internal/process"
)

// Program says what to run, and where its streams go.
type Program struct {
	// MainClass is by default the manifest's, else the only class with a main method.
	MainClass string
	Args      []string
	// Stdin is read only when the program asks for input. Nil is no input.
	Stdin io.Reader
	// Stdout and Stderr take UTF-8. Nil discards.
	Stdout, Stderr io.Writer
	// Profile, if set, has its hot methods compiled first. When the program ends, its Text takes in what this run found.
	Profile *Profile
}

// Result is how a program ended.
type Result struct {
	// ExitCode is the program's; 1 for an uncaught exception or a rejected class.
	ExitCode int
	// Diagnostics lists the errors in Java or smali source, which also make ExitCode 1.
	Diagnostics []Diagnostic
}

// Stats counts compilations, deoptimisations and collections. Its field Report has them as text.
type Stats = launch.Stats

// Run runs a program's main method, until it and all its threads that are not daemons have ended.
//
// Whatever the program does, even throwing, gives a Result. The error is for a file that cannot be
// used, for [ErrFuel] and [ErrOutput], and for the end of the context, whose cause it then is.
func (r *Runtime) Run(ctx context.Context, p Program) (Result, error) {
	request := p.Profile.addTo(&launch.Request{Op: launch.OpRun, MainClass: p.MainClass, Args: p.Args})
	result, err := r.perform(ctx, request, process.Streams{Stdin: p.Stdin, Stdout: p.Stdout, Stderr: p.Stderr})
	p.Profile.update(result)
	return Result{ExitCode: result.ExitCode, Diagnostics: result.Diagnostics}, err
}

// stopGrace is how long a cancelled run is waited for. One that is in the middle of a long step,
// or of a Write that blocks, ends by itself later and starts no further Write.
const stopGrace = 50 * time.Millisecond

// perform adds the runtime's files and options to a request, and serves it. Each of
// offers may add to what the host answers.
func (r *Runtime) perform(ctx context.Context, request *launch.Request, streams process.Streams, offers ...func(context.Context, *process.Host)) (launch.Result, error) {
	if err := context.Cause(ctx); err != nil {
		return launch.Result{}, err
	}
	files, err := r.classPath()
	if err != nil {
		return launch.Result{}, err
	}
	o := &r.options
	mounts, err := openAll(o.Mounts)
	if err != nil {
		return launch.Result{}, err
	}
	request.Mounts = mounts.mounts
	request.Files, request.Tier, request.Properties = files, string(o.Tier), o.Properties
	request.HeapLimit, request.Fuel, request.OutputLimit, request.Seed = o.HeapLimit, o.Fuel, o.OutputLimit, o.Seed

	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(r.closed, func() { cancel(ErrClosed) })()
	h := process.NewHost(ctx, r.library, streams)
	h.Calls[launch.CallMount] = mounts.server.Serve
	h.Calls[launch.CallJavac] = func(key []byte) ([]byte, error) { return r.compileOnce(ctx, files, string(key)) }
	r.offerCache(request, h)
	for _, offer := range offers {
		offer(ctx, h)
	}

	done := make(chan launch.Result, 1)
	go func() {
		result := r.engine.Run(h, request)
		if err := mounts.Close(); err != nil && result.Failure == nil {
			result.Failure = launch.Internal(err.Error(), "")
		}
		done <- result
	}()
	result, err := awaitResult(ctx, done)
	if result.Stats != nil && o.OnStats != nil {
		o.OnStats(*result.Stats)
	}
	return result, err
}

func awaitResult(ctx context.Context, done <-chan launch.Result) (launch.Result, error) {
	select {
	case result := <-done:
		if result.Failure == nil || ctx.Err() == nil {
			return result, errorOf(result.Failure)
		}
		return result, context.Cause(ctx)
	case <-ctx.Done():
	}
	select {
	case result := <-done:
		return result, context.Cause(ctx)
	case <-time.After(stopGrace):
		return launch.Result{}, context.Cause(ctx)
	}
}

func errorOf(failure *launch.Failure) error {
	switch {
	case failure == nil:
		return nil
	case failure.Message == ErrOutput.Error():
		return ErrOutput
	case failure.Kind == launch.LimitReached:
		return ErrFuel
	case failure.Kind == launch.InternalFault:
		detail := strings.TrimPrefix(failure.Message, ErrInternal.Error())
		if os.Getenv("DEXTAB_DEBUG") != "" {
			detail += "\n" + failure.Stack
		}
		return fmt.Errorf("%w%s", ErrInternal, detail)
	}
	return failure
}
