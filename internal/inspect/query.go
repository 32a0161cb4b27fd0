package inspect

import (
	"encoding/json"

	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/inspect/dexmap"
	"github.com/dextab/dextab/runtime/tools/debug"
	"github.com/dextab/dextab/runtime/tools/trace"
)

// queryOp says what the page wants.
type queryOp string

// The queries that have an answer. Beside each are the fields that it reads, and its answer's type.
const (
	opMethods     queryOp = "methods"     // Search: methodList
	opBytecode    queryOp = "bytecode"    // Method: bytecode
	opSteps       queryOp = "steps"       // Method, Args: recordings
	opGraphs      queryOp = "graphs"      // Method: graphs
	opMachineCode queryOp = "machineCode" // Method, ISA: machineCode
	opFiles       queryOp = "files"       // Download: dexFiles
	opPage        queryOp = "page"        // Download, File, Section, Cursor: dexmap.Page
	opFrame       queryOp = "frame"       // Thread, Frame: frameDetail
	opMembers     queryOp = "members"     // Object, From: debug.Members
)

// The commands. They have no answer: news of the run follows.
const (
	opRun    queryOp = "run"    // Debug, Breakpoints, and Method and Args to call something other than main
	opResume queryOp = "resume" // Thread, Step, Breakpoints
	opClose  queryOp = "close"
)

// The mail, which a program that is being debugged picks up while it runs.
const (
	opPause       queryOp = "pause"
	opBreakpoints queryOp = "breakpoints" // Breakpoints
)

// query is what the page sends. Each Op reads the fields that it needs.
type query struct {
	Op queryOp `json:"op"`

	Search string `json:"search,omitempty"`
	// Method is in smali's form.
	Method string `json:"method,omitempty"`
	// Args holds a string or null for each parameter. Go would lose the lone surrogates in them.
	Args []json.RawMessage `json:"args,omitempty"`
	ISA  compile.ISA       `json:"isa,omitempty"`

	// Download chooses the dex files of Download dex over those that run. Absent, the session chooses.
	Download *bool         `json:"download,omitempty"`
	File     int           `json:"file,omitempty"`
	Section  int           `json:"section,omitempty"`
	Cursor   dexmap.Cursor `json:"cursor,omitzero"`

	Debug       bool               `json:"debug,omitempty"`
	Breakpoints []debug.Breakpoint `json:"breakpoints,omitempty"`
	Step        debug.Step         `json:"step,omitempty"`
	Thread      uint32             `json:"thread,omitempty"`
	Frame       int                `json:"frame,omitempty"`
	// Object is the handle of a debug.Value, and From the first of its members that is wanted.
	Object int `json:"object,omitempty"`
	From   int `json:"from,omitempty"`
}

// message is what the session sends: an answer, an error, or news of the run.
type message struct {
	// Answer has the type that stands beside the query's Op.
	Answer any           `json:"answer,omitempty"`
	Error  string        `json:"error,omitempty"`
	Trace  *trace.Update `json:"trace,omitempty"`
	// Breakpoints says where they have gone, if some were on lines without code.
	Breakpoints []debug.Breakpoint `json:"breakpoints,omitempty"`
	Pause       *debug.Pause       `json:"pause,omitempty"`
	End         *end               `json:"end,omitempty"`
}
