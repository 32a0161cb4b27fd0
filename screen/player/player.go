// Package player plays the commands of package screen into pixels, in Go.
//
// A buffer comes from a program that nobody trusts. So every word is checked, all work is counted, and all that is
// kept is held against a budget. Within the package a refusal is a panic, which Play turns into its answer. That
// also covers a library that panics on a stranger's font or image.
package player

import (
	"encoding/binary"
	"fmt"

	"github.com/dextab/dextab/screen"
)

const (
	maxMemory = 768 << 20 // bytes of objects, layers and clips
	maxPixels = 32 << 20  // in one image
	maxSide   = 1<<15 - 1
	maxPoints = 1 << 20 // in one flattened shape
	maxDepth  = 256     // of lists within lists
	maxWork   = 1 << 33 // for one buffer: some thousands of screens
	// objectCost is the least that an object or a saved state counts for, in bytes, and a command, in work.
	objectCost = 256
	// pollEvery is how much work passes between two looks at whether the run has ended.
	pollEvery = 1 << 18
)

// Player holds what one program has drawn. It is for one goroutine.
type Player struct {
	interrupted func() error
	objects     map[int32]kept
	memory      int
	work        int64
	nextPoll    int64
	target      *canvas
	answer      []byte
}

type kept struct {
	object any
	size   int
}

// New returns a player, which gives up its work once interrupted returns an error.
func New(interrupted func() error) *Player {
	return &Player{interrupted: interrupted, objects: map[int32]kept{}}
}

// Play plays a buffer, and returns the answer that screen.Status describes. A refusal drops the rest of the buffer.
func (p *Player) Play(buffer []byte) (answer []byte) {
	p.work = 0
	p.nextPoll = 0
	p.answer = make([]byte, 8)
	defer func() {
		answer = p.answer
		p.answer = nil
		if cause := recover(); cause != nil {
			answer = fmt.Append(answer[:8], cause)
			answer[0] = byte(screen.StatusRefused)
		}
		binary.LittleEndian.PutUint32(answer[4:], uint32(min(p.work, 1<<31-1)))
	}()
	r := &reader{buffer}
	for !r.isEmpty() {
		p.perform(r.command())
		p.spend(objectCost)
	}
	return nil
}

func refuse(format string, args ...any) { panic(fmt.Errorf(format, args...)) }

func (p *Player) spend(work int) {
	p.work += int64(work)
	if p.work < p.nextPoll {
		return
	}
	p.nextPoll = p.work + pollEvery
	if p.work > maxWork {
		refuse("there is too much to draw at once")
	}
	if err := p.interrupted(); err != nil {
		panic(err)
	}
}

func (p *Player) reserve(size int) {
	if size > maxMemory-p.memory {
		refuse("images, layers and recordings may take %d MiB", maxMemory>>20)
	}
	p.spend(size / 4)
	p.memory += size
}

func (p *Player) keep(id int32, object any, size int) {
	p.free(id)
	p.reserve(size + objectCost)
	p.objects[id] = kept{object, size + objectCost}
}

func (p *Player) free(id int32) {
	old := p.objects[id]
	p.memory -= old.size
	delete(p.objects, id)
	if p.target != nil && (old.object == p.target || old.object == p.target.base) {
		p.target = nil
	}
	switch object := old.object.(type) {
	case *canvas:
		object.discard()
	case *picture:
		for c := range object.canvases {
			c.discard()
		}
	}
}

func find[T any](p *Player, id int32) T {
	object, found := p.objects[id].object.(T)
	if !found {
		refuse("object %d is missing, or of another kind", id)
	}
	return object
}

func (p *Player) perform(op screen.Op, r *reader) {
	switch op {
	case screen.OpImage:
		p.defineImage(r)
	case screen.OpFont:
		p.defineFont(r)
	case screen.OpList:
		p.defineList(r)
	case screen.OpNode:
		p.defineNode(r)
	case screen.OpFree:
		p.free(r.int())
	case screen.OpTarget:
		p.setTarget(r.int(), r.int())
	case screen.OpRead:
		p.putPixels(find[*picture](p, r.int()))
	case screen.OpMeasure:
		p.measure(r)
	case screen.OpOutline:
		p.putPath(p.shape(r).outline())
	case screen.OpDecode:
		p.decode(r.bool(), r.bytes())
	case screen.OpEncode:
		p.encode(find[*picture](p, r.int()), screen.Codec(r.int()), int(r.int()))
	default:
		if p.target == nil {
			refuse("command %d has no canvas", op)
		}
		p.target.draw(op, r, &p.target.top)
	}
	r.end()
}
