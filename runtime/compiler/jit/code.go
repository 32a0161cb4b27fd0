package jit

// One compilation of a method is a code. Its status moves like this:
//
//	           retire                 invalidate
//	current ------------> retired ----------------> dropped
//	   |    <------------                              ^
//	   |      reinstate                                |
//	   +-----------------------------------------------+
//	                        invalidate
//
// No change of status stops a frame that is running the code. That goes on until it returns or leaves.

// status says whether a code may be entered.
type status uint8

const (
	// current is the code to use at its entrance, as soon as it is installed or adopted.
	current status = iota
	// retired is baseline code that has counted down. It is still right, and stays its method's Entry
	// until better code is installed.
	retired
	// dropped is code that must not be entered again.
	dropped
)

// codeKind says how a code was compiled.
type codeKind uint8

const (
	optimizedCode codeKind = iota
	baselineCode
	aheadCode // optimised for an app image: see ahead.go
)

// code is one compilation of a method. It is never freed, since a frame may still be running it.
type code struct {
	method *method
	at     *entrance
	kind   codeKind
	status status

	entry, frameSize uint32
	// nodes is the size of its graph, which is what compiling it cost.
	nodes int
	// osr says that it starts at the loop header at dexPC, and not at the method's start.
	osr   bool
	dexPC uint32

	// slices counts the time slices that have ended in it, if it is aheadCode.
	slices int
	// linkedUses counts how often its unresolved sites have run, once linked.
	linkedUses int
	// turns is how much budget its loops have used; see shouldReenter.
	turns, reenterAt int64
}

// retire gives up baseline code through no fault of its own.
func (k *code) retire() {
	if k.status == current {
		k.status = retired
		k.at.code = nil
	}
}

// reinstate takes retired code back, when no better code can be made.
func (k *code) reinstate() {
	k.status = current
	k.at.code = k
}

// invalidate drops a code. If it was the current one, the interpreter watches its method for a
// while before that is compiled again.
func (c *Compiler) invalidate(k *code) {
	was := k.status
	k.status = dropped
	m := k.method
	if !k.osr && (was == current || m.Entry == k.entry) {
		m.Entry = 0
	}
	if was != current {
		return
	}
	c.stats.Invalidated++
	k.at.code = nil
	m.hasLostCode = true
	delay := int32(reprofileDelay + min(k.nodes, maxNodeDelay))
	m.Hotness = delay << min(k.at.dropped, maxSpeculativeCompiles)
	if k.kind != baselineCode {
		k.at.dropped++
	}
}
