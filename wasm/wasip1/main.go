//go:build wasip1

// Command wasip1 is the runtime as it runs under wazero. It serves one request through the
// functions that package wazerohost provides; of WASI it uses only the clocks and Go's start-up.
package main

import (
	"time"

	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/internal/launch"
)

// stackBytes is far below wazero's ceiling; its stack grows on demand.
const stackBytes = 4 << 20

func main() {
	backend := backendwasm.NewInProcess(backendwasm.Options{StackBytes: stackBytes})
	if err := launch.Serve(wasiHost{started: time.Now()}, backend, nil); err != nil {
		panic(err)
	}
}
