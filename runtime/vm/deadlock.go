package vm

import (
	"fmt"
	"strings"

	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// Deadlock ends a run in which no thread can ever go on. It says who waits for whom.
type Deadlock struct{ report string }

func (d *Deadlock) Error() string { return d.report }

func (vm *VM) deadlock() error {
	var text strings.Builder
	text.WriteString("Deadlock: every thread is blocked for good.")
	holders := map[*thread.Thread]bool{}
	for t := range vm.threads.All() {
		_, holder := vm.awaited(t)
		holders[holder] = true
	}
	waits := map[*thread.Thread]interp.Wait{}
	for t := range vm.threads.All() {
		// An idle daemon is no part of the problem, unless someone waits for it.
		if t.AwaitsOthers || t.Daemon && !holders[t] {
			continue
		}
		what, holder := vm.awaited(t)
		if holder != nil {
			what += fmt.Sprintf(" %q", vm.threadName(holder))
		}
		waits[t] = interp.Wait{Text: what, For: holder}
		fmt.Fprintf(&text, "\n%q waits %s", vm.threadName(t), what)
		vm.describeFrames(&text, vm.in.Backtrace(t, nil))
	}
	if vm.in.Debugger != nil {
		if err := vm.in.Debugger.Deadlocked(waits); err != nil {
			return err
		}
	}
	return &Deadlock{text.String()}
}

// awaited says what a blocked thread waits for, in words that the name of the other thread, if any, completes.
func (vm *VM) awaited(t *thread.Thread) (what string, other *thread.Thread) {
	if c := t.AwaitsClass; c != nil {
		return "for class " + c.Name() + ", which is being initialised by", vm.threads.ByID(c.InitThread)
	}
	object, owner := vm.threads.Awaited(t)
	switch {
	case object != nil && !t.InWaitSet():
		return "to lock a " + object.Class().Name() + " held by", owner
	case vm.threadOf(object) != nil:
		return "for the end of", vm.threadOf(object)
	case object != nil:
		return "to be notified on a " + object.Class().Name(), nil
	}
	blocker := wellknown.ThreadParkBlocker.Ref(vm.threads.Object(t))
	if blocker == nil {
		return "to be unparked", nil
	}
	if owner := vm.threadOf(wellknown.ExclusiveOwnerThread.Ref(blocker)); owner != nil {
		return "for a " + blocker.Class().Name() + " held by", owner
	}
	return "for a " + blocker.Class().Name(), nil
}

func (vm *VM) threadOf(object *mirror.Object) *thread.Thread {
	for t := range vm.threads.All() {
		if object != nil && vm.threads.Object(t) == object {
			return t
		}
	}
	return nil
}

func (vm *VM) threadName(t *thread.Thread) string {
	if name := wellknown.ThreadName.Ref(vm.threads.Object(t)); name != nil {
		return vm.linker.UTF8(name)
	}
	return ""
}
