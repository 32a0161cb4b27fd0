package lower

import (
	"errors"
	"fmt"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Lowerer lowers one graph at a time, and keeps its memory for the next.
type Lowerer struct {
	// Stress makes code ask, wherever it could deoptimise, whether to do so.
	Stress bool
	// Baseline makes code that says when it has become hot: see ActionHot.
	Baseline bool
	// NewStacks makes code that can go on on a new host stack: see CallAgain.
	NewStacks bool

	cursor
	space mem.Ptr
	sites siteWriter
	stubs *Stubs
	err   error
	// stubBytes becomes the Function's.
	stubBytes int
	allocates bool

	order []*h.Block
	work  []*h.Node
	tops  []*h.Node
}

// New returns a lowerer for the VM whose address space holds space.
func New(space mem.Ptr, sites *Sites, stubs *Stubs) *Lowerer {
	return &Lowerer{space: space, sites: siteWriter{Sites: sites}, stubs: stubs}
}

// Lower rewrites g, and adds its sites to the table under the number owner. An OSR graph becomes
// a function that Backend.Enter can call, on the vregs at VRegsAddr.
func (l *Lowerer) Lower(g *h.Graph, owner uint32) (Function, error) {
	simplifyEdges(g)
	l.g = g
	l.err = nil
	l.stubBytes = 0
	l.allocates = false
	l.sites.reset(g, owner)
	if l.Stress {
		l.stress()
	}
	l.polls()

	// Going backwards, a node still sees what is known of its inputs, and splitting its block
	// moves each node only once.
	l.order = append(l.order[:0], g.RPO...)
	for i := len(l.order) - 1; i >= 0; i-- {
		for n := l.order[i].Last; n != nil; {
			previous := n.Prev
			l.moveBefore(n)
			g.Pos = n.Pos
			l.node(n)
			n = previous
		}
	}
	if g.OSR {
		l.loadParameters()
	}
	if l.allocates {
		l.forwardAllocationTop()
	}
	g.Analyze()
	g.RemoveUnused(nil) // what only dropped polls and the environments of throwing checks kept alive

	size := uint32(1+l.sites.widest) * SlotSize / HostStackRatio
	if size > MaxFrameSize {
		l.err = h.Declined("too many live values")
	}
	size = max(size, min(l.sites.deepest/ShadowRatio, MaxFrameSize))
	return Function{Graph: g, FrameSize: (size + 3) &^ 3, stubBytes: l.stubBytes}, errors.Join(l.err, l.stubs.err)
}

// simplifyEdges leaves phis only where a Goto leads, so that an emitter has one place to set them.
func simplifyEdges(g *h.Graph) {
	g.Analyze()
	for _, b := range g.RPO {
		for len(b.Preds) == 1 && len(b.Phis) > 0 {
			phi := b.Phis[len(b.Phis)-1]
			phi.ReplaceWith(phi.In(0))
		}
		if b.Last.Op == h.Switch && len(b.Succs) == 1 {
			b.KeepOnly(0)
		}
	}
}

func (l *Lowerer) node(n *h.Node) {
	switch n.Op {
	case h.Compare:
		l.compare(n)
	case h.Rem:
		if n.Type.IsFloat() {
			l.remainder(n)
		}
	case h.Bound:
		n.ReplaceWith(n.In(0))

	case h.NullCheck, h.BoundsCheck, h.DivZeroCheck, h.CheckCast, h.ArrayStoreCheck:
		l.check(n)
	case h.InstanceOf:
		n.ReplaceWith(l.instanceOf(n))
	case h.InstanceOfUnresolved:
		site, _ := l.sites.add(ActionCatches, n, uint32(n.Aux))
		n.ReplaceWith(l.help(site, n.In(0), l.int(0)))
	case h.ClinitCheck:
		l.initialize(n)

	case h.FieldGet, h.FieldSet, h.ArrayGet, h.ArraySet, h.RawGet, h.RawSet:
		l.access(n)
	case h.ArrayLength:
		n.ReplaceWith(l.word(n.In(0), layout.ArrayLengthOffset))
	case h.ClassOf:
		n.ReplaceWith(l.classOf(n.In(0)))
	case h.FillArrayData, h.ArrayCopy, h.ArrayFill:
		l.bulk(n)
	case h.NewInstance:
		l.newInstance(n)
		l.allocates = true
	case h.NewArray:
		l.newArray(n)
		l.allocates = true
	case h.MonitorEnter, h.MonitorExit:
		l.monitor(n)

	case h.InvokeStatic, h.InvokeVirtual, h.InvokeInterface, h.InvokeUnresolved:
		l.invoke(n)
	case h.ResolveClass:
		l.resolve(n, ActionResolveClass)
	case h.ResolveConstant:
		l.resolve(n, ActionResolveConstant)
	case h.ResolveField:
		l.resolve(n, ActionResolveField)

	case h.CountBranch, h.CountReceiver:
		l.count(n)
	case h.SuspendCheck:
		l.pollAtEntry(n)
		n.Remove()
	case h.ChargeBudget:
		l.charge(n.In(0))
		n.Remove()
	case h.LoadException:
		if n.Has(h.Unseen) {
			n.ReplaceWith(l.standIn(n.Class))
			break
		}
		exception := l.global(h.Ref, layout.ExceptionAddr)
		l.setGlobal(layout.ExceptionAddr, l.int(0))
		l.setGlobal(layout.PendingAddr, l.int(uint32(layout.PendingNone)))
		n.ReplaceWith(exception)
	case h.Throw:
		l.setGlobal(layout.ExceptionAddr, n.In(0))
		l.setGlobal(layout.PendingAddr, l.int(uint32(layout.PendingException)))
		l.g.Rewrite(n, h.Leave)
		n.Aux = throwSite
	case h.DeoptimizeIf:
		l.leaveIf(n.In(0), ActionDeoptimize, n)
		n.Remove()
	case h.Deoptimize:
		site, values := l.sites.add(ActionDeoptimize, n, 0)
		l.g.Rewrite(n, h.Leave, values...)
		n.Aux = site
	case h.Return:
		if l.g.OSR && n.NumInputs() > 0 {
			l.passResult(n.In(0))
			l.g.Rewrite(n, h.Return)
		}
	default:
		if n.Op.Is(h.NeedsEnv) {
			l.err = fmt.Errorf("cannot lower %v", n)
		}
	}
}

// class returns the class that a constant names, or nil if n is not one.
func (l *Lowerer) class(n *h.Node) *mirror.Class {
	if n.Op != h.Constant {
		return nil
	}
	return mem.Follow[mirror.Class](l.space, mem.Addr(n.Aux))
}

func (l *Lowerer) withValues(n *h.Node, site int64, values []*h.Node) *h.Node {
	n.Aux = site
	for _, v := range values {
		l.g.AddInput(n, v)
	}
	return n
}

// leaveIf leaves with n's environment if test is not zero.
func (l *Lowerer) leaveIf(test *h.Node, action Action, n *h.Node) {
	site, values := l.sites.add(action, n, 0)
	l.withValues(l.add(h.LeaveIf, h.Void, test), site, values)
}

// slowPath gives a unless test is not zero; then it asks the helper, which may leave with n's environment.
func (l *Lowerer) slowPath(n *h.Node, action Action, test, a, b, c *h.Node) *h.Node {
	site, values := l.sites.add(action, n, uint32(n.Aux))
	return l.withValues(l.add(h.HelpOrLeaveIf, a.Type, test, a, b, c), site, values)
}

func (l *Lowerer) resolve(n *h.Node, action Action) {
	zero := l.int(0)
	n.ReplaceWith(l.slowPath(n, action, l.int(1), l.g.Const(n.Type, 0), zero, zero))
}

// compare makes NaN fall on the side of n's bias.
func (l *Lowerer) compare(n *h.Node) {
	x, y := n.In(0), n.In(1)
	differ := l.test(h.NE, x, y)
	if n.Aux < 0 {
		n.ReplaceWith(l.add(h.Select, h.Int, l.test(h.GT, x, y), l.int(1), l.add(h.Neg, h.Int, differ)))
	} else {
		n.ReplaceWith(l.add(h.Select, h.Int, l.test(h.LT, x, y), l.g.IntConst(-1), differ))
	}
}

// remainder works in doubles, which hold the remainder of two floats exactly.
func (l *Lowerer) remainder(n *h.Node) {
	x, y := n.In(0), n.In(1)
	if n.Type == h.Float {
		x = l.convert(h.KindDouble, x)
		y = l.convert(h.KindDouble, y)
	}
	l.passArguments([]*h.Node{x, y})
	l.help(remainderSite, l.int(0), l.int(0))
	result := l.global(h.Double, layout.ResultAddr)
	if n.Type == h.Float {
		result = l.convert(h.KindFloat, result)
	}
	n.ReplaceWith(result)
}

func (l *Lowerer) loadParameters() {
	g := l.g
	first := g.Entry.First
	for first.Op == h.Parameter || first.Op == h.Constant {
		first = first.Next
	}
	l.moveBefore(first)
	params := append(l.work[:0], g.Params...)
	g.Params = g.Params[:0]
	g.ReturnType = h.Void
	l.work = params
	vregs := l.global(h.Int, VRegsAddr)
	for _, p := range params {
		p.ReplaceWith(l.vreg(p.Type, vregs, p.Ref))
	}
}

// stress puts a chance to deoptimise before each node whose environment is the state before it.
func (l *Lowerer) stress() {
	for _, b := range l.g.RPO {
		for n := b.First; n != nil; n = n.Next {
			if n.Env != nil && n.Env.Size > 0 && !n.Op.Is(h.IsInvoke) {
				l.moveBefore(n)
				l.leaveIf(l.help(stressSite, l.int(0), l.int(0)), ActionStress, n)
			}
		}
	}
}
