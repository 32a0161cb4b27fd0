package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// A loop is replaced by copies of its body if it has at most maxFullTurns, of at most
// maxFullSize nodes together. That makes its indices constants, so that short arrays can go.
const (
	maxFullTurns = 8
	maxFullSize  = 200
	// maxFullDepth is how many loops of a nest can go.
	maxFullDepth = 3
)

func (o *Optimizer) unrollFully() {
	for range maxFullDepth {
		o.g.Analyze()
		o.copies = h.Table(o.copies, o.g.NumNodes())
		tiny := o.simple[:0]
		for _, l := range o.g.Loops {
			if c, ok := asTiny(l); ok {
				tiny = append(tiny, c)
			}
		}
		o.simple = tiny
		if len(tiny) == 0 {
			return
		}
		for i := range tiny {
			o.replaceByCopies(&tiny[i])
		}
		o.eliminateDeadCode()
		o.numberValues()
		o.eliminateDeadCode()
	}
}

// constantTurns returns the turns of a loop whose counter has constant ends, or -1.
func (c *countedLoop) constantTurns() int64 {
	if c.first.Op != h.Constant || c.limit.Op != h.Constant || c.step.Op != h.Constant {
		return -1
	}
	if !c.staysInRange(rangeByOp(c.step), rangeByOp(c.limit)) {
		return -1
	}
	return max(0, (c.limit.Aux+c.slack()-c.first.Aux+c.step.Aux)/c.step.Aux)
}

func asTiny(l *h.Loop) (countedLoop, bool) {
	poll := suspendCheckOf(l)
	if len(l.Blocks) != 2 || poll != l.Header.First || poll.Next.Next != l.Header.Last {
		return countedLoop{}, false
	}
	c, ok := asCounted(l)
	if !ok || poll.Next != l.Header.Last.In(0) {
		return c, false
	}
	turns := c.constantTurns()
	size := int64(0)
	for n := c.body.First; n != nil; n = n.Next {
		size += turns
		if n.Op.Is(h.IsInvoke) || isAllocation(n) {
			return c, false
		}
	}
	return c, turns >= 0 && turns <= maxFullTurns && size <= maxFullSize
}

// replaceByCopies runs all the turns before the loop, which then ends at once.
func (o *Optimizer) replaceByCopies(c *countedLoop) {
	at := c.PreHeader().Last
	phis := c.Header.Phis
	branch := c.Header.Last
	next := o.g.NodeList(len(phis))
	stays := branch.Block.Succs[0] == c.body
	for range c.constantTurns() {
		for _, phi := range phis {
			o.copies[phi.ID] = phi.In(0)
		}
		o.copies[branch.In(0).ID] = o.boolean(stays)
		for n := c.body.First; n != c.body.Last; n = n.Next {
			o.copyInto(at, n).Env = o.g.MapEnv(n.Env, o.copyOf)
		}
		for i, phi := range phis {
			next[i] = o.copyOf(phi.In(1))
		}
		for i, phi := range phis {
			phi.SetIn(0, next[i])
		}
	}
	o.copies[branch.In(0).ID] = nil
	o.forgetCopies(c)
	branch.SetIn(0, o.boolean(!stays))
	o.Stats[LoopsUnrolled]++
}
