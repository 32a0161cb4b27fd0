package native

import (
	"math"
	"math/rand/v2"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
)

// The memory that a random graph works on.
const (
	arena     = layout.PermanentBase + 0x1000
	arenaSize = 0x3000
)

var (
	scalarTypes = []h.Type{h.Int, h.Int, h.Long, h.Float, h.Double}
	scalarKinds = []h.Kind{
		h.KindBoolean, h.KindByte, h.KindChar, h.KindShort, h.KindInt, h.KindLong, h.KindFloat, h.KindDouble,
	}
	edgeInts = []int64{
		0, 1, -1, 2, 3, 5, 7, -7, 8, 9, 10, -16, 31, 32, 63, 127, 128, 255, 0xff00, 4095, 4096, 65535, 1000003,
		1 << 30, 0x55555555, math.MinInt32, math.MaxInt32,
		1 << 32, 0xffffffff, 0x0f0f0f0f0f0f0f0f, math.MinInt64, math.MaxInt64,
	}
	edgeFloats = []float64{
		0, math.Copysign(0, -1), 1, -1, 0.5, 2.5, -3.5, 1e10, -1e10, 1e30, -1 << 31, 1 << 63,
		math.Inf(1), math.Inf(-1), math.NaN(),
	}
)

// callee is a function that a random graph may call.
type callee struct {
	entry uint32
	graph *h.Graph
}

// generator makes a random lowered graph out of variables, statements, branches and loops.
type generator struct {
	*rand.Rand
	g       *h.Graph
	b       *h.Block
	vars    []*h.Node
	callees []callee
	// quiet leaves out calls and stores, which would hide register pressure.
	quiet bool
	// ready says that there is a variable of each type.
	ready bool
}

func pick[T any](r *generator, from ...T) T { return from[r.IntN(len(from))] }

func generate(seed uint64, params []h.Type, result h.Type, callees []callee) *h.Graph {
	r := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), g: h.New(), callees: callees}
	r.g.ReturnType = result
	r.quiet = r.IntN(3) == 0
	for _, t := range params {
		r.vars = append(r.vars, r.g.NewParameter(t, 0))
	}
	r.b = r.g.NewBlock()
	r.g.Entry.Jump(r.b)
	for i := range pick(r, 5, 12, 40, 70) {
		r.vars = append(r.vars, r.load(scalarTypes[i%len(scalarTypes)].Kind()))
	}
	r.ready = true
	r.statements(3)
	// Everything that was computed counts.
	for i, v := range r.vars {
		r.store(v.Type.Kind(), r.g.IntConst(int32(arena+8*i)), v)
	}
	r.b.Add(h.Return, h.Void, r.expression(result, 1))
	r.g.CountUses()
	return r.g
}

func (r *generator) constant(t h.Type) *h.Node {
	switch {
	case t == h.Float:
		return r.g.FloatConst(float32(pick(r, edgeFloats...)))
	case t == h.Double:
		return r.g.DoubleConst(pick(r, edgeFloats...))
	case r.IntN(4) == 0:
		return r.g.Const(t, r.Int64()>>r.IntN(64))
	}
	return r.g.Const(t, pick(r, edgeInts...))
}

func (r *generator) variable(t h.Type) *h.Node {
	for {
		if v := pick(r, r.vars...); v.Type == t {
			return v
		}
	}
}

func (r *generator) with(op h.Op, x *h.Node, y int32) *h.Node {
	return r.b.Add(op, h.Int, x, r.g.IntConst(y))
}

func (r *generator) address() *h.Node {
	if !r.ready || r.IntN(4) == 0 {
		return r.g.IntConst(arena + r.Int32N(512)*8)
	}
	index := r.with(h.Add, r.with(h.And, r.variable(h.Int), 63), r.Int32N(9)-4)
	start := r.with(h.Add, r.with(h.And, r.variable(h.Int), 0x3f8), arena+64)
	return r.b.Add(h.Add, h.Int, pick(r, start, r.g.IntConst(arena+64)), r.with(h.Shl, index, r.Int32N(5)))
}

func (r *generator) load(kind h.Kind) *h.Node {
	n := r.b.Add(h.Load, kind.Type(), r.address())
	n.Kind = kind
	n.Aux = pick[int64](r, 0, 8, 200)
	return n
}

// store keeps NaNs alike, because processors differ in their bits.
func (r *generator) store(kind h.Kind, address, value *h.Node) {
	r.b.Add(h.Store, h.Void, address, r.canonical(value)).Kind = kind
}

func (r *generator) canonical(v *h.Node) *h.Node {
	if !v.Type.IsFloat() {
		return v
	}
	return r.b.Add(h.Select, v.Type, r.compare(h.EQ, v, v), v, r.g.Const(v.Type, 77))
}

func (r *generator) compare(cond h.Cond, x, y *h.Node) *h.Node {
	n := r.b.Add(h.Condition, h.Int, x, y)
	n.Cond = cond
	return n
}

func (r *generator) test(depth int) *h.Node {
	switch t := pick(r, scalarTypes...); r.IntN(8) {
	case 0, 1:
		if depth > 0 {
			return r.b.Add(pick(r, h.And, h.Or), h.Int, r.test(depth-1), r.test(depth-1))
		}
		return r.expression(h.Int, 0)
	case 2:
		return r.compare(pick(r, h.EQ, h.NE), r.test(depth-1), r.g.IntConst(0))
	case 3:
		t = pick(r, h.Int, h.Long)
		return r.compare(pick(r, h.EQ, h.NE), r.b.Add(h.And, t, r.variable(t), r.expression(t, 0)), r.g.Const(t, 0))
	default:
		cond := h.Cond(r.IntN(10))
		if t.IsFloat() {
			cond %= h.Below
		}
		return r.compare(cond, r.expression(t, depth-1), r.expression(t, depth-1))
	}
}

func (r *generator) expression(t h.Type, depth int) *h.Node {
	if depth <= 0 {
		if r.IntN(3) == 0 {
			return r.constant(t)
		}
		return r.variable(t)
	}
	of := func(t h.Type) *h.Node { return r.expression(t, depth-1-r.IntN(2)) }
	switch choice := r.IntN(16); {
	case choice == 0:
		return r.b.Add(h.Select, t, r.test(depth-1), of(t), of(t))
	case choice == 1:
		kind := t.Kind()
		if t == h.Int {
			kind = pick(r, h.KindByte, h.KindChar, h.KindShort, h.KindInt)
		}
		n := r.b.Add(h.Convert, t, of(pick(r, scalarTypes...)))
		n.Kind = kind
		return n
	case choice == 2:
		sameSize := map[h.Type]h.Type{h.Int: h.Float, h.Float: h.Int, h.Long: h.Double, h.Double: h.Long}
		return r.b.Add(h.Bitcast, t, r.canonical(of(sameSize[t])))
	case choice == 3 && t == h.Int:
		return r.load(pick(r, scalarKinds[:5]...))
	case choice == 3:
		return r.load(t.Kind())
	case t.IsFloat() && choice < 8:
		return r.b.Add(pick(r, h.Neg, h.Abs, h.Sqrt, h.Floor, h.Ceil, h.Rint), t, of(t))
	case t.IsFloat():
		return r.b.Add(pick(r, h.Add, h.Sub, h.Mul, h.Div, h.Min, h.Max), t, of(t), of(t))
	case choice == 4:
		return r.b.Add(pick(r, h.Neg, h.Abs), t, of(t))
	case choice == 5 && t == h.Int:
		return r.b.Add(pick(r, h.LeadingZeros, h.TrailingZeros, h.BitCount), t, of(pick(r, h.Int, h.Long)))
	case choice == 6 && t == h.Int:
		return r.test(depth - 1)
	case choice < 9:
		return r.b.Add(pick(r, h.Shl, h.Shr, h.UShr, h.Ror), t, of(t), of(h.Int))
	case choice < 11:
		divisor := r.constant(t)
		if divisor.Aux == 0 || r.IntN(3) == 0 {
			divisor = r.b.Add(h.Or, t, of(t), r.g.Const(t, 1))
		}
		return r.b.Add(pick(r, h.Div, h.Rem), t, of(t), divisor)
	}
	return r.b.Add(pick(r, h.Add, h.Add, h.Sub, h.Mul, h.And, h.Or, h.Xor, h.Min, h.Max), t, of(t), of(t))
}

func (r *generator) assign(v *h.Node) {
	for {
		if i := r.IntN(len(r.vars)); r.vars[i].Type == v.Type {
			r.vars[i] = v
			return
		}
	}
}

func (r *generator) statements(depth int) {
	for range 1 + r.IntN(6) {
		switch choice := r.IntN(20); {
		case choice < 3 && depth > 0:
			r.branches(depth - 1)
		case choice < 6 && depth > 0:
			r.loop(depth - 1)
		case choice == 6:
			r.slowPath()
		case choice == 7:
			r.vector()
		case choice < 11 && !r.quiet:
			r.effect()
		default:
			r.assign(r.expression(pick(r, scalarTypes...), r.IntN(4)))
		}
	}
}

func (r *generator) effect() {
	kind := pick(r, scalarKinds...)
	size := r.with(h.And, r.expression(h.Int, 1), pick[int32](r, 3, 15, 63, 511))
	switch choice := r.IntN(6); {
	case choice == 0:
		r.b.Add(h.Copy, h.Void, r.address(), r.address(), r.with(h.Mul, size, pick[int32](r, 1, 5)))
	case choice == 1:
		r.b.Add(h.Fill, h.Void, r.address(), size, r.canonical(r.expression(kind.Type(), 0))).Kind = kind
	case choice == 2 || len(r.callees) == 0:
		r.store(kind, r.address(), r.expression(kind.Type(), r.IntN(2)))
	default:
		c := pick(r, r.callees...)
		inputs := []*h.Node{r.g.IntConst(int32(c.entry))}
		if r.IntN(2) == 0 {
			inputs[0] = r.with(h.Add, inputs[0], 0)
		}
		for _, param := range c.graph.Params {
			inputs = append(inputs, r.expression(param.Type, 0))
		}
		r.assign(r.b.Add(h.Call, c.graph.ReturnType, inputs...))
	}
}

func (r *generator) slowPath() {
	op := pick(r, h.HelpIf, h.HelpIf, h.HelpOrLeaveIf, h.HelpOrLeaveIf, h.LeaveIf, h.ThrowIf)
	test := r.test(2)
	t := h.Int
	arguments := 3
	if op == h.LeaveIf || op == h.ThrowIf {
		test = r.b.Add(h.And, h.Int, r.compare(h.EQ, r.with(h.And, r.variable(h.Int), 15), r.g.IntConst(5)), test)
		t = h.Void
		arguments = map[h.Op]int{h.ThrowIf: 2}[op]
	}
	inputs := []*h.Node{test}
	for range arguments {
		inputs = append(inputs, r.expression(h.Int, 0))
	}
	for _, v := range r.vars {
		if (op == h.LeaveIf || op == h.HelpOrLeaveIf) && v.Op != h.Constant && r.IntN(4) == 0 {
			inputs = append(inputs, r.canonical(v))
		}
	}
	n := r.b.Add(op, t, inputs...)
	n.Aux = r.Int64N(1000)
	if t != h.Void && r.IntN(4) != 0 {
		r.assign(n)
	}
}

// vector computes on lanes, across a statement so that vectors get spilled too.
func (r *generator) vector() {
	kind := pick(r, scalarKinds[1:]...)
	lane := kind.Type()
	add := func(op h.Op, inputs ...*h.Node) *h.Node {
		n := r.b.Add(op, h.Vector, inputs...)
		n.Kind = kind
		return n
	}
	x, y := add(h.Load, r.address()), add(h.Splat, r.expression(lane, 0))
	r.statements(0)
	ops := []h.Op{h.Add, h.Sub, h.And, h.Or, h.Xor}
	if lane.IsFloat() {
		x = pick(r, x, add(h.Sqrt, x))
		ops = []h.Op{h.Add, h.Sub, h.Mul, h.Div}
	} else if kind != h.KindByte && kind != h.KindLong {
		ops = append(ops, h.Mul)
	}
	x = add(pick(r, ops...), pick(r, x, y), pick(r, x, y))
	if kind == h.KindInt || kind == h.KindLong {
		x = add(pick(r, h.Shl, h.Shr, h.UShr), x, r.g.IntConst(r.Int32N(8<<kind.Shift())))
		extracted := r.b.Add(h.ExtractLane, lane, x)
		extracted.Kind = kind
		extracted.Aux = r.Int64N(16 >> kind.Shift())
		r.assign(extracted)
	}
	at := r.address()
	r.b.Add(h.Store, h.Void, at, x).Kind = kind
	for i := int32(0); lane.IsFloat() && i < 16; i += 1 << kind.Shift() {
		value := r.b.Add(h.Load, lane, r.with(h.Add, at, i))
		value.Kind = kind
		r.store(kind, r.with(h.Add, at, i), value)
	}
}

func (r *generator) newBlock(frequency float32) *h.Block {
	b := r.g.NewBlock()
	b.Frequency = frequency
	return b
}

func (r *generator) branches(depth int) {
	from := r.b
	before := r.vars
	arms := pick(r, 2, 2, 2, 4)
	if arms == 2 {
		from.Add(h.If, h.Void, r.test(2))
	} else {
		count, step := pick(r, 2, 6, 14), pick[int32](r, 1, 2, 5000)
		n := from.Add(h.Switch, h.Void, r.with(h.Mul, r.with(h.Rem, r.variable(h.Int), 11), step))
		n.Data = r.g.IntList(2 * count)
		for i := range count {
			n.Data[i] = (int32(i) - 3) * step
			n.Data[count+i] = r.Int32N(4)
		}
	}
	join := r.newBlock(from.Frequency)
	var after [][]*h.Node
	for range arms {
		r.b = r.newBlock(from.Frequency * pick[float32](r, 0.5, 0.5, 0.01))
		r.vars = append([]*h.Node(nil), before...)
		from.AddSucc(r.b)
		if r.IntN(4) != 0 {
			r.statements(depth)
		}
		r.b.Jump(join)
		after = append(after, r.vars)
	}
	r.b = join
	r.vars = append([]*h.Node(nil), before...)
	for i, v := range before {
		var inputs []*h.Node
		changed := false
		for _, vars := range after {
			inputs = append(inputs, vars[i])
			changed = changed || vars[i] != v
		}
		if changed {
			r.vars[i] = join.AddPhi(v.Type, inputs...)
		}
	}
}

func (r *generator) loop(depth int) {
	outer := r.b.Frequency
	header := r.newBlock(outer * 10)
	body := r.newBlock(outer * 9)
	exit := r.newBlock(outer)
	r.b.Jump(header)
	r.b = header
	count := header.AddPhi(h.Int, r.g.IntConst(r.Int32N(5)))
	phis := map[int]*h.Node{}
	for i, v := range r.vars {
		if r.IntN(3) != 0 {
			phis[i] = header.AddPhi(v.Type, v)
			r.vars[i] = phis[i]
		}
	}
	if r.IntN(2) == 0 {
		r.statements(0)
	}
	leaving := append([]*h.Node(nil), r.vars...)
	r.b.Branch(r.compare(h.GT, count, r.g.IntConst(0)), body, exit)
	r.b = body
	r.statements(depth)
	r.g.AddInput(count, r.with(h.Add, count, -1))
	for i, phi := range phis {
		r.g.AddInput(phi, r.vars[i])
	}
	r.b.Jump(header)
	r.b = exit
	r.vars = leaving
}
