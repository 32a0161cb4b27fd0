package vm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// maxBystanders is how many virtual threads a report shows beside those that another thread waits for.
const maxBystanders = 10

// maxReported bounds the virtual threads in a report all the same, for each may be waiting for the next.
const maxReported = 100

// Deadlock ends a run in which no thread can ever go on. It says who waits for whom.
type Deadlock struct{ report string }

func (d *Deadlock) Error() string { return d.report }

func (vm *VM) deadlock() error {
	waits := vm.waits()
	awaited := map[*thread.Thread]bool{}
	for _, wait := range waits {
		awaited[wait.For] = true
	}
	var platform, inTheWay, bystanders []*thread.Thread
	for t := range vm.threads.All() {
		switch {
		case t.Virtual && awaited[t]:
			inTheWay = append(inTheWay, t)
		case t.Virtual:
			bystanders = append(bystanders, t)
		case t.AwaitsOthers, t.Daemon && !awaited[t]:
			delete(waits, t) // An idle daemon is no part of the problem, unless someone waits for it.
		default:
			platform = append(platform, t)
		}
	}
	shown := slices.Concat(platform, firstOf(inTheWay, maxReported), firstOf(bystanders, maxBystanders))

	var text strings.Builder
	text.WriteString("Deadlock: every thread is blocked for good.")
	for _, t := range shown {
		fmt.Fprintf(&text, "\n%q waits %s", vm.in.ThreadName(t), waits[t].Text)
		vm.describeFrames(&text, vm.in.Backtrace(t, nil))
	}
	if more := len(waits) - len(shown); more > 0 {
		fmt.Fprintf(&text, "\nVirtual threads that are not shown: %d", more)
	}
	if vm.in.Debugger != nil {
		if err := vm.in.Debugger.Deadlocked(waits); err != nil {
			return err
		}
	}
	return &Deadlock{text.String()}
}

func firstOf(threads []*thread.Thread, most int) []*thread.Thread {
	return threads[:min(len(threads), most)]
}

// waits says what each thread waits for.
func (vm *VM) waits() map[*thread.Thread]interp.Wait {
	// A thread stands for its Thread, and a virtual one also for the latch at which others wait for its end.
	threadOf := map[*mirror.Object]*thread.Thread{}
	for t := range vm.threads.All() {
		object := vm.threads.Object(t)
		threadOf[object] = t
		threadOf[wellknown.CountDownLatchSync.Ref(wellknown.VirtualThreadEnd.Ref(object))] = t
	}
	delete(threadOf, nil)

	waits := map[*thread.Thread]interp.Wait{}
	for t := range vm.threads.All() {
		what, other := vm.awaited(t, threadOf)
		if other != nil {
			what += fmt.Sprintf(" %q", vm.in.ThreadName(other))
		}
		waits[t] = interp.Wait{Text: what, For: other}
	}
	return waits
}

// awaited says what a blocked thread waits for, in words that the name of the other thread, if any, completes.
func (vm *VM) awaited(t *thread.Thread, threadOf map[*mirror.Object]*thread.Thread) (string, *thread.Thread) {
	if c := t.AwaitsClass; c != nil {
		return "for class " + c.Name() + ", which is being initialised by", vm.threads.ByID(c.InitThread)
	}
	object, owner := vm.threads.Awaited(t)
	switch {
	case object != nil && !t.InWaitSet():
		return "to lock a " + object.Class().Name() + " held by", owner
	case threadOf[object] != nil:
		return "for the end of", threadOf[object]
	case object != nil:
		return "to be notified on a " + object.Class().Name(), nil
	}
	blocker := wellknown.ThreadParkBlocker.Ref(vm.threads.Object(t))
	if blocker == nil {
		return "to be unparked", nil
	}
	if joined := threadOf[blocker]; joined != nil && joined.Virtual {
		return "for the end of", joined
	}
	if owner := threadOf[wellknown.ExclusiveOwnerThread.Ref(blocker)]; owner != nil {
		return "for a " + blocker.Class().Name() + " held by", owner
	}
	return "for a " + blocker.Class().Name(), nil
}
