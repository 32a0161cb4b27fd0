package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/internal/inspect/stackmachine"
	"github.com/dextab/dextab/runtime/debug"
	"github.com/dextab/dextab/runtime/layout"
	"github.com/dextab/dextab/runtime/mirror"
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
func (s *session) steps(m method, texts []string) (out recordings, err error) {
	if _, unsteppable := parametersOf(m); unsteppable != "" || s.run != nil {
		return out, errors.New(cmp.Or(unsteppable, "the session's VM belongs to its run"))
	}
	args, err := parseArguments(m, texts)
	if err != nil {
		return out, err
	}
	s.closeMachine()
	defer s.closeMachine()
	if out.Dex, err = s.recordDex(m, args); err != nil {
		return out, err
	}
	s.closeMachine()
	code, err := s.jvmCode(m)
	if code != nil {
		out.JVM, err = s.recordJVM(code, args, dex.ReturnType(m.ref().Proto))
	}
	return out, err
}

// ready returns a method whose class is initialised.
func (s *session) ready(ref dex.MethodRef) (*mirror.Method, error) {
	m, err := s.link(ref, false)
	if err != nil {
		return nil, err
	}
	return m, s.machine.Fetching(func() error { return s.machine.Interpreter().Linker.EnsureInitialized(m.Class()) })
}

func outcome(returnType string, result mirror.Value, err error) string {
	if thrown, ok := errors.AsType[*vm.Thrown](err); ok {
		return "throws " + debug.SimpleName(thrown.Exception.Class().Desc())
	}
	switch {
	case err != nil:
		return err.Error()
	case returnType == "V":
		return "returns"
	case dex.IsReference(returnType):
		return "returns a reference"
	}
	return "returns " + debug.Format(returnType[0], result)
}

// recordDex steps the real interpreter with the debugger.
func (s *session) recordDex(m method, args []stackmachine.Value) (*recording, error) {
	linked, err := s.ready(m.ref())
	if err != nil {
		return nil, err
	}
	in, r := s.machine.Interpreter(), &recording{Steps: []step{}}
	var debugger *debug.Debugger
	debugger = debug.Attach(in, nil, func(p *debug.Pause) error {
		if len(r.Steps) == maxSteps {
			return errTooManySteps
		}
		frame := &p.Threads[0].Frames[0]
		vregs, err := p.VRegs(frame)
		next := step{Address: int(frame.DexPC), Slots: []slot{}}
		for _, v := range vregs {
			next.Slots = append(next.Slots, slot{v.Label, v.Name, v.Text})
		}
		r.Steps = append(r.Steps, next)
		debugger.SetBreakpoints(nil)
		debugger.Step(in.Thread(), debug.Next)
		return err
	})
	debugger.SetBreakpoints([]debug.Breakpoint{{Method: dex.ToUTF8(linked.String())}})
	values := make([]mirror.Value, len(args))
	for i, arg := range args {
		if values[i] = arg.Bits; arg.Array != nil {
			array := in.NewArray(in.Linker.ArrayOf(in.Linker.Primitive(arg.Array.Type)), len(arg.Array.Elements))
			for j, element := range arg.Array.Elements {
				array.Store(layout.ArrayDataOffset+uint32(j)<<array.Class().ElementShift, arg.Array.Type, element)
			}
			values[i] = mirror.Ref(array.AsObject())
		}
	}
	result, err := s.machine.Invoke(linked, values...)
	r.Outcome = outcome(dex.ReturnType(linked.Desc()), result, err)
	return r, nil
}

func (s *session) recordJVM(code *classfile.Code, args []stackmachine.Value, returnType string) (*recording, error) {
	listing, err := dexer.List(code)
	if err != nil {
		return nil, err
	}
	r := &recording{Steps: []step{}}
	machine := stackmachine.Machine{
		Code: listing,
		Call: func(c *classfile.Constant, args []mirror.Value) (mirror.Value, error) {
			callee, err := s.ready(dex.MethodRef{Class: c.Class, Name: c.Name, Proto: c.Type})
			if err != nil {
				return 0, err
			}
			return s.machine.Invoke(callee, args...)
		},
		Before: func(m *stackmachine.Machine) error {
			if len(r.Steps) == maxSteps {
				return errTooManySteps
			}
			r.Steps = append(r.Steps, jvmStep(m))
			return nil
		},
	}
	result, err := machine.Run(code.MaxLocals, args)
	r.Outcome = outcome(returnType, result.Bits, err)
	return r, nil
}

func jvmStep(m *stackmachine.Machine) step {
	next := step{Address: m.Code.Instructions[m.At].Offset, Slots: []slot{}}
	for _, v := range m.Stack {
		next.Stack = append(next.Stack, valueText(m, v, v.Type))
	}
	for i := 0; i < len(m.Locals); i++ {
		v, local := m.Locals[i], slot{Label: fmt.Sprint(i)}
		shorty := v.Type
		if at := slices.IndexFunc(m.Code.Variables, func(v classfile.Variable) bool { return v.Slot == i && v.Start <= m.At && m.At < v.End }); at >= 0 {
			local.Name, shorty = dex.ToUTF8(m.Code.Variables[at].Name), m.Code.Variables[at].Type[0]
		}
		if local.Text = valueText(m, v, shorty); mirror.IsWide(v.Type) {
			i++
			local.Label += fmt.Sprint(":", i)
		}
		next.Slots = append(next.Slots, local)
	}
	return next
}

func valueText(m *stackmachine.Machine, v stackmachine.Value, shorty byte) string {
	const maxPreview = 8
	switch {
	case v.Type == 0:
		return ""
	case v.Type == 'R':
		return fmt.Sprint("return to ", m.Code.Instructions[min(int(v.Bits), len(m.Code.Instructions)-1)].Offset)
	case v.Type != 'L':
		return debug.Format(shorty, v.Bits)
	case v.Array == nil:
		return "null"
	}
	var texts []string
	for _, element := range v.Array.Elements[:min(maxPreview, len(v.Array.Elements))] {
		texts = append(texts, debug.Format(v.Array.Type, element))
	}
	if len(v.Array.Elements) > maxPreview {
		texts = append(texts, "…")
	}
	return fmt.Sprintf("%s[%d] {%s}", dex.PrettyType(string(v.Array.Type)), len(v.Array.Elements), strings.Join(texts, ", "))
}
