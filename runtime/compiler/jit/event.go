package jit

import (
	"fmt"
	"time"

	"github.com/dextab/dextab/runtime/core/mirror"
)

// EventKind is what can become of a unit.
type EventKind string

// The kinds of event.
const (
	Compiled    EventKind = "compiled"
	Adopted     EventKind = "adopted" // it takes up code that the build compiled
	Skipped     EventKind = "skipped"
	Deoptimized EventKind = "deoptimised" // a speculation failed, and the code is dropped
	Invalidated EventKind = "invalidated" // the code is dropped for what has been loaded since
)

// Event is one step in the life of compiled code.
type Event struct {
	Kind   EventKind
	Unit   Unit
	Detail string
	// At and AtPC name the instruction whose speculation failed, which may be an inlined one.
	At      *mirror.Method
	AtPC    uint32
	Elapsed time.Duration
}

func (e Event) String() string {
	text := fmt.Sprintf("%s %v: %s", e.Kind, &e.Unit, e.Detail)
	if e.At != nil {
		text += fmt.Sprintf(" at %v@%#x", e.At, e.AtPC)
	}
	if e.Elapsed != 0 {
		text += fmt.Sprint(" in ", e.Elapsed)
	}
	return text
}

func (c *Compiler) report(e Event) {
	c.logf("%v", e)
	if c.Observe != nil {
		c.Observe(e)
	}
}
