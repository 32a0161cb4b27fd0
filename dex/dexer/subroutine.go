package dexer

import (
	"errors"
	"slices"
)

// subroutine is the code that a jsr's target reaches without following another
// jsr. The method's own code counts as the subroutine at position 0.
type subroutine struct {
	entry    int32
	contains []bool
}

// expansion is the copy of a subroutine that serves one jsr.
type expansion struct {
	*subroutine
	caller *expansion
	labels int32 // the first of one label for each position of the original
	resume int32 // the label after the jsr
}

// owner returns the expansion that holds an instruction. Code that a caller
// reaches too is the caller's: a subroutine that goes there has left for good.
func (e *expansion) owner(at int32) *expansion {
	var outermost *expansion
	for ; e != nil; e = e.caller {
		if e.contains[at] {
			outermost = e
		}
	}
	return outermost
}

func (e *expansion) label(at int32) int32 { return e.owner(at).labels + at }

type inliner struct {
	source      *body
	out         *assembler
	subroutines map[int32]*subroutine
	queue       []*expansion
	budget      budget
}

// inlineSubroutines gives each jsr a copy of its subroutine, with its own
// handlers and variables, so that jsr and ret become gotos.
func inlineSubroutines(b *body) (*body, error) {
	if !slices.ContainsFunc(b.insns, func(in insn) bool { return in.op == opJsr }) {
		return b, nil
	}
	n := &inliner{source: b, out: newAssembler(), subroutines: map[int32]*subroutine{}}
	n.out.maxLocals = b.maxLocals
	n.expand(0, nil, 0)
	for i := 0; i < len(n.queue); i++ {
		if err := n.copy(n.queue[i]); err != nil {
			return nil, err
		}
	}
	return n.out.finish(), nil
}

func (n *inliner) expand(entry int32, caller *expansion, resume int32) *expansion {
	if n.subroutines[entry] == nil {
		n.subroutines[entry] = n.findSubroutine(entry)
	}
	e := &expansion{n.subroutines[entry], caller, n.out.newLabels(len(n.source.insns) + 1), resume}
	n.queue = append(n.queue, e)
	n.budget.spend(len(n.source.insns) + len(n.source.handlers) + len(n.source.variables))
	return e
}

func (n *inliner) findSubroutine(entry int32) *subroutine {
	insns := n.source.insns
	s := &subroutine{entry, make([]bool, len(insns))}
	for work := []int32{entry}; len(work) > 0 && n.budget.spend(1+len(n.source.handlers)/8); {
		at := work[len(work)-1]
		work = work[:len(work)-1]
		if int(at) == len(insns) || s.contains[at] {
			continue
		}
		s.contains[at] = true
		if insns[at].op != opJsr {
			insns[at].eachTarget(func(target *int32) { work = append(work, *target) })
		}
		if insns[at].op.continues() {
			work = append(work, at+1)
		}
		for _, h := range n.source.handlers {
			if h.Start <= int(at) && int(at) < h.End && !s.contains[h.Target] {
				work = append(work, int32(h.Target))
			}
		}
	}
	return s
}

func (n *inliner) copy(e *expansion) error {
	a, end := n.out, int32(len(n.source.insns))
	for at := range end {
		if n.budget.exhausted() {
			return errTooComplex
		}
		a.mark(e.labels + at)
		if e.contains[at] && e.owner(at) == e {
			if err := n.copyInsn(e, at); err != nil {
				return err
			}
		}
	}
	a.mark(e.labels + end)
	base := int(e.labels)
	for _, h := range n.source.handlers {
		if a.labels[base+h.Start] != a.labels[base+h.End] {
			h.Start += base
			h.End += base
			h.Target = int(e.label(int32(h.Target)))
			a.handlers = append(a.handlers, h)
		}
	}
	for _, v := range n.source.variables {
		v.Start = base + v.Start
		v.End = base + v.End
		if a.labels[v.Start] != a.labels[v.End] {
			a.variables = append(a.variables, v)
		}
	}
	return nil
}

func (n *inliner) copyInsn(e *expansion, at int32) error {
	const insnCost = 16 // each copy is translated later
	a, in := n.out, n.source.insns[at]
	a.line = in.line
	n.budget.spend(insnCost)
	switch in.op {
	case opJsr:
		for caller := e; caller != nil; caller = caller.caller {
			n.budget.spend(insnCost)
			if caller.entry == in.n {
				return errors.New("a subroutine calls itself")
			}
		}
		resume := a.newLabels(1)
		a.op(opAconstNull) // stands for the return address, which the subroutine stores
		a.jump(opGoto, n.expand(in.n, e, resume).label(in.n))
		a.mark(resume)
	case opRet:
		if e.caller == nil {
			a.add(in) // an error only if it can be reached
		} else {
			a.jump(opGoto, n.returning(e, in.n).resume)
		}
	default:
		if in.op == opLookupswitch {
			n.budget.spend(len(in.more.targets))
			in.more = &operands{keys: in.more.keys, targets: slices.Clone(in.more.targets)}
		}
		in.eachTarget(func(target *int32) { *target = e.label(*target) })
		a.add(in)
	}
	if in.op.continues() {
		if int(at+1) == len(n.source.insns) {
			a.op(opRet) // must not run on into the next copy
		} else if e.owner(at+1) != e {
			a.jump(opGoto, e.label(at+1))
		}
	}
	return nil
}

// returning finds the expansion whose return address is in a slot: a ret can
// leave several nested subroutines at once.
func (n *inliner) returning(e *expansion, slot int32) *expansion {
	for outer := e; outer.caller != nil; outer = outer.caller {
		if first := n.source.insns[outer.entry]; first.op == opAstore && first.n == slot {
			return outer
		}
	}
	return e
}
