package jit

import (
	"errors"
	"fmt"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// ErrNoCodeMemory is wrapped by a backend's error when the system gives it no memory that can be executed.
var ErrNoCodeMemory = errors.New("the system does not let code be made executable")

// IsFault reports whether an error of the compiler is a bug in it, and not a method that it has declined.
func IsFault(err error) bool {
	_, declined := errors.AsType[hgraph.Declined](err)
	return err != nil && !declined && !errors.Is(err, ErrNoCodeMemory)
}

// Fault is a bug in the compiler. The method is interpreted, so the program's results are still right.
type Fault struct {
	// Work says what the compiler was doing.
	Work  string
	Cause error
}

func (f Fault) Error() string { return fmt.Sprintf("%s: %v", f.Work, f.Cause) }

// Stack returns Go's stack, if the fault was a panic.
func (f Fault) Stack() []byte {
	if c, ok := errors.AsType[*crash](f.Cause); ok {
		return c.stack
	}
	return nil
}

// crash is a panic in the compiler.
type crash struct {
	cause any
	stack []byte
}

func (c *crash) Error() string { return fmt.Sprintf("the compiler failed: %v", c.cause) }

// countFailure counts work that left some methods without code, as a fault or as methods skipped.
func (c *Compiler) countFailure(work string, methods int, err error) {
	if !IsFault(err) {
		c.stats.Skipped += methods
		return
	}
	if c.stats.Faults == 0 {
		c.stats.FirstFault = Fault{Work: work, Cause: err}
	}
	c.stats.Faults++
}
