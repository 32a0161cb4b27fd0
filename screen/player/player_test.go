package player

import (
	"encoding/binary"
	"errors"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/screen"
)

// command encodes words that are floats, or any kind of integer.
func command(op screen.Op, words ...any) []byte {
	buffer := binary.LittleEndian.AppendUint64(nil, uint64(op)|uint64(len(words))<<32)
	for _, word := range words {
		switch value := word.(type) {
		case float64:
			word = math.Float32bits(float32(value))
		case int:
			word = uint32(value)
		}
		buffer, _ = binary.Append(buffer, binary.LittleEndian, word)
	}
	return buffer
}

var (
	blank    = slices.Concat(command(screen.OpImage, 1, 2, 1, 0), command(screen.OpTarget, 2, 1))
	triangle = command(screen.OpFill, 0xffff0000, screen.BlendSrcOver, 1, 0, 0, 0, 0, 3,
		screen.VerbMove, 0.0, 0.0, screen.VerbLine, 2.0, 0.0, screen.VerbLine, 0.0, 1.0)
)

func play(commands ...[]byte) []byte {
	return New(func() error { return nil }).Play(slices.Concat(commands...))
}

func TestCoverageIsArea(t *testing.T) {
	answer := play(blank, triangle, command(screen.OpRead, 1))
	if want := []byte{0, 0, 191, 191, 0, 0, 64, 64}; !slices.Equal(answer[8:], want) {
		t.Errorf("got %v, want %v", answer[8:], want)
	}
}

func TestLossyWebPReachesBlackAndWhite(t *testing.T) {
	planes := image.NewYCbCr(image.Rect(0, 0, 2, 1), image.YCbCrSubsampleRatio420)
	copy(planes.Y, []uint8{16, 235})
	planes.Cb[0] = 128
	planes.Cr[0] = 128
	widenLevels(planes)
	if got := straightChannels(planes, planes.Rect); !slices.Equal(got, []uint8{0, 0, 0, 255, 255, 255, 255, 255}) {
		t.Errorf("got %v", got)
	}
}

func TestRefusals(t *testing.T) {
	loop := command(screen.OpList, 3, screen.OpDrawList, 1, 3)
	for want, buffer := range map[string][]byte{
		"cut short":           triangle[:len(triangle)-1],
		"too long":            command(screen.OpSave, 0),
		"no drawing command":  command(99),
		"no state to restore": command(screen.OpRestore),
		"of another kind":     command(screen.OpDrawList, 1),
		"is no screen.Format": command(screen.OpImage, 3, 1, 1, 9),
		"on a side":           command(screen.OpImage, 3, 30000, 30000, 0),
		"has no canvas":       slices.Concat(command(screen.OpFree, 1), triangle),
		"nested":              slices.Concat(loop, command(screen.OpDrawList, 3)),
	} {
		answer := play(blank, buffer)
		if screen.Status(answer[0]) != screen.StatusRefused || !strings.Contains(string(answer[8:]), want) {
			t.Errorf("got %q, want a refusal with %q", answer, want)
		}
	}
}

func TestNoDamagedBufferFaults(t *testing.T) {
	whole := slices.Concat(blank, triangle)
	for at := len(blank); at < len(whole); at += 4 {
		for _, word := range []uint32{0, 1, 4, 0x7f7fffff, 0x7f800000, 0x7fc00000, 0xff7fffff, 0xffffffff} {
			damaged := slices.Clone(whole)
			binary.LittleEndian.PutUint32(damaged[at:], word)
			if answer := string(play(damaged)[8:]); strings.Contains(answer, "runtime error") {
				t.Errorf("%#x at %d: %s", word, at, answer)
			}
		}
	}
}

func TestDoublingListsCanBeStopped(t *testing.T) {
	buffer := slices.Concat(blank, command(screen.OpList, 10))
	for id := 11; id < 70; id++ {
		buffer = append(buffer, command(screen.OpList, id, screen.OpDrawList, 1, id-1, screen.OpDrawList, 1, id-1)...)
	}
	polls := 0
	p := New(func() error {
		polls++
		if polls > 3 {
			return errors.New("stopped")
		}
		return nil
	})
	if got := string(p.Play(append(buffer, command(screen.OpDrawList, 69)...))[8:]); got != "stopped" {
		t.Errorf("got %q", got)
	}
}

func TestMemoryIsBoundedAndGivenBack(t *testing.T) {
	p := New(func() error { return nil })
	layer := command(screen.OpSaveLayer, 0.0, 0.0, 2.0, 1.0, 0, screen.BlendSrcOver, 0, 0, 0, 0)
	p.Play(slices.Concat(blank, layer, layer, command(screen.OpFree, 1), command(screen.OpFree, 2)))
	if p.memory != 0 {
		t.Errorf("%d bytes are still counted", p.memory)
	}
	p.memory = maxMemory - 1024
	if got := string(p.Play(command(screen.OpImage, 1, 64, 64, 0))[8:]); !strings.Contains(got, "MiB") {
		t.Errorf("got %q", got)
	}
}
