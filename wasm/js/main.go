//go:build js

// Command js is the runtime as it runs in a browser's or Node's worker. It serves one request
// through the global dextabHost, which site/src/worker provides.
package main

import (
	"github.com/hack-pad/safejs"

	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/internal/launch"
)

func main() {
	h := newHost(must(safejs.Global().Get("dextabHost")))
	stack := must(must(h.js.Get("stackBytes")).Int())
	backend := backendwasm.NewInProcess(backendwasm.Options{StackBytes: stack, TiersUp: true})
	if err := launch.Serve(h, backend); err != nil {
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
