package vm

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// Thrown is an exception that came out of a call from Go. Describing it runs no Java.
type Thrown struct {
	// Exception is good until Java next runs.
	Exception   *mirror.Object
	description string
}

func (t *Thrown) Error() string { return t.description }

// Invoke runs a method on the main thread, with no dispatch and no check of its
// class's initialisation. Other threads run meanwhile. Objects move.
func (vm *VM) Invoke(m *mirror.Method, args ...mirror.Value) (result mirror.Value, err error) {
	vm.main.Deferred = &request.Call{Method: m, Args: args}
	err = guard(func() (err error) {
		result, err = vm.schedule()
		return err
	})
	if err == nil && vm.main.Throwing != 0 {
		exception := mem.Follow[mirror.Object](vm.heap.Base(), vm.main.Throwing)
		vm.main.Throwing = 0
		return 0, &Thrown{exception, vm.describe(exception)}
	}
	return result, err
}

// invokeKnown runs a static method of the library that has no parameters and no result.
func (vm *VM) invokeKnown(known *wellknown.Method) error {
	m, err := vm.Method(known.Class, known.Name, known.Desc)
	if err == nil {
		_, err = vm.Invoke(m)
	}
	return err
}

// Fetching runs a step of the runtime until it stops asking for assets and calls.
func (vm *VM) Fetching(step func() error) error {
	for {
		err := step()
		if asset, ok := errors.AsType[*request.Asset](err); ok {
			err = vm.fetch(asset.Name)
		} else if call, ok := errors.AsType[*request.Call](err); ok {
			_, err = vm.Invoke(call.Method, call.Args...)
		} else {
			return err
		}
		if err != nil {
			return err
		}
	}
}

func (vm *VM) fetch(name string) error {
	data, err := vm.host.Asset(name)
	if err != nil {
		return fmt.Errorf("loading the class library: %w", err)
	}
	vm.assets[name] = data
	return nil
}

// Class returns a class of the library, initialised.
func (vm *VM) Class(descriptor string) (c *mirror.Class, err error) {
	err = vm.Fetching(func() (err error) {
		if c, err = vm.linker.BootClass(descriptor); err != nil {
			return err
		}
		return vm.linker.EnsureInitialized(c)
	})
	return c, err
}

// Method returns a method of a class of the library, which it initialises.
func (vm *VM) Method(class, name, descriptor string) (*mirror.Method, error) {
	c, err := vm.Class(class)
	if err != nil {
		return nil, err
	}
	m := c.DeclaredMethod(name, descriptor)
	if m == nil {
		return nil, fmt.Errorf("the class library has no method %s->%s%s", class, name, descriptor)
	}
	return m, nil
}

// maxCauses keeps a cycle of causes from being described for ever.
const maxCauses = 8

// describe writes out an exception and its causes from their fields, since the library may be in no state to.
func (vm *VM) describe(exception *mirror.Object) string {
	var text strings.Builder
	for range maxCauses {
		text.WriteString(exception.Class().Name())
		if message := wellknown.ThrowableDetailMessage.Ref(exception); message != nil {
			text.WriteString(": " + vm.linker.UTF8(message))
		}
		if trace := wellknown.ThrowableBacktrace.Ref(exception).AsArray(); trace != nil {
			vm.describeFrames(&text, trace)
		}
		cause := wellknown.ThrowableCause.Ref(exception)
		if cause == nil || cause == exception {
			break
		}
		text.WriteString("\nCaused by: ")
		exception = cause
	}
	return text.String()
}

func (vm *VM) describeFrames(text *strings.Builder, trace *mirror.Array) {
	for i := range int(trace.Length / 2) {
		m, dexPC := interp.BacktraceAt(trace, i)
		place := "Native Method"
		if m.CodeOffset != 0 {
			file, code := vm.linker.FileOf(m.Class()), vm.linker.CodeOf(m)
			place = file.OptionalString(file.ClassDef(m.Class().ClassDef).SourceFile)
			if line := code.Line(dexPC); line >= 0 {
				place += fmt.Sprint(":", line)
			}
		}
		fmt.Fprintf(text, "\n\tat %s.%s(%s)", m.Class().Name(), m.Name(), place)
	}
}
