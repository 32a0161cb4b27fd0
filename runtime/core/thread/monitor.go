package thread

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Any Java object can be locked, waited on and hashed, but most never are. So an object has only one
// word for all three, its lock word (see package layout), and gets a monitor for just as long as that
// word is too small. Making the monitor is called inflating the lock.
//
//	             Lock                 contention, BeginWait, IdentityHash, or over 1,024 entries
//	unlocked  <-------->  thin  ---------------------------------------------------+
//	    |        Unlock                                                            v
//	    +-------------->  hashed  --------------- Lock ---------------------->  inflated
//	       IdentityHash
//
// When nobody holds, wants or waits on a monitor, it is freed and the word goes back to hashed or unlocked.
//
// Here threads A and B both want an object:
//
//	                      lock word    owner    entrants   waiters
//	A locks               thin: A
//	A locks again         thin: A, +1
//	B locks, and blocks   inflated     A, twice   B
//	A waits               inflated                           A       B is woken, to try again
//	B locks               inflated     B, once               A
//	B notifies            inflated     B, once    A
//	B unlocks             inflated                                   A is woken
//	A ends its wait       inflated     A, twice
//	A unlocks twice       zero                                       the monitor is freed
//
// An entrant that is woken does not own the lock yet: the running thread may take it again first,
// which saves a switch of threads. But one that has lost that race is handed the lock the next time,
// so none starves.

// monitor is the state of an object that does not fit in its lock word: it is
// contended, waited on, or both locked and hashed. It lasts only as long as that is so.
type monitor struct {
	id       uint32
	object   mem.Addr
	hash     uint32 // zero for none
	owner    uint32 // a thread's id, or zero
	count    uint32
	entrants queue
	waiters  queue
}

// inflate returns the object's monitor, which it makes if there is none.
func (l *List) inflate(o *mirror.Object) *monitor {
	word := o.LockWord
	if word&layout.LockStateMask == layout.LockInflated {
		return l.monitors[word>>layout.LockStateBits]
	}
	var m *monitor
	if n := len(l.freeMonitors); n > 0 {
		m = l.monitors[l.freeMonitors[n-1]]
		l.freeMonitors = l.freeMonitors[:n-1]
	} else {
		m = &monitor{id: uint32(len(l.monitors))}
		l.monitors = append(l.monitors, m)
	}
	m.object = o.Addr()
	m.hash = 0
	m.owner = 0
	m.count = 0
	switch {
	case word&layout.LockStateMask == layout.LockHashed:
		m.hash = word >> layout.LockStateBits
	case word != 0:
		m.owner = word >> layout.LockOwnerBit
		m.count = word&layout.LockCountMask>>layout.LockStateBits + 1
	}
	o.LockWord = m.id<<layout.LockStateBits | layout.LockInflated
	return m
}

// release gives up a monitor that its owner no longer holds.
func (l *List) release(o *mirror.Object, m *monitor) {
	m.owner = 0
	m.count = 0
	if next := m.entrants.first; next != nil {
		m.entrants.remove(next)
		next.entering = nil
		// Letting the running thread take the lock again saves a thread switch, but only once in a row.
		if next.lostRace {
			m.owner = next.ID
		}
		next.lostRace = true
		l.Wake(next)
	}
	if m.owner == 0 && m.entrants.isEmpty() && m.waiters.isEmpty() {
		o.LockWord = 0
		if m.hash != 0 {
			o.LockWord = m.hash<<layout.LockStateBits | layout.LockHashed
		}
		m.object = 0
		l.freeMonitors = append(l.freeMonitors, m.id)
	}
}

// TryLock locks o for the current thread if no other holds it.
func (l *List) TryLock(o *mirror.Object) bool {
	t := l.Current
	word := o.LockWord
	switch {
	case word == 0:
		o.LockWord = l.context.LockWord
	case word&^layout.LockCountMask == l.context.LockWord && word&layout.LockCountMask != layout.LockCountMask:
		o.LockWord += layout.LockCountOne
	default:
		m := l.inflate(o)
		if m.owner != 0 && m.owner != t.ID {
			return false
		}
		m.owner = t.ID
		m.count++
	}
	if m := t.entering; m != nil {
		m.entrants.remove(t)
		t.entering = nil
	}
	t.lostRace = false
	return true
}

// Lock is TryLock, but on failure the thread is queued to be woken, and must block.
func (l *List) Lock(o *mirror.Object) bool {
	if l.TryLock(o) {
		return true
	}
	if t := l.Current; t.entering == nil {
		l.inflate(o).enqueue(t)
	}
	return false
}

func (m *monitor) enqueue(t *Thread) {
	t.entering = m
	m.entrants.add(t)
}

// HoldsLock reports whether the current thread has locked o.
func (l *List) HoldsLock(o *mirror.Object) bool {
	if o.LockWord&layout.LockStateMask == layout.LockInflated {
		return l.inflate(o).owner == l.Current.ID
	}
	return o.LockWord&^layout.LockCountMask == l.context.LockWord
}

// Unlock undoes one Lock. It reports false if the current thread does not hold the lock.
func (l *List) Unlock(o *mirror.Object) bool {
	switch {
	case !l.HoldsLock(o):
		return false
	case o.LockWord == l.context.LockWord:
		o.LockWord = 0
	case o.LockWord&layout.LockStateMask == layout.LockThin:
		o.LockWord -= layout.LockCountOne
	default:
		m := l.inflate(o)
		m.count--
		if m.count == 0 {
			l.release(o, m)
		}
	}
	return true
}

// BeginWait puts the current thread, which holds o's lock, in its wait set, and unlocks it.
func (l *List) BeginWait(o *mirror.Object) {
	t := l.Current
	m := l.inflate(o)
	t.waiting = m
	t.heldCount = m.count
	t.notified = false
	m.waiters.add(t)
	l.release(o, m)
}

// InWaitSet reports whether the thread has begun to wait, and has neither been notified nor given up.
func (t *Thread) InWaitSet() bool { return t.waiting != nil }

// EndWait takes the current thread out of o's wait set and locks o as before. If
// that fails, the thread must block and call it again.
func (l *List) EndWait(o *mirror.Object) (locked, notified bool) {
	t := l.Current
	if m := t.waiting; m != nil {
		m.waiters.remove(t)
		t.waiting = nil
	}
	if !l.Lock(o) {
		return false, false
	}
	if t.heldCount > 1 {
		l.inflate(o).count = t.heldCount
	}
	return true, t.notified
}

// Notify moves one or all of the threads that wait on o, whose lock the current thread holds, to its queue.
func (l *List) Notify(o *mirror.Object, all bool) {
	if o.LockWord&layout.LockStateMask != layout.LockInflated {
		return
	}
	m := l.inflate(o)
	for !m.waiters.isEmpty() {
		t := m.waiters.first
		m.waiters.remove(t)
		t.waiting = nil
		t.notified = true
		m.enqueue(t)
		if !all {
			break
		}
	}
}

// Awaited returns the object whose monitor t waits to enter or waits on, and the thread that holds it.
// Either may be nil.
func (l *List) Awaited(t *Thread) (*mirror.Object, *Thread) {
	m := t.entering
	if m == nil {
		m = t.waiting
	}
	if m == nil {
		return nil, nil
	}
	return mem.Follow[mirror.Object](l.base, m.object), l.ByID(m.owner)
}
