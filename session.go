package dextab

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/tools/constants"
)

// Call calls one method, from fresh Java state. See [Session.Call].
func (r *Runtime) Call(ctx context.Context, method string, args ...any) (any, error) {
	s, err := r.Open(ctx, SessionOptions{})
	if err != nil {
		return nil, err
	}
	defer s.end()
	return s.Call(ctx, method, args...)
}

// SessionOptions configure a Session.
type SessionOptions struct {
	// Replace gives methods, named as for [Session.Call], another body: a Go function (see [Func]), a
	// [Method], or any other value, which is then their result. A missing class is made from its methods here.
	Replace        map[string]any
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Profile is as for a [Program]. It is brought up to date by Close.
	Profile *Profile
}

// Session is a loaded application whose Java state lasts from one call to the next. It has Android's
// system properties. Calls take turns, and between them no Java thread runs. Each has the whole of
// Options.Fuel. A call that is cut short, by its context or its fuel, ends the session.
type Session struct {
	profiling    bool
	replacements []replacement
	// functions holds the calls of replacing functions that wait for their originals.
	functions sync.Map
	// sitesOf finds the calls of a method in the session's files.
	sitesOf func(ctx context.Context, method string) ([]constants.Site, error)
	cancel  context.CancelCauseFunc
	// Java takes calls from the first, and gives the outcome of each to the second.
	calls, outcomes chan []byte
	ended           chan struct{}
	err             error // why it has ended
}

// Open starts a session. The context bounds only that. Errors in source are a [*SourceError].
func (r *Runtime) Open(ctx context.Context, options SessionOptions) (*Session, error) {
	s := &Session{calls: make(chan []byte), outcomes: make(chan []byte), ended: make(chan struct{})}
	rules, err := s.encodeRules(options.Replace)
	if err != nil {
		return nil, err
	}
	life, cancel := context.WithCancelCause(context.WithoutCancel(ctx))
	s.cancel = cancel
	s.sitesOf = r.sitesOf
	s.profiling = options.Profile != nil
	go func() {
		defer close(s.ended)
		result, err := r.produce(life, task{
			operation: protocol.Operation{Session: &protocol.Session{Replace: rules}},
			streams:   process.Streams{Stdin: options.Stdin, Stdout: options.Stdout, Stderr: options.Stderr},
			profile:   options.Profile,
			offer:     s.connect,
		})
		s.err = cmp.Or(err, error(&ExitError{result.ExitCode}))
	}()
	if _, err := s.returned(s.await(ctx)); err != nil {
		s.end()
		return nil, err
	}
	return s, nil
}

// connect lets the VM ask its questions until its context ends.
func (s *Session) connect(ctx context.Context, h *process.Host) {
	s.offerFunctions(ctx, h)
	h.Topics[host.NextCall] = func(outcome []byte) ([]byte, error) {
		select {
		case s.outcomes <- outcome:
		case <-ctx.Done():
		}
		select {
		case call := <-s.calls:
			return call, nil
		case <-ctx.Done():
			return nil, nil
		}
	}
}

// Call is a call of a method, or the reading of a field.
type Call struct {
	// Method is named as in smali, "Lp/C;->m(I)V", or as "p.C.m" where that is unambiguous.
	Method string
	// Field, in place of Method, is a field to read: "Lp/C;->f:I" or "p.C.f". That of an object takes it in Args.
	Field string
	Args  []any
	// Caller, such as "p.C.m", is what the method finds beneath itself in its stack trace.
	Caller string
}

// Returned is the result of a call.
type Returned struct {
	Value any
	// Text is as String.valueOf gives it, but an array shows its elements.
	Text string
	Void bool
}

// Call calls a method, of any access, and returns its result. What it throws is an [*Exception].
//
// An instance method takes its receiver as an extra first argument, or else gets a new one; a
// constructor, "<init>", returns its object. A Context or the like may be left out, and is then
// the app's own. Arguments are converted to the parameters' types, from
// nil, booleans, numbers, strings, slices, maps and [*Object]. Results are nil, bool, int8, uint16
// (a char), int16, int32, int64, float32, float64, string, []byte, []any or [*Object].
func (s *Session) Call(ctx context.Context, method string, args ...any) (any, error) {
	returned, err := s.Do(ctx, Call{Method: method, Args: args})
	return returned.Value, err
}

// Field returns the value of a static field, of any access.
func (s *Session) Field(ctx context.Context, field string) (any, error) {
	returned, err := s.Do(ctx, Call{Field: field})
	return returned.Value, err
}

// Do is Call with every option.
func (s *Session) Do(ctx context.Context, c Call) (Returned, error) {
	args, err := s.toJava(c.Args)
	if err != nil {
		return Returned{}, err
	}
	call := map[string]any{"method": c.Method, "args": args}
	if c.Caller != "" {
		call["caller"] = c.Caller
	}
	if c.Field != "" {
		call["field"] = c.Field
	}
	return s.returned(s.send(ctx, call))
}

// outcome is how a call has ended, as Calls.java tells it.
type outcome struct {
	Value     any
	Text      *string
	Error     string
	Exception *Exception
	// Thrown is the exception's number among the session's objects. Only an original gives it.
	Thrown *int
	// Arguments and Literal are those of a recipe.
	Arguments []string
	Literal   string
}

func (s *Session) send(ctx context.Context, call map[string]any) (outcome, error) {
	message, err := json.Marshal(call)
	if err = cmp.Or(context.Cause(ctx), err); err != nil {
		return outcome{}, err
	}
	select {
	case s.calls <- message:
		return s.await(ctx)
	case <-s.ended:
		return outcome{}, s.err
	case <-ctx.Done():
		return outcome{}, context.Cause(ctx)
	}
}

func (s *Session) await(ctx context.Context) (o outcome, err error) {
	select {
	case message := <-s.outcomes:
		err = json.Unmarshal(message, &o)
		return o, err
	case <-s.ended:
		return o, s.err
	case <-ctx.Done():
		s.cancel(fmt.Errorf("the session was ended by an earlier call: %w", context.Cause(ctx)))
		<-s.ended
		return o, context.Cause(ctx)
	}
}

func (s *Session) returned(o outcome, err error) (Returned, error) {
	switch {
	case err != nil:
		return Returned{}, err
	case o.Exception != nil:
		o.Exception.held = o.Thrown
		o.Exception.session = s
		return Returned{}, o.Exception
	case o.Error != "":
		return Returned{}, errors.New(o.Error)
	case o.Text == nil:
		return Returned{Void: true}, nil
	}
	return Returned{Value: s.fromJava(o.Value), Text: *o.Text}, nil
}

// Close ends the session, and any call that is under way, with ErrClosed. It always succeeds.
func (s *Session) Close() error {
	s.end()
	return nil
}

func (s *Session) end() {
	if s.profiling {
		// An empty call lets the VM end by itself and report its profile, unless it is busy.
		select {
		case s.calls <- nil:
			<-s.ended
		case <-s.ended:
		case <-time.After(stopGrace):
		}
	}
	s.cancel(ErrClosed)
	<-s.ended
}
