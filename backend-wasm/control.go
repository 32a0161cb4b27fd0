package backendwasm

import "github.com/dextab/dextab/runtime/compiler/hgraph"

// WebAssembly has no goto. A branch can only go to the end of a block that encloses it, or to the
// start of a loop that does. So the graph's blocks are emitted in order, and scopes are nested round
// them until every edge is such a branch, or falls through:
//
//	B1: if (c) goto B3         block
//	B2: x = 1                    br_if 0      ;; B1
//	B3: return x                 x = 1        ;; B2
//	                           end
//	                           return x       ;; B3

// A scope is a wasm block or loop round a range of the block order. A branch to a block leaves it
// for the graph's block at end; a branch to a loop goes back to the one at start.
type scope struct {
	start, end int32
	loop       bool
	// next is the next scope inwards that starts at the same place, plus one.
	next int32
}

// place is what the control flow needs to know of a position in the block order.
type place struct {
	// opens is the outermost scope that starts here, plus one; closes counts those that end here.
	opens, closes int32
	// forward and back are the nesting levels of the open scopes that lead here.
	forward, back uint32
}

// hint tells an engine which way a branch usually goes.
type hint int8

const (
	unlikely hint = iota - 1
	unknown
	likely
)

// planScopes nests a block round each forward branch. The graph is reducible and its loops are
// contiguous, so a block that would cut across another scope can always start earlier instead.
func (e *emitter) planScopes() {
	order := e.graph.RPO
	e.places = hgraph.Table(e.places, len(order)+1)
	e.scopes = e.scopes[:0]
	outermost := e.outermost[:0]
	add := func(s scope) {
		for n := len(outermost); n > 0 && outermost[n-1].end > s.start; n-- {
			s.start = min(s.start, outermost[n-1].start)
			outermost = outermost[:n-1]
		}
		outermost = append(outermost, s)
		s.next = e.places[s.start].opens
		e.scopes = append(e.scopes, s)
		e.places[s.start].opens = int32(len(e.scopes))
		e.places[s.end].closes++
	}
	for i, b := range order {
		start := b.Order
		for _, p := range b.Preds {
			if p.Order < b.Order-1 || p.Last.Op == hgraph.Switch {
				start = min(start, p.Order)
			}
		}
		if start < b.Order {
			add(scope{start: start, end: b.Order})
		}
		for loop := b.Loop; loop != nil && loop.Blocks[len(loop.Blocks)-1] == b; loop = loop.Parent {
			add(scope{start: loop.Header.Order, end: int32(i) + 1, loop: true})
		}
	}
	e.outermost = outermost
}

func (e *emitter) blocks() {
	e.planScopes()
	for i, at := range e.places {
		for range at.closes {
			e.close()
		}
		for id := at.opens; id != 0; id = e.scopes[id-1].next {
			if s := e.scopes[id-1]; s.loop {
				e.places[s.start].back = e.nest(opLoop)
			} else {
				e.places[s.end].forward = e.nest(opBlock)
			}
		}
		if i < len(e.graph.RPO) {
			e.block(e.graph.RPO[i])
		}
	}
	e.op(opUnreachable)
}

// nest opens a scope and returns its level, by which branches name it.
func (e *emitter) nest(o opcode) (level uint32) {
	e.open(o, typeNone)
	e.level++
	return e.level
}

func (e *emitter) close() {
	e.op(opEnd)
	e.level--
}

func (e *emitter) block(b *hgraph.Block) {
	// A branch cannot set phis, so those of a block that only it leads to are set on arrival.
	if len(b.Preds) == 1 && len(b.Preds[0].Succs) > 1 {
		e.setPhis(b.Preds[0], b)
	}
	for n := b.First; n != b.Last; n = n.Next {
		if e.locals.isRoot(n) {
			e.statement(n)
		}
	}
	e.mark(b.Last.Pos)
	// A Switch may have just one successor too, and then that edge is not split for the phis.
	if len(b.Succs) == 1 {
		e.setPhis(b, b.Succs[0])
		e.jump(b, b.Succs[0])
		return
	}
	switch n := b.Last; n.Op {
	case hgraph.If:
		taken := b.Succs[0]
		other := b.Succs[1]
		sense := true
		if taken.Order == b.Order+1 {
			taken, other = other, taken
			sense = false
		}
		e.jumpIf(n.In(0), sense, e.levelOf(b, taken), hintFor(taken, other))
		e.jump(b, other)
	case hgraph.Switch:
		keys, successors := n.Cases()
		e.search(n, keys, successors)
	case hgraph.Return:
		e.pushAll(n.Inputs())
		e.op(opReturn)
	case hgraph.Leave:
		e.leave(n, n.Inputs())
	default:
		e.unsupported(n)
	}
}

// rareRatio is how much less often a block must run than its sibling to be moved out of line.
const rareRatio = 64

func hintFor(taken, other *hgraph.Block) hint {
	rare := func(b, sibling *hgraph.Block) bool {
		return b.Cold && !sibling.Cold || b.Loop == sibling.Loop && b.Frequency*rareRatio < sibling.Frequency
	}
	switch {
	case rare(taken, other):
		return unlikely
	case rare(other, taken):
		return likely
	}
	return unknown
}

func (e *emitter) levelOf(from, to *hgraph.Block) uint32 {
	if to.Order <= from.Order {
		return e.places[to.Order].back
	}
	return e.places[to.Order].forward
}

func (e *emitter) jump(from, to *hgraph.Block) {
	if to.Order != from.Order+1 {
		e.indexed(opBr, e.level-e.levelOf(from, to))
	}
}

// setPhis pushes every value before it sets any phi, which makes the moves parallel.
func (e *emitter) setPhis(from, to *hgraph.Block) {
	if len(to.Phis) == 0 {
		return
	}
	i := to.PredIndex(from)
	for _, phi := range to.Phis {
		if phi.In(i) != phi {
			e.push(phi.In(i))
		}
	}
	for k := len(to.Phis) - 1; k >= 0; k-- {
		if phi := to.Phis[k]; phi.In(i) != phi {
			e.set(e.locals.index(phi))
		}
	}
}

// jumpIf branches to the scope at a level if the truth of test is sense.
func (e *emitter) jumpIf(test *hgraph.Node, sense bool, level uint32, h hint) {
	if !e.isLogical(test) {
		e.pushTest(test, sense)
		e.hint(h)
		e.indexed(opBrIf, e.level-level)
		return
	}
	if (test.Op == hgraph.Or) == sense {
		e.jumpIf(test.In(0), sense, level, h)
		e.jumpIf(test.In(1), sense, level, h)
		return
	}
	decided := e.nest(opBlock)
	e.jumpIf(test.In(0), !sense, decided, -h)
	e.jumpIf(test.In(1), sense, level, h)
	e.close()
}

// isLogical reports whether n joins truth values and is computed here, so that it can short-circuit.
func (e *emitter) isLogical(n *hgraph.Node) bool {
	isTruth := func(n *hgraph.Node) bool { return n.Op == hgraph.Condition || e.isLogical(n) }
	joins := n.Op == hgraph.And || n.Op == hgraph.Or
	return joins && e.locals.values[n.ID].inline && isTruth(n.In(0)) && isTruth(n.In(1))
}

// pushTest pushes a value that is not zero if the truth of test is sense.
func (e *emitter) pushTest(test *hgraph.Node, sense bool) {
	if test.Op != hgraph.Condition || !e.locals.values[test.ID].inline || test.In(0).Type.IsFloat() {
		e.push(test)
		if !sense {
			e.op(i32Eqz)
		}
		return
	}
	cond := test.Cond
	if !sense {
		cond = cond.Negate()
	}
	if cond == hgraph.NE && test.In(1).IsConst(0) && test.In(0).Type != hgraph.Long {
		e.push(test.In(0))
		return
	}
	e.compare(cond, test.In(0), test.In(1))
}

// hint describes the branch that is emitted next.
func (e *emitter) hint(h hint) {
	if h == unknown {
		return
	}
	e.hints.next()
	e.hints.unsigned(uint32(len(e.code)))
	e.hints.byte(1)
	e.hints.byte(byte(max(h, 0)))
}

const (
	// minTableCases is the fewest cases that repay a br_table's indirect jump.
	minTableCases = 4
	// maxTableSlack is how many slots of a br_table there may be for each case.
	maxTableSlack = 6
	// maxTableSize is within every engine's limit.
	maxTableSize = 1 << 15
)

// search emits a switch over some of its cases, halving them until they are few or dense.
func (e *emitter) search(n *hgraph.Node, keys, successors []int32) {
	b := n.Block
	label := func(successor int32) uint32 { return e.level - e.levelOf(b, b.Succs[successor]) }
	if len(keys) < minTableCases {
		for i, key := range keys {
			e.push(n.In(0))
			e.int(key)
			e.op(i32Eq)
			e.indexed(opBrIf, label(successors[i]))
		}
		e.indexed(opBr, label(0))
		return
	}
	span := int64(keys[len(keys)-1]) - int64(keys[0]) + 1
	e.push(n.In(0))
	if span > min(maxTableSize, maxTableSlack*int64(len(keys))) {
		half := len(keys) / 2
		e.int(keys[half])
		e.op(i32LtS)
		e.nest(opIf)
		e.search(n, keys[:half], successors[:half])
		e.close()
		e.search(n, keys[half:], successors[half:])
		return
	}
	e.int(keys[0])
	e.op(i32Sub)
	e.indexed(opBrTable, uint32(span))
	next := keys[0]
	for i, key := range keys {
		for ; next != key; next++ {
			e.unsigned(label(0))
		}
		e.unsigned(label(successors[i]))
		next++
	}
	e.unsigned(label(0))
}
