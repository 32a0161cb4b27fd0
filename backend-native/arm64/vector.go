package arm64

import (
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

const (
	dupGeneral, dupLane, umov opcode = 0x4e000c00, 0x4e000400, 0x0e003c00
	vshl, vsshr, vushr        opcode = 0x4f005400, 0x4f000400, 0x6f000400
)

var (
	integerLaneOps = [hgraph.FirstLowOp]opcode{hgraph.Add: 0x4e208400, hgraph.Sub: 0x6e208400, hgraph.Mul: 0x4e209c00}
	bitwiseOps     = [hgraph.FirstLowOp]opcode{hgraph.And: 0x4e201c00, hgraph.Or: vorr, hgraph.Xor: 0x6e201c00}
	floatLaneOps   = [hgraph.FirstLowOp]opcode{
		hgraph.Add: 0x4e20d400, hgraph.Sub: 0x4ea0d400, hgraph.Mul: 0x6e20dc00,
		hgraph.Div: 0x6e20fc00, hgraph.Sqrt: 0x6ea1f800,
	}
)

func (e *Emitter) vector(in *lir.Instr) {
	n := in.Node
	out, x, y := registersOf(in)
	lane := n.Kind.Type()
	shift := n.Kind.Shift()
	switch op := n.Op; {
	case op == hgraph.Splat && lane.IsFloat():
		e.op(dupLane|1<<shift<<16, out, x, 0)
	case op == hgraph.Splat:
		e.op(dupGeneral|1<<shift<<16, out, x, 0)
	case op == hgraph.ExtractLane:
		e.op(umov|size(n.Type)>>1|opcode(2*n.Aux+1)<<n.Type.Kind().Shift()<<16, out, x, 0)
	case op == hgraph.Shl || op == hgraph.Shr || op == hgraph.UShr:
		e.shiftLanes(op, out, x, 8<<shift, opcode(in.Args[1].Node.Aux))
	case bitwiseOps[op] != 0:
		e.op(bitwiseOps[op], out, x, y)
	case lane.IsFloat() && floatLaneOps[op] != 0:
		e.op(floatLaneOps[op]|precision(lane), out, x, y)
	case !lane.IsFloat() && integerLaneOps[op] != 0 && (op != hgraph.Mul || lane != hgraph.Long):
		e.op(integerLaneOps[op]|opcode(shift)<<22, out, x, y)
	default:
		e.Unsupported(n)
	}
}

func (e *Emitter) shiftLanes(op hgraph.Op, out, x lir.Reg, laneBits, by opcode) {
	switch {
	case op == hgraph.Shl || by == 0:
		e.op(vshl|(laneBits+by)<<16, out, x, 0)
	case op == hgraph.Shr:
		e.op(vsshr|(2*laneBits-by)<<16, out, x, 0)
	default:
		e.op(vushr|(2*laneBits-by)<<16, out, x, 0)
	}
}
