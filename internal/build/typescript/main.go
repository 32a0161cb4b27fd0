// Command typescript writes site/src/protocol: the Go types that cross between the runtime and a
// page, in TypeScript. Run it from the module's root, as `make generate` does.
//
// It starts from each package's protocol.Call variables, and follows the types of their questions and
// answers. A field that JSON may omit is optional. Go must not leave any other slice, map or pointer nil.
package main

import (
	"log"
	"os"
	"path/filepath"
)

const (
	module    = "github.com/dextab/dextab/"
	outputDir = "site/src/protocol"
)

// A unit is a Go package whose calls get a file of types.
type unit struct {
	file, pkg string
	// more names the types that no call leads to, because they travel as `any` or are only embedded.
	more []string
}

var units = []unit{
	{file: "engine.ts", pkg: "internal/protocol"},
	{file: "inspector.ts", pkg: "internal/inspect", more: []string{
		"inspect.methodList", "inspect.bytecode", "inspect.recordings", "inspect.graphs", "inspect.machineCode",
		"inspect.dexFiles", "dexmap.Page", "inspect.frameDetail", "debug.Members", "debug.Place",
	}},
}

// names gives the types whose Go name would clash or say too little without its package.
var names = map[string]string{
	"protocol.Event":     "HostEvent",
	"protocol.File":      "FileEntry",
	"compile.Result":     "Compilation",
	"inspect.methodInfo": "Method",
	"inspect.node":       "GraphNode",
	"debug.Step":         "StepKind",
	"debug.Reason":       "PauseReason",
	"trace.Event":        "TraceEvent",
	"trace.Kind":         "TraceEventKind",
	"trace.Tier":         "CodeTier",
	"trace.Update":       "TraceUpdate",
}

// oneOf names the structs of which exactly one field is set.
var oneOf = map[string]bool{"protocol.Operation": true}

func main() {
	files, err := generate(".")
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(outputDir, name), []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
