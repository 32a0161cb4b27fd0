//go:build js

// Package jshost is the runtime's way out of a browser's or Node's worker: the global dextabHost,
// which site/src/worker provides.
package jshost

import (
	"github.com/hack-pad/safejs"

	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/protocol/remote"
)

// Serve serves the worker's one request. It gives the engine its backend.
func Serve(e engine.Engine) {
	h := newHost(must(safejs.Global().Get("dextabHost")))
	stack := must(must(h.js.Get("stackBytes")).Int())
	e.Backend = backendwasm.NewInProcess(backendwasm.Options{StackBytes: stack, TiersUp: true, Stacks: stacks{}})
	if err := remote.Serve(h, e.Run); err != nil {
		panic(err)
	}
}

// must is for JavaScript's side of the host, which throws only if it is broken. The worker reports
// the panic as an internal error.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
