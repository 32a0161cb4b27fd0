package verifier

import "github.com/dextab/dextab/dex"

// Kind is as much of a register's type as the compiler needs. A wide value has its kind in the
// first of its two registers.
type Kind uint16

// The kinds. An array of int, float, long or double is that kind plus a Dimension for each of its
// dimensions; other arrays are plain references.
const (
	Conflict     Kind = iota // nothing usable
	Zero                     // 0, 0.0f or null
	Constant                 // int or float
	WideConstant             // long or double
	Int
	Float
	Long
	Double
	Reference

	Dimension Kind = 16
)

// IsReference reports whether k is Reference or an array.
func (k Kind) IsReference() bool { return k >= Reference }

// IsWide reports whether k takes two registers.
func (k Kind) IsWide() bool { return k == WideConstant || k == Long || k == Double }

// KindOf returns the kind of a descriptor's type.
func KindOf(descriptor string) Kind {
	dimensions := 0
	for descriptor[dimensions] == '[' {
		dimensions++
	}
	k := Reference
	switch descriptor[dimensions] {
	case 'I':
		k = Int
	case 'F':
		k = Float
	case 'J':
		k = Long
	case 'D':
		k = Double
	case 'Z', 'B', 'C', 'S':
		if dimensions == 0 {
			return Int
		}
	}
	if k == Reference {
		return k
	}
	return k + Kind(dimensions)*Dimension
}

var operandKinds = [...]Kind{
	dex.OperandRef:     Reference,
	dex.OperandBoolean: Int, dex.OperandByte: Int, dex.OperandChar: Int, dex.OperandShort: Int,
	dex.OperandInt: Int, dex.OperandFloat: Float, dex.OperandLong: Long, dex.OperandDouble: Double,
}

// Kinds is the flow of kinds through code that is known to be well typed.
type Kinds struct {
	Flow[Kind]
	arrays []Kind
	entry  []Kind
}

// Analyze runs the flow for the method with this id, whose code cfg describes.
func (k *Kinds) Analyze(cfg *CFG, method uint32, static bool) error {
	k.arrays = zeroed(k.arrays, len(cfg.Code.Insns))
	k.entry = zeroed(k.entry, cfg.Code.Registers+1)
	r := cfg.Code.Registers - cfg.Code.Ins
	if !static {
		k.entry[r] = Reference
		r++
	}
	file := cfg.File
	for _, parameter := range file.Proto(file.Method(method).Proto).Params {
		descriptor := file.Type(uint32(parameter))
		k.entry[r] = KindOf(descriptor)
		r += dex.Words(descriptor)
	}
	return k.Run(cfg, k, k.entry)
}

// Array returns the kind of the array of the aget, aput or fill-array-data at a dex pc.
func (k *Kinds) Array(pc uint32) Kind { return k.arrays[pc] }

// Merge implements Lattice.
func (k *Kinds) Merge(a, b Kind) Kind { return mergeKinds(a, b) }

func mergeKinds(a, b Kind) Kind {
	a, b = min(a, b), max(a, b)
	switch {
	case a.IsReference():
		return Reference
	case (a == Zero || a == Constant) && (b == Constant || b == Int || b == Float),
		a == Zero && b.IsReference(),
		a == WideConstant && (b == Long || b == Double):
		return b
	}
	return Conflict
}

// Caught implements Lattice.
func (k *Kinds) Caught(*Block, int) Kind { return Reference }

// Refine implements Lattice: optimised dex uses a tested register with no check-cast.
func (k *Kinds) Refine(b *Block, test *Instruction, line []Kind) {
	for _, r := range b.Tested(test) {
		if line[r] == Reference {
			line[r] = KindOf(k.cfg.File.Type(test.Index))
		}
	}
}

// Tested returns the registers that hold the object of the block's PassedInstanceOf. That instruction reaches
// only 16 registers, so what it tests is often a copy. If it is not, the two are the same.
func (b *Block) Tested(test *Instruction) [2]uint32 {
	if n := len(b.Instructions); n >= 3 {
		move := &b.Instructions[n-3]
		if move.Op >= dex.OpMoveObject && move.Op <= dex.OpMoveObject16 && move.A == test.B && move.B != test.A {
			return [2]uint32{test.B, move.B}
		}
	}
	return [2]uint32{test.B, test.B}
}

// PassedInstanceOf returns the instance-of that is known to hold for its register on the edge to
// successor i, or nil.
func (b *Block) PassedInstanceOf(i int) *Instruction {
	n := len(b.Instructions)
	if n < 2 {
		return nil
	}
	test, branch := &b.Instructions[n-2], &b.Instructions[n-1]
	passed := branch.Op == dex.OpIfEqz && i == 0 || branch.Op == dex.OpIfNez && i == 1
	if passed && test.Op == dex.OpInstanceOf && test.A == branch.A && test.A != test.B {
		return test
	}
	return nil
}

// Step implements Lattice.
func (k *Kinds) Step(in *Instruction, line []Kind) error {
	file := k.cfg.File
	result := &line[len(line)-1]
	op, info := in.Op, in.Op.Info()
	switch {
	case op >= dex.OpMove && op <= dex.OpMoveObject16:
		line[in.A] = line[in.B]
	case op >= dex.OpMoveResult && op <= dex.OpMoveException:
		line[in.A] = *result
	case op >= dex.OpConst4 && op <= dex.OpConstHigh16:
		line[in.A] = constantKind(in.Literal)
	case op >= dex.OpConstWide16 && op <= dex.OpConstWideHigh16:
		line[in.A] = WideConstant
	case op == dex.OpCheckCast || op == dex.OpNewArray:
		line[in.A] = KindOf(file.Type(in.Index))
	case op == dex.OpFilledNewArray || op == dex.OpFilledNewArrayRange:
		*result = KindOf(file.Type(in.Index))
	case op == dex.OpFillArrayData:
		k.arrays[in.PC] = line[in.A]
	case op >= dex.OpAget && op <= dex.OpAputShort:
		k.arrays[in.PC] = line[in.B]
		if op.Is(dex.WritesA) {
			line[in.A] = elementOf(line[in.B], info.A)
		}
	case op.Is(dex.Invokes):
		*result = KindOf(file.Type(file.Proto(CallProto(file, &in.Instruction)).Return))
	case !op.Is(dex.WritesA):
	case info.Index == dex.IndexField:
		line[in.A] = KindOf(file.Type(file.Field(in.Index).Type))
	default:
		line[in.A] = operandKinds[info.A]
	}
	if op.Is(dex.WritesA) {
		if info.A.IsWide() {
			line[in.A+1] = Conflict
		}
		if in.A > 0 && line[in.A-1].IsWide() {
			line[in.A-1] = Conflict
		}
	}
	return nil
}

func constantKind(literal int64) Kind {
	if literal == 0 {
		return Zero
	}
	return Constant
}

func elementOf(array Kind, element dex.Operand) Kind {
	switch {
	case array >= Dimension:
		return array - Dimension
	case array != Zero:
		return operandKinds[element]
	case element.IsWide():
		return WideConstant
	}
	return Zero // the load throws, so its value may be anything
}

// CallProto returns the index of the prototype that types an invoke's arguments and result.
func CallProto(file *dex.File, in *dex.Instruction) uint32 {
	switch info := in.Op.Info(); {
	case info.Format.HasProto():
		return in.Proto
	case info.Index == dex.IndexCallSite:
		return file.CallSite(in.Index).Proto
	}
	return file.Method(in.Index).Proto
}
