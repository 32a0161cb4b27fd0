package vm

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
)

// A time slice is counted in method calls and loop iterations.
const (
	// defaultSlice is long because a switch turns compiled frames into ShadowFrames.
	defaultSlice = 1 << 17
	// seededSlice is short, so that other seeds give other interleavings even in a small program.
	seededSlice = 1 << 9
	// seededLookInterval is how much a seeded run does between two looks at the host's events. It is
	// long, so that input that was ready from the start is seen at the same point in every run.
	seededLookInterval = 1 << 21
)

type scheduler struct {
	random *rand.Rand
	// seeded is the host again, when its clock and entropy follow from a seed.
	seeded *seededHost
	// granted is the Budget with which the current slice began.
	granted int32
	// used counts the method calls and loop iterations so far.
	used uint64
	// inbox holds the host's events. They are not looked for until used has reached nextLook.
	inbox    *host.Inbox
	nextLook uint64
	// fuel is the limit on used, once the library has booted. Zero is none.
	fuel uint64
	// collectors wait for a collection that gives them work.
	collectors []*thread.Thread
	cpu        cpuClock
}

func (vm *VM) initScheduler() {
	seed := uint64(0)
	if vm.config.Seed != nil {
		seed = uint64(*vm.config.Seed)
		vm.seeded = newSeededHost(vm.host, seed)
		vm.host = vm.seeded
	}
	vm.inbox = host.NewInbox(vm.host)
	vm.random = rand.New(rand.NewPCG(seed, seed))
}

// spent returns how much of the current slice has run.
func (vm *VM) spent() uint64 { return uint64(int64(vm.granted) - int64(vm.in.Context.Budget)) }

// settle charges for that part, and leaves the rest of the slice.
func (vm *VM) settle() {
	spent := vm.spent()
	vm.used += spent
	vm.granted = vm.in.Context.Budget
	if vm.seeded != nil {
		vm.seeded.now += time.Duration(spent) * seededStep
	}
}

// account charges for what has run, and begins a new slice.
func (vm *VM) account() error {
	vm.settle()
	// Slices differ in length, or a thread could be stopped inside the same lock every time.
	vm.granted = defaultSlice/2 + vm.random.Int32N(defaultSlice)
	if vm.seeded != nil && vm.threads.Runnable() > 0 {
		vm.granted = 1 + vm.random.Int32N(2*seededSlice)
	}
	if fuel := vm.fuel; fuel != 0 {
		if vm.used > fuel {
			return ErrFuel
		}
		vm.granted = int32(min(uint64(vm.granted), fuel-vm.used))
	}
	vm.in.Context.Budget = vm.granted
	return nil
}

// IsSeeded reports whether a seed fixes the schedule.
func (vm *VM) IsSeeded() bool { return vm.seeded != nil }

// Refuel gives what runs next the whole of Config.Fuel again.
func (vm *VM) Refuel() {
	vm.used = 0
	vm.nextLook = 0
	vm.granted = vm.in.Context.Budget
}

// tick ends a time slice. See interp.Config.Tick.
func (vm *VM) tick() error {
	if err := vm.account(); err != nil {
		return err
	}
	if runtime.GOARCH == "wasm" {
		// Nothing pre-empts this goroutine there, so a collection of Go's would never end, and its
		// barriers would stay on.
		runtime.Gosched()
	}
	if err := vm.host.Poll(); err != nil {
		return err
	}
	vm.wakeDue()
	if vm.used >= vm.nextLook {
		if vm.seeded != nil {
			vm.nextLook = vm.used + seededLookInterval
		}
		if err := vm.wakeListeners(); err != nil {
			return err
		}
	}
	if vm.threads.Runnable() > 0 {
		return interp.ErrYield
	}
	return nil
}

func (vm *VM) wakeDue() {
	if _, ok := vm.threads.NextWake(); ok {
		vm.threads.WakeDue(vm.host.Monotonic())
	}
}

// wakeListeners wakes the threads that wait for an event, if one has come.
func (vm *VM) wakeListeners() error {
	if !vm.threads.HasListeners() {
		return nil
	}
	return vm.receive()
}

// receive empties the host's queue, so that a wait does not end for an event that is already known.
func (vm *VM) receive() error {
	news, err := vm.inbox.HasNews()
	if news {
		vm.threads.WakeListeners()
	}
	return err
}

// wait gives the host a turn of at most d.
func (vm *VM) wait(d time.Duration) error {
	if err := vm.offTheClock(func() error { return vm.host.Wait(d) }); err != nil {
		return err
	}
	vm.wakeDue()
	return vm.receive()
}

// cutSlice leaves at most budget of the current slice.
func (vm *VM) cutSlice(budget int32) {
	if cut := vm.in.Context.Budget - budget; cut > 0 {
		vm.in.Context.Budget -= cut
		vm.granted -= cut
	}
}

func (vm *VM) collected() {
	vm.cutSlice(0) // a collection takes time that the Budget does not show
	if vm.heap.HasPendingReferences() || vm.heap.HasFinalizable() {
		for _, t := range vm.collectors {
			vm.threads.Wake(t)
		}
		vm.collectors = vm.collectors[:0]
	}
}

// schedule runs threads, beginning with the main one, until its first frame has finished.
func (vm *VM) schedule() (mirror.Value, error) {
	vm.startCPUClock()
	defer vm.stopCPUClock()
	for {
		var err error
		switch reason := vm.in.Run().(type) { //nolint:errorlint // requests are never wrapped
		case nil:
		case *request.Asset:
			err = vm.offTheClock(func() error { return vm.fetch(reason.Name) })
		case *request.Outside:
			err = vm.offTheClock(reason.Do)
		case *interp.Finished:
			if vm.threads.Current == vm.main {
				return reason.Result, nil
			}
			vm.threads.Remove()
			if vm.main.AwaitsOthers {
				vm.threads.Wake(vm.main)
			}
			err = vm.dispatch()
		case *request.Block:
			vm.block(reason)
			err = vm.dispatch()
		default:
			err = vm.yield(reason)
		}
		if err != nil {
			return 0, err
		}
	}
}

func (vm *VM) block(reason *request.Block) {
	wakeAt := time.Duration(0)
	if reason.Timeout > 0 {
		now := vm.host.Monotonic()
		wakeAt = now + min(reason.Timeout, host.Forever-now)
	}
	if t := vm.threads.Current; reason.Collection && !slices.Contains(vm.collectors, t) {
		vm.collectors = append(vm.collectors, t)
	}
	vm.threads.Block(wakeAt, reason.Event)
}

// yield lets the host and other threads run, or returns a reason that is not about that.
func (vm *VM) yield(reason error) error {
	switch {
	case errors.Is(reason, host.ErrYield):
		if err := vm.wait(0); err != nil {
			return err
		}
	case errors.Is(reason, interp.ErrYield):
		vm.wakeDue()
	default:
		return reason
	}
	vm.threads.Requeue()
	return vm.dispatch()
}

// dispatch picks the next thread, and waits if none can run.
func (vm *VM) dispatch() error {
	vm.chargeCurrent()
	for vm.threads.Runnable() == 0 {
		if err := vm.idle(); err != nil {
			return err
		}
	}
	if vm.seeded == nil {
		vm.threads.Dispatch(0)
		return nil
	}
	vm.threads.Dispatch(vm.random.IntN(vm.threads.Runnable()))
	// Cutting the slice short keeps its end, where the host is polled, from being put off for ever.
	if vm.threads.Runnable() > 0 {
		vm.cutSlice(vm.random.Int32N(2 * seededSlice))
	}
	return nil
}

// idle waits for a timer or an event, while no thread can run.
func (vm *VM) idle() error {
	// One thread's native may have received the event that another waits for.
	if err := vm.wakeListeners(); err != nil || vm.threads.Runnable() > 0 {
		return err
	}
	if wakeAt, timed := vm.threads.NextWake(); timed {
		return vm.wait(max(0, wakeAt-vm.host.Monotonic()))
	}
	if vm.threads.HasListeners() {
		return vm.wait(host.Forever)
	}
	return vm.deadlock()
}
