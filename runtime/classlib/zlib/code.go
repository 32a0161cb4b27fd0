package zlib

import "slices"

// code is a Huffman code for writing.
type code struct {
	lengths [literalCodes + 2]uint8
	codes   [literalCodes + 2]uint16
	size    int // one past the last symbol that has a code
}

// node is a symbol or, from the size of the alphabet up, a pair of nodes.
type node struct {
	weight uint32
	height uint8
	length uint8
	parent uint16
}

// forest is a heap of trees. Among equally good codes, its order picks the one that zlib picks.
type forest struct {
	nodes [2 * literalCodes]node
	heap  [literalCodes]uint16
	size  int
}

func (f *forest) notAfter(a, b uint16) bool {
	x, y := &f.nodes[a], &f.nodes[b]
	return x.weight < y.weight || x.weight == y.weight && x.height <= y.height
}

func (f *forest) sink(i int) {
	for child := 2*i + 1; child < f.size; i, child = child, 2*child+1 {
		if child+1 < f.size && f.notAfter(f.heap[child+1], f.heap[child]) {
			child++
		}
		if f.notAfter(f.heap[i], f.heap[child]) {
			return
		}
		f.heap[i], f.heap[child] = f.heap[child], f.heap[i]
	}
}

func (f *forest) plant(symbol int, weight uint32) {
	f.nodes[symbol].weight = weight
	f.heap[f.size] = uint16(symbol)
	f.size++
}

// build makes the code for these counts of use, with no length above limit.
func (c *code) build(uses []uint32, limit uint8) {
	var f forest
	for symbol, n := range uses {
		if n > 0 {
			f.plant(symbol, n)
			c.size = symbol + 1
		}
	}
	for f.size < 2 { // some readers need two codes
		if c.size > 2 {
			f.plant(0, 1)
		} else {
			f.plant(c.size, 1)
			c.size++
		}
	}
	for i := f.size/2 - 1; i >= 0; i-- {
		f.sink(i)
	}
	lightestFirst := make([]uint16, 0, 2*literalCodes)
	for pair := uint16(len(uses)); f.size > 1; pair++ {
		first := f.heap[0]
		f.size--
		f.heap[0] = f.heap[f.size]
		f.sink(0)
		a, b := &f.nodes[first], &f.nodes[f.heap[0]]
		lightestFirst = append(lightestFirst, first, f.heap[0])
		f.nodes[pair] = node{weight: a.weight + b.weight, height: max(a.height, b.height) + 1}
		a.parent = pair
		b.parent = pair
		f.heap[0] = pair
		f.sink(0)
	}

	var count [maxCodeBits + 1]int
	tooDeep := 0
	for _, i := range slices.Backward(lightestFirst) {
		n := &f.nodes[i]
		n.length = f.nodes[n.parent].length + 1
		if n.length > limit {
			n.length = limit
			tooDeep++
		}
		if int(i) < len(uses) {
			c.lengths[i] = n.length
			count[n.length]++
		}
	}
	if tooDeep > 0 {
		leaves := slices.DeleteFunc(lightestFirst, func(i uint16) bool { return int(i) >= len(uses) })
		c.shorten(count[:limit+1], tooDeep, leaves)
	}
	assignCodes(c.codes[:], c.lengths[:c.size])
}

// shorten finds room for the symbols that were too deep, by moving others down beside them.
func (c *code) shorten(count []int, tooDeep int, rarestFirst []uint16) {
	limit := len(count) - 1
	for ; tooDeep > 0; tooDeep -= 2 {
		n := limit - 1
		for count[n] == 0 {
			n--
		}
		count[n]--
		count[n+1] += 2
		count[limit]--
	}
	for _, symbol := range rarestFirst {
		for count[limit] == 0 {
			limit--
		}
		c.lengths[symbol] = uint8(limit)
		count[limit]--
	}
}
