//go:build js

// Command inspector is the js build with the playground's panes behind it. A page fetches it only
// when one is opened.
package main

import (
	"github.com/dextab/dextab/internal/inspect"
	"github.com/dextab/dextab/wasm/jshost"
)

func main() { jshost.Serve(inspect.Serve) }
