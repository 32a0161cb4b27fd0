package vm

import (
	"cmp"
	"slices"

	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

const (
	// busyUses is how many calls and loop turns of Preload.train earn a method a place in the boot image's code.
	busyUses = 4
)

// CompileBootImage compiles the busy methods of the boot image that a host serves. It returns
// their code for each backend's ISA, and the one image that all of that code is for.
func CompileBootImage(h host.Host, backends ...jit.Backend) (image []byte, code map[string][]byte, err error) {
	busy, err := busyMethods(h)
	if err != nil {
		return nil, nil, err
	}
	vm, err := New(Config{Host: h, Seed: new(int64)})
	if err != nil {
		return nil, nil, err
	}
	defer vm.Close()
	code = map[string][]byte{}
	err = guard(func() error {
		methods := make([]*mirror.Method, len(busy))
		for i, address := range busy {
			methods[i] = mem.Follow[mirror.Method](vm.heap.Base(), address)
		}
		for _, backend := range backends {
			compiler, err := jit.New(vm.in, backend, jit.Options{})
			if err != nil {
				return err
			}
			compiler.CompileForBoot(methods)
			if err := firstFault(compiler); err != nil {
				return err
			}
			var w archive.Writer
			if err := compiler.Save(&w); err != nil {
				return err
			}
			code[backend.Traits().ISA] = w.Data
		}
		image = vm.heap.Save(vm.in)
		return nil
	})
	return image, code, err
}

// busyMethods profiles a sample of what programs do. It looks only at the image's own classes.
func busyMethods(h host.Host) (busy []mem.Addr, _ error) {
	vm, err := New(Config{Host: h, Seed: new(int64)})
	if err != nil {
		return nil, err
	}
	defer vm.Close()
	byAddress := func(a, b *mirror.Class) int { return cmp.Compare(a.Addr(), b.Addr()) }
	classes := slices.SortedFunc(vm.linker.Classes(), byAddress)
	if err := guard(func() error { return vm.invokeKnown(wellknown.PreloadTrain) }); err != nil {
		return nil, err
	}
	for m := range methodsOf(classes) {
		if vm.usesOf(m) >= busyUses {
			busy = append(busy, m.Addr())
		}
	}
	return busy, nil
}
