package inspect

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/internal/inspect/stackmachine"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/tools/debug"
	"github.com/dextab/dextab/runtime/vm"
)

// maxSteps bounds a recording.
const maxSteps = 2000

var errTooManySteps = fmt.Errorf("was stopped after %d steps", maxSteps)

// recording is every step of one call of a method. A call that it makes is one step.
type recording struct {
	Steps []step `json:"steps"`
	// Outcome completes a sentence about the method, such as "returns 6".
	Outcome string `json:"outcome"`
}

// step is the state before an instruction.
type step struct {
	Address int `json:"address"`
	// Slots are the locals or the vregs.
	Slots []slot   `json:"slots"`
	Stack []string `json:"stack,omitempty"`
	// Printed is what has gone to System.out since the step before.
	Printed string `json:"printed,omitempty"`
}

type slot struct {
	Label string `json:"label"`
	Name  string `json:"name,omitempty"`
	Text  string `json:"text"`
}

type recordings struct {
	JVM *recording `json:"jvm,omitempty"`
	Dex *recording `json:"dex"`
}

// steps calls a method in both of its forms. Each call gets a VM of its own, so neither sees what the other did.
func (s *session) steps(m method, texts []json.RawMessage) (out recordings, err error) {
	if why := whyUnsteppable(m); why != "" {
		return out, errors.New(why)
	} else if s.run != nil {
		return out, errors.New("the session's VM belongs to its run")
	}
	defer s.closeMachine()
	if out.Dex, err = s.recordDex(m, texts); err != nil {
		return out, err
	}
	class, original, err := s.jvmMethod(m)
	if original != nil {
		out.JVM, err = s.recordJVM(m, texts, class, original)
	}
	return out, err
}

func whyUnsteppable(m method) string {
	if strings.HasPrefix(m.ref().Name, "<") {
		return "An initialiser cannot be called by itself, so it is not stepped here. The debugger steps into it."
	}
	return ""
}

func (r *recording) add(t *trial, next step) error {
	if len(r.Steps) == maxSteps {
		return errTooManySteps
	}
	next.Printed = t.host.takePrinted()
	r.Steps = append(r.Steps, next)
	return nil
}

func (r *recording) end(t *trial, result mirror.Value, err error) {
	returned := dex.ReturnType(t.method.Desc())
	exit, exited := errors.AsType[*request.Exit](err)
	switch thrown, ok := errors.AsType[*vm.Thrown](err); {
	case exited:
		r.Outcome = fmt.Sprint("exits with status ", exit.Status)
	case ok:
		r.Outcome = "throws " + debug.Describe(t.in.Linker, thrown.Exception)
	case err != nil:
		r.Outcome = err.Error()
	case returned == "V":
		r.Outcome = "returns"
	default:
		r.Outcome = "returns " + t.text(returned, result)
	}
}

func (t *trial) text(descriptor string, bits mirror.Value) string {
	if dex.IsReference(descriptor) {
		return debug.Describe(t.in.Linker, t.in.ObjectOf(bits))
	}
	return debug.Format(descriptor[0], bits)
}

// recordDex steps the real interpreter with the debugger.
func (s *session) recordDex(m method, texts []json.RawMessage) (*recording, error) {
	t, err := s.newTrial(m, texts)
	if err != nil {
		return nil, err
	}
	r := &recording{Steps: []step{}}
	var debugger *debug.Debugger
	debugger = debug.Attach(t.in, nil, func(p *debug.Pause) error {
		frame := &p.Threads[0].Frames[0]
		vregs, err := p.VRegs(frame)
		next := step{Address: int(frame.DexPC), Slots: []slot{}}
		for _, v := range vregs {
			next.Slots = append(next.Slots, slot{v.Label, v.Name, v.Text})
		}
		debugger.SetBreakpoints(nil)
		debugger.Step(t.in.Thread(), debug.Next)
		return errors.Join(err, r.add(t, next))
	})
	debugger.SetBreakpoints([]debug.Breakpoint{{Method: dex.ToUTF8(t.method.String())}})
	result, err := t.invoke(t.method, bitsOf(t.args))
	r.end(t, result, err)
	return r, nil
}

func (s *session) recordJVM(m method, texts []json.RawMessage, class *classfile.Class,
	original *classfile.Method) (*recording, error) {
	code, err := dexer.List(original.Code)
	if err != nil {
		return nil, err
	}
	stackmachine.AddOperations(class, original, code)
	classes, err := dexer.Convert(class)
	if err != nil {
		return nil, err
	}
	t, err := s.newTrial(m, texts, classes...)
	if err != nil {
		return nil, err
	}
	r := &recording{Steps: []step{}}
	record := func(m *stackmachine.Machine) error { return r.add(t, jvmStep(t, m)) }
	machine := stackmachine.Machine{Code: code, Runtime: t, Before: record}
	classObject := stackmachine.ValueOf(class.Name, mirror.Ref(t.method.Class().AsObject()))
	result, err := machine.Run(original, classObject, t.args)
	r.end(t, result.Bits, err)
	return r, nil
}

func jvmStep(t *trial, m *stackmachine.Machine) step {
	text := func(v stackmachine.Value, descriptor string) string {
		switch v.Type {
		case 0:
			return ""
		case 'R':
			return fmt.Sprint("return to ", m.Code.Instructions[min(int(v.Bits), len(m.Code.Instructions)-1)].Offset)
		}
		return t.text(descriptor, v.Bits)
	}
	next := step{Address: m.Code.Instructions[m.At].Offset, Slots: []slot{}}
	for _, v := range m.Stack {
		next.Stack = append(next.Stack, text(v, string(v.Type)))
	}
	for i := 0; i < len(m.Locals); i++ {
		v, local := m.Locals[i], slot{Label: fmt.Sprint(i)}
		descriptor := string(v.Type)
		// Debug information is not verified, so it must suit the value.
		isThis := func(named classfile.Variable) bool {
			inScope := named.Start <= m.At && m.At < named.End
			return named.Slot == i && inScope && stackmachine.ValueOf(named.Type, 0).Type == v.Type
		}
		if at := slices.IndexFunc(m.Code.Variables, isThis); at >= 0 {
			local.Name = dex.ToUTF8(m.Code.Variables[at].Name)
			descriptor = m.Code.Variables[at].Type
		}
		local.Text = text(v, descriptor)
		if mirror.IsWide(v.Type) {
			i++
			local.Label += fmt.Sprint(":", i)
		}
		next.Slots = append(next.Slots, local)
	}
	return next
}
