package x86

import "golang.org/x/arch/x86/x86asm"

// Decode returns the text and length of the first instruction of code, which lies at pc.
func (*Emitter) Decode(code []byte, pc uint64) (text string, length int, err error) {
	inst, err := x86asm.Decode(code, 64)
	if err != nil {
		return "", 0, err
	}
	return x86asm.IntelSyntax(inst, pc, nil), inst.Len, nil
}
