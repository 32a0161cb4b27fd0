// Package vm puts the runtime together: it starts a heap from the boot image, and
// schedules the threads of one program on the goroutine that calls it.
//
// It is the only place where Go waits, whether for Java or for the host.
package vm

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/heap"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// ErrFuel ends a run that has used up its fuel.
var ErrFuel = errors.New("the program ran out of fuel")

// VM is one Java virtual machine. It is not safe for concurrent use.
type VM struct {
	config   Config
	host     host.Host
	index    *library.Index
	assets   request.Assets
	heap     *heap.Heap
	linker   *linker.Linker
	threads  *thread.List
	in       *interp.Interpreter
	main     *thread.Thread
	compiler *jit.Compiler
	// appTables is the part of the AppImage that is read once the class path is known.
	appTables []byte
	scheduler
}

// New returns a VM whose class library is ready for use. If the system does not let the backend's
// code run, the VM says so on stderr and interprets.
func New(config Config) (*VM, error) {
	vm, err := start(config, false)
	if !errors.Is(err, jit.ErrNoCodeMemory) {
		return vm, err
	}
	warning := fmt.Sprintf("dextab: warning: %v; the program is interpreted, which is much slower\n", err)
	if err := config.Host.Write(host.Stderr, []byte(warning)); err != nil {
		return nil, err
	}
	config.Backend = nil
	config.AppImage = nil
	return start(config, false)
}

func start(config Config, saving bool) (vm *VM, err error) {
	limited := &limitedOutput{config.Host, cmp.Or(config.OutputLimit, DefaultOutputLimit)}
	vm = &VM{config: config, host: limited, assets: request.Assets{}}
	if err := guard(func() error { return vm.start(saving) }); err != nil {
		vm.Close()
		return nil, err
	}
	return vm, nil
}

func (vm *VM) start(saving bool) error {
	vm.initScheduler()
	index, err := vm.host.Asset(library.IndexName)
	if err != nil {
		return fmt.Errorf("loading the class library: %w", err)
	}
	if vm.index, err = library.Open(index); err != nil {
		return err
	}
	if vm.heap, err = heap.New(heap.Config{Limit: vm.config.HeapLimit, Stress: vm.config.StressGC}); err != nil {
		return err
	}
	restoring := vm.index.ImageName() != "" && !saving
	hashSeed := uint32(bootHashSeed)
	if restoring {
		hashSeed = runHashSeed
		if err := vm.restoreImage(); err != nil {
			return err
		}
	}
	vm.threads = thread.NewList(vm.heap.Base(), vm.heap, hashSeed)
	vm.linker = linker.New(vm.heap, vm.index, vm.assets)
	vm.linker.Saving = saving
	vm.linker.CurrentThread = func() uint32 { return vm.threads.Current.ID }
	vm.linker.Exported = func(c *mirror.Class) bool {
		found, ok := vm.index.FindPackage(c.Package())
		return !ok || found.Exported
	}
	if far, ok := vm.config.Host.(host.Prefetcher); ok {
		if err := far.Prefetch(vm.linker.SavedChunks()); err != nil {
			return err
		}
	}
	if err := vm.Fetching(vm.linker.Start); err != nil {
		return err
	}
	vm.in = interp.New(interp.Config{
		Heap: vm.heap, Linker: vm.linker, Threads: vm.threads, Host: vm.host, Inbox: vm.inbox,
		Library: vm.index, Assets: vm.assets,
		FindNative: natives.Find, Tick: vm.tick, Collected: vm.collected, CPUTime: vm.cpuTime,
	})
	vm.linker.Charge = vm.in.Charge
	*interp.StateOf[natives.Files](vm.in) = vm.config.Files
	*interp.StateOf[natives.Settings](vm.in) = vm.config.Settings
	vm.in.SpeaksAsART = vm.config.Settings.IsAndroid
	if vm.config.Attach != nil {
		vm.config.Attach(vm.in)
	}
	vm.main = vm.threads.Add(nil, false)
	if vm.main == nil {
		return errors.New("the heap is too small to start a thread")
	}
	vm.threads.Dispatch(0)
	if restoring {
		vm.threads.SetObject(vm.savedMainThread().Get())
	} else if err := vm.boot(); err != nil {
		return err
	}
	vm.cutSlice(0)
	vm.used = 0
	vm.granted = vm.in.Context.Budget
	vm.fuel = vm.config.Fuel
	return vm.startCompiler()
}

// Close frees the VM's memory and files.
func (vm *VM) Close() {
	if vm.in != nil {
		for state := range vm.in.States {
			if closer, ok := state.(io.Closer); ok {
				_ = closer.Close() // Run has reported whatever could lose the program's data.
			}
		}
	}
	if closer, ok := vm.config.Backend.(io.Closer); ok {
		_ = closer.Close() // likewise
	}
	if vm.heap != nil {
		vm.heap.Close()
	}
	vm.in = nil
	vm.heap = nil
}

// Interpreter returns the way to the VM's linker, heap and natives' state.
func (vm *VM) Interpreter() *interp.Interpreter { return vm.in }

// Run runs a program until it exits, and returns its status. An error is not the
// program's doing: it comes from the host, from a limit, or from a fault of the VM.
func (vm *VM) Run(program Program) (status int, err error) {
	status, err = vm.runMain(program)
	// Closing the files writes back what the program has mapped, which can fail.
	unwritten := interp.StateOf[natives.Files](vm.in).Close()
	return status, cmp.Or(vm.compilerFault(), err, unwritten)
}

func (vm *VM) runMain(program Program) (status int, err error) {
	err = guard(func() error {
		if err := vm.prepare(&program); err != nil {
			return err
		}
		main, err := vm.Method(wellknown.Boot, wellknown.BootMain.Name, wellknown.BootMain.Desc)
		if err != nil {
			return err
		}
		name := mirror.Ref(vm.linker.NewStringUTF8(program.MainClass))
		if _, err := vm.Invoke(main, name, vm.Strings(program.Args), vm.Properties()); err != nil {
			return err
		}
		if err := vm.invokeKnown(wellknown.ThreadsFinishMain); err != nil {
			return err
		}
		return vm.invokeKnown(wellknown.BootShutdown)
	})
	if exit, ok := errors.AsType[*request.Exit](err); ok {
		return exit.Status, nil
	}
	if deadlock, ok := errors.AsType[*Deadlock](err); ok {
		return 1, vm.host.Write(host.Stderr, []byte(deadlock.Error()+"\n"))
	}
	return 1, err
}

// Strings returns a new String[].
func (vm *VM) Strings(texts []string) mirror.Value {
	array := vm.in.NewArray(vm.linker.ArrayOf(vm.linker.Known.String), len(texts))
	for i, text := range texts {
		array.Set(i, vm.linker.NewStringUTF8(text))
	}
	return mirror.Ref(array.AsObject())
}

// Properties returns the configured system properties as a String[] of names and values in turn.
func (vm *VM) Properties() mirror.Value {
	var texts []string
	for _, name := range slices.Sorted(maps.Keys(vm.config.Properties)) {
		texts = append(texts, name, vm.config.Properties[name])
	}
	return vm.Strings(texts)
}
