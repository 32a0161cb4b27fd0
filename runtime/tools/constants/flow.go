package constants

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/verifier"
	"github.com/dextab/dextab/runtime/tools/xref"
)

// The bounds on the work for one method. Past them, less is known.
const (
	// maxPaths is how many different states may enter a block.
	maxPaths = 32
	// After maxPasses over the blocks, nothing is known at the head of a loop.
	maxPasses = 12
	// maxCalls is how long a chain of calls a recipe may repeat.
	maxCalls = 256
	// maxSize limits the product of a method's instructions and vregs.
	maxSize = 20_000_000
)

// state is the vregs on one path. The last holds the result of a call.
type state []value

func (s state) get(vreg uint32) value {
	if int(vreg) >= len(s) {
		return value{}
	}
	return s[vreg]
}

func (s state) set(vreg uint32, v value) {
	if int(vreg) < len(s) {
		s[vreg] = v
	}
}

// forget makes unknown all that shares a history with one of some values.
func (s state) forget(values ...value) {
	for _, v := range values {
		for i := 0; v.history != nil && i < len(s); i++ {
			if s[i].history == v.history {
				s[i] = value{}
			}
		}
	}
}

// join keeps what another state agrees on. An object that is dropped may still change through its vreg.
func (s state) join(other state) {
	var dropped []value
	for i := range s {
		if s[i] != other[i] {
			dropped = append(dropped, s[i], other[i])
			s[i] = value{}
		}
	}
	s.forget(dropped...)
}

// flow is the analysis of one method.
type flow struct {
	cfg    verifier.CFG
	file   *dex.File
	sought *xref.Selection
	judge  *judge
	steps  steps
	// live says, for each block, which vregs may be read before they are written. Paths that differ only in the
	// others are one.
	live [][]bool
	// entering holds the states at the start of each block.
	entering [][]state
	// isJoined marks the blocks that have one state for all paths.
	isJoined []bool
	// loopChanged says that this pass has changed the state of a block that it had passed.
	loopChanged bool
	// made holds, by dex pc, what the sought calls have been on each path.
	made map[uint32][]*step
	// changedFields holds the steps of the static fields whose arrays the method writes to.
	changedFields map[*step]bool
}

// analyse returns the steps of the sought calls of a method. It knows none in code that is malformed.
func analyse(m xref.Member, sought *xref.Selection, judge *judge) map[uint32][]*step {
	f := &flow{file: m.Owner.File, sought: sought, judge: judge, steps: steps{}, changedFields: map[*step]bool{}}
	code := f.file.Code(m.CodeOff)
	if f.cfg.Build(f.file, code) != nil || len(f.cfg.Instructions)*code.Registers > maxSize {
		return nil
	}
	f.live = liveness(&f.cfg)
	f.entering = make([][]state, len(f.cfg.Blocks))
	f.loopChanged = true
	for pass := 0; f.loopChanged; pass++ {
		f.startPass(pass >= maxPasses)
		for _, block := range f.cfg.RPO {
			for _, s := range slices.Clone(f.entering[block]) {
				f.run(&f.cfg.Blocks[block], slices.Clone(s))
			}
		}
	}
	return f.made
}

// startPass keeps only the states at the heads of loops. All others follow from those.
func (f *flow) startPass(givesUp bool) {
	f.made = map[uint32][]*step{}
	f.isJoined = make([]bool, len(f.cfg.Blocks))
	size := f.cfg.ResultRegister() + 1
	for i := range f.cfg.Blocks {
		block := &f.cfg.Blocks[i]
		f.isJoined[i] = block.LoopHeader || block.IsDispatch()
		if !block.LoopHeader {
			f.entering[i] = nil
		} else if givesUp {
			f.entering[i] = []state{make(state, size)}
		}
	}
	f.arrive(nil, 0, make(state, size))
	f.loopChanged = false
}

func (f *flow) run(block *verifier.Block, s state) {
	for i := range block.Instructions {
		in := &block.Instructions[i]
		if in.Catch != verifier.NoBlock {
			thrown := slices.Clone(s)
			if in.Op.Is(dex.Invokes) { // It may have done half of its work.
				thrown.forget(arguments(s, in)...)
			}
			f.arrive(block, in.Catch, thrown)
		}
		f.execute(in, s)
	}
	for _, next := range block.Succs {
		if next != verifier.NoBlock {
			f.arrive(block, next, slices.Clone(s))
		}
	}
}

// arrive adds a state, which it keeps, to those that enter a block.
func (f *flow) arrive(from *verifier.Block, to int32, s state) {
	for vreg, isLive := range f.live[to] {
		if !isLive {
			s[vreg] = value{}
		}
	}
	known := f.entering[to]
	isSame := func(other state) bool { return slices.Equal(s, other) }
	if len(known) == maxPaths && !slices.ContainsFunc(known, isSame) {
		f.isJoined[to] = true
	}
	if f.isJoined[to] {
		for _, other := range known {
			s.join(other)
		}
		f.entering[to] = []state{s}
	}
	if slices.ContainsFunc(known, isSame) {
		return
	}
	if !f.isJoined[to] {
		f.entering[to] = append(known, s)
	}
	if from != nil && f.cfg.Blocks[to].Order <= from.Order {
		f.loopChanged = true
	}
}
