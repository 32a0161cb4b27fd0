//go:build js

// Command js is the runtime as it runs in a browser's or Node's worker. It is built with the tag plain.
package main

import (
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/wasm/jshost"
)

func main() { jshost.Serve(engine.Engine{}) }
