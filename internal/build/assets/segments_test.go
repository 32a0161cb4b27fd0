package assets

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/tetratelabs/wazero"

	"github.com/dextab/dextab/internal/testenv"
)

func TestMergedSegmentsFillMemoryAlike(t *testing.T) {
	data := writeSegments([]segment{{1, []byte("a")}, {66, []byte("d")}, {64, []byte("bc")}, {9000, []byte("e")}})
	module := slices.Concat(
		[]byte("\x00asm\x01\x00\x00\x00"),
		[]byte{5, 3, 1, 0, 1}, // one memory of one page
		binary.AppendUvarint([]byte{dataSectionID}, uint64(len(data))),
		data,
	)
	if merged := join(testenv.Must(readSegments(data))); len(merged) != 2 {
		t.Errorf("%d segments are left", len(merged))
	}
	runtime := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter())
	defer func() { testenv.Check(t, runtime.Close(t.Context())) }()
	instance := testenv.Must(runtime.Instantiate(t.Context(), testenv.Must(mergeSegments(module))))
	want := make([]byte, 1<<16)
	copy(want[1:], "a")
	copy(want[64:], "bcd")
	copy(want[9000:], "e")
	if got, _ := instance.Memory().Read(0, 1<<16); !bytes.Equal(got, want) {
		t.Error("the memory differs")
	}
}
