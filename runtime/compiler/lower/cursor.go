package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/thread"
)

// cursor adds low-level nodes to a graph: before a node or, if there is none, at a block's end.
type cursor struct {
	g      *h.Graph
	block  *h.Block
	before *h.Node
}

func (c *cursor) moveBefore(n *h.Node) {
	c.block = n.Block
	c.before = n
}

func (c *cursor) moveToEnd(b *h.Block) {
	c.block = b
	c.before = nil
}

func (c *cursor) add(op h.Op, t h.Type, inputs ...*h.Node) *h.Node {
	n := c.g.NewNode(op, t, inputs...)
	if c.before != nil {
		return c.before.InsertBefore(n)
	}
	return c.block.Append(n)
}

func (c *cursor) int(v uint32) *h.Node { return c.g.IntConst(int32(v)) }

// with applies an Int operation to x and a constant.
func (c *cursor) with(op h.Op, x *h.Node, y uint32) *h.Node {
	switch {
	case y == 0 && op != h.And:
		return x
	case x.Op == h.Constant && op == h.Add:
		return c.int(uint32(x.Aux) + y)
	case x.Op == h.Constant && op == h.Shl:
		return c.int(uint32(x.Aux) << y)
	case x.Op == h.Constant && op == h.UShr:
		return c.int(uint32(x.Aux) >> y)
	case x.Op == h.Constant && op == h.And:
		return c.int(uint32(x.Aux) & y)
	}
	return c.add(op, h.Int, x, c.int(y))
}

func (c *cursor) test(cond h.Cond, x, y *h.Node) *h.Node {
	n := c.add(h.Condition, h.Int, x, y)
	n.Cond = cond
	return n
}

func (c *cursor) convert(to h.Kind, x *h.Node) *h.Node {
	n := c.add(h.Convert, to.Type(), x)
	n.Kind = to
	return n
}

func (c *cursor) load(kind h.Kind, base *h.Node, offset uint32) *h.Node {
	n := c.add(h.Load, kind.Type(), base)
	n.Kind = kind
	n.Aux = int64(offset)
	return n
}

func (c *cursor) store(kind h.Kind, base *h.Node, offset uint32, value *h.Node) {
	n := c.add(h.Store, h.Void, base, value)
	n.Kind = kind
	n.Aux = int64(offset)
}

func (c *cursor) word(base *h.Node, offset uint32) *h.Node { return c.load(h.KindInt, base, offset) }

// global loads from a fixed address, and setGlobal stores there.
func (c *cursor) global(t h.Type, address mem.Addr) *h.Node {
	return c.load(t.Kind(), c.int(0), uint32(address))
}

func (c *cursor) setGlobal(address mem.Addr, value *h.Node) {
	c.store(value.Type.Kind(), c.int(0), uint32(address), value)
}

func (c *cursor) classOf(object *h.Node) *h.Node {
	return c.load(h.KindRef, object, layout.ClassOffset)
}

// help calls the helper unconditionally.
func (c *cursor) help(site int64, b, arg *h.Node) *h.Node {
	n := c.add(h.HelpIf, h.Int, c.int(1), c.int(0), b, arg)
	n.Aux = site
	return n
}

func (c *cursor) call(t h.Type, entry *h.Node, arguments []*h.Node) *h.Node {
	n := c.add(h.Call, t, entry)
	for _, argument := range arguments {
		c.g.AddInput(n, argument)
	}
	return n
}

// passArguments fills Context.Args.
func (c *cursor) passArguments(arguments []*h.Node) {
	address := layout.ArgsAddr
	for _, argument := range arguments {
		c.setGlobal(address, argument)
		address += 1 << argument.Type.Kind().Shift()
	}
}

// passResult fills Context.Result.
func (c *cursor) passResult(value *h.Node) {
	c.setGlobal(layout.ResultAddr, value)
	if !value.Type.IsWide() {
		c.setGlobal(layout.ResultAddr+4, c.int(0))
	}
}

// vreg loads a value from a ShadowFrame's registers.
func (c *cursor) vreg(t h.Type, vregs *h.Node, number uint32) *h.Node {
	offset := number * thread.VRegSize
	if !t.IsWide() {
		return c.load(t.Kind(), vregs, offset)
	}
	low := c.add(h.And, h.Long, c.load(h.KindLong, vregs, offset), c.g.LongConst(1<<32-1))
	high := c.add(h.Shl, h.Long, c.load(h.KindLong, vregs, offset+thread.VRegSize), c.int(32))
	bits := c.add(h.Or, h.Long, low, high)
	if t == h.Double {
		return c.add(h.Bitcast, t, bits)
	}
	return bits
}

// choose gives what rare computes if test is not zero, and otherwise usual. The cursor must be
// before a node, and stays before it.
func (c *cursor) choose(test, usual *h.Node, rare func() *h.Node) *h.Node {
	next := c.before
	first := c.before.Block
	rest := first.SplitBefore(next)
	taken, other := c.g.NewBlock(), c.g.NewBlock()
	taken.Frequency = 0
	other.Frequency = first.Frequency
	first.Branch(test, taken, other)
	c.moveToEnd(taken)
	value := rare()
	taken.Jump(rest)
	other.Jump(rest)
	c.moveBefore(next)
	return rest.AddPhi(usual.Type, value, usual)
}
