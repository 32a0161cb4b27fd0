package zlib

import (
	"encoding/binary"
	"math/bits"
)

const (
	minLookahead = maxMatch + minMatch + 1
	maxDistance  = windowSize - minLookahead
)

// How a level looks for matches.
const (
	storing = iota
	greedy  // takes each match that it finds
	lazy    // first looks for a longer one at the next byte
)

// effort is how hard a level searches.
type effort struct {
	method int
	good   int // a held match of this length cuts the search to a quarter
	lazy   int // a held match of this length is taken at once; greedy levels hash no longer match
	nice   int // a match of this length ends the search
	chain  int // the most candidates to try
}

var efforts = [10]effort{
	{method: storing},
	{greedy, 4, 4, 8, 4}, {greedy, 4, 5, 16, 8}, {greedy, 4, 6, 32, 32},
	{lazy, 4, 4, 16, 16}, {lazy, 8, 16, 32, 32}, {lazy, 8, 16, 128, 128},
	{lazy, 8, 32, 128, 256}, {lazy, 32, 128, 258, 1024}, {lazy, 32, 258, 258, 4096},
}

// matcher finds repeats in a sliding window, by chains of places that start with similar three bytes.
type matcher struct {
	window [2 * windowSize]byte
	// newest heads each chain, and older links it. Place zero ends a chain.
	newest, older [windowSize]uint16

	pos, ahead int // the next byte to compress, and how many are there
	blockStart int // negative once it has left the window
	unhashed   int // places just before pos that are in no chain for want of following bytes

	// holding says that the byte before pos is undecided: a literal, or the start of the held match.
	holding                  bool
	heldLength, heldDistance int
}

func (m *matcher) advance(n int) {
	m.pos = m.pos + n
	m.ahead = m.ahead - n
}

// forget makes what follows independent of all input so far.
func (m *matcher) forget() {
	clear(m.newest[:])
	m.pos = 0
	m.blockStart = 0
	m.unhashed = 0
}

// fill takes as much input as fits, and returns how much that is.
func (m *matcher) fill(in []byte) int {
	if m.pos >= windowSize+maxDistance {
		copy(m.window[:], m.window[windowSize:])
		m.pos = m.pos - windowSize
		m.blockStart = m.blockStart - windowSize
		for i := range windowSize {
			m.newest[i] = max(m.newest[i], windowSize) - windowSize
			m.older[i] = max(m.older[i], windowSize) - windowSize
		}
	}
	n := copy(m.window[m.pos+m.ahead:], in)
	m.ahead += n
	m.catchUp()
	return n
}

func (m *matcher) catchUp() {
	for ; m.unhashed > 0 && m.unhashed+m.ahead >= minMatch; m.unhashed-- {
		m.insert(m.pos - m.unhashed)
	}
}

// insert puts a place at the head of its chain, and returns the place that was there.
func (m *matcher) insert(at int) int {
	if at+minMatch > m.pos+m.ahead {
		return 0
	}
	hash := (uint(m.window[at])<<10 ^ uint(m.window[at+1])<<5 ^ uint(m.window[at+2])) % windowSize
	previous := m.newest[hash]
	m.older[at%windowSize], m.newest[hash] = previous, uint16(at)
	return int(previous)
}

// search returns the best match at pos that is longer than toBeat, or zeros.
func (m *matcher) search(candidate, toBeat int, e *effort) (length, distance int) {
	here := m.window[m.pos : m.pos+min(m.ahead, maxMatch)]
	if candidate == 0 || m.pos-candidate > maxDistance || toBeat >= len(here) {
		return 0, 0
	}
	tries, oldest := e.chain, max(m.pos-maxDistance, 0)
	if toBeat >= e.good {
		tries /= 4
	}
	for ; tries > 0; tries-- {
		if m.window[candidate+toBeat] == here[toBeat] {
			if n := commonPrefix(here, m.window[candidate:]); n > toBeat {
				toBeat = n
				length = n
				distance = m.pos - candidate
				if n >= e.nice || n == len(here) {
					break
				}
			}
		}
		candidate = int(m.older[candidate%windowSize])
		if candidate <= oldest {
			break
		}
	}
	return length, distance
}

func commonPrefix(short, long []byte) int {
	n := 0
	for ; n+8 <= len(short); n += 8 {
		if differ := binary.LittleEndian.Uint64(short[n:]) ^ binary.LittleEndian.Uint64(long[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(short) && short[n] == long[n] {
		n++
	}
	return n
}

func (z *Deflater) stepGreedily(e *effort) {
	length, distance := z.search(z.insert(z.pos), minMatch-1, e)
	if length == 0 {
		z.addLiteral(z.window[z.pos])
		z.advance(1)
		return
	}
	z.addMatch(length, distance)
	if length <= e.lazy && z.ahead-length >= minMatch {
		for i := 1; i < length; i++ {
			z.insert(z.pos + i)
		}
	}
	z.advance(length)
}

func (z *Deflater) stepLazily(e *effort) {
	candidate := z.insert(z.pos)
	length := 0
	distance := 0
	if z.heldLength < e.lazy {
		length, distance = z.search(candidate, max(z.heldLength, minMatch-1), e)
		const tooFar = 4096 // for the shortest match to cost less than its literals
		if length <= 5 && z.strategy == Filtered || length == minMatch && distance > tooFar {
			length = 0
		}
	}
	if z.heldLength > 0 && length == 0 {
		z.addMatch(z.heldLength, z.heldDistance)
		for i := 1; i < z.heldLength-1; i++ {
			z.insert(z.pos + i)
		}
		z.advance(z.heldLength - 1)
		z.holding = false
		z.heldLength = 0
		return
	}
	if z.holding {
		z.addLiteral(z.window[z.pos-1])
	}
	z.holding = true
	z.heldLength = length
	z.heldDistance = distance
	z.advance(1)
}
