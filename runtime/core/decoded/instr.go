// Package decoded is the form in which the interpreter runs a method: its dex
// instructions at a fixed width, in permanent memory, with room for what each has
// resolved to and what it has seen. Those notes are the compiler's profile, and
// baseline code may add to them in place.
package decoded

import (
	"sort"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Op is what the interpreter does for an instruction.
type Op uint8

// Instr is one instruction. A move-result is folded into the instruction before it.
type Instr struct {
	Op Op
	// Threw is set once the instruction has thrown, or a call has thrown to it.
	Threw   bool
	A, B, C uint16
	X       uint32
	DexPC   uint32
}

// InstrSize is the size of an Instr in bytes.
const InstrSize = 16

// Branch is a conditional branch: an Instr that counts the ways it has gone. The counts
// wrap, but a method is compiled long before that, and a wrong one costs only speed.
type Branch struct {
	_              [2]byte
	A, B           uint8
	Taken, FellOff uint16
}

// Branch views a conditional branch.
func (in *Instr) Branch() *Branch { return mem.Cast[Branch](in) }

// InlineCacheSize is how many receiver classes a call site tells apart.
const InlineCacheSize = 4

// Receiver is one entry of an inline cache.
type Receiver struct {
	Class mem.Ref[mirror.Class]
	Count uint32
}

// CallSite is the rest of an invoke. The numbers of its argument vregs follow it, as uint16s.
type CallSite struct {
	// Target is the resolved method, once the site has run.
	Target mem.Ref[mirror.Method]
	// Appendix is the place of a last argument that the linker added, or null.
	Appendix mem.Ref[mem.Ref[mirror.Object]]
	// Receivers is the inline cache of a virtual or interface call, filled in order.
	Receivers [InlineCacheSize]Receiver
	// Others counts the calls whose receiver found the cache full.
	Others uint32
}

// CallSite returns the rest of an invoke.
func (in *Instr) CallSite() *CallSite { return mem.View[CallSite](mem.PtrOf(in).At(mem.Addr(in.X))) }

// Code views the instructions of a method, in the order of their dex pcs. It is
// empty until the method has been decoded. Their count is stored just before them.
func Code(m *mirror.Method) []Instr {
	if m.Decoded == 0 {
		return nil
	}
	first := mem.PtrOf(m).At(m.Decoded)
	return mem.Slice[Instr](first, int(*mem.View[uint32](first - layout.Alignment)))
}

// Countdown returns the word in which the baseline code of a decoded method counts down its calls and loop turns.
func Countdown(m *mirror.Method) *int32 { return mem.View[int32](mem.PtrOf(m).At(m.Decoded - 4)) }

// At returns the instruction of a decoded method that runs first from a dex pc on.
func At(m *mirror.Method, dexPC uint32) *Instr {
	code := Code(m)
	return &code[sort.Search(len(code), func(i int) bool { return code[i].DexPC >= dexPC })]
}

// Args returns the numbers of the vregs that an invoke passes.
func (in *Instr) Args() []uint16 {
	return mem.Slice[uint16](mem.PtrOf(in.CallSite()).Add(CallSiteSize), int(in.B))
}

// CallSiteSize is the size of a CallSite in bytes.
const CallSiteSize = 12 + 8*InlineCacheSize

// Switch is the table of a switch. Its cases follow it, in order of key.
type Switch struct {
	Count uint32
}

// Case is one case of a Switch. It goes Offset bytes from the instruction.
type Case struct {
	Key, Offset int32
}

// Cases returns the cases of a switch.
func (in *Instr) Cases() []Case {
	table := mem.PtrOf(in).At(mem.Addr(in.X))
	return mem.Slice[Case](table.Add(mem.SizeOf[Switch]()), int(mem.View[Switch](table).Count))
}

// Record counts a call whose receiver is of class c.
func (s *CallSite) Record(c *mirror.Class) {
	for i := range s.Receivers {
		if seen := &s.Receivers[i]; seen.Class == 0 || seen.Class.Must() == c {
			seen.Class.Set(c)
			seen.Count++
			return
		}
	}
	s.Others++
}
