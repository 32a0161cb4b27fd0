//go:build js

package jshost

// stacks is the backendwasm.Stacks of site/src/worker/stack.ts.
type stacks struct{}

func (stacks) Bytes() int { return int(newStackBytes()) }

func (stacks) Enter(slot, argument uint32) { enterOnNewStack(slot, argument) }

//go:wasmimport dextab newStackBytes
func newStackBytes() uint32

//go:wasmimport dextab enterOnNewStack
func enterOnNewStack(slot, argument uint32)
