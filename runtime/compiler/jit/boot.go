package jit

import (
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// The boot image comes with baseline code for the library's busiest methods, so a short program
// needs no compiler. Being baseline code, it leaves a long program its own profile to optimise by.
//
// Nothing of it is read until a method has been used adoptThreshold times, and each method waits
// for that too, because a browser does work of its own at a function's first call.
const (
	adoptThreshold = 60
	// bootHotThreshold is higher than hotThreshold, because the first compilation of a run costs the most.
	bootHotThreshold = 4 * hotThreshold
)

// CompileForBoot compiles methods of a boot image that has not run. Save then writes the code.
func (c *Compiler) CompileForBoot(methods []*mirror.Method) {
	for _, m := range methods {
		c.in.Decode(m) // for the counts of those that are inlined
	}
	for _, m := range methods {
		record := c.recordOf(m)
		c.compile(record, &record.entrance, &Unit{Method: m}, forBootImage)
		if record.code != nil {
			m.Flags |= mirror.MethodInBootCode
		}
	}
}

func (c *Compiler) hasBootCode(m *mirror.Method) bool {
	return m.Flags&mirror.MethodInBootCode != 0 && c.options.BootCode != nil && !c.Debuggable
}

// readBootCode installs the boot image's code, before anything is compiled and so while none runs.
func (c *Compiler) readBootCode() error {
	data, err := c.options.BootCode()
	if err != nil {
		return err
	}
	if err := c.restore(&archive.Reader{Data: data}, baselineCode); err != nil {
		return err
	}
	for _, k := range c.codes {
		m := k.method
		if m.stage == cold {
			m.Hotness = adoptThreshold
		}
		m.boot = k
		m.reach(counting) // the image holds its count
	}
	for _, dependencies := range c.dependents {
		for _, d := range dependencies {
			if c.method(d.Target).Flags&mirror.MethodOverridden != 0 {
				d.code.status = dropped
			}
		}
	}
	return nil
}

// adopt gives a method its code from the boot image, and reports whether there was any.
func (c *Compiler) adopt(m *method) bool {
	c.startPipeline()
	k := m.boot
	m.boot = nil
	if k == nil || k.status == dropped || m.stage == hot {
		return false
	}
	m.code = k
	m.Entry = k.entry
	m.Hotness = 0
	c.stats.Boot++
	c.report(Event{Kind: Adopted, Unit: Unit{Method: m.Method}, Detail: "baseline code from the boot image"})
	return true
}
