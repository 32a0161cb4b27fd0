package vm

import (
	"time"

	"github.com/dextab/dextab/runtime/core/thread"
)

// cpuClock measures CPU time: the time for which Java has run, without the waits for timers, input and the host.
//
// Reading the clock at every switch of threads is too dear for the many programs that never ask. So at first only
// the total is timed, and each thread's work is counted. When a program first asks, the total so far is shared out
// by that work. From then on each switch reads the clock.
type cpuClock struct {
	running bool
	// total is the CPU time until the clock was last started, which was at startedAt.
	total, startedAt time.Duration

	// work is that of all threads, also those that have ended. It has been counted up to workMark.
	work, workMark uint64

	// asked says that a program has asked. The threads have then been given the CPU time up to timeMark.
	asked    bool
	timeMark time.Duration
}

// peekTime reads the monotonic clock. With a seed, that takes none of the program's time.
func (vm *VM) peekTime() time.Duration {
	if vm.seeded != nil {
		return vm.seeded.now
	}
	return vm.host.Monotonic()
}

// workSoFar is vm.used, with the part of the current slice that has run.
func (vm *VM) workSoFar() uint64 { return vm.used + vm.spent() }

func (vm *VM) startCPUClock() {
	if cpu := &vm.cpu; !cpu.running {
		cpu.running = true
		cpu.startedAt = vm.peekTime()
		cpu.workMark = vm.workSoFar()
	}
}

func (vm *VM) stopCPUClock() {
	vm.chargeCurrent()
	vm.cpu.total = vm.totalCPUTime()
	vm.cpu.running = false
}

// offTheClock does what may wait for the host.
func (vm *VM) offTheClock(do func() error) error {
	if vm.cpu.running {
		vm.stopCPUClock()
		defer vm.startCPUClock()
	}
	return do()
}

func (vm *VM) totalCPUTime() time.Duration {
	if !vm.cpu.running {
		return vm.cpu.total
	}
	return vm.cpu.total + vm.peekTime() - vm.cpu.startedAt
}

// chargeCurrent gives the current thread all that has been used since the last time.
func (vm *VM) chargeCurrent() {
	cpu := &vm.cpu
	switch t := vm.threads.Current; {
	case !cpu.running:
	case cpu.asked:
		vm.settle()
		total := vm.totalCPUTime()
		t.CPUTime += total - cpu.timeMark
		cpu.timeMark = total
	default:
		work := vm.workSoFar() - cpu.workMark
		t.Work += work
		cpu.work += work
		cpu.workMark += work
	}
}

// cpuTime implements interp.Config.CPUTime.
func (vm *VM) cpuTime(t *thread.Thread) time.Duration {
	vm.chargeCurrent()
	if cpu := &vm.cpu; !cpu.asked {
		vm.settle()
		cpu.asked = true
		cpu.timeMark = vm.totalCPUTime()
		for each := range vm.threads.All() {
			share := float64(each.Work) / float64(max(cpu.work, 1))
			each.CPUTime = time.Duration(share * float64(cpu.timeMark))
		}
	}
	if t == nil {
		return vm.cpu.timeMark
	}
	return t.CPUTime
}
