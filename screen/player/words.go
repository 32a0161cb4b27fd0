package player

import (
	"encoding/binary"
	"math"

	"github.com/dextab/dextab/screen"
)

// reader takes values from the front of a buffer, and refuses to read past its end.
type reader struct{ rest []byte }

func (r *reader) isEmpty() bool { return len(r.rest) == 0 }

func (r *reader) end() {
	if !r.isEmpty() {
		refuse("a command is too long")
	}
}

func (r *reader) take(size int) []byte {
	if size < 0 || size > len(r.rest) {
		refuse("a command is cut short")
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}

func (r *reader) int() int32     { return int32(binary.LittleEndian.Uint32(r.take(4))) }
func (r *reader) bool() bool     { return r.int() != 0 }
func (r *reader) float() float64 { return float64(math.Float32frombits(uint32(r.int()))) }
func (r *reader) point() point   { return point{r.float(), r.float()} }
func (r *reader) color() color   { return straight(uint32(r.int())).premultiplied() }

// count reads how many things follow, each of at least one word.
func (r *reader) count() int {
	n := int(r.int())
	if n < 0 || n > len(r.rest)/4 {
		refuse("a command is cut short")
	}
	return n
}

func choice[T ~int32](r *reader, last T) T {
	value := T(r.int())
	if value < 0 || value > last {
		refuse("%d is no %T", value, value)
	}
	return value
}

func (r *reader) command() (screen.Op, *reader) {
	op := screen.Op(r.int())
	return op, &reader{r.take(4 * r.count())}
}

func (r *reader) bytes() []byte {
	data := r.take(int(r.int()))
	r.take(-len(data) & 3)
	return data
}

func (r *reader) matrix() (m matrix) {
	for i := range m {
		m[i] = r.float()
	}
	return m
}

func (r *reader) rect() path { return rectangle(r.point(), r.point()) }

func (r *reader) path() path {
	shape := path{rule: choice[int32](r, screen.EvenOdd|screen.Inverse)}
	count := r.count()
	if count > maxPoints {
		refuse("a shape may have %d points", maxPoints)
	}
	for range count {
		s := step{verb: choice(r, screen.VerbClose)}
		for i := range pointsOf[s.verb] {
			s.points[i] = r.point()
		}
		shape.steps = append(shape.steps, s)
	}
	return shape
}

func (p *Player) put(words ...int32) {
	if len(p.answer)+4*len(words) > 8*maxPixels {
		refuse("the answer is too long")
	}
	for _, word := range words {
		p.answer = binary.LittleEndian.AppendUint32(p.answer, uint32(word))
	}
}

func (p *Player) putFloats(values ...float64) {
	for _, value := range values {
		p.put(int32(math.Float32bits(float32(value))))
	}
}

func (p *Player) putPixels(from *picture) {
	p.spend(len(from.pixels))
	for _, pixel := range from.pixels {
		p.put(int32(pixel))
	}
}

func (p *Player) putPath(shape path) {
	p.put(shape.rule, int32(len(shape.steps)))
	for _, s := range shape.steps {
		p.put(int32(s.verb))
		for _, at := range s.points[:pointsOf[s.verb]] {
			p.putFloats(at.x, at.y)
		}
	}
}
