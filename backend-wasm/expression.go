package backendwasm

import "github.com/dextab/dextab/runtime/compiler/hgraph"

func (e *emitter) pushAll(nodes []*hgraph.Node) {
	for _, n := range nodes {
		e.push(n)
	}
}

// push puts n's value on the operand stack.
func (e *emitter) push(n *hgraph.Node) {
	switch {
	case n.Op == hgraph.Constant:
		e.constant(valueTypes[n.Type], n.Aux)
	case n.Op == hgraph.Frame:
		e.get(frameLocal)
	case n.Op != hgraph.Parameter && e.locals.values[n.ID].inline:
		user := e.mark(n.Pos)
		e.compute(n)
		e.mark(user)
	default:
		e.get(e.locals.index(n))
	}
}

// repeatsInputs reports whether n's code pushes an input more than once.
func repeatsInputs(n *hgraph.Node) bool {
	switch n.Op {
	case hgraph.Min, hgraph.Max, hgraph.Abs:
		return n.Type.IsIntegral()
	case hgraph.Div:
		return mayOverflow(n)
	}
	return n.Op == hgraph.Switch
}

// mayOverflow reports whether a division could be of the least value by -1, where wasm traps.
func mayOverflow(div *hgraph.Node) bool {
	return div.Type.IsIntegral() && (div.In(1).Op != hgraph.Constant || div.In(1).Aux == -1)
}

// compute emits n's own operation.
func (e *emitter) compute(n *hgraph.Node) {
	in := n.Inputs()
	switch n.Op {
	case hgraph.Load:
		e.push(in[0])
		if n.Type == hgraph.Vector {
			e.access(v128Load, uint32(n.Aux))
		} else {
			e.access(loads[n.Kind], uint32(n.Aux))
		}
	case hgraph.Call:
		e.get(frameLocal)
		e.pushAll(in[1:])
		e.push(in[0])
		e.indexed(opCallIndirect, e.module.signature(e.typesAfterWord(in[1:]), valueTypes[n.Type]))
		e.byte(0)
	case hgraph.CallSelf:
		e.get(frameLocal)
		e.pushAll(in)
		e.indexed(opCall, e.self)
	case hgraph.Condition:
		e.compare(n.Cond, in[0], in[1])
	case hgraph.Select:
		e.pushAll(in[1:])
		e.pushTest(in[0], true)
		e.op(opSelect)
	case hgraph.Convert:
		e.convert(in[0], n.Kind)
	case hgraph.ExtractLane:
		e.push(in[0])
		e.indexed(laneExtracts[n.Kind], uint32(n.Aux))
	default:
		switch {
		case n.Op >= hgraph.FirstLowOp || len(in) == 0:
			e.unsupported(n)
		case n.Type == hgraph.Vector:
			if vectorArithmetic[n.Op][n.Kind] == 0 {
				e.unsupported(n)
			}
			e.pushAll(in)
			e.op(vectorArithmetic[n.Op][n.Kind])
		case in[0].Type.IsFloat():
			e.plain(n, in)
		default:
			e.integral(n, in)
		}
	}
}

// plain emits a node that is one instruction.
func (e *emitter) plain(n *hgraph.Node, in []*hgraph.Node) {
	e.pushAll(in)
	e.arithmetic(n, n.Op, in[0].Type)
}

func (e *emitter) arithmetic(n *hgraph.Node, op hgraph.Op, t hgraph.Type) {
	o := arithmetic[op].of(t)
	if o == 0 {
		e.unsupported(n)
	}
	e.op(o)
}

func (e *emitter) integral(n *hgraph.Node, in []*hgraph.Node) {
	t := in[0].Type
	negate := func() {
		e.constant(valueTypes[t], 0)
		e.push(in[0])
		e.arithmetic(n, hgraph.Sub, t)
	}
	switch n.Op {
	case hgraph.Neg:
		negate()
	case hgraph.Abs:
		negate()
		e.push(in[0])
		e.push(in[0])
		e.constant(valueTypes[t], 0)
		e.op(comparisons[hgraph.LT].of(t))
		e.op(opSelect)
	case hgraph.Min, hgraph.Max:
		e.pushAll(in)
		if n.Op == hgraph.Min {
			e.compare(hgraph.LT, in[0], in[1])
		} else {
			e.compare(hgraph.GT, in[0], in[1])
		}
		e.op(opSelect)
	case hgraph.Div:
		if !mayOverflow(n) {
			e.plain(n, in)
			break
		}
		e.push(in[1])
		e.constant(valueTypes[t], -1)
		e.op(comparisons[hgraph.EQ].of(t))
		e.hint(unlikely)
		e.open(opIf, valueTypes[t])
		negate()
		e.op(opElse)
		e.plain(n, in)
		e.op(opEnd)
	case hgraph.Shl, hgraph.Shr, hgraph.UShr, hgraph.Ror:
		e.push(in[0])
		if in[1].Op == hgraph.Constant {
			e.constant(valueTypes[t], in[1].Aux)
		} else {
			e.convert(in[1], scalar(t).Kind())
		}
		e.arithmetic(n, n.Op, t)
	case hgraph.LeadingZeros, hgraph.TrailingZeros, hgraph.BitCount:
		e.plain(n, in)
		if t == hgraph.Long {
			e.op(i32WrapI64)
		}
	default:
		e.plain(n, in)
	}
}

func (e *emitter) compare(cond hgraph.Cond, x, y *hgraph.Node) {
	e.push(x)
	if cond == hgraph.EQ && y.IsConst(0) && scalar(x.Type) == hgraph.Int {
		e.op(i32Eqz)
		return
	}
	e.push(y)
	e.op(comparisons[cond].of(x.Type))
}

func (e *emitter) convert(n *hgraph.Node, to hgraph.Kind) {
	e.push(n)
	if o := conversions[scalar(to.Type())].of(n.Type); o != 0 {
		e.op(o)
	}
	switch to {
	case hgraph.KindByte:
		e.op(i32Extend8S)
	case hgraph.KindShort:
		e.op(i32Extend16S)
	case hgraph.KindBoolean, hgraph.KindChar:
		e.int(1<<(8<<to.Shift()) - 1)
		e.op(i32And)
	}
}
