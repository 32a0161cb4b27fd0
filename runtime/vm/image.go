package vm

import (
	"cmp"
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// A run must not repeat the identity hashes that objects in the boot image were given.
const (
	bootHashSeed = 0x2545f491
	runHashSeed  = 0x6c8e9cf5
)

// raisedByCompiledCode lists the exceptions that must be at hand where nothing can be fetched.
var raisedByCompiledCode = []string{
	request.AbstractMethodError, request.ArithmeticException, request.ArrayIndexOutOfBoundsException,
	request.ArrayStoreException, request.ClassCastException, request.IllegalAccessError,
	request.IllegalMonitorStateException, request.IncompatibleClassChangeError, request.NegativeArraySizeException,
	request.NullPointerException, request.OutOfMemoryError, request.StackOverflowError,
}

// BuildImage boots the class library that a host serves, and returns the heap as
// a boot image. It is the same on every machine, and good for every build of the runtime.
func BuildImage(h host.Host) ([]byte, error) {
	if err := CheckLibrary(h); err != nil {
		return nil, err
	}
	return buildImage(h, func(*VM) error { return nil })
}

// BuildJavacImage is BuildImage for a VM that compiles Java source: javac has run in it.
func BuildJavacImage(h host.Host) ([]byte, error) {
	return buildImage(h, func(vm *VM) error {
		jobs := javac.WarmUp()
		interp.StateOf[natives.Compiler](vm.in).Next = func() (next *javac.Job, _ error) {
			if len(jobs) > 0 {
				next = jobs[0]
				jobs = jobs[1:]
			}
			return next, nil
		}
		return vm.invokeKnown(wellknown.JavacServe)
	})
}

func buildImage(h host.Host, prepare func(*VM) error) (image []byte, err error) {
	vm, err := start(Config{Host: h, Seed: new(int64)}, true)
	if err != nil {
		return nil, err
	}
	defer vm.Close()
	err = guard(func() error {
		if err := prepare(vm); err != nil {
			return err
		}
		if vm.threads.Runnable() > 0 {
			return fmt.Errorf("booting started %d threads, which an image cannot hold", vm.threads.Runnable())
		}
		vm.heap.Roots().Globals.Set(mem.Slice[mem.Ref[mirror.Object]](vm.heap.AllocRefs(2), 1))
		vm.savedMainThread().Set(vm.threads.Object(vm.main))
		layout.MarkCard(mem.PtrOf(vm.savedMainThread()))
		vm.linker.PrepareImage()
		image = vm.heap.Save(vm.in)
		return nil
	})
	return image, err
}

func (vm *VM) savedMainThread() *mem.Ref[mirror.Object] { return &vm.heap.Roots().Globals.All()[0] }

func (vm *VM) restoreImage() error {
	if vm.config.AppImage != nil {
		parts := archive.Reader{Data: vm.config.AppImage}
		image := parts.Bytes()
		vm.appTables = parts.Bytes()
		return vm.heap.Restore(image)
	}
	name := vm.index.ImageName()
	if vm.config.Javac {
		name = cmp.Or(vm.index.JavacImageName(), name)
	}
	image, err := vm.host.Asset(name)
	if err != nil {
		return fmt.Errorf("loading the boot image: %w", err)
	}
	return vm.heap.Restore(image)
}

// boot brings a new heap to the state that a boot image holds.
func (vm *VM) boot() error {
	// Go makes strings and exceptions without asking whether their classes are ready.
	for _, name := range append([]string{"java.lang.String", "java.lang.Throwable"}, raisedByCompiledCode...) {
		if _, err := vm.Class(dex.ClassDescriptor(name)); err != nil {
			return fmt.Errorf("booting the class library: %w", err)
		}
	}
	if err := vm.invokeKnown(wellknown.BootBoot); err != nil {
		return fmt.Errorf("booting the class library: %w", err)
	}
	return nil
}
