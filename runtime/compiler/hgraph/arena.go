package hgraph

const (
	// Go aligns a page of this many nodes to the cache lines.
	pageBits = 9
	pageSize = 1 << pageBits
	slabSize = 2048
)

// pool hands out zeroed items whose addresses are stable, and finds them by index.
type pool[T any] struct {
	pages []*[pageSize]T
	count int
}

func (p *pool[T]) get() *T {
	if p.count == len(p.pages)*pageSize {
		p.pages = append(p.pages, new([pageSize]T))
	}
	p.count++
	return p.at(p.count - 1)
}

func (p *pool[T]) at(i int) *T { return &p.pages[i>>pageBits][i&(pageSize-1)] }

func (p *pool[T]) reset() {
	for i := 0; i*pageSize < p.count; i++ {
		clear(p.pages[i][:min(pageSize, p.count-i*pageSize)])
	}
	p.count = 0
}

// slab hands out short zeroed slices.
type slab[T any] struct {
	chunks      [][]T
	chunk, used int
}

func (s *slab[T]) take(n int) []T {
	if n > slabSize/4 {
		return make([]T, n)
	}
	if s.used+n > slabSize {
		s.chunk = s.chunk + 1
		s.used = 0
	}
	if s.chunk == len(s.chunks) {
		s.chunks = append(s.chunks, make([]T, slabSize))
	}
	s.used += n
	return s.chunks[s.chunk][s.used-n : s.used : s.used]
}

// push is append, growing inside the slab.
func (s *slab[T]) push(list []T, item T) []T {
	if len(list) == cap(list) {
		grown := s.take(max(2, 2*len(list)))
		list = grown[:copy(grown, list)]
	}
	return append(list, item)
}

func (s *slab[T]) reset() {
	if len(s.chunks) > 0 {
		for _, full := range s.chunks[:s.chunk] {
			clear(full)
		}
		clear(s.chunks[s.chunk][:s.used])
	}
	s.chunk = 0
	s.used = 0
}

// Table returns n zeroed entries, in old's memory if that is large enough. It is how passes keep
// side tables from one method to the next.
func Table[T any](old []T, n int) []T {
	if n > cap(old) {
		return make([]T, n, n+n/2)
	}
	old = old[:n]
	clear(old)
	return old
}
