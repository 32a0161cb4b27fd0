// Package process gives a VM the streams, clock and library folder of this process, and ends its
// run when a context does.
package process

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/core/host"
)

// Streams are a program's. A nil Stdin is empty, and a nil writer discards.
type Streams struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Host is the protocol.Host of one run.
type Host struct {
	Streams
	// Handlers answers the engine's calls.
	protocol.Handlers
	// Topics answers the VM's questions. Each function runs on a goroutine of its own, so it may block.
	Topics map[host.Topic]func(question []byte) ([]byte, error)
	// Android returns the folder of the framework's assets. Without it, they are sought in the library's.
	Android func() (cache.Folder, error)

	ctx     context.Context
	library cache.Folder
	started time.Time
	queue   *queue
}

// NewHost returns a host that serves assets from the folder library.
func NewHost(ctx context.Context, library string, streams Streams) *Host {
	h := &Host{
		Streams:  streams,
		Handlers: protocol.Handlers{},
		Topics:   map[host.Topic]func([]byte) ([]byte, error){},
		ctx:      ctx,
		library:  cache.Open(library),
		started:  time.Now(),
		queue:    newQueue(),
	}
	if streams.Stdin != nil {
		h.Topics[host.Input] = (&input{reader: streams.Stdin}).read
	}
	return h
}

// Asset implements host.Host, as the methods below do.
func (h *Host) Asset(name string) ([]byte, error) {
	if !filepath.IsLocal(name) {
		return nil, fmt.Errorf("the library has no %q", name)
	}
	if h.Android == nil || !strings.HasPrefix(name, android.AssetPrefix) {
		return h.library.ReadFile(name)
	}
	framework, err := h.Android()
	if err != nil {
		return nil, err
	}
	return framework.ReadFile(name)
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

// Ask gives an empty answer where Topics has none.
func (h *Host) Ask(topic host.Topic, question []byte) error {
	respond := h.Topics[topic]
	if respond == nil {
		h.queue.post(host.Event{Topic: topic})
		return nil
	}
	go func() {
		answer, err := respond(question)
		event := host.Event{Topic: topic, Data: answer}
		if err != nil {
			event.Error = err.Error()
		}
		h.queue.post(event)
	}()
	return nil
}

func (h *Host) NextEvent() (*host.Event, error) { return h.queue.next() }

func (h *Host) Wait(d time.Duration) error {
	h.queue.wait(h.ctx, d)
	return h.ctx.Err()
}

func (h *Host) Poll() error              { return h.ctx.Err() }
func (h *Host) Now() time.Time           { return time.Now() }
func (h *Host) Monotonic() time.Duration { return time.Since(h.started) }
func (h *Host) Entropy(p []byte)         { _, _ = rand.Read(p) } // It never fails.

const stdinChunk = 32 << 10

// input answers the topic host.Input.
type input struct {
	reader io.Reader
	// end is the error that came with the last bytes.
	end error
}

func (in *input) read([]byte) ([]byte, error) {
	data := make([]byte, stdinChunk)
	n := 0
	for n == 0 && in.end == nil {
		n, in.end = in.reader.Read(data)
	}
	if n > 0 || errors.Is(in.end, io.EOF) {
		return data[:n], nil
	}
	return nil, in.end
}
