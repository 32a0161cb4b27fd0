// Package dump lists what is in a dex file. It uses smali's notation, with dex
// pcs in place of labels, and shows any validated file: code that makes no sense
// is listed as it is.
package dump

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/smali"
)

// File writes the listing of a whole file.
func File(w io.Writer, f *dex.File) error {
	out, l := bufio.NewWriter(w), NewLister(f)
	fmt.Fprintf(out, "# %s: dex %03d, checksum %08x\n", f.Name, f.Version, f.Checksum())
	fmt.Fprintf(out, "# %d classes; it names %d strings, %d types, %d prototypes, ",
		f.NumClassDefs(), f.NumStrings(), f.NumTypes(), f.NumProtos())
	fmt.Fprintf(out, "%d fields, %d methods, %d call sites, %d method handles\n",
		f.NumFields(), f.NumMethods(), f.NumCallSites(), f.NumMethodHandles())
	for i := range f.NumClassDefs() {
		def := f.ClassDef(i)
		if _, err := fmt.Fprintf(out, "\n%s", smali.Disassemble(l.reader.Declaration(def))); err != nil {
			return err
		}
		for _, m := range f.ClassData(def.ClassDataOff).Methods() {
			fmt.Fprintf(out, "\n%s", smali.MethodHeader(l.reader.Method(m, f.Annotations(def.AnnotationsOff))))
			if m.CodeOff != 0 {
				l.Code(out, m)
			}
			fmt.Fprintln(out, ".end method")
		}
	}
	return out.Flush()
}

// Lister lists the code of one file.
type Lister struct {
	file   *dex.File
	reader *model.Reader
}

// NewLister returns a lister for a validated file.
func NewLister(f *dex.File) *Lister { return &Lister{f, model.NewReader(f)} }

// Code writes a method's instructions, with their lines, and its handlers and variables.
func (l *Lister) Code(w io.Writer, m dex.EncodedMethod) {
	code := l.file.Code(m.CodeOff)
	fmt.Fprintf(w, "    # %d registers, %d in, %d out; ", code.Registers, code.Ins, code.Outs)
	fmt.Fprintf(w, "%d code units\n", len(code.Insns))
	lines := map[int]uint32{}
	for e := range code.DebugEvents() {
		if e.Op == dex.DebugPosition {
			lines[int(e.PC)] = e.Line
		}
	}
	for pc, width := 0, 1; pc < len(code.Insns) && width > 0; pc += width {
		if line, ok := lines[pc]; ok {
			fmt.Fprintf(w, "    .line %d\n", line)
		}
		fmt.Fprintf(w, "    %04x: %s\n", pc, l.Instruction(code.Insns, pc))
		width = dex.Width(code.Insns, pc)
	}
	for i := range code.NumTries {
		t := code.Try(i)
		for h := range code.Handlers(t) {
			directive := ".catchall"
			if h.Type != dex.NoIndex {
				directive = ".catch " + operands{Lister: l}.Ref(dex.IndexType, h.Type)
			}
			fmt.Fprintf(w, "    %s {%04x .. %04x} %04x\n", directive, t.Start, t.End, h.PC)
		}
	}
	for _, v := range code.Locals(m) {
		if v.Name != "" {
			variable := smali.Quote(v.Name) + ":" + dex.ToUTF8(v.Type)
			fmt.Fprintf(w, "    .local v%d, %s {%04x .. %04x}\n", v.Register, variable, v.Start, v.End)
		}
	}
}

// Instruction returns the text of the instruction or payload at a dex pc.
func (l *Lister) Instruction(insns []uint16, pc int) string {
	switch {
	case dex.Width(insns, pc) == 0:
		return "# an instruction that runs past the end of the code"
	case insns[pc] == dex.ArrayDataIdent:
		data := dex.ArrayDataAt(insns, pc)
		return fmt.Sprintf(".array-data %d # %d elements: %x", data.Width, data.Len, data.Bytes)
	case dex.IsPayload(insns[pc]):
		return switchTable(dex.SwitchAt(insns, pc))
	}
	in := dex.Decode(insns, pc)
	return smali.FormatInstruction(&in, operands{l, pc})
}

// Ref returns the text of what an index names, which may be out of range.
func (l *Lister) Ref(kind dex.IndexKind, idx uint32) string {
	return operands{Lister: l}.Ref(kind, idx)
}

func switchTable(s dex.Switch) string {
	b := []byte(".sparse-switch")
	if s.Packed() {
		b = []byte(".packed-switch")
	}
	for i := range s.Len() {
		b = fmt.Appendf(b, " %d:%+05x", s.Key(i), s.Target(i))
	}
	return string(b)
}

type operands struct {
	*Lister
	pc int
}

func (operands) Register(r uint32) string { return "v" + strconv.Itoa(int(r)) }

func (o operands) Target(in *dex.Instruction) string { return fmt.Sprintf("%04x", o.pc+int(in.Offset)) }

func (o operands) Ref(kind dex.IndexKind, idx uint32) string {
	if idx >= o.file.Num(kind) {
		return fmt.Sprintf("<no %v %d>", kind, idx)
	}
	return smali.FormatRef(kind, o.reader.Ref(kind, idx))
}
