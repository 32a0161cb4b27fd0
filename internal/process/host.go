// Package process gives a VM the streams, clock and library folder of this process, and ends its
// run when a context does.
package process

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/core/host"
)

const stdinChunk = 32 << 10

// Streams are a program's. A nil Stdin is empty, and a nil writer discards.
type Streams struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Host is the launch.Host of one run.
type Host struct {
	Streams
	// Calls holds what Call offers, by name.
	Calls map[string]func(data []byte) ([]byte, error)

	ctx     context.Context
	library cache.Folder
	started time.Time

	// A Read may block, so it is done by a goroutine, and only when the program wants input.
	reading chan input // nil unless a Read is under way
	unread  input
}

type input struct {
	data []byte
	err  error
}

// NewHost returns a host that serves assets from the folder library.
func NewHost(ctx context.Context, library string, streams Streams) *Host {
	return &Host{Streams: streams, Calls: map[string]func([]byte) ([]byte, error){}, ctx: ctx, library: cache.Open(library), started: time.Now()}
}

func (h *Host) Call(name string, data []byte) ([]byte, error) {
	if call := h.Calls[name]; call != nil {
		return call(data)
	}
	return nil, fmt.Errorf("the host offers no %s", name)
}

func (h *Host) Asset(name string) ([]byte, error) {
	if !filepath.IsLocal(name) {
		return nil, fmt.Errorf("the library has no %q", name)
	}
	return h.library.ReadFile(name)
}

func (h *Host) Write(s host.Stream, p []byte) error {
	w := h.Stdout
	if s == host.Stderr {
		w = h.Stderr
	}
	if w == nil || h.ctx.Err() != nil {
		return h.ctx.Err()
	}
	_, err := w.Write(p)
	return err
}

func (h *Host) ReadStdin(p []byte) (int, error) {
	select {
	case h.unread = <-h.reading:
		h.reading = nil
	default:
	}
	switch {
	case h.Stdin == nil:
		return 0, io.EOF
	case len(h.unread.data) > 0:
		n := copy(p, h.unread.data)
		h.unread.data = h.unread.data[n:]
		return n, nil
	case h.unread.err != nil:
		return 0, h.unread.err
	}
	h.startRead()
	return 0, host.ErrWouldBlock
}

func (h *Host) startRead() {
	if h.reading != nil {
		return
	}
	reading := make(chan input, 1)
	h.reading = reading
	go func() {
		data := make([]byte, stdinChunk)
		n, err := h.Stdin.Read(data)
		reading <- input{data[:n], err}
	}()
}

func (h *Host) Wait(d time.Duration, stdin bool) error {
	var reading chan input
	if stdin {
		if h.Stdin == nil || len(h.unread.data) > 0 || h.unread.err != nil {
			return h.ctx.Err()
		}
		h.startRead()
		reading = h.reading
	}
	select {
	case h.unread = <-reading:
		h.reading = nil
	case <-time.After(d):
	case <-h.ctx.Done():
	}
	return h.ctx.Err()
}

func (h *Host) Poll() error              { return h.ctx.Err() }
func (h *Host) Now() time.Time           { return time.Now() }
func (h *Host) Monotonic() time.Duration { return time.Since(h.started) }
func (h *Host) Entropy(p []byte)         { _, _ = rand.Read(p) } // It never fails.
