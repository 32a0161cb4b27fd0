package zlib

import "math/bits"

// Flush says how much of the input must be in the output when Deflate returns. The values are Java's.
type Flush int8

// The ways to flush.
const (
	NoFlush   Flush = 0
	SyncFlush Flush = 2
	FullFlush Flush = 3
	Finish    Flush = 4

	blockFlush  Flush = 1  // ends the block, but not on a byte boundary
	interrupted Flush = -1 // the last call ran out of room
	neverCalled Flush = -2
)

// Strategy tunes the search for matches. The values are Java's.
type Strategy uint8

// The strategies other than the default.
const (
	Filtered    Strategy = 1
	HuffmanOnly Strategy = 2
)

// Deflater compresses one stream. Reset readies it.
type Deflater struct {
	// Adler is the checksum of the input so far.
	Adler uint32

	level               int
	strategy            Strategy
	raw, started, ended bool
	lastFlush           Flush
	matcher
	block
}

// Reset starts a stream at a level from 0 to 9, or -1 for the default. A raw one has no header or checksum.
func (z *Deflater) Reset(level int, strategy Strategy, raw bool) {
	*z = Deflater{Adler: 1, level: levelOrDefault(level), strategy: strategy, raw: raw, lastFlush: neverCalled}
}

func levelOrDefault(level int) int {
	if level < 0 || level >= len(efforts) {
		return 6
	}
	return level
}

// Finished reports whether the whole stream has been returned.
func (z *Deflater) Finished() bool { return z.ended && z.sent == z.size }

// SetDictionary reports whether the stream is at a point where it can take a dictionary.
func (z *Deflater) SetDictionary(dictionary []byte) bool {
	if z.started && !z.raw || z.ahead > 0 {
		return false
	}
	if !z.raw {
		z.Adler = Adler32(z.Adler, dictionary)
	}
	if len(dictionary) >= windowSize {
		z.forget()
		dictionary = dictionary[len(dictionary)-windowSize:]
	}
	for len(dictionary) > 0 {
		dictionary = dictionary[z.fill(dictionary):]
		z.pos = z.pos + z.ahead
		z.unhashed = z.unhashed + z.ahead
		z.ahead = 0
		z.catchUp()
	}
	z.blockStart = z.pos
	z.heldLength = 0
	z.holding = false
	return true
}

// Tune changes the level and strategy. It may first have to compress the input in the old way,
// and reports whether there was room for that.
func (z *Deflater) Tune(out, in []byte, level int, strategy Strategy) (read, written int, done bool) {
	level = levelOrDefault(level)
	if z.lastFlush != neverCalled && (strategy != z.strategy || efforts[level].method != efforts[z.level].method) {
		read, written = z.Deflate(out, in, blockFlush)
		if read < len(in) || z.pos+z.ahead > z.blockStart {
			return read, written, false
		}
	}
	z.level = level
	z.strategy = strategy
	return read, written, true
}

// deflation is one call of Deflate.
type deflation struct {
	*Deflater
	in, out []byte // what is left of each
}

// Deflate compresses as much as it can.
func (z *Deflater) Deflate(out, in []byte, flush Flush) (read, written int) {
	s := deflation{z, in, out}
	if len(out) > 0 {
		s.run(flush)
	}
	return len(in) - len(s.in), len(out) - len(s.out)
}

// drain moves compressed bytes to the caller, and reports whether there is room left.
func (s *deflation) drain() bool {
	n := copy(s.out, s.pending[s.sent:s.size])
	s.out = s.out[n:]
	s.sent = s.sent + n
	if s.sent == s.size {
		s.sent = 0
		s.size = 0
	}
	if len(s.out) == 0 {
		s.lastFlush = interrupted
	}
	return len(s.out) > 0
}

func (s *deflation) run(flush Flush) {
	idle := s.size == 0 && len(s.in) == 0 && flush <= s.lastFlush && flush != Finish
	s.lastFlush = flush
	if !s.started && !s.raw {
		s.writeHeader()
	}
	s.started = true
	if idle || !s.drain() || s.ended || !s.compress(flush) {
		return
	}
	if flush == Finish {
		s.endBlock(true)
		s.alignToByte()
		if !s.raw {
			s.writeBits(bits.ReverseBytes32(s.Adler), 32)
		}
		s.ended = true
		s.drain()
		return
	}
	if s.pos > s.blockStart {
		s.endBlock(false)
		if !s.drain() {
			return
		}
	}
	if flush != blockFlush {
		s.writeStored(nil, false)
	}
	if flush == FullFlush {
		s.forget()
	}
	s.drain()
}

func (s *deflation) writeHeader() {
	header := uint16(0x7800)
	switch {
	case s.strategy == HuffmanOnly || s.level < 2:
	case s.level < 6:
		header |= 1 << 6
	case s.level == 6:
		header |= 2 << 6
	default:
		header |= 3 << 6
	}
	if s.pos > 0 {
		header |= presetDictionary
	}
	s.writeBits(uint32(bits.ReverseBytes16(header+31-header%31)), 16)
	if s.pos > 0 {
		s.writeBits(bits.ReverseBytes32(s.Adler), 32)
	}
	s.Adler = 1
}

// compress turns input into symbols, and full blocks into output.
// It reports whether it has come to the end of the input with a flush to do.
func (s *deflation) compress(flush Flush) bool {
	effort := &efforts[s.level]
	for {
		if s.ahead < minLookahead {
			n := s.fill(s.in)
			if !s.raw {
				s.Adler = Adler32(s.Adler, s.in[:n])
			}
			s.in = s.in[n:]
			if s.ahead < minLookahead && flush == NoFlush {
				return false
			}
			if s.ahead == 0 {
				break
			}
		}
		full := false
		switch {
		case effort.method == storing:
			// The block must be written before the window slides past its start.
			s.advance(min(s.ahead, maxDistance-(s.pos-s.blockStart)))
			full = s.pos-s.blockStart == maxDistance
		case s.strategy == HuffmanOnly:
			s.addLiteral(s.window[s.pos])
			s.advance(1)
		case effort.method == greedy:
			s.stepGreedily(effort)
		default:
			s.stepLazily(effort)
		}
		if full || s.count == len(s.symbols) {
			s.endBlock(false)
			if !s.drain() {
				return false
			}
		}
	}
	if s.holding {
		s.addLiteral(s.window[s.pos-1])
		s.holding = false
	}
	s.unhashed = min(s.pos, minMatch-1)
	return true
}

// endBlock writes the input since blockStart in the shortest of the three forms.
func (z *Deflater) endBlock(last bool) {
	end := z.pos
	if z.holding {
		end--
	}
	switch {
	case z.level == 0:
		z.writeStored(z.window[z.blockStart:end], last)
	case z.blockStart < 0:
		z.writeBlock(nil, last)
	default:
		z.writeBlock(z.window[z.blockStart:end], last)
	}
	z.blockStart = end
}
