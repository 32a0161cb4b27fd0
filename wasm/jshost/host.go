//go:build js

package jshost

import (
	"errors"
	"time"

	"github.com/hack-pad/safejs"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/internal/protocol/remote"
	"github.com/dextab/dextab/runtime/core/host"
)

// outputBatch bounds the output that is held back. A message for each print would cost more than
// most programs do, so output leaves when the time slice ends.
const outputBatch = 32 << 10

// jsHost is a protocol.Host over site/src/worker/host.ts.
type jsHost struct {
	remote.Guest
	js, uint8Array safejs.Value
	// JavaScript calls resume to end a wait, and its arguments arrive on resumed.
	resume  safejs.Value
	resumed chan []safejs.Value
	started time.Time
	stream  host.Stream
	output  []byte
}

func newHost(js safejs.Value) *jsHost {
	h := &jsHost{
		js:         js,
		uint8Array: must(safejs.Global().Get("Uint8Array")),
		resumed:    make(chan []safejs.Value, 1),
		started:    time.Now(),
	}
	h.Caller = h
	h.resume = must(safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		h.resumed <- args
		return nil
	})).Value()
	return h
}

func (h *jsHost) toJS(data []byte) safejs.Value {
	array := must(h.uint8Array.New(len(data)))
	must(safejs.CopyBytesToJS(array, data))
	return array
}

func (h *jsHost) flush() {
	if len(h.output) > 0 {
		must(h.js.Call("write", int(h.stream), h.toJS(h.output)))
		h.output = h.output[:0]
	}
}

func (h *jsHost) Call(name string, data []byte) ([]byte, error) {
	h.flush() // A prompt comes before the question for its answer.
	answer := must(h.js.Call("call", name, h.toJS(data), h.resume))
	if answer.IsUndefined() {
		reply := <-h.resumed
		answer = reply[0]
		if !reply[1].IsUndefined() {
			return nil, errors.New(must(reply[1].String()))
		}
	}
	result := make([]byte, must(answer.Length()))
	must(safejs.CopyBytesToGo(result, answer))
	return result, nil
}

func (h *jsHost) Prefetch(names []string) error { return protocol.Prefetch.Send(h, names) }

func (h *jsHost) Write(s host.Stream, p []byte) error {
	if s != h.stream || len(h.output) >= outputBatch {
		h.flush()
	}
	h.stream = s
	h.output = append(h.output, p...)
	return nil
}

func (h *jsHost) Wait(d time.Duration) error {
	h.flush()
	must(h.js.Call("wait", float64(d)/float64(time.Millisecond), h.resume))
	<-h.resumed
	return nil
}

// Poll never ends a run: Stop terminates the worker.
func (h *jsHost) Poll() error {
	h.flush()
	if must(must(h.js.Call("needsTurn")).Bool()) {
		return host.ErrYield
	}
	return nil
}

func (h *jsHost) Now() time.Time { return time.Now() }

func (h *jsHost) Monotonic() time.Duration { return time.Since(h.started) }

func (h *jsHost) Entropy(p []byte) { must(safejs.CopyBytesToGo(p, must(h.js.Call("entropy", len(p))))) }
