package jit

import "github.com/dextab/dextab/runtime/core/mirror"

// Tiering is the choice of how each method runs: in the interpreter, as baseline code or as
// optimised code. Compiling takes time, so a method earns each step by being used. A use is a call,
// or a turn of one of its loops.
//
// There are two state machines. This file has that of a method, whose stage only moves forward:
//
//	      first use            800 uses         baseline code           6,000 uses
//	cold ----------> warming ----------> warm ---------------> counting ----------> hot
//
// The other, in code.go, is that of one compilation, which may be thrown away at any stage.
// The file tiering.go connects the two.
//
// Take a method f that a loop calls 10,000 times.
//
//   - At call 1, f.Hotness falls below zero, so the interpreter calls MethodHot. That makes f
//     warming, and sets Hotness to warmThreshold.
//   - After 800 more, Hotness has run out again. Now f is warm, and is compiled quickly. That baseline
//     code counts its own uses, so f is counting. The code waits in a batch, since installing has a price.
//   - After 250 more the batch is installed, and f.Entry leads to the code.
//   - After 6,000 more the code calls baselineHot. Now f is hot: its baseline code is retired, and it is
//     compiled again with all the passes, guided by what the interpreter and the baseline code saw.
//   - If a guess of the optimised code turns out wrong, that code is dropped. Then f is interpreted for
//     a while and optimised again. It stays hot.
//
// A method may skip stages. One with code in the boot image is counting as soon as that code has been
// read. One that is optimised from the start (Options.Eager, or an app image) goes to warm and stays
// there, and so does every method under a debugger.

// stage says how far a method has come.
type stage uint8

const (
	cold     stage = iota // the interpreter has not run it
	warming               // it is interpreted until its first threshold
	warm                  // it is worth compiling
	counting              // it has had baseline code, whose count of uses has started
	hot                   // that count has run out, so all its later code is optimised
)

// method is the compiler's record of a method.
type method struct {
	*mirror.Method
	stage stage
	// weight multiplies its thresholds. It is 1 unless the method is huge.
	weight int32
	// hasLostCode says that some code of it has been dropped while it was current.
	hasLostCode bool
	// entrance is that at its start. Each of its loops has another.
	entrance
	loops []*loop
	// boot is its code from the boot image, until that is adopted.
	boot *code
	// bridgedCalls counts how often compiled code has called it, if it is native.
	bridgedCalls uint32
}

// reach moves a method on to a stage, unless it is there or further already.
func (m *method) reach(s stage) { m.stage = max(m.stage, s) }

// entrance is a place where compiled code can take over: a method's start, or a loop's header.
type entrance struct {
	// code may still be in the batch.
	code *code
	// dropped counts its optimised codes that were dropped.
	dropped int
	// refused says that it cannot be compiled.
	refused bool
}

type loop struct {
	entrance
	dexPC uint32
	// turns counts the interpreted turns since it was last compiled.
	turns int
}

// noRecord is the Method.Compiler of a method that has no record. No record has that index.
const noRecord = 0

// recordOf returns the record of a method. A new one is cold.
func (c *Compiler) recordOf(m *mirror.Method) *method {
	if m.Compiler == noRecord {
		m.Compiler = uint32(len(c.methods))
		c.methods = append(c.methods, &method{Method: m, weight: c.weightOf(m)})
	}
	return c.methods[m.Compiler]
}

func (m *method) loopAt(dexPC uint32) *loop {
	for _, l := range m.loops {
		if l.dexPC == dexPC {
			return l
		}
	}
	l := &loop{dexPC: dexPC}
	m.loops = append(m.loops, l)
	return l
}
