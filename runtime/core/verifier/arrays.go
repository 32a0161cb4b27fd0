package verifier

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// filledNewArray checks a filled-new-array, and returns the type of its result.
func (v *Verifier) filledNewArray(in *Instruction, line []regType) (regType, error) {
	array := v.file.Type(in.Index)
	if array[0] != '[' {
		return 0, v.cannotName(in)
	}
	if dex.Words(array[1:]) != 1 {
		return 0, failf(in, "it cannot fill a %s", dex.PrettyType(array))
	}
	for i := range int(in.ArgCount) {
		if err := v.use(in, line, in.Arg(i), array[1:]); err != nil {
			return 0, err
		}
	}
	return v.of(array), nil
}

// components returns the component type of each array that a reference may be, or nil if it may be something else.
func (v *Verifier) components(r regType) []string {
	var found []string
	for _, all := range v.ref(r).alternatives {
		// Of the array types that it has, the one with most dimensions says most.
		best := ""
		for _, id := range all {
			name := v.names[id]
			isDeeper := strings.LastIndexByte(name, '[') > strings.LastIndexByte(best, '[')
			if isDeeper || name[0] == '[' && best == "["+wellknown.Object {
				best = name
			}
		}
		if best == "" {
			return nil
		}
		found = append(found, best[1:])
	}
	return found
}

// arrayAccess checks an aget, aput, array-length or fill-array-data, and returns the type that it writes.
func (v *Verifier) arrayAccess(in *Instruction, line []regType) (regType, error) {
	r := in.B
	switch in.Op {
	case dex.OpFillArrayData:
		r = in.A
	case dex.OpAputObject:
		if err := v.use(in, line, in.A, wellknown.Object); err != nil {
			return 0, err
		}
	}
	if v.isNull(line[r]) {
		return v.elementOfNull(in.Op.Info().A), nil
	}
	components := v.components(line[r])
	switch {
	case components == nil || !v.suitsAll(in, components):
		return 0, failf(in, "v%d holds %s, which is not an array of the right type", r, v.describe(line[r]))
	case in.Op == dex.OpArrayLength:
		return regType(Int), nil
	case in.Op.Is(dex.WritesA):
		loaded := v.of(components[0])
		for _, component := range components {
			if other := v.of(component); other != loaded {
				loaded = v.Merge(loaded, other)
			}
		}
		return loaded, nil
	case in.Op == dex.OpFillArrayData || in.Op == dex.OpAputObject:
		return 0, nil
	}
	return 0, v.use(in, line, in.A, components[0])
}

// elementOfNull returns the type that a load from a null array writes. The load always throws, but the code
// after it is still checked, with a value that suits any array that the instruction could read.
func (v *Verifier) elementOfNull(element dex.Operand) regType {
	switch element {
	case dex.OperandRef:
		return v.null()
	case dex.OperandNarrow:
		return regType(Constant)
	case dex.OperandWide:
		return regType(WideConstant)
	}
	return regType(Int)
}

// suitsAll reports whether one instruction can serve arrays of all these component types.
func (v *Verifier) suitsAll(in *Instruction, components []string) bool {
	element := in.Op.Info().A
	for _, component := range components {
		switch in.Op {
		case dex.OpArrayLength:
		case dex.OpFillArrayData:
			width := dex.ArrayDataAt(v.cfg.Code.Insns, int(in.Target())).Width
			if dex.IsReference(component) || component != components[0] || width != 1<<mirror.SizeShift(component[0]) {
				return false
			}
		default:
			if !suits(component, element) || element != dex.OperandRef && component != components[0] {
				return false
			}
		}
	}
	return true
}
