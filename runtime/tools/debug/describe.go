package debug

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/npe"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// The bounds of a description.
const (
	// maxPreview is how many members of one object it shows, and maxDepth how deep it looks.
	maxPreview = 10
	maxDepth   = 3
	// Once it has maxLength bytes, it begins no further member.
	maxLength = 120
	// maxText is how many characters of a text it shows, and maxInnerText how many inside another object.
	maxText      = 200
	maxInnerText = 30
)

// Describe writes an object much as its toString would, but runs no Java and changes nothing.
// It names the object's class, where the text would not tell it.
func Describe(l *linker.Linker, o *mirror.Object) string { return DescribeUpTo(l, o, maxText) }

// DescribeUpTo is Describe, but shows so many characters of the object's own text.
func DescribeUpTo(l *linker.Linker, o *mirror.Object, characters int) string {
	d := describer{linker: l, ownLimit: characters}
	d.object(o)
	return d.text.String()
}

// describeInside writes an object as it appears inside another.
func describeInside(l *linker.Linker, o *mirror.Object) string {
	d := describer{linker: l, around: []*mirror.Object{nil}}
	d.object(o)
	return d.text.String()
}

type describer struct {
	linker *linker.Linker
	text   strings.Builder
	// ownLimit is how many characters it shows of the outermost object's text.
	ownLimit int
	// around holds the objects whose members are being written, outermost first.
	around []*mirror.Object
}

func (d *describer) write(texts ...string) {
	for _, text := range texts {
		d.text.WriteString(text)
	}
}

func (d *describer) isOutermost() bool { return len(d.around) == 0 }

// label writes the name of a class before the outermost value only.
func (d *describer) label(name, separator string) {
	if d.isOutermost() {
		d.write(name, separator)
	}
}

func (d *describer) textLimit() int {
	if d.isOutermost() {
		return d.ownLimit
	}
	return maxInnerText
}

func (d *describer) item(it item) {
	if it.shorty == 'L' {
		d.object(it.object)
	} else {
		d.write(Format(it.shorty, it.bits))
	}
}

func (d *describer) object(o *mirror.Object) {
	if o == nil {
		d.write("null")
		return
	}
	if slices.Contains(d.around, o) {
		d.write("(this ", kindName(o.Class()), ")")
		return
	}
	if c := contentsOf(d.linker, o); c != nil {
		d.contents(o, c)
		return
	}
	for name := range libraryNames(o.Class()) {
		if d.libraryValue(name, o) {
			return
		}
	}
	d.write(SimpleName(o.Class().Desc()))
	if fields := ownFields(d.linker, o.Class()); len(fields) > 0 {
		d.fields(o, " {", fields, "}")
	}
}

// libraryValue writes o if it is known how to, by the name of a class of the library that it is or extends.
func (d *describer) libraryValue(class string, o *mirror.Object) bool {
	name := SimpleName(o.Class().Desc())
	switch class {
	case "java.lang.String":
		d.quoted(o)
	case "java.lang.AbstractStringBuilder":
		d.label(name, " ")
		d.quoted(o)
	case "java.lang.Class":
		d.write("class ", SimpleName(o.AsClass().Desc()))
	case "java.lang.Boolean", "java.lang.Byte", "java.lang.Character", "java.lang.Short",
		"java.lang.Integer", "java.lang.Long", "java.lang.Float", "java.lang.Double",
		"java.util.concurrent.atomic.AtomicInteger", "java.util.concurrent.atomic.AtomicLong":
		value := libraryField(o, "value")
		d.label(name, " ")
		d.item(itemAt(o, value.Offset, value.Shorty()))
	case "java.util.concurrent.atomic.AtomicBoolean":
		d.label(name, " ")
		d.write(fmt.Sprint(intIn(o, "value") != 0))
	case "java.math.BigInteger":
		text, _ := bigInteger(o)
		d.label(name, " ")
		d.digits(text)
	case "java.math.BigDecimal":
		d.label(name, " ")
		d.digits(bigDecimal(o))
	case "java.time.LocalDate":
		d.label(name, " ")
		d.write(fmt.Sprintf("%04d-%02d-%02d", intIn(o, "year"), intIn(o, "month"), intIn(o, "day")))
	case "java.lang.Enum":
		d.constant(o)
	case "java.lang.Record":
		d.write(sourceName(o.Class()))
		d.fields(o, "[", ownFields(d.linker, o.Class()), "]")
	case "java.lang.Throwable":
		d.exception(o)
	case "java.lang.Thread":
		d.write(name, " ")
		d.quoted(wellknown.ThreadName.Ref(o))
	case "java.util.Optional", "java.util.concurrent.atomic.AtomicReference":
		d.holder(name, o)
	case "java.util.HashMap$Node", "java.util.TreeMap$Entry", "java.util.Hashtable$Entry", "java.util.KeyValueHolder",
		"java.util.AbstractMap$SimpleEntry", "java.util.AbstractMap$SimpleImmutableEntry":
		d.label("Map.Entry", " ")
		d.members(o, "", "", 1, func(int) { d.entry(entry{true, refIn(o, "key"), objectItem(refIn(o, "value"))}) })
	default:
		return false
	}
	return true
}

func (d *describer) quoted(o *mirror.Object) {
	units, cut := unitsOf(o, d.textLimit())
	d.write(Quote(units))
	if cut {
		d.write("…")
	}
}

func (d *describer) plain(o *mirror.Object) {
	units, cut := unitsOf(o, d.textLimit())
	d.write(string(utf16.Decode(units)))
	if cut {
		d.write("…")
	}
}

// digits leaves out the middle of a long number, since its end may hold its exponent.
func (d *describer) digits(text string) {
	half := d.textLimit() / 2
	if len(text) > 2*half {
		text = fmt.Sprintf("%s…%s (%d characters)", text[:half], text[len(text)-half:], len(text))
	}
	d.write(text)
}

func (d *describer) constant(o *mirror.Object) {
	c := o.Class()
	if super := c.Super.Must(); super.Desc() != wellknown.Enum {
		c = super // The constant has a body, and so a class of its own.
	}
	d.label(sourceName(c), ".")
	d.plain(refIn(o, "name"))
}

func (d *describer) holder(name string, o *mirror.Object) {
	value := refIn(o, "value")
	if value == nil && name == "Optional" {
		d.write("Optional.empty")
		return
	}
	d.members(o, name+"[", "]", 1, func(int) { d.object(value) })
}

func (d *describer) exception(o *mirror.Object) {
	d.write(SimpleName(o.Class().Desc()))
	if message := wellknown.ThrowableDetailMessage.Ref(o); message != nil {
		d.write(": ")
		d.plain(message)
	}
}

// explainNull returns the message of a NullPointerException that the runtime has thrown, or "".
// It is not stored, but worked out from the instruction at the top of the trace.
func explainNull(l *linker.Linker, o *mirror.Object) string {
	if intIn(o, wellknown.NullPointerMessageState.Name) == 0 || wellknown.ThrowableDetailMessage.Ref(o) != nil {
		return ""
	}
	trace := wellknown.ThrowableBacktrace.Ref(o).AsArray()
	if trace == nil || trace.Length == 0 {
		return ""
	}
	m, dexPC := interp.BacktraceAt(trace, 0)
	if m.CodeOffset == 0 {
		return ""
	}
	return dex.ToUTF8(npe.Explain(l.FileOf(m.Class()), m.Encoded(), dexPC))
}

func (d *describer) contents(o *mirror.Object, c *contents) {
	name := kindName(o.Class())
	if o.Class().IsArray() {
		name = strings.Replace(name, "[", fmt.Sprint("[", c.size), 1)
	} else if c.size > maxPreview {
		name += fmt.Sprintf(" of %d", c.size)
	}
	d.label(name, " ")
	var first []entry
	for e := range c.entries {
		first = append(first, e)
		if len(first) > maxPreview {
			break
		}
	}
	opening, closing := "[", "]"
	if c.isMap || o.Class().IsArray() {
		opening = "{"
		closing = "}"
	}
	d.members(o, opening, closing, len(first), func(i int) { d.entry(first[i]) })
}

func (d *describer) entry(e entry) {
	if e.keyed {
		d.object(e.key)
		d.write("=")
	}
	d.item(e.value)
}

func (d *describer) fields(o *mirror.Object, opening string, fields []*mirror.Field, closing string) {
	d.members(o, opening, closing, len(fields), func(i int) {
		d.write(dex.ToUTF8(fields[i].Name()), "=")
		d.item(itemAt(o, fields[i].Offset, fields[i].Shorty()))
	})
}

// members writes as many of o's members as there is room for, between brackets.
func (d *describer) members(o *mirror.Object, opening, closing string, count int, member func(i int)) {
	d.write(opening)
	d.around = append(d.around, o)
	for i := range count {
		if i > 0 {
			d.write(", ")
		}
		if i == maxPreview || len(d.around) > maxDepth || d.text.Len() > maxLength {
			d.write("…")
			break
		}
		member(i)
	}
	d.around = d.around[:len(d.around)-1]
	d.write(closing)
}

// ownFields returns the instance fields that the program has declared for a class. Dex sorts
// fields by name, so only those of a record can be put in the order of their source.
func ownFields(l *linker.Linker, class *mirror.Class) (own []*mirror.Field) {
	for c := class; !c.IsBoot(); c = c.Super.Must() {
		own = append(own, fieldsOf(c, false)...)
	}
	if len(own) == 0 {
		return nil
	}
	file := l.FileOf(class)
	components, _ := file.Annotations(file.ClassDef(class.ClassDef).AnnotationsOff).Class().Record()
	place := func(f *mirror.Field) int {
		return slices.IndexFunc(components, func(c dex.RecordComponent) bool { return file.String(c.Name) == f.Name() })
	}
	slices.SortStableFunc(own, func(a, b *mirror.Field) int { return place(a) - place(b) })
	return own
}

// fieldsOf returns the static fields, or else the others, that a class itself declares.
func fieldsOf(c *mirror.Class, static bool) (found []*mirror.Field) {
	fields := c.Fields.All()
	for i := range fields {
		if fields[i].IsStatic() == static {
			found = append(found, &fields[i])
		}
	}
	return found
}

// kindName names a class, or the interface by which people know one of the library's nested collections.
func kindName(c *mirror.Class) string {
	name := SimpleName(c.Desc())
	if !c.IsBoot() || !strings.Contains(name, "$") {
		return name
	}
	interfaces := c.AllInterfaces.All()
	for _, kind := range []string{wellknown.List, wellknown.Set, wellknown.Map, wellknown.Collection} {
		for i := range interfaces {
			if interfaces[i].Must().Desc() == kind {
				return SimpleName(kind)
			}
		}
	}
	return name
}

// sourceName returns the name of a record or an enum without the classes around it.
func sourceName(c *mirror.Class) string {
	name := SimpleName(c.Desc())
	own := strings.TrimLeft(name[strings.LastIndexByte(name, '$')+1:], "0123456789")
	if own == "" {
		return name
	}
	return own
}
