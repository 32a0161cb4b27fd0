//go:build wasip1

package main

import (
	"errors"
	"time"
	"unsafe"

	"github.com/dextab/dextab/internal/protocol/remote"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/wasm/abi"
)

// Bytes come back in two steps: the host keeps an answer, and take copies it to memory of ours.

//go:wasmimport dextab call
func call(name string, data *byte, size int32) int32

//go:wasmimport dextab answer_size
func answerSize() int32

//go:wasmimport dextab take
func take(to *byte)

//go:wasmimport dextab write
func write(stream int32, data *byte, size int32) int32

//go:wasmimport dextab wait
func wait(nanoseconds int64) int32

//go:wasmimport dextab poll
func poll() int32

//go:wasmimport dextab entropy
func entropy(to *byte, size int32)

// canReach asks whether the memory could grow to size bytes, and canExecute whether wazero can make machine code.

//go:wasmimport dextab can_reach
func canReach(size uint64) int32

//go:wasmimport dextab can_execute
func canExecute() int32

func answer() []byte {
	data := make([]byte, answerSize())
	take(unsafe.SliceData(data))
	return data
}

func errorOf(result int32) error {
	if result == abi.Failed {
		return errors.New(string(answer()))
	}
	return nil
}

// wasiHost is a protocol.Host over the imports.
type wasiHost struct {
	remote.Guest
	started time.Time
}

func newHost() *wasiHost {
	h := &wasiHost{started: time.Now()}
	h.Caller = h
	return h
}

func (wasiHost) Call(name string, data []byte) ([]byte, error) {
	if err := errorOf(call(name, unsafe.SliceData(data), int32(len(data)))); err != nil {
		return nil, err
	}
	return answer(), nil
}

func (wasiHost) Write(s host.Stream, p []byte) error {
	return errorOf(write(int32(s), unsafe.SliceData(p), int32(len(p))))
}

func (wasiHost) Wait(d time.Duration) error { return errorOf(wait(int64(d))) }
func (wasiHost) Poll() error                { return errorOf(poll()) }
func (wasiHost) Now() time.Time             { return time.Now() }
func (h wasiHost) Monotonic() time.Duration { return time.Since(h.started) }
func (wasiHost) Entropy(p []byte)           { entropy(unsafe.SliceData(p), int32(len(p))) }
