package hgraph

import "slices"

// Env is an environment: what the interpreter needs to take over one frame. Nodes share
// environments, so a change that is meant for one node needs a copy.
//
// A value may be a VirtualObject, an object that scalar replacement removed and that must be made
// when the frame is: Class is its class, and input i is the value at offset Data[2*i], of kind
// Data[2*i+1]; the rest is zero. For an array Kind is the element kind and Ref the length. Within
// one chain of environments, virtual objects with the same Aux are the same object. An input may
// be virtual too, but they form no cycle.
type Env struct {
	ID int32
	// Pos is the instruction to run next; in a Parent, and for a call, the invoke in progress.
	Pos
	// Values has a node for each vreg in VRegs, or nil if it has died. A wide value is in the first of its two.
	Values []*Node
	// VRegs lists the vregs that were live, in rising order. Copies share it.
	VRegs []int32
	// Size is the number of vregs in the frame. It is zero if there are only positions.
	Size int32
	// Parent is the frame that this one is inlined into.
	Parent *Env

	positions *Env
	visited   uint32
}

// NewEnv returns the environment of a frame of the given size, with no value yet for its live vregs.
func (g *Graph) NewEnv(pos Pos, size int32, live []int32, parent *Env) *Env {
	id := g.envs.count
	e := g.envs.get()
	e.ID = int32(id)
	e.Pos = pos
	e.Size = size
	e.VRegs = live
	e.Values = g.nodeLists.take(len(live))
	e.Parent = parent
	return e
}

// CloneEnv returns a copy of e that shares its parent.
func (g *Graph) CloneEnv(e *Env) *Env {
	c := g.NewEnv(e.Pos, e.Size, e.VRegs, e.Parent)
	copy(c.Values, e.Values)
	return c
}

// EnvDuring returns the environment of a call without the vregs that only its arguments need.
func (g *Graph) EnvDuring(call *Node) *Env {
	if len(call.Data) == 0 {
		return call.Env
	}
	e := g.CloneEnv(call.Env)
	for _, vreg := range call.Data {
		if i, live := slices.BinarySearch(e.VRegs, vreg); live {
			e.Values[i] = nil
		}
	}
	return e
}

// MapEnv returns e, or if f changes any real value in it or its parents, a changed copy.
func (g *Graph) MapEnv(e *Env, f func(*Node) *Node) *Env {
	if e == nil {
		return nil
	}
	result := e
	if parent := g.MapEnv(e.Parent, f); parent != e.Parent {
		result = g.CloneEnv(e)
		result.Parent = parent
	}
	for i := range e.Values {
		v := e.Value(i)
		if v == nil {
			continue
		}
		if mapped := g.mapValue(v, f); mapped != v {
			if result == e {
				result = g.CloneEnv(e)
			}
			result.Values[i] = mapped
		}
	}
	return result
}

func (g *Graph) mapValue(v *Node, f func(*Node) *Node) *Node {
	if v.Op != VirtualObject {
		return f(v)
	}
	result := v
	for i, in := range v.Inputs() {
		if mapped := g.mapValue(in, f); mapped != in {
			if result == v {
				result = g.CloneNode(v)
			}
			result.inputs[i] = mapped
		}
	}
	return result
}

// Positions returns e and its parents without their values, which is enough for a stack trace.
func (g *Graph) Positions(e *Env) *Env {
	if e == nil {
		return nil
	}
	if e.positions == nil {
		e.positions = g.NewEnv(e.Pos, 0, nil, g.Positions(e.Parent))
	}
	return e.positions
}

// Value returns value i, which may be nil.
func (e *Env) Value(i int) *Node {
	v := e.Values[i]
	if v != nil && v.forward != nil {
		v = v.follow()
		e.Values[i] = v
	}
	return v
}

// Visit calls f for each real value that e and its parents use, those inside virtual objects
// included. e may be nil.
func (e *Env) Visit(f func(*Node)) {
	for ; e != nil; e = e.Parent {
		e.visitFrame(f)
	}
}

func (e *Env) visitFrame(f func(*Node)) {
	for i, v := range e.Values {
		if v != nil {
			visitValue(e.Value(i), f)
		}
	}
}

func visitValue(v *Node, f func(*Node)) {
	if v.Op != VirtualObject {
		f(v)
		return
	}
	for _, in := range v.Inputs() {
		visitValue(in, f)
	}
}

// BeginEnvWalk makes VisitEnvOnce forget the frames that it has seen.
func (g *Graph) BeginEnvWalk() { g.epoch++ }

// VisitEnvOnce is Env.Visit, but skips the frames seen since BeginEnvWalk.
func (g *Graph) VisitEnvOnce(e *Env, f func(*Node)) {
	for ; e != nil && e.visited != g.epoch; e = e.Parent {
		e.visited = g.epoch
		e.visitFrame(f)
	}
}
