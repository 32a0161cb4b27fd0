package natives

import (
	"encoding/binary"

	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/screen"
)

// Screen is a VM's way to its host's player.
type Screen struct {
	// Play takes a buffer of drawing commands, and returns the answer. Package screen describes both.
	Play func(buffer []byte) ([]byte, error)
	// answer waits here while the heap makes room for it, since commands must not be played twice.
	answer    []byte
	failure   error
	hasPlayed bool
}

func init() {
	natives.Register("android/internal/screen/Player", natives.Methods{"play": play, "takeAnswer": takeAnswer})
}

// play runs twice: to have the scheduler call the host, which may wait in a browser, and then to look at the answer.
func play(c *interp.Call) (mirror.Value, error) {
	s := interp.StateOf[Screen](c.Interpreter)
	if s.hasPlayed {
		s.hasPlayed = false
		return 0, s.check(c)
	}
	if c.Ref(0) == nil {
		return 0, interp.ErrNullPointer
	}
	words := mirror.Elements[int32](c.Array(0))
	count := c.Int(1)
	if count < 0 || int(count) > len(words) {
		return 0, interp.IndexError(count, int32(len(words)))
	}
	buffer := make([]byte, 0, 4*int(count))
	for _, word := range words[:count] {
		buffer = binary.LittleEndian.AppendUint32(buffer, uint32(word))
	}
	c.Charge(len(buffer))
	return 0, &request.Outside{Do: func() error {
		s.answer, s.failure = s.Play(buffer)
		s.hasPlayed = true
		return nil
	}}
}

func (s *Screen) check(c *interp.Call) error {
	if s.failure != nil {
		return request.Throwf("java.lang.UnsupportedOperationException", "cannot draw: %v", s.failure)
	}
	status := screen.Status(s.answer[0])
	c.Charge(int(binary.LittleEndian.Uint32(s.answer[4:])))
	s.answer = s.answer[8:]
	if status == screen.StatusRefused {
		return request.Throwf("java.lang.IllegalStateException", "cannot draw: %s", s.answer)
	}
	return nil
}

func takeAnswer(c *interp.Call) (mirror.Value, error) {
	s := interp.StateOf[Screen](c.Interpreter)
	array, err := c.TryNewArray(c.Linker.ArrayOf(c.Linker.Primitive('I')), int32(len(s.answer)/4))
	if err != nil {
		return 0, err
	}
	words := mirror.Elements[int32](array)
	for i := range words {
		words[i] = int32(binary.LittleEndian.Uint32(s.answer[4*i:]))
	}
	s.answer = nil
	return mirror.Ref(array.AsObject()), nil
}
