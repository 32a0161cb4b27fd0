package jit

import (
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// nativeThreshold is how often compiled code calls a native before it gets a stub.
const nativeThreshold = 500

// countNativeCall counts a call of a native method from compiled code.
func (c *Compiler) countNativeCall(m *mirror.Method) {
	record := c.recordOf(m)
	record.bridgedCalls++
	if record.bridgedCalls == nativeThreshold {
		c.nativeHot(m)
	}
}

// nativeHot gives a native method a stub as its Entry, if there is one for it.
func (c *Compiler) nativeHot(m *mirror.Method) {
	entry, err := c.nativeStub(m)
	if entry == 0 || err != nil || c.broken {
		c.logf("no stub for %v", m)
		return
	}
	c.installAll()
	if !c.broken {
		m.Entry = entry
	}
}

func (c *Compiler) nativeStub(m *mirror.Method) (entry uint32, err error) {
	if wellknown.IntrinsicOf(m) == wellknown.NotIntrinsic {
		return 0, nil
	}
	stubs := c.pipeline.stubs
	if !lower.HasHandleStub(m) {
		return stubs.Native(m, c.in.Linker.Known.Cloneable)
	}
	path, found := wellknown.FindHandlePath(c.loadedBootClass)
	if !found {
		return 0, nil
	}
	return stubs.Handle(m, path)
}

func (c *Compiler) loadedBootClass(descriptor string) *mirror.Class {
	return c.in.Linker.LookupClass(c.in.Linker.BootLoader(), descriptor)
}
