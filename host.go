package dextab

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/dextab/dextab/runtime/host"
)

const stdinChunk = 32 << 10

// processHost is the launch.Host of one run in this process.
type processHost struct {
	ctx            context.Context
	library        string
	started        time.Time
	stdin          io.Reader
	stdout, stderr io.Writer

	// A Read may block, so it is done by a goroutine, and only when the program wants input.
	reading chan input // nil unless a Read is under way
	unread  input
}

type input struct {
	data []byte
	err  error
}

func (h *processHost) Call(name string, _ []byte) ([]byte, error) {
	return nil, fmt.Errorf("the host offers no %s", name)
}

func (h *processHost) Asset(name string) ([]byte, error) {
	if !filepath.IsLocal(name) {
		return nil, fmt.Errorf("the library has no %q", name)
	}
	return os.ReadFile(filepath.Join(h.library, name))
}

func (h *processHost) Write(s host.Stream, p []byte) error {
	w := h.stdout
	if s == host.Stderr {
		w = h.stderr
	}
	if w == nil || h.ctx.Err() != nil {
		return h.ctx.Err()
	}
	_, err := w.Write(p)
	return err
}

func (h *processHost) ReadStdin(p []byte) (int, error) {
	select {
	case h.unread = <-h.reading:
		h.reading = nil
	default:
	}
	switch {
	case h.stdin == nil:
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

func (h *processHost) startRead() {
	if h.reading != nil {
		return
	}
	reading := make(chan input, 1)
	h.reading = reading
	go func() {
		data := make([]byte, stdinChunk)
		n, err := h.stdin.Read(data)
		reading <- input{data[:n], err}
	}()
}

func (h *processHost) Wait(d time.Duration, stdin bool) error {
	var reading chan input
	if stdin {
		if h.stdin == nil || len(h.unread.data) > 0 || h.unread.err != nil {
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

func (h *processHost) Poll() error              { return h.ctx.Err() }
func (h *processHost) Now() time.Time           { return time.Now() }
func (h *processHost) Monotonic() time.Duration { return time.Since(h.started) }
func (h *processHost) Entropy(p []byte)         { _, _ = rand.Read(p) } // It never fails.
