// Package builder turns a method's dex code into SSA in an HGraph.
//
// It visits the verifier's blocks in reverse post order and tracks the node that each vreg holds,
// so code that constants or the profile rule out is never built. The code must be well typed. The
// builder loads no class: what is not linked becomes an unresolved node, or a deoptimisation.
package builder

import (
	"fmt"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// Builder builds one method at a time, and keeps its memory for the next.
type Builder struct {
	Options
	// Simplify, if set, is shown each new node and returns it, or a node to use in its place.
	Simplify func(n *h.Node) *h.Node

	rt    *Runtime
	cfg   verifier.CFG
	kinds verifier.Kinds
	live  liveness
	// counts is by dex block, and entries counts the calls of the method.
	counts  []blockCount
	entries float32

	g      *h.Graph
	method *mirror.Method
	caller caller
	joins

	// The state at the instruction that is being built. block is nil once control has ended.
	block  *h.Block
	locals []*h.Node
	in     *verifier.Instruction
	index  int
	env    *h.Env

	args  []*h.Node
	slots []int32
}

// New returns a builder.
func New(rt *Runtime) *Builder { return &Builder{rt: rt} }

// Build resets g and makes it the graph of m.
func (b *Builder) Build(g *h.Graph, m *mirror.Method) error {
	if err := b.start(g, m); err != nil {
		return err
	}
	file := b.cfg.File
	r := int(m.Registers - m.Ins)
	if !m.IsStatic() {
		b.locals[r] = b.receiver(g.NewParameter(h.Ref, r))
		r++
	}
	for _, index := range file.Proto(file.Method(m.DexIndex).Proto).Params {
		t := h.KindOf(file.Type(uint32(index))[0]).Type()
		b.locals[r] = b.declare(g.NewParameter(t, r), uint32(index))
		r += vregsOf(t)
	}
	b.block = g.NewBlock()
	g.Entry.Jump(b.block)
	b.poll(b.live.atBlock(0)).Flags = h.AtEntry
	b.buildFrom(0)
	return nil
}

// BuildOSR resets g and makes it the graph that takes over m's frame at a loop header.
func (b *Builder) BuildOSR(g *h.Graph, m *mirror.Method, pc uint32) error {
	if err := b.start(g, m); err != nil {
		return err
	}
	header := b.cfg.BlockAt(pc)
	if !b.canEnterAt(header) {
		return h.Declined(fmt.Sprintf("%v: no loop can be entered at dex pc %#x", m, pc))
	}
	g.OSR = true
	g.OSRPC = pc
	g.Pos.PC = pc
	for r, kind := range b.kinds.Line(header)[:m.Registers] {
		switch {
		case !b.live.atBlock(header).has(r) || kind == verifier.Conflict:
		case kind == verifier.Zero:
			b.locals[r] = g.IntConst(0)
		case r == int(m.Registers-m.Ins) && !m.IsStatic() && !b.live.written.has(r):
			b.locals[r] = b.receiver(g.NewParameter(h.Ref, r))
		default:
			b.locals[r] = g.NewParameter(typeOf(kind), r)
		}
	}
	b.block = g.NewBlock()
	g.Entry.Jump(b.block)
	b.poll(b.live.atBlock(header)).Flags = h.AtEntry
	b.buildFrom(header)
	return nil
}

func (b *Builder) start(g *h.Graph, m *mirror.Method) error {
	g.Reset()
	b.method = nil // its profile has grown since
	if err := b.analyze(g, m); err != nil {
		return err
	}
	b.caller = caller{frequency: 1}
	g.Method = Address(m)
	g.ReturnType = h.KindOf(m.Shorty()[0]).Type()
	g.Debuggable = b.Debuggable
	g.VRegs = b.cfg.Code.Registers
	g.Ins = b.cfg.Code.Ins
	g.Outs = b.cfg.Code.Outs
	g.Pos = h.Pos{Method: g.Method}
	return nil
}

// analyze does all that can fail, before the graph is touched.
func (b *Builder) analyze(g *h.Graph, m *mirror.Method) error {
	if m.CodeOffset == 0 || m.Flags&mirror.MethodInterpretOnly != 0 {
		return h.Declined(fmt.Sprintf("%v has no code that can be compiled", m))
	}
	err := b.loadCFG(m)
	if err == nil {
		err = b.kinds.Analyze(&b.cfg, m.DexIndex, m.IsStatic())
	}
	if err != nil {
		return fmt.Errorf("%v: %w", m, err)
	}
	for i := range b.cfg.Instructions {
		if in := &b.cfg.Instructions[i]; b.kinds.Array(in.PC) == verifier.Reference && isUntypedAccess(in.Op) {
			return h.Declined(fmt.Sprintf("%v: the array at dex pc %#x has no known element type", m, in.PC))
		}
	}
	b.live.analyze(&b.cfg, b.Debuggable)
	b.g = g
	b.locals = h.Table(b.locals, b.cfg.Code.Registers+1)
	return nil
}

func (b *Builder) receiver(n *h.Node) *h.Node {
	SetDeclared(n, b.method.Class())
	n.Flags |= h.NonNull
	return n
}

// declare gives a reference the class at a type index.
func (b *Builder) declare(n *h.Node, typeIndex uint32) *h.Node {
	if n.Type == h.Ref {
		SetDeclared(n, b.rt.PeekType(b.method.Class(), typeIndex))
	}
	return n
}

func vregsOf(t h.Type) int {
	if t.IsWide() {
		return 2
	}
	return 1
}

// typeOf makes a constant that has had no typed use an Int or a Long.
func typeOf(kind verifier.Kind) h.Type {
	switch {
	case kind.IsReference():
		return h.Ref
	case kind == verifier.Float:
		return h.Float
	case kind == verifier.Double:
		return h.Double
	case kind.IsWide():
		return h.Long
	}
	return h.Int
}

// as returns v as a t. Only a constant, or a phi of constants, can be of another type.
func (b *Builder) as(t h.Type, v *h.Node) *h.Node {
	switch {
	case v == nil:
		return b.g.Const(t, 0)
	case v.Type == t:
		return v
	case t == h.Ref || v.Type == h.Ref || v.Type.IsWide() != t.IsWide():
		return b.g.Const(t, 0)
	case v.Op == h.Constant:
		return b.g.Const(t, v.Aux)
	}
	return b.add(h.Bitcast, t, v)
}

func (b *Builder) get(r uint32, t h.Type) *h.Node { return b.as(t, b.locals[r]) }

func (b *Builder) set(r uint32, v *h.Node) {
	if r > 0 && b.locals[r-1] != nil && b.locals[r-1].Type.IsWide() {
		b.locals[r-1] = nil
	}
	b.locals[r] = v
	if v != nil && v.Type.IsWide() {
		b.locals[r+1] = nil
	}
}

func (b *Builder) result() **h.Node { return &b.locals[b.cfg.ResultRegister()] }

// emit appends n, and returns the node that stands for it.
func (b *Builder) emit(n *h.Node) *h.Node {
	b.block.Append(n)
	if b.Simplify == nil {
		return n
	}
	m := b.Simplify(n)
	if m != n {
		n.Unlink()
	}
	return m
}

func (b *Builder) add(op h.Op, t h.Type, inputs ...*h.Node) *h.Node {
	return b.emit(b.g.NewNode(op, t, inputs...))
}

// leaving returns a node that can leave the current instruction to the interpreter.
func (b *Builder) leaving(op h.Op, t h.Type, inputs ...*h.Node) *h.Node {
	n := b.g.NewNode(op, t, inputs...)
	if b.env == nil {
		b.env = b.newEnv(b.live.before(b.index))
	}
	n.Env = b.env
	return n
}

func (b *Builder) newEnv(live vregSet) *h.Env {
	size := b.cfg.Code.Registers
	vregs := b.g.IntList(live.size())[:0]
	for r := range live.all {
		if r < size {
			vregs = append(vregs, int32(r))
		}
	}
	e := b.g.NewEnv(b.g.Pos, int32(size), vregs, b.caller.env)
	for i, r := range vregs {
		e.Values[i] = b.locals[r]
	}
	return e
}

func (b *Builder) poll(live vregSet) *h.Node {
	n := b.block.Add(h.SuspendCheck, h.Void)
	n.Env = b.newEnv(live)
	return n
}

// canEnterAt reports whether OSR code can start at a block. It must be reachable, and need only vregs.
func (b *Builder) canEnterAt(block int32) bool {
	if block == verifier.NoBlock || b.cfg.Blocks[block].Order == verifier.NoBlock {
		return false
	}
	return !b.live.atBlock(block).has(b.cfg.ResultRegister())
}

// deoptimize ends the block by leaving the current instruction to the interpreter.
func (b *Builder) deoptimize(reason h.Reason) {
	b.block.Append(b.leaving(h.Deoptimize, h.Void)).Reason = reason
	b.block = nil
}
