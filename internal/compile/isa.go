package compile

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	native "github.com/dextab/dextab/backend-native"
	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/runtime/compiler/jit"
)

// ISA names an instruction set.
type ISA string

// The instruction sets.
const (
	Wasm  ISA = "wasm"
	X86   ISA = native.X86
	ARM64 ISA = native.ARM64
)

// ISAs lists them all.
var ISAs = []ISA{Wasm, X86, ARM64}

// HostISA is the instruction set of the native engine's code.
func HostISA() ISA {
	if runtime.GOARCH == "arm64" {
		return ARM64
	}
	return X86
}

// ISANames returns ISAs as plain strings.
func ISANames() (names []string) {
	for _, isa := range ISAs {
		names = append(names, string(isa))
	}
	return names
}

// Check says so if there is no such instruction set.
func (isa ISA) Check() error {
	if slices.Contains(ISAs, isa) {
		return nil
	}
	return fmt.Errorf("there is no instruction set %q: use %s", isa, strings.Join(ISANames(), ", "))
}

// NewEmitter returns a backend that emits code and runs none: a *backendwasm.Backend or a
// *native.Compiler. This is the one place where an instruction set chooses a backend.
func (isa ISA) NewEmitter() (jit.Backend, error) { return isa.NewEmitterWith(savingWasm) }

func savingWasm() *backendwasm.Backend { return backendwasm.New(nil, backendwasm.Options{}) }

// NewEmitterWith is NewEmitter for a caller that has its own way to set up the backend for wasm.
func (isa ISA) NewEmitterWith(newWasm func() *backendwasm.Backend) (jit.Backend, error) {
	if err := isa.Check(); err != nil {
		return nil, err
	}
	if isa == Wasm {
		return newWasm(), nil
	}
	return native.NewCompiler(string(isa))
}
