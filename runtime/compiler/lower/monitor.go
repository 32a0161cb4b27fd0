package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
)

// lowCounts is the count of a thin lock without its top bit. A count that fits there has room for one more.
const lowCounts = layout.LockCountMask >> 1 & layout.LockCountMask

// monitor locks or unlocks an object whose lock is free, or thin and the running thread's.
// Package layout describes the lock word.
func (l *Lowerer) monitor(n *h.Node) {
	object := n.In(0)
	zero := l.int(0)
	word := l.word(object, layout.LockOffset)
	own := l.global(h.Int, layout.LockWordAddr)
	// If the running thread holds the lock, only the count of its re-entries is left.
	count := l.add(h.Xor, h.Int, word, own)
	if n.Op == h.MonitorEnter {
		foreign := l.test(h.NE, l.with(h.And, count, ^uint32(lowCounts)), zero)
		locked := l.add(h.Select, h.Int, word, l.with(h.Add, word, layout.LockCountOne), own)
		slow := l.add(h.And, h.Int, l.test(h.NE, word, zero), foreign)
		word = l.slowPath(n, ActionMonitorEnter, slow, locked, object, zero)
	} else {
		unlocked := l.add(h.Select, h.Int, count, l.add(h.Sub, h.Int, word, l.int(layout.LockCountOne)), zero)
		foreign := l.test(h.NE, l.with(h.And, count, ^uint32(layout.LockCountMask)), zero)
		word = l.slowPath(n, ActionMonitorExit, foreign, unlocked, object, zero)
	}
	l.store(h.KindInt, object, layout.LockOffset, word)
	n.Remove()
}
