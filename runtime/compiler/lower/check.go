package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// check lowers a check to one of three ways of failing: deoptimise, throw to a handler in this
// graph, or throw to the caller.
func (l *Lowerer) check(n *h.Node) {
	x := n.In(0)
	y := l.int(0)
	if n.NumInputs() > 1 {
		y = n.In(1)
	}
	var fails *h.Node
	var action Action
	subject := x
	switch n.Op {
	case h.NullCheck:
		action = ActionThrowNull
		fails = l.test(h.EQ, x, y)
		subject = y
	case h.DivZeroCheck:
		action = ActionThrowDivZero
		fails = l.test(h.EQ, x, l.g.Const(x.Type, 0))
		subject = y
	case h.BoundsCheck:
		action = ActionThrowBounds
		fails = l.test(h.AboveEqual, x, y)
	case h.CheckCast:
		action = ActionThrowCast
		fails = l.failsCast(n, y)
	case h.ArrayStoreCheck:
		action = ActionThrowStore
		fails = l.failsCast(n, l.load(h.KindRef, l.classOf(y), mirror.ClassComponentOffset))
	}

	switch {
	case n.Reason != h.ReasonNone:
		l.leaveIf(fails, ActionDeoptimize, n)
	case n.Has(h.Unseen):
		l.branchToHandler(n, fails)
	case n.Has(h.Caught):
		site, _ := l.sites.add(action, n, 0)
		l.branchToHandler(n, fails)
		l.help(site, subject, y)
	default:
		site, _ := l.sites.add(action, n, 0)
		l.add(h.ThrowIf, h.Void, fails, subject, y).Aux = site
	}
	n.ReplaceWith(x)
}

// standIn returns what passes for an instance of a class in type tests, which read only its first
// word: the place where the class's display holds the class itself.
func (l *Lowerer) standIn(class uint32) *h.Node {
	return l.g.RefConst(class + mirror.ClassDisplayOffset + uint32(l.class(l.g.RefConst(class)).Depth)*layout.RefSize)
}

// branchToHandler turns the Try after n into an If, and moves to the start of the catch block.
func (l *Lowerer) branchToHandler(n, thrown *h.Node) {
	b := n.Block
	n.Flags &^= h.Caught
	l.g.Rewrite(b.Last, h.If, thrown)
	b.SwapSuccs()
	b.Succs[0].Frequency = 0
	l.moveBefore(b.Succs[0].First)
}

// supertypeSlot loads the word of object's class that holds class if the object is known to be
// one: an entry of its display or, just after that, its last supertype. Null gives zero.
func (l *Lowerer) supertypeSlot(object, class *h.Node) (slot *h.Node, decisive bool) {
	own := l.classOf(object)
	c := l.class(class)
	switch {
	case c == nil:
		return l.displayed(own, class), false
	case c.IsExact():
		return own, true
	}
	return l.word(own, mirror.ClassDisplayOffset+uint32(c.Depth)*layout.RefSize), c.Depth < mirror.DisplaySize
}

// displayed is supertypeSlot for two classes that are known only at run time.
func (c *cursor) displayed(own, class *h.Node) *h.Node {
	depth := c.load(h.KindBoolean, class, mirror.ClassDepthOffset)
	return c.word(c.add(h.Add, h.Int, own, c.with(h.Shl, depth, 2)), mirror.ClassDisplayOffset)
}

// missed gives whether the object of type test n is not null and has failed the quick test.
func (l *Lowerer) missed(n, slot, class *h.Node) *h.Node {
	object := n.In(0)
	differs := l.test(h.NE, slot, class)
	if n.Has(h.NonNull) {
		return differs
	}
	return l.add(h.And, h.Int, differs, l.test(h.NE, object, l.int(0)))
}

// search gives usual, unless the quick test missed; then it gives whether object is an instance.
func (l *Lowerer) search(object, class, missed, usual *h.Node) *h.Node {
	if c := l.class(class); c != nil && c.IsInterface() {
		return l.choose(missed, usual, func() *h.Node {
			return l.call(h.Int, l.int(l.stubs.implements()), []*h.Node{l.classOf(object), class})
		})
	}
	n := l.add(h.HelpIf, h.Int, missed, usual, object, class)
	n.Aux = isInstanceSite
	return n
}

func (l *Lowerer) instanceOf(n *h.Node) *h.Node {
	object, class := n.In(0), n.In(1)
	slot, decisive := l.supertypeSlot(object, class)
	found := l.test(h.EQ, slot, class)
	if decisive {
		return found
	}
	return l.search(object, class, l.missed(n, slot, class), found)
}

func (l *Lowerer) failsCast(n, class *h.Node) *h.Node {
	object := n.In(0)
	slot, decisive := l.supertypeSlot(object, class)
	missed := l.missed(n, slot, class)
	if decisive {
		return missed
	}
	return l.test(h.EQ, l.search(object, class, missed, l.int(1)), l.int(0))
}

func (l *Lowerer) initialize(n *h.Node) {
	class := n.In(0)
	zero := l.int(0)
	status := l.load(h.KindBoolean, class, mirror.ClassStatusOffset)
	l.slowPath(n, ActionInitialize, l.test(h.NE, status, l.int(uint32(mirror.StatusInitialized))), zero, class, zero)
	n.ReplaceWith(class)
}
