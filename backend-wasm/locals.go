package backendwasm

import "github.com/dextab/dextab/runtime/compiler/hgraph"

// This file is the wasm backend's register allocator. WebAssembly has an operand stack and any
// number of locals, so nothing is ever spilled: the aim is only to need few locals. Take this block:
//
//	1  a = Call f         local 0, live from 1 to 2
//	   b = Add a, 1       on the operand stack
//	2  c = Call g, b      local 1, live from 2 to 4
//	3  d = Call h         local 0 again, live from 3 to 4
//	4  Store c, d
//
// First, formTrees finds the values like b, which have one user and no effect. Each is computed
// right where that user needs it. The other nodes are roots, and get the positions on the left.
//
// Then measureLives gives each root's value an interval, from its position to its last use. A value
// that is used in a loop but made before it must last to the loop's end.
//
// Last, share sweeps the positions. It takes a free local of the right type where an interval
// starts, and gives it back where that ends.

// value says where a node's value is kept.
type value struct {
	// inline: it has no local, but is computed on the operand stack where its one user needs it.
	inline bool
	depth  uint8
	// slot is the typeSlot of its local.
	slot byte
	// version counts the writes to memory from the end of the block back to where it is computed.
	version int32
	// start and end are the positions between which it needs its local.
	start, end int32
	// local is its number among the locals of its type.
	local uint32
	// nextStart and nextEnd link the values that start or end at one position, by ID plus one.
	nextStart, nextEnd int32
}

const (
	// maxTreeDepth bounds the emitter's recursion.
	maxTreeDepth = 24
	// afterHelper is a version that no load has.
	afterHelper = -1
	// localTypes is how many value types there are; typeI32 is the highest byte.
	localTypes = typeI32 - typeV128 + 1
)

// locals assigns a function's values to the operand stack or to locals. Values whose lives do not
// overlap share a local, because a baseline compiler gives each local a slot of the host's stack
// and copies all their states at each branch.
type locals struct {
	graph  *hgraph.Graph
	values []value
	// blockEnd is the position of each block's terminator, by ID.
	blockEnd     []int32
	starts, ends []int32
	free         [localTypes][]uint32
	// kept lists the nodes that need a local, with their types' slots.
	kept []kept
	// widest is the most values that a node or a block's phis take.
	widest int
	// count and first are the number of locals of each type and the index of the first.
	count, first [localTypes]uint32
}

type kept struct {
	id   int32
	slot byte
}

func typeSlot(t hgraph.Type) byte { return typeI32 - valueTypes[t] }

// index returns the local that holds n.
func (l *locals) index(n *hgraph.Node) uint32 {
	if n.Op == hgraph.Parameter {
		return 1 + uint32(n.Aux)
	}
	return l.first[typeSlot(n.Type)] + l.values[n.ID].local
}

// assign returns how many locals there are, counting the parameters.
func (l *locals) assign(g *hgraph.Graph) (total uint32) {
	l.graph = g
	l.values = hgraph.Table(l.values, g.NumNodes())
	l.blockEnd = hgraph.Table(l.blockEnd, len(g.Blocks))
	l.kept = l.kept[:0]
	l.widest = 0
	position := int32(0)
	for _, b := range g.RPO {
		l.formTrees(b)
		l.widest = max(l.widest, len(b.Phis))
		for _, phi := range b.Phis {
			l.kept = append(l.kept, kept{phi.ID, typeSlot(phi.Type)})
		}
		for n := b.First; n != nil; n = n.Next {
			l.widest = max(l.widest, n.NumInputs())
			if !l.isRoot(n) {
				continue
			}
			position++
			l.values[n.ID].start = position
			l.values[n.ID].end = position
			if n.Type != hgraph.Void {
				l.kept = append(l.kept, kept{n.ID, typeSlot(n.Type)})
			}
		}
		l.blockEnd[b.ID] = position
	}
	l.measureLives()
	l.share(position)

	total = 1 + uint32(len(g.Params))
	for i, count := range l.count {
		l.first[i] = total
		total += count
	}
	return total
}

// isRoot reports whether n is emitted in its own place.
func (l *locals) isRoot(n *hgraph.Node) bool { return !l.values[n.ID].inline && !isFree(n) }

// isFree reports whether n can be pushed anywhere without a local of its own.
func isFree(n *hgraph.Node) bool {
	return n.Op == hgraph.Constant || n.Op == hgraph.Parameter || n.Op == hgraph.Frame
}

// formTrees moves each value that has one use, in its own block, to that use, unless it is a load
// and a write lies between.
func (l *locals) formTrees(b *hgraph.Block) {
	offer := func(n *hgraph.Node, version int32, depth uint8) {
		if n.Uses == 1 && n.Block == b && n.Op.Is(hgraph.Removable) && n.Op != hgraph.Phi && depth < maxTreeDepth {
			l.values[n.ID] = value{inline: true, version: version, depth: depth}
		}
	}
	version := int32(0)
	if b.Last.Op == hgraph.Goto {
		if s := b.Succs[0]; len(s.Phis) > 0 {
			from := s.PredIndex(b)
			for _, phi := range s.Phis {
				offer(phi.In(from), version, 0)
			}
		}
	}
	for n := b.Last; n != nil; n = n.Prev {
		v := &l.values[n.ID]
		if n.Op.Is(hgraph.WritesMemory) && n.Op != hgraph.ThrowIf && n.Op != hgraph.LeaveIf {
			version++
		}
		if !v.inline || n.Op == hgraph.Load && v.version != version {
			*v = value{version: version}
		}
		if repeatsInputs(n) {
			continue
		}
		for i, in := range n.Inputs() {
			if n.Op == hgraph.HelpOrLeaveIf && i >= helpInputs {
				offer(in, afterHelper, v.depth+1)
			} else {
				offer(in, v.version, v.depth+1)
			}
		}
	}
}

// measureLives gives each value one interval of the block order. A phi's takes in the ends of its
// predecessors, where it is set.
func (l *locals) measureLives() {
	for _, b := range l.graph.RPO {
		for _, phi := range b.Phis {
			v := &l.values[phi.ID]
			v.start = l.blockEnd[b.Preds[0].ID]
			for _, p := range b.Preds {
				v.start = min(v.start, l.blockEnd[p.ID])
				v.end = max(v.end, l.blockEnd[p.ID])
			}
		}
	}
	for _, b := range l.graph.RPO {
		for _, phi := range b.Phis {
			for i, in := range phi.Inputs() {
				l.use(in, b.Preds[i], l.blockEnd[b.Preds[i].ID])
			}
		}
		for n := b.First; n != nil; n = n.Next {
			if l.isRoot(n) {
				for _, in := range n.Inputs() {
					l.use(in, b, l.values[n.ID].start)
				}
			}
		}
	}
}

func (l *locals) use(n *hgraph.Node, b *hgraph.Block, position int32) {
	v := &l.values[n.ID]
	switch {
	case isFree(n):
	case v.inline:
		for _, in := range n.Inputs() {
			l.use(in, b, position)
		}
	default:
		for loop := b.Loop; loop != nil && !loop.Contains(n.Block); loop = loop.Parent {
			position = l.blockEnd[loop.Blocks[len(loop.Blocks)-1].ID]
		}
		v.end = max(v.end, position)
	}
}

// share sweeps the positions. A local is reused only after the position of its last use, since a
// slow path sets its result before it has read all its inputs.
func (l *locals) share(positions int32) {
	l.starts = hgraph.Table(l.starts, int(positions)+1)
	l.ends = hgraph.Table(l.ends, int(positions)+1)
	for _, k := range l.kept {
		v := &l.values[k.id]
		v.slot = k.slot
		v.nextStart = l.starts[v.start]
		l.starts[v.start] = k.id + 1
		v.nextEnd = l.ends[v.end]
		l.ends[v.end] = k.id + 1
	}
	for i := range l.free {
		l.free[i] = l.free[i][:0]
		l.count[i] = 0
	}
	for position := range l.starts {
		for id := l.starts[position]; id != 0; id = l.values[id-1].nextStart {
			t := l.values[id-1].slot
			if free := l.free[t]; len(free) > 0 {
				l.values[id-1].local = free[len(free)-1]
				l.free[t] = free[:len(free)-1]
			} else {
				l.values[id-1].local = l.count[t]
				l.count[t]++
			}
		}
		for id := l.ends[position]; id != 0; id = l.values[id-1].nextEnd {
			t := l.values[id-1].slot
			l.free[t] = append(l.free[t], l.values[id-1].local)
		}
	}
}
