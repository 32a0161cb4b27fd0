package native

import (
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/dextab/dextab/runtime/hgraph"
)

// Listing decodes the function that was emitted last. Above the code of each dex instruction it
// puts what describe says of it.
func (c *Compiler) Listing(describe func(hgraph.Pos) string) (string, error) {
	var text strings.Builder
	code, marks := &c.code, c.code.Marks
	for offset := 0; offset < code.DataStart; {
		for ; len(marks) > 0 && marks[0].Offset <= offset; marks = marks[1:] {
			if len(marks) == 1 || marks[1].Offset > offset {
				fmt.Fprintf(&text, ";; %s\n", describe(marks[0].Pos))
			}
		}
		pc := code.Entry + uint32(offset)
		instruction, length, err := c.emitter.Decode(code.Bytes[offset:code.DataStart], uint64(pc))
		if err != nil {
			return "", fmt.Errorf("decoding the code at %#x: %w", pc, err)
		}
		fmt.Fprintf(&text, "  %06x  %-22x  %s\n", pc, code.Bytes[offset:offset+length], instruction)
		offset += length
	}
	for offset := code.DataStart; offset < len(code.Bytes); offset += 4 {
		word := code.Bytes[offset : offset+4]
		fmt.Fprintf(&text, "  %06x  %-22x  .long %d\n", code.Entry+uint32(offset), word, int32(binary.LittleEndian.Uint32(word)))
	}
	return text.String(), nil
}
