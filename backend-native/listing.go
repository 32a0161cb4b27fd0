package native

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// Instruction is a decoded machine instruction, or a word of a switch's table.
type Instruction struct {
	// Offset is its place in the code space.
	Offset int
	Bytes  []byte
	Text   string
	// Pos is the dex instruction that it stands for. The prologue has none.
	Pos hgraph.Pos
}

// Instructions decodes the function that was emitted last.
func (c *Compiler) Instructions() ([]Instruction, error) {
	var list []Instruction
	var pos hgraph.Pos
	code := &c.code
	marks := c.code.Marks
	bytes := slices.Clone(code.Bytes)
	for offset := 0; offset < len(bytes); {
		for ; len(marks) > 0 && marks[0].Offset <= offset; marks = marks[1:] {
			pos = marks[0].Pos
		}
		in := Instruction{Offset: int(code.Entry) + offset}
		length := 4
		if offset < code.DataStart {
			var err error
			if in.Text, length, err = c.emitter.Decode(bytes[offset:code.DataStart], uint64(in.Offset)); err != nil {
				return nil, fmt.Errorf("decoding the code at %#x: %w", in.Offset, err)
			}
			in.Pos = pos
		} else {
			in.Text = fmt.Sprint(".long ", int32(binary.LittleEndian.Uint32(bytes[offset:])))
		}
		in.Bytes = bytes[offset : offset+length]
		list = append(list, in)
		offset = offset + length
	}
	return list, nil
}

// Listing shows the function that was emitted last. Above the code of each dex instruction it
// puts what describe says of it.
func (c *Compiler) Listing(describe func(hgraph.Pos) string) (string, error) {
	list, err := c.Instructions()
	var text strings.Builder
	var pos hgraph.Pos
	for _, in := range list {
		if in.Pos != pos && in.Pos.Method != 0 {
			pos = in.Pos
			fmt.Fprintf(&text, ";; %s\n", describe(pos))
		}
		fmt.Fprintf(&text, "  %06x  %-24x  %s\n", in.Offset, in.Bytes, in.Text)
	}
	return text.String(), err
}
