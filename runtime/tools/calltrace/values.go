package calltrace

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// maxShown is how many characters or bytes of one value are shown. Keys and most requests fit.
const maxShown = 2048

// arguments describes the receiver of a frame that has not started, if it has one, and then its arguments.
func (t *Tracer) arguments(f *thread.ShadowFrame) (texts []string) {
	m := f.Method.Must()
	kinds := m.Shorty()[1:]
	if !m.IsStatic() {
		kinds = "L" + kinds
	}
	vregs := f.Args()
	for _, kind := range []byte(kinds) {
		bits := mirror.Value(uint32(vregs[0]))
		vregs = vregs[1:]
		if mirror.IsWide(kind) {
			bits |= mirror.Value(uint32(vregs[0])) << 32
			vregs = vregs[1:]
		}
		texts = append(texts, t.value(kind, bits))
	}
	return texts
}

// keepsReceiver reports whether a method's receiver is still in its vreg when it returns.
func (t *Tracer) keepsReceiver(m *mirror.Method) bool {
	if m.CodeOffset == 0 {
		return false
	}
	receiver := uint32(m.Registers - m.Ins)
	insns := t.in.Linker.CodeOf(m).Insns
	for pc := 0; pc < len(insns) && dex.Width(insns, pc) > 0; pc += dex.Width(insns, pc) {
		in := dex.Decode(insns, pc)
		if in.Op.Is(dex.WritesA) && (in.A == receiver || in.Op.Info().A.IsWide() && in.A+1 == receiver) {
			return false
		}
	}
	return true
}

func (t *Tracer) value(shorty byte, bits mirror.Value) string {
	if shorty == 'L' {
		return t.object(t.in.ObjectOf(bits))
	}
	return debug.Format(shorty, bits)
}

func (t *Tracer) object(o *mirror.Object) string {
	switch {
	case o == nil:
		return "null"
	case o.Class().Desc() == "[B":
		data := mirror.Elements[byte](o.AsArray())
		return bytesText(data[:min(len(data), maxShown)]) + omitted(len(data))
	case o.Class().Desc() == "[C":
		units := mirror.Elements[uint16](o.AsArray())
		return "char[] " + debug.Quote(units[:min(len(units), maxShown)]) + omitted(len(units))
	}
	return strings.Map(withoutControl, debug.DescribeUpTo(t.in.Linker, o, maxShown))
}

// bytesText writes bytes as text if they are printable ASCII, and otherwise in hex.
func bytesText(data []byte) string {
	isBinary := func(b byte) bool { return b > '~' || b < ' ' && b != '\n' && b != '\r' && b != '\t' }
	if len(data) == 0 || slices.ContainsFunc(data, isBinary) {
		return "hex:" + hex.EncodeToString(data)
	}
	return "utf8:" + debug.Quote(dex.AppendUTF16(nil, string(data)))
}

func omitted(length int) string {
	if length <= maxShown {
		return ""
	}
	return fmt.Sprintf("… (%d in all)", length)
}

// printable keeps a name of the program's choosing from breaking a line, or steering a terminal.
func printable(mutf8 string) string { return strings.Map(withoutControl, dex.ToUTF8(mutf8)) }

func withoutControl(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}
