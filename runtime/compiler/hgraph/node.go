package hgraph

// Node is an instruction and the value that it gives. The comments on the operations say which
// fields each one uses.
//
// It fills two cache lines, of which the first has what every walk over the graph reads. A large
// graph is in no cache, and its passes would otherwise spend most of their time waiting.
type Node struct {
	ID     int32
	Op     Op
	Type   Type
	Kind   Kind
	Cond   Cond
	Flags  Flags
	Reason Reason
	// InEnv and Uses are set by Graph.CountUses. Uses leaves environments out.
	InEnv   bool
	Uses    int32
	Block   *Block
	Next    *Node
	forward *Node
	inputs  []*Node

	Prev *Node
	Env  *Env
	Aux  int64
	Ref  uint32
	// Class is a supertype of a reference's class, or 0 if none is known.
	Class uint32
	Pos   Pos
	Data  []int32
}

// Flags are facts about one node.
type Flags uint16

// The flags.
const (
	// Caught: the next node is the Try that takes this node's exception.
	Caught Flags = 1 << iota
	// NonNull: the reference is not null; on an InstanceOf, its object is not.
	NonNull
	// Exact: Node.Class is the object's very class.
	Exact
	// Immutable: a load from memory that no longer changes.
	Immutable
	// NoWriteBarrier: a store of a reference that need not mark a card.
	NoWriteBarrier
	// NoInline: a call that the inliner has dealt with.
	NoInline
	// AtEntry: the SuspendCheck at the start of the method, or of an OSR entry.
	AtEntry
	// Opaque: a Bound that stands for more than its Class and flags say, and so must stay.
	Opaque
	// Guarded: a Bound that was a bounds check, and is covered by the guards before its loop.
	Guarded
	// Remainder: the test of a loop that has been unrolled or vectorised already.
	Remainder
	// Boxing: a call of Integer.valueOf or Long.valueOf, which the passes treat as an allocation.
	Boxing
	// Unseen: a Caught check, and its LoadException, whose exception is never made, since only its class is used.
	Unseen
)

// Has reports whether n has any of the flags f.
func (n *Node) Has(f Flags) bool { return n.Flags&f != 0 }

// Actual returns the node that has replaced n, or n.
func (n *Node) Actual() *Node {
	if n.forward == nil {
		return n
	}
	return n.follow()
}

func (n *Node) follow() *Node {
	end := n
	for end.forward != nil {
		end = end.forward
	}
	for n != end {
		next := n.forward
		n.forward = end
		n = next
	}
	return end
}

// NumInputs returns the number of inputs.
func (n *Node) NumInputs() int { return len(n.inputs) }

// In returns input i.
func (n *Node) In(i int) *Node { return n.inputs[i].Actual() }

// Inputs returns the inputs themselves, not a copy.
func (n *Node) Inputs() []*Node {
	for i, in := range n.inputs {
		if in.forward != nil {
			n.inputs[i] = in.follow()
		}
	}
	return n.inputs
}

// SetIn changes input i.
func (n *Node) SetIn(i int, in *Node) { n.inputs[i] = in }

// AddInput appends an input to n.
func (g *Graph) AddInput(n, in *Node) { n.inputs = g.nodeLists.push(n.inputs, in) }

// Rewrite gives n another operation and other inputs. Its uses and other fields stay, but it
// drops an environment that op does not need.
func (g *Graph) Rewrite(n *Node, op Op, inputs ...*Node) {
	if len(inputs) > cap(n.inputs) {
		n.inputs = g.nodeLists.take(len(inputs))
	}
	n.Op = op
	n.inputs = n.inputs[:len(inputs)]
	copy(n.inputs, inputs)
	if !op.Is(NeedsEnv) {
		n.Env = nil
		n.Reason = ReasonNone
	}
}

// Origin returns the value that n is, looking through checks and Bounds.
func (n *Node) Origin() *Node {
	for n.Op.Is(IsCheck) {
		n = n.In(0)
	}
	return n
}

// InsertBefore puts m, which is in no block, before n, and returns m.
func (n *Node) InsertBefore(m *Node) *Node { return n.Block.link(n.Prev, m, n) }

// InsertAfter puts m, which is in no block, after n, and returns m.
func (n *Node) InsertAfter(m *Node) *Node { return n.Block.link(n, m, n.Next) }

// Unlink takes n out of its block, so that it can be put elsewhere. n.Next stays as it was, so a
// walk over the block can go on from n.
func (n *Node) Unlink() {
	b := n.Block
	n.Block = nil
	if n.Op == Phi {
		b.dropPhi(n)
		return
	}
	if n.Prev == nil {
		b.First = n.Next
	} else {
		n.Prev.Next = n.Next
	}
	if n.Next == nil {
		b.Last = n.Prev
	} else {
		n.Next.Prev = n.Prev
	}
}

// Remove deletes n, which nothing uses, together with its catch edge.
func (n *Node) Remove() {
	n.Uncatch()
	n.Unlink()
}

// Uncatch deletes n's catch edge, if it has one.
func (n *Node) Uncatch() {
	if n.Has(Caught) {
		n.Flags &^= Caught
		n.Block.KeepOnly(0)
	}
}

// ReplaceWith deletes n and makes its users use m.
func (n *Node) ReplaceWith(m *Node) {
	if n.Block != nil {
		n.Remove()
	}
	n.forward = m
}

// Cases returns a Switch's keys in rising order, and for each the index of its successor.
func (n *Node) Cases() (keys, successors []int32) {
	half := len(n.Data) / 2
	return n.Data[:half], n.Data[half:]
}

const probabilityScale = 1 << 20

// Probability returns how often an If has gone to its first successor, if the profile says.
func (n *Node) Probability() (p float32, known bool) {
	return float32(n.Aux-1) / probabilityScale, n.Aux != 0
}

// SetProbability records how often an If has gone to its first successor.
func (n *Node) SetProbability(p float32) { n.Aux = 1 + int64(p*probabilityScale) }
