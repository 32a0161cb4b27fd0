package native

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"

	"github.com/dextab/dextab/backend-native/emit"
)

// Symbol names a function in the code space.
type Symbol struct {
	Name        string
	Entry, Size uint32
}

var stubNames = map[uint32]string{
	emit.EnterStub: "enter stub", emit.SlowStub: "slow stub", emit.ResumeStub: "resume stub",
	emit.CopyStub: "copy stub", emit.FillStub: "fill stub",
}

// LastSize returns the bytes of the function that was emitted last.
func (c *Compiler) LastSize() uint32 { return uint32(len(c.code.Bytes)) }

// Object returns the whole code space as an ELF object, for tools such as objdump. Nothing may have been taken.
func (c *Compiler) Object(functions []Symbol) ([]byte, error) {
	code, _ := c.Take()
	text := append(bytes.Clone(c.emitter.Stubs(emit.Link{SegmentInstructions: true})), code...)
	var symbols []Symbol
	for entry := uint32(0); entry < emit.FirstEntry; entry += emit.StubSize {
		symbols = append(symbols, Symbol{stubNames[entry], entry, emit.StubSize})
	}

	names := []byte{0}
	name := func(s string) uint32 {
		names = append(append(names, s...), 0)
		return uint32(len(names) - len(s) - 1)
	}
	const textSection, namesSection = 1, 3
	table := []elf.Sym64{{}}
	for _, s := range append(symbols, functions...) {
		table = append(table, elf.Sym64{
			Name: name(s.Name), Info: elf.ST_INFO(elf.STB_GLOBAL, elf.STT_FUNC),
			Shndx: textSection, Value: uint64(s.Entry), Size: uint64(s.Size),
		})
	}
	sections := []elf.Section64{
		{},
		{
			Name: name(".text"), Type: uint32(elf.SHT_PROGBITS),
			Flags: uint64(elf.SHF_ALLOC | elf.SHF_EXECINSTR), Addralign: emit.CodeAlignment,
		},
		{
			Name: name(".symtab"), Type: uint32(elf.SHT_SYMTAB),
			Link: namesSection, Info: 1, Addralign: 8, Entsize: elf.Sym64Size,
		},
		{Name: name(".strtab"), Type: uint32(elf.SHT_STRTAB), Addralign: 1},
	}
	header := elf.Header64{
		Type: uint16(elf.ET_REL), Machine: uint16(c.emitter.ELFMachine()), Version: uint32(elf.EV_CURRENT),
		Shentsize: uint16(binary.Size(sections[0])), Shnum: uint16(len(sections)), Shstrndx: namesSection,
	}
	copy(header.Ident[:], append([]byte(elf.ELFMAG), byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), byte(elf.EV_CURRENT)))
	header.Ehsize = uint16(binary.Size(header))
	header.Shoff = uint64(header.Ehsize)

	contents := []any{text, table, names}
	offset := header.Shoff + uint64(binary.Size(sections))
	for i, content := range contents {
		sections[i+1].Off = offset
		sections[i+1].Size = uint64(binary.Size(content))
		offset += sections[i+1].Size
	}
	var object bytes.Buffer
	var err error
	for _, part := range append([]any{header, sections}, contents...) {
		err = errors.Join(err, binary.Write(&object, binary.LittleEndian, part))
	}
	return object.Bytes(), err
}
