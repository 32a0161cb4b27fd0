package zlib

import (
	"errors"
	"math/bits"
)

type inflatePhase uint8

const (
	atHeader inflatePhase = iota
	atDictionaryID
	atDictionary
	atBlock
	atStoredLength
	inStored
	atCounts
	inLengthCode
	inLengths
	inSymbols
	atTrailer
	atEnd
)

// Inflater decompresses one stream. Reset readies it.
type Inflater struct {
	// Adler is the checksum of the output or, while a dictionary is needed, of that.
	Adler uint32

	phase          inflatePhase
	raw, lastBlock bool
	bits           uint64
	bitCount       uint32
	// remaining counts the bytes of a stored block or match that are still to be copied.
	remaining, distance uint32

	literalCount, distanceCount, lengthCount, lengthsRead uint32
	lengths                                               [literalCodes + distanceCodes]uint8
	literals, distances                                   decoder

	// history is a ring of the output of earlier calls.
	history             [windowSize]byte
	historyEnd, hasSeen uint32
}

// Reset starts a stream. A raw one has no header or checksum.
func (z *Inflater) Reset(raw bool) {
	z.Adler = 1
	z.raw = raw
	z.phase = atHeader
	z.lastBlock = false
	z.bits = 0
	z.bitCount = 0
	z.remaining = 0
	z.hasSeen = 0
	if raw {
		z.phase = atBlock
	}
}

// Finished reports whether the stream has ended.
func (z *Inflater) Finished() bool { return z.phase == atEnd }

// NeedsDictionary reports whether the stream waits for SetDictionary.
func (z *Inflater) NeedsDictionary() bool { return z.phase == atDictionary }

// SetDictionary reports whether this is the dictionary that the stream needs.
func (z *Inflater) SetDictionary(dictionary []byte) bool {
	if !z.raw {
		if !z.NeedsDictionary() || Adler32(1, dictionary) != z.Adler {
			return false
		}
		z.Adler = 1
		z.phase = atBlock
	}
	z.remember(dictionary)
	return true
}

func (z *Inflater) remember(p []byte) {
	p = p[max(len(p)-windowSize, 0):]
	n := copy(z.history[z.historyEnd:], p)
	copy(z.history[:], p[n:])
	z.historyEnd = (z.historyEnd + uint32(len(p))) % windowSize
	z.hasSeen = min(z.hasSeen+uint32(len(p)), windowSize)
}

// inflation is one call of Inflate.
type inflation struct {
	*Inflater
	in, out               []byte
	read, written, summed int
}

// A step that cannot finish takes no bits, and returns one of these.
var (
	errStarved = errors.New("needs input")
	errPaused  = errors.New("needs room or a dictionary, or has ended")
)

// Inflate decompresses as much as it can. It reads no byte beyond the end of the stream.
// Errors are worded as zlib words them.
func (z *Inflater) Inflate(out, in []byte) (read, written int, err error) {
	s := inflation{Inflater: z, in: in, out: out}
	for err == nil {
		s.refill()
		err = s.step()
	}
	if !errors.Is(err, errStarved) {
		spare := min(z.bitCount/8, uint32(s.read))
		s.read -= int(spare)
		z.bitCount -= 8 * spare
		z.bits &= 1<<z.bitCount - 1
	}
	s.sum()
	z.remember(out[:s.written])
	if errors.Is(err, errStarved) || errors.Is(err, errPaused) {
		err = nil
	}
	return s.read, s.written, err
}

func (s *inflation) refill() {
	for s.bitCount <= 56 && s.read < len(s.in) {
		s.bits |= uint64(s.in[s.read]) << s.bitCount
		s.bitCount += 8
		s.read++
	}
}

func (s *inflation) take(n uint32) uint32 {
	value := uint32(s.bits & (1<<n - 1))
	s.bits >>= n
	s.bitCount -= n
	return value
}

func (s *inflation) sum() {
	if !s.raw {
		s.Adler = Adler32(s.Adler, s.out[s.summed:s.written])
		s.summed = s.written
	}
}

// fieldBits is the size of what each phase reads in one piece.
var fieldBits = [atEnd + 1]uint32{
	atHeader: 16, atDictionaryID: 32, atBlock: 3, atStoredLength: 32, atCounts: 14, inLengthCode: 3, atTrailer: 32,
}

func (s *inflation) step() error {
	if s.bitCount < fieldBits[s.phase] {
		return errStarved
	}
	field := s.take(fieldBits[s.phase])
	switch s.phase {
	case atHeader:
		return s.header(bits.ReverseBytes16(uint16(field)))
	case atDictionaryID:
		s.Adler = bits.ReverseBytes32(field)
		s.phase = atDictionary
	case atBlock:
		s.lastBlock = field&1 != 0
		return s.startBlock(field >> 1)
	case atStoredLength:
		if uint16(field) != ^uint16(field>>16) {
			return errors.New("invalid stored block lengths")
		}
		s.remaining = field & 0xffff
		s.phase = inStored
	case inStored:
		return s.copyStored()
	case atCounts:
		s.literalCount = field&31 + 257
		s.distanceCount = field>>5&31 + 1
		s.lengthCount = field>>10 + 4
		if s.literalCount > literalCodes || s.distanceCount > distanceCodes {
			return errors.New("too many length or distance symbols")
		}
		clear(s.lengths[:lengthCodes])
		s.lengthsRead = 0
		s.phase = inLengthCode
	case inLengthCode:
		s.lengths[lengthCodeOrder[s.lengthsRead]] = uint8(field)
		s.lengthsRead++
		if s.lengthsRead == s.lengthCount {
			if !s.literals.build(s.lengths[:lengthCodes]) {
				return errors.New("invalid code lengths set")
			}
			s.lengthsRead = 0
			s.phase = inLengths
		}
	case inLengths:
		return s.readLength()
	case inSymbols:
		return s.readSymbols()
	case atTrailer:
		s.sum()
		if bits.ReverseBytes32(field) != s.Adler {
			return errors.New("incorrect data check")
		}
		s.phase = atEnd
	default:
		return errPaused
	}
	return nil
}

const presetDictionary = 0x20

func (s *inflation) header(header uint16) error {
	switch {
	case header%31 != 0:
		return errors.New("incorrect header check")
	case header>>8&15 != 8:
		return errors.New("unknown compression method")
	case header>>12 > 7:
		return errors.New("invalid window size")
	case header&presetDictionary != 0:
		s.phase = atDictionaryID
	default:
		s.phase = atBlock
	}
	return nil
}

func (s *inflation) startBlock(kind uint32) error {
	switch kind {
	case blockStored:
		s.take(s.bitCount % 8)
		s.phase = atStoredLength
	case blockFixed:
		literals, distances := fixedLengths()
		s.literals.build(literals[:])
		s.distances.build(distances[:])
		s.phase = inSymbols
	case blockDynamic:
		s.phase = atCounts
	default:
		return errors.New("invalid block type")
	}
	return nil
}

func (s *inflation) endBlock() {
	switch {
	case !s.lastBlock:
		s.phase = atBlock
	case s.raw:
		s.phase = atEnd
	default:
		s.take(s.bitCount % 8)
		s.phase = atTrailer
	}
}

func (s *inflation) copyStored() error {
	for ; s.remaining > 0 && s.bitCount > 0 && s.written < len(s.out); s.remaining-- {
		s.out[s.written] = byte(s.take(8))
		s.written++
	}
	n := copy(s.out[s.written:], s.in[s.read:min(s.read+int(s.remaining), len(s.in))])
	s.read = s.read + n
	s.written = s.written + n
	s.remaining = s.remaining - uint32(n)
	switch {
	case s.remaining == 0:
		s.endBlock()
		return nil
	case s.written == len(s.out):
		return errPaused
	}
	return errStarved
}

// readLength reads one code length, or one run of them.
func (s *inflation) readLength() error {
	symbol, size := s.literals.peek(s.bits)
	run, extraBits := uint32(1), uint32(0)
	if symbol >= 16 && symbol != noSymbol {
		run = repeats[symbol-16].least
		extraBits = repeats[symbol-16].extraBits
	}
	if size+extraBits > s.bitCount {
		return errStarved
	}
	s.take(size)
	run += s.take(extraBits)
	total := s.literalCount + s.distanceCount
	if symbol == noSymbol || s.lengthsRead+run > total || symbol == 16 && s.lengthsRead == 0 {
		return errors.New("invalid bit length repeat")
	}
	length := uint8(symbol)
	if symbol == 16 {
		length = s.lengths[s.lengthsRead-1]
	} else if symbol > 16 {
		length = 0
	}
	for range run {
		s.lengths[s.lengthsRead] = length
		s.lengthsRead++
	}
	switch {
	case s.lengthsRead < total:
	case s.lengths[endOfBlock] == 0:
		return errors.New("invalid code -- missing end-of-block")
	case !s.literals.build(s.lengths[:s.literalCount]):
		return errors.New("invalid literal/lengths set")
	case !s.distances.build(s.lengths[s.literalCount:total]):
		return errors.New("invalid distances set")
	default:
		s.phase = inSymbols
	}
	return nil
}

func (s *inflation) readSymbols() error {
	const longestMatchBits = 48
	for {
		if s.remaining > 0 && !s.copyMatch() {
			return errPaused
		}
		if s.bitCount < longestMatchBits {
			s.refill()
		}
		switch symbol, size := s.literals.peek(s.bits); {
		case size > s.bitCount:
			return errStarved
		case symbol < endOfBlock:
			if s.written == len(s.out) {
				return errPaused
			}
			s.take(size)
			s.out[s.written] = byte(symbol)
			s.written++
		case symbol == endOfBlock:
			s.take(size)
			s.endBlock()
			return nil
		case symbol >= literalCodes:
			return errors.New("invalid literal/length code")
		default:
			if err := s.readMatch(symbol, size); err != nil {
				return err
			}
		}
	}
}

func (s *inflation) readMatch(symbol, size uint32) error {
	length, lengthBits := matchLength(symbol)
	symbol, distanceSize := s.distances.peek(s.bits >> (size + lengthBits))
	distance, distanceBits := uint32(0), uint32(0)
	if symbol < distanceCodes {
		distance, distanceBits = matchDistance(symbol)
	}
	if size+lengthBits+distanceSize+distanceBits > s.bitCount {
		return errStarved
	}
	if symbol >= distanceCodes {
		return errors.New("invalid distance code")
	}
	s.take(size)
	length += s.take(lengthBits)
	s.take(distanceSize)
	distance += s.take(distanceBits)
	if int(distance) > s.written+int(s.hasSeen) {
		return errors.New("invalid distance too far back")
	}
	s.remaining = length
	s.distance = distance
	return nil
}

// copyMatch reports whether there was room for all of the match.
func (s *inflation) copyMatch() bool {
	end := min(s.written+int(s.remaining), len(s.out))
	s.remaining -= uint32(end - s.written)
	from := s.written - int(s.distance)
	for ; from < 0 && s.written < end; from++ {
		s.out[s.written] = s.history[(int(s.historyEnd)+from)&(windowSize-1)]
		s.written++
	}
	for s.written < end {
		s.written += copy(s.out[s.written:end], s.out[from:s.written])
	}
	return s.remaining == 0
}
