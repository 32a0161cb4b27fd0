package dextab

import (
	native "github.com/dextab/dextab/backend-native"
	"github.com/dextab/dextab/internal/analysis"
	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/protocol"
)

// A runner serves each request with a VM of its own.
type runner interface {
	Run(h protocol.Host, request *protocol.Request) protocol.Result
}

// DefaultEngine is Native where its machine code can run, which is Linux on x86-64 and arm64.
// Elsewhere that engine only interprets, so the default is Wasm.
func DefaultEngine() Engine {
	if native.Available() {
		return Native
	}
	return Wasm
}

// ISA returns the instruction set of the code that an engine runs here.
func (e Engine) ISA() string {
	if e == Wasm {
		return string(compile.Wasm)
	}
	return string(compile.HostISA())
}

type nativeEngine struct{}

func (nativeEngine) Run(h protocol.Host, request *protocol.Request) protocol.Result {
	return engine.Engine{Backend: native.New(), Analyst: analysis.Tools{}}.Run(h, request)
}
