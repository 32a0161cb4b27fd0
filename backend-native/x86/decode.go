package x86

import (
	"debug/elf"
	"fmt"
	"strings"

	"golang.org/x/arch/x86/x86asm"

	"github.com/dextab/dextab/backend-native/lir"
)

// ELFMachine names the instruction set in an object file.
func (*Emitter) ELFMachine() elf.Machine { return elf.EM_X86_64 }

// RegisterName returns the name of the whole of a register.
func (*Emitter) RegisterName(r lir.Reg) string {
	if r.IsFloat() {
		return fmt.Sprint("xmm", r-xmm0)
	}
	return strings.ToLower((x86asm.RAX + x86asm.Reg(r)).String())
}

// Decode returns the text and length of the first instruction of code, which lies at pc.
func (*Emitter) Decode(code []byte, pc uint64) (text string, length int, err error) {
	inst, err := x86asm.Decode(code, 64)
	if err != nil {
		return "", 0, err
	}
	return x86asm.IntelSyntax(inst, pc, nil), inst.Len, nil
}
