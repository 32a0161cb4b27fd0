package thread

import (
	"testing"

	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func stateOf(o *mirror.Object) uint32 { return o.LockWord & layout.LockStateMask }

// contend makes a thread try a lock that another holds, and block.
func (w *world) contend(t *Thread, o *mirror.Object) {
	w.t.Helper()
	w.switchTo(t)
	w.check(!w.Lock(o), "a lock that another thread holds is refused")
	w.blockUntil(0)
}

// wait makes a thread lock an object, and wait on it.
func (w *world) wait(t *Thread, o *mirror.Object) {
	w.t.Helper()
	w.switchTo(t)
	w.check(w.Lock(o), "the lock is free")
	w.BeginWait(o)
	w.blockUntil(0)
}

func TestALockIsThinUntilItsCountIsFull(t *testing.T) {
	w := newWorld(t)
	o := w.object()
	w.switchTo(w.add())
	const thinEntries = 1 << layout.LockCountBits
	for range thinEntries {
		w.check(w.Lock(o) && stateOf(o) == layout.LockThin, "the lock is thin")
	}
	w.check(w.Lock(o) && stateOf(o) == layout.LockInflated, "one more entry inflates it")
	for range thinEntries + 1 {
		w.check(w.HoldsLock(o) && w.Unlock(o), "every entry was counted")
	}
	w.check(o.LockWord == 0 && !w.Unlock(o), "it is unlocked")
}

func TestOnlyTheOwnerUnlocks(t *testing.T) {
	w := newWorld(t)
	o := w.object()
	owner, other := w.add(), w.add()
	w.switchTo(owner)
	w.Lock(o)
	w.switchTo(other)
	w.check(!w.HoldsLock(o) && !w.Unlock(o), "a thin lock is its owner's")
	w.check(!w.TryLock(o) && other.State() == StateRunnable, "a failed TryLock queues nothing")
	w.check(!w.HoldsLock(o) && !w.Unlock(o), "an inflated lock is its owner's")
}

func TestAHashOutlastsLocking(t *testing.T) {
	w := newWorld(t)
	w.switchTo(w.add())
	before, during := w.object(), w.object()
	hashes := map[*mirror.Object]int32{before: w.IdentityHash(before)}
	w.Lock(before)
	w.Lock(during)
	hashes[during] = w.IdentityHash(during)
	w.check(hashes[before] > 0 && hashes[during] > 0 && hashes[before] != hashes[during], "each has its own hash")
	for o, hash := range hashes {
		w.check(w.IdentityHash(o) == hash && w.Unlock(o), "it has its hash while it is locked")
		w.check(w.IdentityHash(o) == hash && stateOf(o) == layout.LockHashed, "the hash goes back to the lock word")
	}
}

// TestWaitAndNotify follows the example at the top of monitor.go.
func TestWaitAndNotify(t *testing.T) {
	w := newWorld(t)
	o := w.object()
	a, b := w.add(), w.add()
	w.switchTo(a)
	w.Lock(o)
	w.Lock(o)
	w.contend(b, o)
	awaited, holder := w.Awaited(b)
	w.check(b.State() == StateBlocked && awaited == o && holder == a, "B is blocked by A")

	w.switchTo(a)
	w.BeginWait(o)
	w.blockUntil(0)
	w.switchTo(b)
	w.check(w.Lock(o) && a.InWaitSet(), "a thread that waits has given up every entry")
	w.Notify(o, false)
	w.check(a.State() == StateBlocked && w.Runnable() == 0, "a thread that is notified still needs the lock")
	w.Unlock(o)

	w.switchTo(a)
	locked, notified := w.EndWait(o)
	w.check(locked && notified, "A ends its wait")
	w.check(w.Unlock(o), "A had its inner entry back")
	w.check(w.Unlock(o) && o.LockWord == 0, "A had both of its entries back")
	w.check(len(w.freeMonitors) == len(w.monitors), "the monitor is freed")
}

func TestNotifyTakesTheLongestWaiterOrAll(t *testing.T) {
	w := newWorld(t)
	o := w.object()
	first, second := w.add(), w.add()
	third := w.add()
	notifier := w.add()
	for _, waiter := range []*Thread{first, second, third} {
		w.wait(waiter, o)
	}
	w.switchTo(notifier)
	w.Lock(o)
	w.Notify(o, false)
	w.check(!first.InWaitSet() && second.InWaitSet() && third.InWaitSet(), "only the first is notified")
	w.Notify(o, true)
	w.check(!second.InWaitSet() && !third.InWaitSet(), "all are notified")
}

func TestAWaitThatTimesOutStillNeedsTheLock(t *testing.T) {
	w := newWorld(t)
	o := w.object()
	waiter, holder := w.add(), w.add()
	w.wait(waiter, o)
	w.switchTo(holder)
	w.Lock(o)
	w.Wake(waiter)
	w.switchTo(waiter)
	locked, _ := w.EndWait(o)
	w.check(!locked && !waiter.InWaitSet(), "it has left the wait set, and must block")
	w.blockUntil(0)

	w.switchTo(holder)
	w.Unlock(o)
	w.switchTo(waiter)
	locked, notified := w.EndWait(o)
	w.check(locked && !notified, "it has the lock, and was never notified")
}

func TestAnEntrantLosesTheRaceOnlyOnce(t *testing.T) {
	w := newWorld(t)
	o := w.object()
	greedy, patient := w.add(), w.add()
	w.switchTo(greedy)
	w.Lock(o)
	w.contend(patient, o)
	w.switchTo(greedy)
	w.check(w.Unlock(o) && w.TryLock(o), "the running thread may take the lock again")
	w.contend(patient, o)
	w.switchTo(greedy)
	w.check(w.Unlock(o) && !w.TryLock(o), "it may not do so twice")
	w.switchTo(patient)
	w.check(w.Lock(o) && w.Unlock(o) && o.LockWord == 0, "the other has the lock, once")
}
