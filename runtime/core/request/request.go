// Package request lists what a step of the runtime can ask for when it cannot finish.
//
// Go never waits for Java or the host. A linker step, native or helper returns
// one of these as its error, having changed nothing that would spoil a second
// try. The interpreter serves it and, unless it says otherwise, runs the
// instruction or native again. Any other error ends the run.
package request

import (
	"fmt"
	"time"

	"github.com/dextab/dextab/runtime/core/mirror"
)

// Throw asks for a new exception to be thrown.
type Throw struct {
	// Class is a class of the library, named as in source. Its constructor is
	// not run: only the message, cause and stack trace are set.
	Class   string
	Message string // empty for null
	Cause   *Throw
}

func (t *Throw) Error() string {
	if t.Message == "" {
		return t.Class
	}
	return t.Class + ": " + t.Message
}

// Throwf returns a Throw with a formatted message.
func Throwf(class, format string, args ...any) error {
	return &Throw{Class: class, Message: fmt.Sprintf(format, args...)}
}

// Rethrow asks for an existing exception to be thrown.
type Rethrow struct{ Exception *mirror.Object }

func (r *Rethrow) Error() string { return r.Exception.Class().Name() }

// Call asks for a Java method to be run first. Its result is dropped, and what
// it throws is thrown by the step that asked.
type Call struct {
	Method *mirror.Method
	// Args holds the receiver, if any, and one value for each parameter.
	Args []mirror.Value
	// Tail makes the method's result the result of the native that asked, which is not run again.
	Tail bool
}

func (c *Call) Error() string { return "needs a call of " + c.Method.String() }

// Asset asks for a file of the library to be fetched.
type Asset struct{ Name string }

func (a *Asset) Error() string { return "needs the library's file " + a.Name }

// Assets holds the files of the library that have been fetched.
type Assets map[string][]byte

// Get returns a file of the library, or asks for it.
func (a Assets) Get(name string) ([]byte, error) {
	data, ok := a[name]
	if !ok {
		return nil, &Asset{name}
	}
	return data, nil
}

// Collect asks for a collection that makes room for Size bytes. If there is no
// room even then, the step throws OutOfMemoryError.
type Collect struct{ Size uint64 }

func (c *Collect) Error() string { return fmt.Sprintf("needs room for %d bytes", c.Size) }

// Block asks for other threads to run until this one is woken.
type Block struct {
	// Timeout also wakes it, unless it is zero.
	Timeout time.Duration
	// Event also wakes it when the host has sent an event.
	Event bool
	// Collection also wakes it when a collection has cleared references or found objects to finalize.
	Collection bool
}

func (*Block) Error() string { return "needs to wait" }

// Outside asks for a function to be run by the scheduler, where it may wait for the host.
type Outside struct{ Do func() error }

func (*Outside) Error() string { return "needs the host" }

// Exit ends the run with a status.
type Exit struct{ Status int }

func (e *Exit) Error() string { return fmt.Sprintf("exit status %d", e.Status) }

// The exceptions that the runtime itself throws.
const (
	AbstractMethodError            = "java.lang.AbstractMethodError"
	ArithmeticException            = "java.lang.ArithmeticException"
	ArrayIndexOutOfBoundsException = "java.lang.ArrayIndexOutOfBoundsException"
	ArrayStoreException            = "java.lang.ArrayStoreException"
	ClassCastException             = "java.lang.ClassCastException"
	ClassCircularityError          = "java.lang.ClassCircularityError"
	ClassNotFoundException         = "java.lang.ClassNotFoundException"
	ClassFormatError               = "java.lang.ClassFormatError"
	IllegalAccessError             = "java.lang.IllegalAccessError"
	IllegalArgumentException       = "java.lang.IllegalArgumentException"
	IllegalMonitorStateException   = "java.lang.IllegalMonitorStateException"
	IncompatibleClassChangeError   = "java.lang.IncompatibleClassChangeError"
	InstantiationError             = "java.lang.InstantiationError"
	InternalError                  = "java.lang.InternalError"
	InterruptedException           = "java.lang.InterruptedException"
	LinkageError                   = "java.lang.LinkageError"
	NegativeArraySizeException     = "java.lang.NegativeArraySizeException"
	NoClassDefFoundError           = "java.lang.NoClassDefFoundError"
	NoSuchFieldError               = "java.lang.NoSuchFieldError"
	NoSuchMethodError              = "java.lang.NoSuchMethodError"
	NullPointerException           = "java.lang.NullPointerException"
	OutOfMemoryError               = "java.lang.OutOfMemoryError"
	StackOverflowError             = "java.lang.StackOverflowError"
	UnsatisfiedLinkError           = "java.lang.UnsatisfiedLinkError"
	VerifyError                    = "java.lang.VerifyError"
)
