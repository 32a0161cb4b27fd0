package inspect

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/inspect/stackmachine"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
	"github.com/dextab/dextab/runtime/vm"
)

// rootsClass has a field for the references that Go holds, so that the collector sees and updates them.
var rootsClass = &model.Class{
	Name: "Ldextab/Roots;", Super: wellknown.Object,
	Fields: []*model.Field{{Name: "held", Type: "[" + wellknown.Object, Access: dex.AccStatic}},
}

// trial is one call of a method, about to be made in a VM of its own. It implements stackmachine.Runtime.
type trial struct {
	machine *vm.VM
	in      *interp.Interpreter
	host    *quietHost
	roots   *mirror.Field
	method  *mirror.Method
	// args has the receiver first. It is good until the call begins.
	args []stackmachine.Value
}

// newTrial initialises a method's class and makes its arguments. If there are classes, they take
// the place of the program's own, and the method's is not verified.
func (s *session) newTrial(m method, texts []json.RawMessage, classes ...*model.Class) (*trial, error) {
	data, err := writer.Write(append(classes, rootsClass))
	if err != nil {
		return nil, err
	}
	file, err := dex.Open("trial.dex", data)
	if err != nil {
		return nil, err
	}
	s.closeMachine()
	t := &trial{host: &quietHost{Host: s.Host}}
	if err := s.openMachine(t.host, file); err != nil {
		return nil, err
	}
	t.machine = s.machine
	t.in = s.machine.Interpreter()
	if t.method, err = s.link(m.ref(), len(classes) > 0); err != nil {
		return nil, err
	}
	err = t.machine.Fetching(func() error {
		roots, err := t.in.Linker.FindClass(t.in.Linker.AppLoader(), rootsClass.Name)
		if err != nil {
			return err
		}
		t.roots = roots.DeclaredField(rootsClass.Fields[0].Name)
		return t.in.Linker.EnsureInitialized(t.method.Class())
	})
	if err != nil {
		return nil, fmt.Errorf("the class could not be initialised: %w", err)
	}
	return t, t.readArguments(s.parametersOf(m), texts)
}

// readArguments reads a text for each parameter, as `dextab call` does.
func (t *trial) readArguments(parameters []parameter, texts []json.RawMessage) error {
	if len(texts) != len(parameters) {
		return fmt.Errorf("the method takes %d arguments", len(parameters))
	}
	read := wellknown.ArgumentsRead
	convert, err := t.machine.Method(read.Class, read.Name, read.Desc)
	if err != nil {
		return err
	}
	for i, p := range parameters {
		text := t.in.Linker.NewStringUTF8(string(texts[i]))
		given := []mirror.Value{mirror.Ref(text), mirror.Value(t.method.Addr()), mirror.Value(i)}
		value, err := t.invoke(convert, given, t.args)
		if thrown, ok := errors.AsType[*vm.Thrown](err); ok {
			return fmt.Errorf("%s: %s", p.Name, t.messageOf(thrown.Exception))
		} else if err != nil {
			return fmt.Errorf("making %s %w", p.Name, err)
		}
		if box := t.in.ObjectOf(value); !dex.IsReference(p.descriptor) {
			value = box.Load(wellknown.BoxValue(box.Class().Desc()).Offset(box.Class()), p.descriptor[0])
		} else if box == nil && i == 0 && !t.method.IsStatic() {
			return fmt.Errorf("%s cannot be null", p.Name)
		}
		t.args = append(t.args, stackmachine.ValueOf(p.descriptor, value))
	}
	return nil
}

func (t *trial) messageOf(exception *mirror.Object) string {
	if target := wellknown.InvocationTarget.Ref(exception); target != nil {
		return "its constructor throws " + target.Class().Name()
	}
	if message := wellknown.ThrowableDetailMessage.Ref(exception); message != nil {
		return t.in.Linker.UTF8(message)
	}
	return exception.Class().Name()
}

// invoke calls a method, and keeps the references among some values up to date as objects move.
func (t *trial) invoke(m *mirror.Method, args []mirror.Value, live ...[]stackmachine.Value) (mirror.Value, error) {
	var references []*stackmachine.Value
	for _, values := range live {
		for i := range values {
			if values[i].Type == 'L' {
				references = append(references, &values[i])
			}
		}
	}
	holder := t.roots.Class().AsObject()
	held := t.in.NewArray(t.in.Linker.ArrayOf(t.in.Linker.Known.Object), len(references))
	for i, v := range references {
		held.Set(i, t.in.ObjectOf(v.Bits))
	}
	holder.SetRef(t.roots.Offset, held.AsObject())
	result, err := t.machine.Invoke(m, args...)
	for i, v := range references {
		v.Bits = mirror.Ref(holder.Ref(t.roots.Offset).AsArray().At(i))
	}
	return result, err
}

func bitsOf(values []stackmachine.Value) (bits []mirror.Value) {
	for _, v := range values {
		bits = append(bits, v.Bits)
	}
	return bits
}

// Perform implements stackmachine.Runtime.
func (t *trial) Perform(proto string, args []stackmachine.Value, frame ...[]stackmachine.Value) (mirror.Value, error) {
	return t.invoke(t.method.Class().DeclaredMethod(t.method.Name(), proto), bitsOf(args), frame...)
}

// Caught implements stackmachine.Runtime.
func (t *trial) Caught(err error, class string) (stackmachine.Value, bool) {
	thrown, ok := errors.AsType[*vm.Thrown](err)
	if !ok {
		return stackmachine.Value{}, false
	}
	names := []string{""}
	for c := thrown.Exception.Class(); c != nil; c = c.Super.Get() {
		names = append(names, c.Desc())
	}
	return stackmachine.Value{Type: 'L', Bits: mirror.Ref(thrown.Exception)}, slices.Contains(names, class)
}
