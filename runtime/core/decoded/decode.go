package decoded

import (
	"iter"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Decoder decodes methods. It keeps its working memory between them.
type Decoder struct {
	// Alloc returns zeroed, aligned memory that never moves.
	Alloc func(size uint32) mem.Ptr

	index []int32 // of the Instr for each dex pc at which an instruction starts
	extra mem.Ptr // where the next CallSite or Switch goes
}

// DecodeBodiless gives a native or abstract method its Decoded.
func (d *Decoder) DecodeBodiless(m *mirror.Method) {
	code := d.allocCode(m, 2, 0)
	code[0].Op = OpAbstract
	code[1].Op = OpReturn
	if m.IsNative() {
		code[0].Op = OpNative
	}
	switch result := m.Shorty()[0]; {
	case result == 'V':
		code[1].Op = OpReturnVoid
	case mirror.IsWide(result):
		code[0].C = 2
		code[1].Op = OpReturnWide
	default:
		code[0].C = 1
	}
}

// Decode gives a method its Decoded. The instructions must have passed the verifier, or be trusted.
func (d *Decoder) Decode(m *mirror.Method, insns []uint16) {
	count, extra := d.measure(insns)
	code := d.allocCode(m, count, extra)
	for pc, folded := range instructions(insns) {
		in := dex.Decode(insns, pc)
		if folded {
			call := &code[d.index[pc]-1]
			call.A = uint16(in.A)
			call.C = 1
			if in.Op == dex.OpMoveResultWide {
				call.C = 2
			}
			continue
		}
		out := &code[d.index[pc]]
		*out = Instr{A: uint16(in.A), B: uint16(in.B), C: uint16(in.C), DexPC: uint32(pc)}
		d.translate(out, &in, insns)
	}
}

// instructions yields the dex pc of each instruction, and whether it is a move-result that is folded into
// the call before it. Any other move-result is dead code, and becomes an OpNop.
func instructions(insns []uint16) iter.Seq2[int, bool] {
	return func(yield func(int, bool) bool) {
		afterCall := false
		for pc := 0; pc < len(insns); pc += dex.Width(insns, pc) {
			op := dex.Opcode(insns[pc])
			if !dex.IsPayload(insns[pc]) && !yield(pc, afterCall && isMoveResult(op)) {
				return
			}
			afterCall = op.Is(dex.SetsResult)
		}
	}
}

func isMoveResult(op dex.Opcode) bool { return op >= dex.OpMoveResult && op <= dex.OpMoveResultObject }

func siteSize(in *dex.Instruction) uint32 { return (CallSiteSize + 2*uint32(in.ArgCount) + 3) &^ 3 }

func switchSize(cases int) uint32 { return mem.SizeOf[Switch]() + uint32(cases)*mem.SizeOf[Case]() }

// measure numbers the instructions, and sums the sizes of their tables.
func (d *Decoder) measure(insns []uint16) (count int, extra uint32) {
	if cap(d.index) < len(insns) {
		d.index = make([]int32, 2*len(insns))
	}
	d.index = d.index[:len(insns)]
	clear(d.index) // A dead branch may name a payload, and images must not differ by what was decoded before.
	for pc, folded := range instructions(insns) {
		d.index[pc] = int32(count)
		if folded {
			continue
		}
		count++
		switch op := dex.Opcode(insns[pc]); {
		case op.Is(dex.SetsResult):
			in := dex.Decode(insns, pc)
			extra += siteSize(&in)
		case op.Is(dex.Switches):
			extra += switchSize(dex.SwitchAt(insns, pc+int(dex.Decode(insns, pc).Offset)).Len())
		}
	}
	return count, extra
}

func (d *Decoder) allocCode(m *mirror.Method, count int, extra uint32) []Instr {
	size := layout.Alignment + uint32(count)*InstrSize
	block := d.Alloc(layout.Align(size + extra))
	*mem.View[uint32](block) = uint32(count)
	m.Decoded = block.Add(layout.Alignment).Addr()
	d.extra = block.Add(size)
	return Code(m)
}

func (d *Decoder) take(size uint32) uint32 {
	at := d.extra
	d.extra = at.Add(size)
	return uint32(at.Addr())
}

// distance returns the bytes from an instruction to the one offset code units away.
func (d *Decoder) distance(from *Instr, offset int32) int32 {
	return (d.index[int32(from.DexPC)+offset] - d.index[from.DexPC]) * InstrSize
}

// runs maps runs of dex opcodes whose operands carry over to the same run of Ops.
var runs = [...]struct {
	first, last dex.Opcode
	op          Op
}{
	{dex.OpReturnVoid, dex.OpReturnWide, OpReturnVoid},
	{dex.OpIfEq, dex.OpIfLez, OpIfEq},
	{dex.OpPackedSwitch, dex.OpSparseSwitch, OpPackedSwitch},
	{dex.OpAget, dex.OpAputShort, OpAget},
	{dex.OpMonitorEnter, dex.OpMonitorExit, OpMonitorEnter},
	{dex.OpCmplFloat, dex.OpCmpLong, OpCmplFloat},
	{dex.OpNegInt, dex.OpRemDouble, OpNegInt},
	{dex.OpAddInt2Addr, dex.OpRemDouble2Addr, OpAddInt},
	{dex.OpAddIntLit16, dex.OpXorIntLit16, OpAddLit},
	{dex.OpAddIntLit8, dex.OpUshrIntLit8, OpAddLit},
}

// ops maps every dex opcode to its Op. Those with an index start as OpUnresolved.
var ops = func() (ops [256]Op) {
	for _, run := range runs {
		for op := run.first; op <= run.last; op++ {
			ops[op] = run.op + Op(op-run.first)
		}
	}
	for op, opcodes := range map[Op][]dex.Opcode{
		OpNop: {dex.OpNop, dex.OpMoveResult, dex.OpMoveResultWide, dex.OpMoveResultObject},
		OpMove: {
			dex.OpMove, dex.OpMoveFrom16, dex.OpMove16, dex.OpMoveObject, dex.OpMoveObjectFrom16, dex.OpMoveObject16,
		},
		OpMoveWide:      {dex.OpMoveWide, dex.OpMoveWideFrom16, dex.OpMoveWide16},
		OpMoveException: {dex.OpMoveException},
		OpReturn:        {dex.OpReturnObject},
		OpConst:         {dex.OpConst4, dex.OpConst16, dex.OpConst, dex.OpConstHigh16},
		OpConstWide:     {dex.OpConstWide16, dex.OpConstWide32, dex.OpConstWide, dex.OpConstWideHigh16},
		OpGoto:          {dex.OpGoto, dex.OpGoto16, dex.OpGoto32},
		OpArrayLength:   {dex.OpArrayLength},
		OpFillArrayData: {dex.OpFillArrayData},
		OpThrow:         {dex.OpThrow},
	} {
		for _, opcode := range opcodes {
			ops[opcode] = op
		}
	}
	return ops
}()

func (d *Decoder) translate(out *Instr, in *dex.Instruction, insns []uint16) {
	out.Op = ops[in.Op]
	out.X = uint32(in.Literal)
	switch {
	case in.Op.Is(dex.SetsResult):
		out.A = 0
		out.B = uint16(in.ArgCount)
		out.C = 0
		out.X = d.take(siteSize(in))
		args := out.Args()
		for i := range args {
			args[i] = uint16(in.Arg(i))
		}
	case in.Op.Is(dex.Switches):
		table := dex.SwitchAt(insns, int(out.DexPC)+int(in.Offset))
		out.X = d.take(switchSize(table.Len()))
		mem.View[Switch](mem.PtrOf(out).At(mem.Addr(out.X))).Count = uint32(table.Len())
		cases := out.Cases()
		for i := range cases {
			cases[i] = Case{table.Key(i), d.distance(out, table.Target(i))}
		}
	case in.Op.Is(dex.Branches):
		out.X = uint32(d.distance(out, in.Offset))
		out.A = uint16(in.A | in.B<<8)
		out.B = 0
		out.C = 0 // as a Branch
	case out.Op == OpUnresolved:
		out.X = in.Index
	case out.Op == OpConstWide:
		out.B = uint16(in.Literal >> 32)
		out.C = uint16(in.Literal >> 48)
	case in.Op >= dex.OpAddInt2Addr && in.Op <= dex.OpRemDouble2Addr:
		// The first operand is the result's register too.
		out.C = out.B
		out.B = out.A
	}
}
