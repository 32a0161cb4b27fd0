package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// release makes every user of a check or a Bound use the value itself, and removes the Bounds. It
// also leaves each call's environment only what outlives the call; a native may be retried, so
// its arguments stay.
func (o *Optimizer) release() {
	g := o.g
	o.released = true
	o.marks = h.Table(o.marks, g.NumEnvs())
	for _, b := range g.RPO {
		for _, phi := range b.Phis {
			releaseInputs(phi)
		}
		for n := b.First; n != nil; n = n.Next {
			if n.Op == h.Bound {
				n.ReplaceWith(n.Origin())
				continue
			}
			if n.Op == h.InstanceOf || n.Op == h.ArrayStoreCheck {
				n.Flags |= n.In(0).Flags & h.NonNull
			}
			releaseInputs(n)
			for e := n.Env; e != nil && !o.marks[e.ID]; e = e.Parent {
				o.marks[e.ID] = true
				for i, v := range e.Values {
					if v != nil {
						e.Values[i] = releaseValue(v.Actual())
					}
				}
			}
			if n.Op.Is(h.IsInvoke) && n.Op != h.InvokeUnresolved && !o.rt.Method(n.Ref).IsNative() {
				n.Env = g.EnvDuring(n)
				n.Data = nil
			}
		}
	}
}

func releaseInputs(n *h.Node) {
	for i, in := range n.Inputs() {
		n.SetIn(i, releaseValue(in))
	}
}

func releaseValue(v *h.Node) *h.Node {
	if v.Op == h.VirtualObject {
		releaseInputs(v)
	}
	return v.Origin()
}

// prepare gives each test a Condition of its own right before it, which backends fuse with it,
// and estimates frequencies.
func (o *Optimizer) prepare() {
	g := o.g
	g.CountUses()
	for _, b := range g.RPO {
		for n := b.First; n != nil; n = n.Next {
			if n.Op != h.If && n.Op != h.Select && n.Op != h.DeoptimizeIf || n.In(0).Op != h.Condition {
				continue
			}
			if test := n.In(0); test.Uses == 1 && !test.InEnv {
				moveBefore(n, test)
			} else {
				test.Uses--
				n.SetIn(0, n.InsertBefore(g.CloneNode(test)))
			}
		}
	}
	o.estimateFrequencies()
}
