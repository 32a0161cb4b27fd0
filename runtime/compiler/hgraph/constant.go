package hgraph

import "math"

// constantCache is an open-addressed set of a graph's constants.
type constantCache struct {
	slots []*Node
	count int
}

const initialConstantSlots = 64

func (c *constantCache) reset() {
	c.slots = Table(c.slots, initialConstantSlots)
	c.count = 0
}

func (c *constantCache) slot(t Type, bits int64) **Node {
	mask := uint64(len(c.slots) - 1)
	for i := (uint64(bits) ^ uint64(bits)>>32 + uint64(t)) * 0x9e3779b97f4a7c15 >> 40; ; i++ {
		if s := &c.slots[i&mask]; *s == nil || (*s).Aux == bits && (*s).Type == t {
			return s
		}
	}
}

func (c *constantCache) grow() {
	old := c.slots
	c.slots = make([]*Node, 2*len(old))
	for _, n := range old {
		if n != nil {
			*c.slot(n.Type, n.Aux) = n
		}
	}
}

// Const returns the one constant with this type and these bits, of which a narrow type uses the
// low half.
func (g *Graph) Const(t Type, bits int64) *Node {
	switch t {
	case Int:
		bits = int64(int32(bits))
	case Float, Ref:
		bits = int64(uint32(bits))
	}
	c := &g.constants
	s := c.slot(t, bits)
	n := *s
	if n == nil {
		n = g.NewNode(Constant, t)
		n.Aux = bits
		if t == Ref && bits != 0 {
			n.Flags = NonNull
		}
		*s = n
		c.count++
		if 2*c.count > len(c.slots) {
			c.grow()
		}
	}
	if n.Block == nil {
		if k := len(g.Params); k > 0 {
			g.Params[k-1].InsertAfter(n)
		} else {
			g.Entry.Prepend(n)
		}
	}
	return n
}

// IntConst returns an Int constant.
func (g *Graph) IntConst(v int32) *Node { return g.Const(Int, int64(v)) }

// LongConst returns a Long constant.
func (g *Graph) LongConst(v int64) *Node { return g.Const(Long, v) }

// FloatConst returns a Float constant.
func (g *Graph) FloatConst(v float32) *Node { return g.Const(Float, int64(math.Float32bits(v))) }

// DoubleConst returns a Double constant.
func (g *Graph) DoubleConst(v float64) *Node { return g.Const(Double, int64(math.Float64bits(v))) }

// RefConst returns null, or a reference to an object that never moves.
func (g *Graph) RefConst(address uint32) *Node { return g.Const(Ref, int64(address)) }

// IsConst reports whether n is the constant with these bits.
func (n *Node) IsConst(bits int64) bool { return n.Op == Constant && n.Aux == bits }

// FloatValue returns the value of a Float or Double constant.
func (n *Node) FloatValue() float64 {
	if n.Type == Float {
		return float64(math.Float32frombits(uint32(n.Aux)))
	}
	return math.Float64frombits(uint64(n.Aux))
}
