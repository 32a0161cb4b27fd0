package smali

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

func quote(mark string, units []uint16) string {
	b := []byte(mark)
	for _, u := range units {
		switch i := strings.IndexRune(escaped, rune(u)); {
		case i >= 0:
			b = append(b, '\\', escapeLetters[i])
		case u < ' ' || u > '~':
			b = fmt.Appendf(b, `\u%04x`, u)
		default:
			b = append(b, byte(u))
		}
	}
	return string(b) + mark
}

// Quote returns a MUTF-8 string as a literal.
func Quote(s string) string { return quote(`"`, dex.AppendUTF16(nil, s)) }

func formatName(s string) string {
	s = dex.ToUTF8(s)
	if nameLen(s) != len(s) {
		return "`" + s + "`"
	}
	return s
}

func formatType(t string) string {
	t = dex.ToUTF8(t)
	if typeLen(t) == len(t) {
		return t
	}
	prefix, class, _ := strings.Cut(t[:len(t)-1], "L")
	parts := strings.Split(class, "/")
	for i, part := range parts {
		parts[i] = formatName(dex.FromUTF8(part))
	}
	return prefix + "L" + strings.Join(parts, "/") + ";"
}

func formatProto(proto string) string {
	b := []byte{'('}
	for t := range dex.Params(proto) {
		b = append(b, formatType(t)...)
	}
	return string(b) + ")" + formatType(dex.ReturnType(proto))
}

// FormatRef returns what an instruction's index stands for.
func FormatRef(kind dex.IndexKind, r model.Ref) string {
	switch kind {
	case dex.IndexString:
		return Quote(r.Name)
	case dex.IndexType:
		return formatType(r.Type)
	case dex.IndexProto:
		return formatProto(r.Type)
	case dex.IndexField:
		return formatType(r.Class) + "->" + formatName(r.Name) + ":" + formatType(r.Type)
	case dex.IndexMethod:
		return formatType(r.Class) + "->" + formatName(r.Name) + formatProto(r.Type)
	case dex.IndexMethodHandle:
		return r.Handle.String() + "@" + FormatRef(r.Handle.MemberKind(), r)
	}
	site := r.Site
	parts := []string{Quote(site.Name), formatProto(site.Proto)}
	for _, arg := range site.Args {
		parts = append(parts, formatValue(arg, ""))
	}
	handle := FormatRef(dex.IndexMethodHandle, site.Bootstrap)
	bootstrap := strings.TrimPrefix(handle, dex.HandleInvokeStatic.String()+"@")
	return fmt.Sprintf("call_site_%d(%s)@%s", site.Number, strings.Join(parts, ", "), bootstrap)
}

func formatFloat(f float64, bits int) string {
	switch {
	case math.IsNaN(f):
		return "NaN"
	case math.IsInf(f, 0):
		return strings.TrimPrefix(fmt.Sprint(f), "+") + "inity"
	}
	s := strings.Replace(strconv.FormatFloat(f, 'g', -1, bits), "e+", "e", 1)
	if !strings.ContainsAny(s, ".e") {
		s += ".0"
	}
	return s
}

func formatInteger(n int64, size int) string {
	suffix := [...]string{1: "t", 2: "s", 4: "", 8: "L"}[size]
	if n < 0 {
		return "-0x" + strconv.FormatUint(-uint64(n), 16) + suffix
	}
	return "0x" + strconv.FormatInt(n, 16) + suffix
}

const step = "    "

// formatValue starts each line but the first with indent.
func formatValue(v model.Value, indent string) string {
	switch v.Kind {
	case dex.ValueByte, dex.ValueShort, dex.ValueInt, dex.ValueLong:
		return formatInteger(int64(v.Bits), 1<<(v.Kind/2))
	case dex.ValueChar:
		return quote("'", []uint16{uint16(v.Bits)})
	case dex.ValueFloat:
		return formatFloat(float64(math.Float32frombits(uint32(v.Bits))), 32) + "f"
	case dex.ValueDouble:
		return formatFloat(math.Float64frombits(v.Bits), 64)
	case dex.ValueBoolean:
		return strconv.FormatBool(v.Bits != 0)
	case dex.ValueNull:
		return "null"
	case dex.ValueEnum:
		return ".enum " + FormatRef(dex.IndexField, v.Ref)
	case dex.ValueAnnotation:
		return ".subannotation " + formatElements(v.Annotation, indent) + ".end subannotation"
	case dex.ValueArray:
		if len(v.Array) == 0 {
			return "{}"
		}
		items := make([]string, len(v.Array))
		for i, item := range v.Array {
			items[i] = indent + step + formatValue(item, indent+step)
		}
		return "{\n" + strings.Join(items, ",\n") + "\n" + indent + "}"
	}
	return FormatRef(v.Kind.IndexKind(), v.Ref)
}

func formatElements(a *model.Annotation, indent string) string {
	var b strings.Builder
	b.WriteString(formatType(a.Type) + "\n")
	for _, e := range a.Elements {
		fmt.Fprintf(&b, "%s%s = %s\n", indent+step, formatName(e.Name), formatValue(e.Value, indent+step))
	}
	return b.String() + indent
}

// Operands spells the parts of an instruction that depend on its surroundings.
type Operands interface {
	Register(r uint32) string
	Target(in *dex.Instruction) string
	Ref(kind dex.IndexKind, idx uint32) string
}

// FormatInstruction returns an instruction as smali writes it.
func FormatInstruction(in *dex.Instruction, o Operands) string {
	info := in.Op.Info()
	parts := make([]string, 0, 4)
	if info.Format.IsList() || info.Format.IsRange() {
		parts = append(parts, "{"+formatArgs(in, o)+"}")
	}
	var widths [3]int
	widths[0], widths[1], widths[2] = info.Format.RegisterBits()
	for i, r := range [...]uint32{in.A, in.B, in.C} {
		if widths[i] > 0 {
			parts = append(parts, o.Register(r))
		}
	}
	switch {
	case info.Format.LiteralBits() > 0 && in.Literal == int64(int32(in.Literal)):
		parts = append(parts, formatInteger(in.Literal, 4))
	case info.Format.LiteralBits() > 0:
		parts = append(parts, formatInteger(in.Literal, 8))
	case info.Format.OffsetBits() > 0:
		parts = append(parts, o.Target(in))
	case info.Index != dex.IndexNone:
		parts = append(parts, o.Ref(info.Index, in.Index))
		if info.Format.HasProto() {
			parts = append(parts, o.Ref(dex.IndexProto, in.Proto))
		}
	case len(parts) == 0:
		return in.Op.String()
	}
	return in.Op.String() + " " + strings.Join(parts, ", ")
}

func formatArgs(in *dex.Instruction, o Operands) string {
	if in.Op.Info().Format.IsRange() && in.ArgCount > 0 {
		return o.Register(in.C) + " .. " + o.Register(in.Arg(int(in.ArgCount)-1))
	}
	var names []string
	for _, r := range in.Args[:min(int(in.ArgCount), len(in.Args))] {
		names = append(names, o.Register(uint32(r)))
	}
	return strings.Join(names, ", ")
}
