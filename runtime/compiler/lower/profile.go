package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// countUse counts a call or a loop turn of baseline code, at a SuspendCheck.
func (l *Lowerer) countUse(n *h.Node) {
	zero := l.int(0)
	_, due := l.countDown(mem.AddrOf(decoded.Countdown(l.method(l.g.Method))))
	l.slowPath(n, ActionHot, due, zero, zero, zero)
}

func (l *Lowerer) count(n *h.Node) {
	if n.Op == h.CountBranch {
		l.increment(h.KindChar, l.int(0), uint32(n.Aux))
	} else {
		l.call(h.Void, l.int(l.stubs.recordReceiver()), []*h.Node{l.int(uint32(n.Aux)), n.In(0)})
	}
	n.Remove()
}

func (c *cursor) increment(kind h.Kind, base *h.Node, offset uint32) {
	c.store(kind, base, offset, c.with(h.Add, c.load(kind, base, offset), 1))
}

// recordReceiver returns the function (inline cache, object) that does what decoded.CallSite.Record does.
func (s *Stubs) recordReceiver() uint32 {
	s.name = append(s.name[:0], "record VII"...)
	return s.get(func() {
		const entrySize, countOffset = 8, 4
		cache := s.g.NewParameter(h.Int, 0)
		class := s.classOf(s.g.NewParameter(h.Ref, 0))
		for entry := uint32(0); entry < decoded.InlineCacheSize*entrySize; entry += entrySize {
			seen := s.load(h.KindRef, cache, entry)
			found := s.g.NewBlock()
			next := s.g.NewBlock()
			matches := s.test(h.EQ, seen, class)
			isEmpty := s.test(h.EQ, seen, s.g.RefConst(0))
			s.block.Branch(s.add(h.Or, h.Int, matches, isEmpty), found, next)
			s.moveToEnd(found)
			s.store(h.KindRef, cache, entry, class)
			s.increment(h.KindInt, cache, entry+countOffset)
			s.add(h.Return, h.Void)
			s.moveToEnd(next)
		}
		s.increment(h.KindInt, cache, decoded.InlineCacheSize*entrySize) // Others
		s.add(h.Return, h.Void)
	})
}
