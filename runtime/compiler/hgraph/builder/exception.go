package builder

import (
	"github.com/dextab/dextab/dex"
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/verifier"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// inTry reports whether an exception from the current instruction has a handler in this graph.
func (b *Builder) inTry() bool { return b.in.Catch != verifier.NoBlock || b.caller.catches }

// check emits a check. Inside a try, one that has never failed gets no catch edge: it deoptimises.
func (b *Builder) check(op h.Op, inputs ...*h.Node) *h.Node {
	n := b.g.NewNode(op, inputs[0].Type, inputs...)
	if m := b.emit(n); m != n || n.Op != op {
		return m
	}
	if b.Debuggable || b.inTry() && !b.hasThrown(b.in) && !b.HasFailed(b.g.Pos, h.ReasonCheck) {
		if b.env == nil {
			b.env = b.newEnv(b.live.before(b.index))
		}
		n.Env = b.env
		n.Reason = h.ReasonCheck
		return n
	}
	n.Env = b.g.NewEnv(b.g.Pos, 0, nil, b.g.Positions(b.caller.env))
	b.catchEdge(n, true)
	return n
}

func (b *Builder) nullCheck(object *h.Node) *h.Node {
	if object.Has(h.NonNull) {
		return object
	}
	n := b.check(h.NullCheck, object)
	n.Class = object.Class
	n.Flags = n.Flags | object.Flags&h.Exact | h.NonNull
	return n
}

// catchEdge ends the block after n, if its exception has a handler, and goes on in a new one.
func (b *Builder) catchEdge(n *h.Node, reached bool) {
	if !b.inTry() {
		return
	}
	n.Flags |= h.Caught
	from := b.block
	normal := b.g.NewBlock()
	landing := b.g.NewBlock()
	normal.Frequency = from.Frequency
	from.Add(h.Try, h.Void)
	from.AddSucc(normal)
	from.AddSucc(landing)
	b.block = landing
	exception := landing.Add(h.LoadException, h.Ref)
	exception.Flags = h.NonNull
	if descriptor, isCheck := thrownByCheck[n.Op]; isCheck {
		if thrown := b.rt.PeekClass(b.rt.BootLoader(), descriptor); thrown != nil {
			SetExact(exception, thrown)
		}
	}
	b.throw(exception, b.in.Catch, reached)
	b.block = normal
}

var thrownByCheck = map[h.Op]string{
	h.NullCheck:       wellknown.NullPointerException,
	h.BoundsCheck:     wellknown.ArrayIndexOutOfBoundsException,
	h.DivZeroCheck:    wellknown.ArithmeticException,
	h.CheckCast:       wellknown.ClassCastException,
	h.ArrayStoreCheck: wellknown.ArrayStoreException,
}

// throwInstruction builds a throw. A debugger pauses at one that nothing will catch, and sees only
// those that the interpreter runs.
func (b *Builder) throwInstruction() {
	if b.Debuggable {
		b.deoptimize(h.ReasonNone) // nothing was guessed, so the code stays
		return
	}
	b.throw(b.nullCheck(b.get(b.in.A, h.Ref)), b.in.Catch, true)
}

// throw ends the block by sending an exception to a dispatch block, or out of the method.
func (b *Builder) throw(exception *h.Node, dispatch int32, reached bool) {
	switch {
	case dispatch != verifier.NoBlock:
		*b.result() = exception
		b.jump(dispatch, reached)
	case b.caller.catches:
		b.leaveTo(&b.caller.throws, exception)
	default:
		b.block.Add(h.Throw, h.Void, exception)
	}
	b.block = nil
}

// dispatch tries each catch clause in turn.
func (b *Builder) dispatch(block *verifier.Block, j *join) {
	exception := *b.result()
	clause := 0
	if exception.Op == h.Phi {
		exception.Flags |= h.NonNull
	}
	for handler := range b.cfg.Code.Handlers(block.Try) {
		target := block.Succs[clause]
		clause++
		b.g.Pos.PC = handler.PC
		b.current[target].polls = b.current[target].polls || block.LoopHeader
		if handler.Type == dex.NoIndex {
			b.jump(target, j.reached)
			return
		}
		var test *h.Node
		class := b.rt.PeekType(b.method.Class(), handler.Type)
		if class != nil {
			test = b.add(h.InstanceOf, h.Int, exception, ObjectConst(b.g, class.AsObject()))
		} else {
			test = b.block.Add(h.InstanceOfUnresolved, h.Int, exception)
			test.Aux = int64(handler.Type)
		}
		taken, rest := b.g.NewBlock(), b.g.NewBlock()
		b.block.Branch(test, taken, rest)
		caught := taken.Add(h.Bound, h.Ref, exception)
		caught.Flags = h.NonNull | h.Opaque
		caught.Class = Address(class)
		b.block = taken
		*b.result() = caught
		b.jump(target, j.reached)
		b.block = rest
		*b.result() = exception
	}
	b.throw(exception, verifier.NoBlock, true)
}
