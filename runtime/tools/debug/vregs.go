package debug

import (
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/verifier"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// VReg is a virtual register, or the pair that holds a wide value. Its Name is that of its variable, if any.
type VReg struct {
	Variable
	// Label is such as "v2", or "v2:3" for a pair.
	Label    string `json:"label"`
	Argument bool   `json:"argument"`
	// Unset says that it holds nothing that the code could use.
	Unset bool `json:"unset"`
}

// kindTypes gives the descriptor by which to show each kind of primitive.
var kindTypes = map[verifier.Kind]string{
	verifier.Zero: "I", verifier.Constant: "I", verifier.Int: "I", verifier.Float: "F",
	verifier.WideConstant: "J", verifier.Long: "J", verifier.Double: "D",
}

// VRegs describes a frame's registers. They carry no types, so the verifier's data flow says how to read them.
func (p *Pause) VRegs(f *Frame) ([]VReg, error) {
	m, out := f.Method(), []VReg{}
	if m.CodeOffset == 0 {
		return out, nil
	}
	code := p.debugger.Linker.CodeOf(m)
	kinds, err := kindsAt(p.debugger.Linker.FileOf(m.Class()), code, m, f.DexPC)
	if err != nil {
		return nil, err
	}
	isOutOfScope := func(l dex.Local) bool { return f.DexPC < l.Start || f.DexPC >= l.End }
	locals := slices.DeleteFunc(code.Locals(m.Encoded()), isOutOfScope)
	vregs := f.shadow.VRegs()
	for r := 0; r < len(vregs); r++ {
		kind := kinds[r]
		v := VReg{Label: fmt.Sprint("v", r), Argument: r >= code.Registers-code.Ins, Unset: kind == verifier.Conflict}
		descriptor, bits := kindTypes[kind], mirror.Value(uint32(vregs[r]))
		if kind.IsReference() {
			descriptor = wellknown.Object
		}
		if kind.IsWide() {
			v.Label += fmt.Sprint(":", r+1)
			bits |= mirror.Value(vregs[r+1]) << 32
		}
		i := slices.IndexFunc(locals, func(l dex.Local) bool { return int(l.Register) == r })
		if i >= 0 && suits(locals[i].Type, kind) {
			v.Name = dex.ToUTF8(locals[i].Name)
			descriptor = locals[i].Type
			v.Type = SimpleName(descriptor)
		}
		switch {
		case v.Unset:
		case dex.IsReference(descriptor) && !vregs[r].IsRef():
			v.Value = Value{Text: "null"}
		case dex.IsReference(descriptor):
			v.Value = p.reference(mem.Follow[mirror.Object](mem.PtrOf(m), mem.Addr(bits)))
		case kind == verifier.WideConstant && v.Type == "" && bits<<1>>53 != 0 && int64(bits)>>52 != -1:
			// Nothing has said yet whether this constant is a long or a double.
			v.Text = fmt.Sprintf("%s or %s", Format('D', bits), Format('J', bits))
		default:
			v.Text = Format(descriptor[0], bits)
		}
		out = append(out, v)
		if kind.IsWide() {
			r++
		}
	}
	return out, nil
}

// suits reports whether a register of a kind can hold a variable. Debug information is not verified.
func suits(descriptor string, kind verifier.Kind) bool {
	if descriptor == "" || descriptor == "V" || kind == verifier.Conflict {
		return false
	}
	declared := verifier.KindOf(descriptor)
	return declared.IsWide() == kind.IsWide() && (declared.IsReference() == kind.IsReference() || kind == verifier.Zero)
}

// kindsAt returns what each register holds before the instruction at a dex pc.
func kindsAt(file *dex.File, code dex.Code, m *mirror.Method, dexPC uint32) ([]verifier.Kind, error) {
	var (
		cfg   verifier.CFG
		kinds verifier.Kinds
	)
	if err := cfg.Build(file, code); err != nil {
		return nil, err
	}
	if err := kinds.Analyze(&cfg, m.DexIndex, m.IsStatic()); err != nil {
		return nil, err
	}
	for _, index := range cfg.RPO {
		instructions := cfg.Blocks[index].Instructions
		at := slices.IndexFunc(instructions, func(in verifier.Instruction) bool { return in.PC == dexPC })
		if at < 0 {
			continue
		}
		line := kinds.Line(index)
		for i := range at {
			if err := kinds.Step(&instructions[i], line); err != nil {
				return nil, err
			}
		}
		return line, nil
	}
	return nil, fmt.Errorf("%s: no path leads to dex pc %d", m, dexPC)
}
