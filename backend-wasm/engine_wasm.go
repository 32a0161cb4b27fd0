package backendwasm

import (
	"errors"

	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// NewInProcess returns a backend for the engine that is running this program. A wasm instance
// holds one VM, so there is one such backend.
func NewInProcess(options Options) *Backend { return New(ownEngine{}, options) }

type ownEngine struct{}

var helper jit.Helper //nolint:unused // help reads it, and only generated modules call help

func (ownEngine) Bind(help jit.Helper) { helper = help }

func (ownEngine) Instantiate(module []byte) error {
	if install(&module[0], uint32(len(module))) != 0 {
		return errors.New("the wasm engine refused a compiled module")
	}
	return nil
}

func (ownEngine) Enter(slot, argument uint32) { enter(slot, argument) }

//go:wasmimport dextab install
//go:noescape
func install(module *byte, size uint32) uint32

//go:wasmimport dextab_link enter
func enter(slot, argument uint32)

//go:wasmexport dextab_help
func help(site, frame, a, b, c uint32) uint32 { //nolint:unused // generated modules import it
	return helper(site, mem.Addr(frame), a, b, c)
}
