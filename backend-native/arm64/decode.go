package arm64

import (
	"debug/elf"
	"fmt"
	"strings"

	"golang.org/x/arch/arm64/arm64asm"

	"github.com/dextab/dextab/backend-native/lir"
)

// ELFMachine names the instruction set in an object file.
func (*Emitter) ELFMachine() elf.Machine { return elf.EM_AARCH64 }

// RegisterName returns the name of the whole of a register.
func (*Emitter) RegisterName(r lir.Reg) string {
	if r.IsFloat() {
		return fmt.Sprint("v", r-v0)
	}
	return fmt.Sprint("x", r)
}

// Decode returns the text and length of the first instruction of code, which lies at pc.
func (*Emitter) Decode(code []byte, pc uint64) (text string, length int, err error) {
	inst, err := arm64asm.Decode(code)
	if err != nil {
		return "", 0, err
	}
	text = strings.TrimSpace(arm64asm.GNUSyntax(inst))
	for _, arg := range inst.Args {
		if distance, ok := arg.(arm64asm.PCRel); ok && inst.Op != arm64asm.ADRP {
			text = strings.Replace(text, strings.ToLower(distance.String()), fmt.Sprintf("%#x", pc+uint64(distance)), 1)
		}
	}
	return text, 4, nil
}
