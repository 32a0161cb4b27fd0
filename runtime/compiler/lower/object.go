package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
)

const (
	// maxFoldedIndex bounds a constant that moves from an index into an access's offset. The rest
	// of the address then stays above zero, since no array lies that low.
	maxFoldedIndex = 1 << 12
	// elementsPerTurnShift is the log2 of how many elements copied or filled count as a loop's turn.
	elementsPerTurnShift = 6
)

// element returns the address of an array's element as a base and an offset.
func (c *cursor) element(kind h.Kind, array, index *h.Node) (base *h.Node, offset uint32) {
	shift := kind.Shift()
	fold := func(n *h.Node) bool {
		bytes := layout.ArrayDataOffset + n.Aux<<shift
		if n.Op != h.Constant || bytes < 0 || n.Aux > maxFoldedIndex {
			return false
		}
		offset = uint32(bytes)
		return true
	}
	offset = layout.ArrayDataOffset
	switch {
	case fold(index):
		return array, offset
	case index.Op == h.Add && fold(index.In(1)):
		index = index.In(0)
	}
	return c.add(h.Add, h.Int, array, c.with(h.Shl, index, uint32(shift))), offset
}

func (c *cursor) elementAddress(kind h.Kind, array, index *h.Node) *h.Node {
	base, offset := c.element(kind, array, index)
	return c.with(h.Add, base, offset)
}

// access lowers a get or set of a field, an element or a raw address.
func (l *Lowerer) access(n *h.Node) {
	base := n.In(0)
	offset := uint32(0)
	switch n.Op {
	case h.FieldGet, h.FieldSet:
		offset = uint32(n.Aux)
	case h.ArrayGet, h.ArraySet:
		base, offset = l.element(n.Kind, base, n.In(1))
	default:
		if at := n.In(1); at.Op == h.Constant && at.Aux >= 0 {
			offset = uint32(at.Aux)
		} else {
			base = l.add(h.Add, h.Int, base, at)
		}
	}
	if n.Type != h.Void {
		value := l.load(n.Kind, base, offset)
		value.Type = n.Type
		n.ReplaceWith(value)
		return
	}
	value := n.In(n.NumInputs() - 1)
	l.store(n.Kind, base, offset, value)
	// A constant is null or permanent.
	if n.Kind == h.KindRef && value.Op != h.Constant && !n.Has(h.NoWriteBarrier) {
		card := l.with(h.UShr, l.with(h.Add, base, offset), layout.CardShift)
		l.store(h.KindByte, card, layout.CardTable, l.int(layout.CardDirty))
	}
	n.Remove()
}

// markCards is the write barrier for size bytes from first. It may mark one card too many.
func (c *cursor) markCards(first, size *h.Node) {
	from := c.with(h.UShr, first, layout.CardShift)
	to := c.with(h.UShr, c.add(h.Add, h.Int, first, c.with(h.Add, size, 1<<layout.CardShift-1)), layout.CardShift)
	count := c.add(h.Sub, h.Int, to, from)
	c.add(h.Fill, h.Void, c.with(h.Add, from, layout.CardTable), count, c.int(layout.CardDirty)).Kind = h.KindByte
}

// bulk lowers the operations on a range of elements.
func (l *Lowerer) bulk(n *h.Node) {
	switch in := n.Inputs(); n.Op {
	case h.FillArrayData:
		site, _ := l.sites.add(ActionFillArrayData, n, uint32(n.Aux))
		l.help(site, in[0], l.int(0))
	case h.ArrayFill:
		l.add(h.Fill, h.Void, l.elementAddress(n.Kind, in[0], in[1]), in[2], in[3]).Kind = n.Kind
		l.charge(l.with(h.UShr, in[2], elementsPerTurnShift))
	case h.ArrayCopy:
		to := l.elementAddress(n.Kind, in[2], in[3])
		size := l.with(h.Shl, in[4], uint32(n.Kind.Shift()))
		l.add(h.Copy, h.Void, to, l.elementAddress(n.Kind, in[0], in[1]), size)
		l.charge(l.with(h.UShr, in[4], elementsPerTurnShift))
		if n.Kind == h.KindRef && !n.Has(h.NoWriteBarrier) {
			l.markCards(to, size)
		}
	}
	n.Remove()
}
