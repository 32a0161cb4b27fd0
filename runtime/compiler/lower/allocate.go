package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

const (
	// maxInlineLength bounds the arrays that code allocates itself, so that their size cannot overflow.
	maxInlineLength = 1 << 13
	// maxInlineSize bounds the instances that it does, so that they are born in eden.
	maxInlineSize = 1 << 12
)

// allocatesInline reports whether code may make an instance of c itself, without the helper.
func allocatesInline(c *mirror.Class) bool {
	isSpecial := c.Flags&mirror.ClassFinalizable != 0 || c.Kind == mirror.KindClassObject
	return c.IsInstantiable() && !isSpecial && c.InstanceSize <= maxInlineSize
}

func (l *Lowerer) newInstance(n *h.Node) {
	class := n.In(0)
	zero := l.int(0)
	c := l.class(class)
	top := l.global(h.Ref, layout.AllocTopAddr)
	if c == nil || !allocatesInline(c) {
		n.ReplaceWith(l.slowPath(n, ActionNewInstance, l.int(1), top, class, zero))
		return
	}
	full := l.test(h.Above, l.with(h.Add, top, c.InstanceSize), l.global(h.Int, layout.AllocEndAddr))
	object := l.slowPath(n, ActionNewInBuffer, full, top, class, zero)
	l.setGlobal(layout.AllocTopAddr, l.add(h.Add, h.Ref, object, l.int(c.InstanceSize)))
	l.store(h.KindRef, object, layout.ClassOffset, class)
	n.ReplaceWith(object)
}

func (c *cursor) alignedArraySize(dataBytes *h.Node) *h.Node {
	padded := c.with(h.Add, dataBytes, layout.ArrayDataOffset+layout.Alignment-1)
	return c.with(h.And, padded, ^uint32(layout.Alignment-1))
}

// newArray bumps the allocation pointer before it knows whether there is room, and leaves the
// helper to take that back, since a large array is made elsewhere.
func (l *Lowerer) newArray(n *h.Node) {
	class := n.In(0)
	length := n.In(1)
	top := l.global(h.Ref, layout.AllocTopAddr)
	next := l.add(h.Add, h.Ref, top, l.alignedArraySize(l.with(h.Shl, length, uint32(n.Kind.Shift()))))
	l.setGlobal(layout.AllocTopAddr, next)
	slow := l.test(h.Above, next, l.global(h.Int, layout.AllocEndAddr))
	if length.Op != h.Constant || uint32(length.Aux) > maxInlineLength {
		slow = l.add(h.Or, h.Int, slow, l.test(h.Above, length, l.int(maxInlineLength)))
	}
	array := l.slowPath(n, ActionNewArray, slow, top, class, length)
	l.store(h.KindRef, array, layout.ClassOffset, class)
	l.store(h.KindInt, array, layout.ArrayLengthOffset, length)
	n.ReplaceWith(array)
}

// forwardAllocationTop gives an allocation the pointer that the one before it stored, so that it
// does not wait for that to pass through memory.
func (l *Lowerer) forwardAllocationTop() {
	l.g.Analyze()
	l.tops = h.Table(l.tops, len(l.g.Blocks))
	for _, b := range l.g.RPO {
		var top *h.Node
		if len(b.Preds) == 1 {
			top = l.tops[b.Preds[0].ID]
		}
		for n := b.First; n != nil; n = n.Next {
			switch n.Op {
			case h.Load, h.Store:
				if n.Aux != int64(layout.AllocTopAddr) || !n.In(0).IsConst(0) {
					break
				}
				if n.Op == h.Store {
					top = n.In(1)
				} else if top != nil {
					n.ReplaceWith(top)
				}
			case h.Call, h.CallSelf, h.HelpIf, h.HelpOrLeaveIf:
				top = nil
			}
		}
		l.tops[b.ID] = top
	}
}
