package jit

import (
	"math"

	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Thresholds count calls and loop turns. They are near the point where interpreting has cost as
// much as compiling will, which bounds the loss whatever the program does next.
const (
	// warmThreshold is how long a method is interpreted, and hotThreshold how long it then runs as baseline code.
	warmThreshold = 800
	hotThreshold  = 6000
	// loopThreshold is how long a loop of a warm method is interpreted before it gets an OSR entry.
	// A short loop does without: the method's next call is compiled.
	loopThreshold = 1500
	// batchDelay is how long a compiled method waits for others to share its installation.
	batchDelay = 250
	maxBatch   = 32
	// reprofileDelay is how long the interpreter watches a method whose code was dropped, besides
	// one for each node that it took to compile, up to maxNodeDelay. That doubles each time, up to
	// maxSpeculativeCompiles; from then on the code assumes nothing of the profile.
	reprofileDelay         = 250
	maxNodeDelay           = 2500
	maxSpeculativeCompiles = 8
	// bridgeWeight is how many interpreted calls a call from compiled code counts for.
	bridgeWeight = 2
	// trivialSize is in code units.
	trivialSize = 20

	// tierUpTurns is how long a loop runs before it first leaves for the host's optimised code.
	tierUpTurns = 1 << 18
	// lastTierUpTurns is long enough for any host to have finished optimising.
	lastTierUpTurns = 1 << 31
)

// The values of Method.Compiler. From firstMethodState on it is an index in Compiler.methods.
const (
	neverCalled = iota
	warming
	firstMethodState
)

// method is what the compiler knows of a method that has become warm.
type method struct {
	*mirror.Method
	entrance
	loops []*loop
	// ahead is set while it is being compiled for an app image, and forBoot for the boot image.
	ahead, forBoot bool
	// boot is its code from the boot image, until that is adopted.
	boot *code
	// counting: it has had baseline code. hot: that has counted down, so from now on it is optimised.
	counting, hot bool
}

// entrance is a place where compiled code can take over: a method's start, or a loop's header.
type entrance struct {
	// code may still be in the batch.
	code *code
	// dropped counts its codes that were invalidated.
	dropped int
	// refused: it cannot be compiled.
	refused bool
}

type loop struct {
	entrance
	dexPC uint32
	turns int
}

func (c *Compiler) stateOf(m *mirror.Method) *method {
	if m.Compiler < firstMethodState {
		m.Compiler = uint32(len(c.methods))
		c.methods = append(c.methods, &method{Method: m})
	}
	return c.methods[m.Compiler]
}

func (c *Compiler) isEager(m *mirror.Method) bool { return c.options.Eager && !m.Class().IsBoot() }

func (c *Compiler) firstThreshold(m *mirror.Method) int32 {
	if c.hasBootCode(m) {
		return adoptThreshold
	}
	return warmThreshold
}

// keepsInterpreting deals with the first sight of a method, and with a backend that has failed.
func (c *Compiler) keepsInterpreting(m *mirror.Method) bool {
	switch {
	case c.broken:
		m.Hotness = math.MaxInt32
	case m.Compiler == neverCalled && !c.isEager(m):
		m.Compiler, m.Hotness = warming, c.firstThreshold(m)
	default:
		return false
	}
	return true
}

// MethodHot implements interp.Compiler.
func (c *Compiler) MethodHot(m *mirror.Method) {
	if c.keepsInterpreting(m) {
		return
	}
	state := c.stateOf(m)
	if state.code == nil && !state.refused {
		if c.bridging != m && !c.isEager(m) && c.isTrivial(m) {
			m.Hotness = batchDelay
			return
		}
		if c.hasBootCode(m) && c.adopt(state) {
			return
		}
		c.compile(state, &state.entrance, &Unit{Method: m})
		if !c.isEager(m) && len(c.batch) < maxBatch {
			m.Hotness = batchDelay
			return
		}
	}
	m.Hotness = warmThreshold
	if !state.refused {
		c.install()
	}
}

// isTrivial reports whether a method takes less to interpret than the way into compiled code does.
// Its compiled callers inline it, and only one that could not is a reason to compile it.
func (c *Compiler) isTrivial(m *mirror.Method) bool {
	code := c.in.Linker.CodeOf(m)
	return len(code.Insns) <= trivialSize && code.Outs == 0 && len(c.stateOf(m).loops) == 0
}

// LoopHot implements interp.Compiler.
func (c *Compiler) LoopHot(m *mirror.Method, dexPC uint32) uint32 {
	if c.keepsInterpreting(m) {
		return 0
	}
	state := c.stateOf(m)
	l := state.loopAt(dexPC)
	m.Hotness = 0
	switch {
	case l.code != nil:
	case l.refused:
		m.Hotness = warmThreshold
		return 0
	case l.turns < loopThreshold:
		l.turns++
		return 0
	default:
		l.turns = 0
		c.compile(state, &l.entrance, &Unit{Method: m, OSR: true, DexPC: dexPC})
		c.install()
		if l.refused || c.broken {
			return 0
		}
	}
	return l.code.entry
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

// speculates reports whether the next code at an entrance may rely on its profile. Eager code that
// has yet to run has none.
func (c *Compiler) speculates(m *method, at *entrance) bool {
	return !m.ahead && !m.forBoot && at.dropped < maxSpeculativeCompiles && (!c.isEager(m.Method) || m.dropped+at.dropped > 0)
}

// shouldReenter reports whether the code that has just used up a budget should leave, so that the
// host can swap in the version that it has optimised meanwhile. OSR code does so at doubling
// intervals. Other code does so once, for the case that its first call is a long one.
func (c *Compiler) shouldReenter(site *lower.Site) bool {
	k := c.codes[site.Owner]
	if !c.traits.TiersUp || k.reenterAt >= lastTierUpTurns || site.Index != lower.PollInLoop {
		return false
	}
	k.turns += int64(c.context.Budget)
	if k.turns < k.reenterAt {
		return false
	}
	k.reenterAt = 2 * k.turns
	if !k.osr {
		k.reenterAt = lastTierUpTurns
	}
	return true
}
