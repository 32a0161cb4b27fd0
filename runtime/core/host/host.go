// Package host is the one interface through which a VM reaches the outside.
//
// The VM calls it from a single goroutine. Only Asset and Wait may block, and the VM calls those
// from its scheduler, never from under compiled code. Whatever takes the host an unknown time, such
// as a line of input, comes back through its one queue of events: see Inbox.
package host

import (
	"errors"
	"time"
)

// Stream names an output stream by its file descriptor.
type Stream int

// The output streams.
const (
	Stdout Stream = 1
	Stderr Stream = 2
)

// ErrYield is Poll's way to have the VM return to its scheduler, call Wait for no time, and go on.
var ErrYield = errors.New("the host needs a turn")

// Forever is the duration of a Wait that has no deadline.
const Forever = time.Duration(1<<63 - 1)

// Host is the outside, as a VM sees it.
type Host interface {
	// Asset returns a file of the library. The VM never changes the bytes.
	Asset(name string) ([]byte, error)
	// Write takes the program's output, and must not keep p.
	Write(s Stream, p []byte) error
	// Ask puts a question, and returns at once. The answer will be an event of the same topic.
	Ask(topic Topic, question []byte) error
	// NextEvent takes the oldest event from the queue. It returns nil if there is none.
	NextEvent() (*Event, error)
	// Wait returns once d has passed, or the queue holds an event. It may return early. An error ends the run.
	Wait(d time.Duration) error
	// Poll is called in every time slice. An error other than ErrYield ends the run.
	Poll() error
	// Now is the wall clock.
	Now() time.Time
	// Monotonic is the time since some fixed moment.
	Monotonic() time.Duration
	// Entropy fills p with unpredictable bytes.
	Entropy(p []byte)
}

// Interrupted lets work that is long, and cannot return to the scheduler, ask whether the run has ended.
func Interrupted(h Host) error {
	if err := h.Poll(); !errors.Is(err, ErrYield) {
		return err
	}
	return nil
}

// Prefetcher is a Host whose assets are far away, and come sooner if asked for together.
type Prefetcher interface {
	// Prefetch says that Asset will be called with these names.
	Prefetch(names []string) error
}
