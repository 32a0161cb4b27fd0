package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// walkDominators visits the dominator tree, each block after all its forward predecessors.
// enter returns a mark, which leave is given once the block's subtree is done.
func (o *Optimizer) walkDominators(marks *[]int32, enter func(*h.Block) int32, leave func(mark int32)) {
	o.g.Analyze()
	stack := (*marks)[:0]
	for b := o.g.Entry; b != nil; {
		stack = append(stack, enter(b))
		next := b.DomChild
		for ; next == nil && b != nil; b = b.Dom {
			leave(stack[len(stack)-1])
			stack = stack[:len(stack)-1]
			next = b.DomSibling
		}
		b = next
	}
	*marks = stack
}

// entryTest returns the test whose outcome leads to b and only there, or nil.
func entryTest(b *h.Block) (test *h.Node, outcome bool) {
	if len(b.Preds) != 1 || b.Preds[0].Last.Op != h.If {
		return nil, false
	}
	return b.Preds[0].Last.In(0), b.Preds[0].Succs[0] == b
}

// completedBefore returns the Caught node that has just completed when b starts, or nil.
func completedBefore(b *h.Block) *h.Node {
	if len(b.Preds) != 1 || b.Preds[0].Last.Op != h.Try || b.Preds[0].Succs[0] != b {
		return nil
	}
	return b.Preds[0].Last.Prev
}

// grown returns table with room for index i.
func grown[T any](table []T, i int32) []T {
	var zero T
	for int(i) >= len(table) {
		table = append(table, zero)
	}
	return table
}
