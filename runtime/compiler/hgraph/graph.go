// Package hgraph is the compiler's intermediate form: one SSA graph for a method and whatever
// is inlined into it.
//
// Nodes, blocks and environments come from an arena that Reset empties, and have dense IDs, so
// that side tables are slices. There are no use lists: replacing a node leaves a forwarding
// pointer that Node.In and Env.Value follow, and CountUses counts uses on demand.
//
// After Analyze, and until the next edit of an edge:
//   - every block is reachable and no edge is critical;
//   - every loop has one entry, and its header has two predecessors, the pre-header and the latch;
//   - RPO, Linear, dominators and loops are valid.
//
// Exceptional edges are explicit. A node whose exception is handled in this graph is followed
// by a Try, whose second successor starts with LoadException; catch phis are ordinary phis.
// Classes, methods and fields are named by their permanent 32-bit addresses.
package hgraph

// Graph is the HGraph of one method.
type Graph struct {
	Method     uint32
	ReturnType Type
	// Params holds the Parameter nodes: the arguments, or the live vregs of an OSR entry.
	Params           []*Node
	VRegs, Ins, Outs int
	OSR              bool
	OSRPC            uint32
	HasBoundsChecks  bool
	Debuggable       bool
	Assumptions      []Assumption

	// Entry has no predecessor and holds the parameters and constants.
	Entry *Block
	// Exit lists as Preds the blocks that leave the method. It is in no order and no Succs.
	Exit *Block
	// Blocks is indexed by ID, in order of creation; it includes deleted blocks.
	Blocks []*Block
	// RPO is a reverse post order in which each loop is contiguous.
	RPO []*Block
	// Linear is RPO with the cold blocks moved to the end.
	Linear []*Block
	// Loops lists each loop before the loops nested in it.
	Loops []*Loop

	// Pos is given to each new node.
	Pos Pos

	nodes     pool[Node]
	blocks    pool[Block]
	envs      pool[Env]
	loops     pool[Loop]
	nodeLists slab[*Node]
	edgeLists slab[*Block]
	ints      slab[int32]
	constants constantCache
	analyzed  bool
	stack     []*Block
	postOrder []*Block
	live      []bool
	work      []*Node
	epoch     uint32
}

// Pos names a dex instruction.
type Pos struct {
	Method uint32
	PC     uint32
}

// Assumption records that the compiled code is valid only while every instantiable subtype of
// Class dispatches Method to Target.
type Assumption struct{ Class, Method, Target uint32 }

// New returns an empty graph.
func New() *Graph {
	g := &Graph{}
	g.Reset()
	return g
}

// Reset empties the graph, leaving only an empty entry block, and keeps its memory.
func (g *Graph) Reset() {
	g.Method = 0
	g.ReturnType = Void
	g.Pos = Pos{}
	g.VRegs = 0
	g.Ins = 0
	g.Outs = 0
	g.OSR = false
	g.OSRPC = 0
	g.HasBoundsChecks = false
	g.Debuggable = false
	g.analyzed = false
	g.Params = g.Params[:0]
	g.Assumptions = g.Assumptions[:0]
	g.Blocks = g.Blocks[:0]
	g.RPO = g.RPO[:0]
	g.Linear = g.Linear[:0]
	g.Loops = g.Loops[:0]
	g.nodes.reset()
	g.blocks.reset()
	g.envs.reset()
	g.loops.reset()
	g.nodeLists.reset()
	g.edgeLists.reset()
	g.ints.reset()
	g.constants.reset()
	g.Entry = g.NewBlock()
	g.Exit = g.NewBlock()
}

// NumNodes bounds the IDs of nodes.
func (g *Graph) NumNodes() int { return g.nodes.count }

// NumEnvs bounds the IDs of environments.
func (g *Graph) NumEnvs() int { return g.envs.count }

// Node returns the node with the given ID.
func (g *Graph) Node(id int32) *Node { return g.nodes.at(int(id)) }

// NewNode returns a node that is in no block yet.
func (g *Graph) NewNode(op Op, t Type, inputs ...*Node) *Node {
	id := g.nodes.count
	n := g.nodes.get()
	n.ID = int32(id)
	n.Op = op
	n.Type = t
	n.Pos = g.Pos
	if len(inputs) > 0 {
		n.inputs = g.nodeLists.take(len(inputs))
		copy(n.inputs, inputs)
	}
	return n
}

// CloneNode returns a copy of n that is in no block and shares n's environment.
func (g *Graph) CloneNode(n *Node) *Node {
	c := g.NewNode(n.Op, n.Type, n.Inputs()...)
	id := c.ID
	inputs := c.inputs
	*c = *n
	c.ID = id
	c.inputs = inputs
	c.Block = nil
	c.Prev = nil
	c.Next = nil
	c.forward = nil
	return c
}

// NewParameter adds a parameter. vreg is the vreg that the interpreter keeps it in.
func (g *Graph) NewParameter(t Type, vreg int) *Node {
	n := g.NewNode(Parameter, t)
	n.Aux = int64(len(g.Params))
	n.Ref = uint32(vreg)
	if k := len(g.Params); k > 0 {
		g.Params[k-1].InsertAfter(n)
	} else {
		g.Entry.Prepend(n)
	}
	g.Params = append(g.Params, n)
	return n
}

// NodeList returns n nil entries that live until Reset.
func (g *Graph) NodeList(n int) []*Node { return g.nodeLists.take(n) }

// IntList returns n zeros that live until Reset.
func (g *Graph) IntList(n int) []int32 { return g.ints.take(n) }

// CountUses sets Uses and InEnv of every node, and removes all forwarding, so that
// Env.Values may be read directly.
func (g *Graph) CountUses() {
	g.Analyze()
	for _, b := range g.RPO {
		for _, p := range b.Phis {
			p.Uses = 0
			p.InEnv = false
		}
		for n := b.First; n != nil; n = n.Next {
			n.Uses = 0
			n.InEnv = false
		}
	}
	g.BeginEnvWalk()
	countEnvUse := func(v *Node) { v.InEnv = true }
	for _, b := range g.RPO {
		for _, p := range b.Phis {
			for _, in := range p.Inputs() {
				in.Uses++
			}
		}
		for n := b.First; n != nil; n = n.Next {
			for _, in := range n.Inputs() {
				in.Uses++
			}
			g.VisitEnvOnce(n.Env, countEnvUse)
		}
	}
}
