package backendwasm

import (
	"fmt"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/layout"
)

const (
	// maxParams is wasm's limit on a function's parameters, which a leave stub must keep too.
	maxParams = 1000
	// maxBodySize is well below what engines take, and more than they compile in good time.
	maxBodySize = 1 << 20

	// A baseline compiler's frame is a fixed part, a slot for each local, and slots for the
	// operand stack and the arguments of the widest node.
	fixedFrameBytes = 64
	slotBytes       = 8
	// An engine that reuses no spill slot needs more for a long function, so nodes beyond
	// these count too. That falls short, but such an engine's stack is far larger than we are told.
	freeNodes = 1000

	// helpInputs is how many inputs a HelpOrLeaveIf has before its values.
	helpInputs = 4
	// frameLocal is the hidden parameter. The prologue turns it into the function's own frame.
	frameLocal = 0
)

const errTooLarge = hgraph.Declined("too large for a wasm function")

// emitter writes one function at a time, and keeps its tables for the next.
type emitter struct {
	assembler
	module *module
	hints  vector
	locals locals

	graph *hgraph.Graph
	self  uint32
	err   error

	places            []place
	scopes, outermost []scope
	level             uint32
	types             []valueType

	// marks is kept only for a listing.
	marking bool
	marks   []mark
}

// function adds f to the module and returns its index.
func (e *emitter) function(f *lower.Function) (uint32, error) {
	g := f.Graph
	total := e.locals.assign(g)
	widest := e.locals.widest
	slots := int(total) + int(e.locals.count[typeSlot(hgraph.Vector)]) + widest
	f.ChargeHostStack(fixedFrameBytes + slots*slotBytes + max(0, g.NumNodes()-freeNodes)/4)
	if widest >= maxParams || f.FrameSize > lower.MaxFrameSize {
		return 0, errTooLarge
	}

	e.graph = g
	e.err = nil
	e.code = e.code[:0]
	e.marks = e.marks[:0]
	e.hints.reset()
	e.self = e.module.declare(f.Name, e.typesAfterWord(g.Params), valueTypes[g.ReturnType])
	e.unsigned(uint32(localTypes))
	for i, count := range e.locals.count {
		e.unsigned(count)
		e.byte(typeI32 - byte(i))
	}
	if f.FrameSize != 0 {
		e.get(frameLocal)
		e.int(int32(f.FrameSize))
		e.op(i32Sub)
		e.set(frameLocal)
	}
	e.body()
	if len(e.code) > maxBodySize {
		e.err = errTooLarge
	}
	if e.err != nil {
		// The function has an index by now, so it needs a body, though nothing will call it.
		e.code = e.code[:0]
		e.hints.reset()
		e.declareLocals()
		e.op(opUnreachable)
	}
	e.op(opEnd)
	e.module.define(e.code, &e.hints)
	e.module.defineStubs()
	return e.self, e.err
}

// body turns a fault into an error, so that one function cannot spoil the module of the others.
func (e *emitter) body() {
	defer func() {
		if fault := recover(); fault != nil {
			e.err = fmt.Errorf("the wasm emitter failed: %v", fault)
		}
	}()
	e.level = 0
	e.blocks()
}

func (e *emitter) unsupported(n *hgraph.Node) {
	e.err = fmt.Errorf("no wasm for %v", n)
}

// typesAfterWord returns i32 and then the types of nodes. The slice is good until the next call.
func (e *emitter) typesAfterWord(nodes []*hgraph.Node) []valueType {
	e.types = append(e.types[:0], typeI32)
	for _, n := range nodes {
		e.types = append(e.types, valueTypes[n.Type])
	}
	return e.types
}

// statement emits a node that leaves nothing on the operand stack.
func (e *emitter) statement(n *hgraph.Node) {
	e.mark(n.Pos)
	in := n.Inputs()
	switch n.Op {
	case hgraph.Store:
		e.pushAll(in)
		if in[1].Type == hgraph.Vector {
			e.access(v128Store, uint32(n.Aux))
		} else {
			e.access(stores[n.Kind], uint32(n.Aux))
		}
	case hgraph.Copy:
		e.pushAll(in)
		e.indexed(opCall, e.module.stub("copy", []valueType{typeI32, typeI32, typeI32}, writeCopy))
	case hgraph.Fill:
		e.pushAll(in[:2])
		e.int(int32(n.Kind.Shift()))
		e.op(i32Shl)
		e.push(in[2])
		e.op(splats[n.Kind])
		e.indexed(opCall, e.module.stub("fill", []valueType{typeI32, typeI32, typeV128}, writeFill))
	case hgraph.HelpIf, hgraph.HelpOrLeaveIf:
		e.helpIf(n, in)
	case hgraph.ThrowIf:
		e.slowPath(in[0])
		e.int(int32(n.Aux))
		e.get(frameLocal)
		e.int(0)
		e.pushAll(in[1:])
		e.indexed(opCall, helpFunction)
		e.returnAnything()
		e.close()
	case hgraph.LeaveIf:
		e.slowPath(in[0])
		e.leave(n, in[1:])
		e.close()
	default:
		e.compute(n)
		if n.Type != hgraph.Void {
			e.set(e.locals.index(n))
		}
	}
}

// slowPath opens a scope that runs, rarely, if test is not zero.
func (e *emitter) slowPath(test *hgraph.Node) {
	if e.isLogical(test) {
		e.jumpIf(test, false, e.nest(opBlock), likely)
		return
	}
	e.pushTest(test, true)
	if test.Op != hgraph.Constant {
		e.hint(unlikely)
	}
	e.nest(opIf)
}

func (e *emitter) helpIf(n *hgraph.Node, in []*hgraph.Node) {
	result := e.locals.index(n)
	e.push(in[1])
	e.set(result)
	e.slowPath(in[0])
	e.int(int32(n.Aux))
	e.get(frameLocal)
	e.get(result)
	e.pushAll(in[2:helpInputs])
	e.indexed(opCall, helpFunction)
	e.set(result)
	if n.Op == hgraph.HelpOrLeaveIf {
		e.loadWord(layout.PendingAddr)
		e.nest(opIf)
		e.leave(n, in[helpInputs:])
		e.close()
	}
	e.close()
}

func (e *emitter) leave(n *hgraph.Node, values []*hgraph.Node) {
	e.int(int32(n.Aux))
	e.pushAll(values)
	e.indexed(opCall, e.module.stub("leave", e.typesAfterWord(values), writeLeave))
	e.returnAnything()
}

func (e *emitter) returnAnything() {
	e.constant(valueTypes[e.graph.ReturnType], 0)
	e.op(opReturn)
}
