package builder

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// caller is the call that the method is being built in place of. The outermost has no env.
type caller struct {
	env             *h.Env
	catches         bool
	frequency       float32
	returns, throws exit
}

// exit gathers the edges by which an inlined method returns, or throws, and their value.
type exit struct {
	block *h.Block
	value *h.Node
}

func (b *Builder) leaveTo(e *exit, value *h.Node) {
	if e.block == nil {
		e.block = b.g.NewBlock()
	}
	if value != nil {
		e.value = b.mergeValue(e.block, e.value, value, false)
	}
	b.block.Jump(e.block)
}

// Inline replaces a call in g by the body of m. After an error the graph is as it was.
func (b *Builder) Inline(g *h.Graph, call *h.Node, m *mirror.Method) error {
	if err := b.analyze(g, m); err != nil {
		return err
	}
	b.caller = caller{env: g.EnvDuring(call), catches: call.Has(h.Caught), frequency: call.Block.Frequency}
	r := int(m.Registers - m.Ins)
	for _, argument := range call.Inputs() {
		b.locals[r] = argument
		r += vregsOf(argument.Type)
	}
	b.block = call.Block
	rest := b.block.SplitBefore(call)
	g.Pos = h.Pos{Method: Address(m)}
	b.buildFrom(0)

	if throws := b.caller.throws; throws.block != nil {
		landing := rest.Succs[1]
		if first := landing.First; first.Op == h.LoadException {
			first.ReplaceWith(throws.value)
		}
		throws.block.Jump(landing)
	}
	returns := b.caller.returns
	if returns.block == nil {
		rest.DisconnectAndDelete()
		return nil
	}
	returns.block.Frequency = rest.Frequency
	returns.block.Jump(rest)
	if returns.value == nil {
		call.Remove()
		return nil
	}
	if phi := returns.value; phi.Op == h.Phi && phi.Block == returns.block {
		phi.Class = call.Class
		phi.Flags = call.Flags & h.Exact
	}
	call.ReplaceWith(returns.value)
	return nil
}
