package dextab

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/vm"
)

var (
	// ErrFuel ends a run that has used up Options.Fuel.
	ErrFuel = errors.New(vm.ErrFuel.Error())
	// ErrOutput ends a run that has passed Options.OutputLimit.
	ErrOutput = errors.New(vm.ErrOutput.Error())
	// ErrInternal is wrapped by the report of a fault in dextab itself.
	ErrInternal = errors.New("internal error")
	// ErrClosed is returned by a Runtime or a Session that has been closed.
	ErrClosed = errors.New("the runtime or session is closed")
)

// Exception is what a method threw.
type Exception struct {
	Class   string `json:"class"`
	Message string `json:"message"`
	// Stack is what printStackTrace prints, with the causes.
	Stack string `json:"stack"`
	// Advice says how to supply a class or JNI method, if the want of one is the cause.
	Advice string `json:"advice,omitempty"`
	// Remedy is the kind of step that Advice asks for, and Methods are those that it says to replace.
	Remedy  Remedy   `json:"remedy,omitempty"`
	Methods []string `json:"methods,omitempty"`

	// held is the number by which its session can throw it again, if it came from an [Original].
	held    *int
	session *Session
}

// Remedy is a kind of step that gets past something missing.
type Remedy string

// The remedies.
const (
	ReplaceMethod Remedy = "replace"
	SetProperty   Remedy = "property"
)

var howInGo = map[Remedy]string{
	ReplaceMethod: "To replace a method, add it to SessionOptions.Replace, and use Runtime.Open.",
	SetProperty:   "To set a property, add it to Options.Properties.",
}

// Error gives the class and the message, as Java does, and then any advice.
func (e *Exception) Error() string {
	summary := strings.TrimSuffix(e.Class+": "+e.Message, ": ")
	return strings.TrimSpace(summary + "\n" + e.Advice + "\n" + howInGo[e.Remedy])
}

// ExitError says that a session has ended because its Java code called System.exit, or deadlocked.
type ExitError struct{ ExitCode int }

func (e *ExitError) Error() string {
	return fmt.Sprintf("the program exited with status %d", e.ExitCode)
}

// Diagnostic is an error in Java or smali source. Lines and columns count from 1, and are 0 where there is none.
type Diagnostic struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

func diagnosticsOf(reported []javac.Diagnostic) (diagnostics []Diagnostic) {
	for _, d := range reported {
		diagnostics = append(diagnostics, Diagnostic(d))
	}
	return diagnostics
}

// SourceError says that Java or smali source has errors. A method that takes a writer for stderr
// has also printed them there.
type SourceError struct {
	// Text describes them all, for people.
	Text        string
	Diagnostics []Diagnostic
}

func (e *SourceError) Error() string { return strings.TrimSpace(e.Text) }

// sourceErrorOf returns the errors in source that ended a request, or nil.
func sourceErrorOf(result protocol.Result) error {
	if result.SourceErrors == "" {
		return nil
	}
	return &SourceError{result.SourceErrors, diagnosticsOf(result.Diagnostics)}
}

func errorOf(failure *protocol.Failure) error {
	if failure == nil {
		return nil
	}
	switch failure.Kind {
	case protocol.TooMuchOutput:
		return ErrOutput
	case protocol.OutOfFuel:
		return ErrFuel
	case protocol.InternalFault:
		detail := strings.TrimPrefix(failure.Message, ErrInternal.Error())
		if debugging() {
			detail += "\n" + failure.Stack
		}
		return fmt.Errorf("%w%s", ErrInternal, detail)
	}
	return errors.New(failure.Message)
}

// debugging reports whether the user has asked to see dextab's own faults in full.
func debugging() bool { return os.Getenv("DEXTAB_DEBUG") != "" }
