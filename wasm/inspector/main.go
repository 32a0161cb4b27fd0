//go:build js

// Command inspector is the full js build: it has Android's apps, the playground's panes and the tools for
// analysis. A page fetches it only when one of those is used.
package main

import (
	"github.com/dextab/dextab/internal/analysis"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/inspect"
	"github.com/dextab/dextab/wasm/jshost"
)

func main() { jshost.Serve(engine.Engine{Inspector: inspect.Serve, Analyst: analysis.Tools{}}) }
