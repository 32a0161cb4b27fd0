package protocol

import (
	"errors"
	"runtime/debug"

	"github.com/dextab/dextab/runtime/vm"
)

// FailureKind says what caused a failure.
type FailureKind string

// The kinds of failure.
const (
	BadInput      FailureKind = "input"
	OutOfFuel     FailureKind = "fuel"
	TooMuchOutput FailureKind = "output"
	InternalFault FailureKind = "internal"
	// NeedsFullEngine comes from the plain build of the engine, and never reaches a user.
	NeedsFullEngine FailureKind = "size"
)

// Failure is why a request could not be served. What a program does is never one.
type Failure struct {
	Kind    FailureKind `json:"kind"`
	Message string      `json:"message"`
	// Stack is Go's, of an internal fault.
	Stack string `json:"stack,omitempty"`
}

func (f *Failure) Error() string { return f.Message }

// Internal reports a fault in dextab itself.
func Internal(cause, stack string) *Failure {
	return &Failure{InternalFault, "internal error: " + cause, stack}
}

// Recovered reports a panic. Call it from the function that recovered.
func Recovered(fault any) *Failure { return FailureOf(&vm.Fault{Cause: fault, Stack: debug.Stack()}) }

// FailureOf blames the input for any error that does not say otherwise.
func FailureOf(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	if fault, ok := errors.AsType[*vm.Fault](err); ok {
		return &Failure{InternalFault, fault.Error(), string(fault.Stack)}
	}
	kind := BadInput
	switch {
	case errors.Is(err, vm.ErrFuel):
		kind = OutOfFuel
	case errors.Is(err, vm.ErrOutput):
		kind = TooMuchOutput
	}
	return &Failure{Kind: kind, Message: err.Error()}
}
