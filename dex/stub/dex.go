package stub

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// FromDex returns what a compiler reads of a class in a valid dex file. Its member classes may be in that file or
// in any of the others, since a dexer that fills several files parts a class from its members.
func FromDex(f *dex.File, def dex.ClassDef, others []*dex.File) *classfile.Class {
	r := reader{file: f, annotations: f.Annotations(def.AnnotationsOff), members: f.ClassData(def.ClassDataOff)}
	own := r.annotations.Class()
	c := &classfile.Class{
		Access:              def.Access,
		Name:                f.Type(def.Class),
		Super:               f.OptionalType(def.Super),
		Attributes:          r.attributes(own),
		Fields:              r.fields(f.EncodedArray(def.StaticValuesOff)),
		Methods:             r.methods(),
		PermittedSubclasses: r.types(own.PermittedSubclasses()),
	}
	for _, index := range def.Interfaces {
		c.Interfaces = append(c.Interfaces, f.Type(uint32(index)))
	}
	files := slices.Concat([]*dex.File{f}, others)
	for _, name := range append(r.types(own.MemberClasses()), c.Name) {
		if entry, ok := memberEntry(files, name); ok {
			c.InnerClasses = append(c.InnerClasses, entry)
		}
	}
	components, isRecord := own.Record()
	c.IsRecord = isRecord
	for _, component := range components {
		c.RecordComponents = append(c.RecordComponents, r.component(component))
	}
	return c
}

// reader reads the declarations of one class.
type reader struct {
	file        *dex.File
	annotations dex.Annotations
	members     dex.ClassData
}

func (r reader) types(indices []uint32) (descriptors []string) {
	for _, index := range indices {
		descriptors = append(descriptors, r.file.Type(index))
	}
	return descriptors
}

// memberEntry returns the InnerClasses entry of a class, if it is a member of another.
func memberEntry(files []*dex.File, name string) (classfile.InnerClass, bool) {
	for _, f := range files {
		at, defined := f.FindClassDef(name)
		if !defined {
			continue
		}
		inner, nested := f.Annotations(f.ClassDef(at).AnnotationsOff).Class().InnerClass()
		if !nested || !inner.Member {
			break
		}
		entry := classfile.InnerClass{
			Inner: name, Outer: f.Type(inner.Outer), Name: f.String(inner.Name), Access: inner.Access,
		}
		// A compiler derives the one name from the other two, which a shrinker may have changed.
		return entry, name == strings.TrimSuffix(entry.Outer, ";")+"$"+entry.Name+";"
	}
	return classfile.InnerClass{}, false
}

func (r reader) component(c dex.RecordComponent) *classfile.Field {
	field := &classfile.Field{Name: r.file.String(c.Name), Type: r.file.Type(c.Type)}
	field.Signature = c.Signature
	field.Annotations = r.annotationList(c.Annotations)
	field.TypeAnnotations = r.typeAnnotations(c.TypeAnnotations)
	return field
}

// fields returns the fields as they were declared. Values holds those that the first static ones start with.
func (r reader) fields(values []dex.Value) []*classfile.Field {
	var fields []*classfile.Field
	assigned := r.assignedFields()
	declared := positions(r.annotations.Class().FieldOrder())
	place := map[*classfile.Field]int{}
	for i, encoded := range r.members.Fields() {
		ref := r.file.FieldRef(encoded.Index)
		own := r.annotations.Field(encoded.Index)
		field := &classfile.Field{Access: encoded.Access, Name: ref.Name, Type: ref.Type, Attributes: r.attributes(own)}
		// Dex does not mark constants. A final static field is one if no code gives it another value.
		value, isConstant := own.ConstantValue()
		if i < r.members.NumStaticFields {
			isConstant = !assigned[encoded.Index]
			value = dex.Value{Kind: dex.ValueKindOf(ref.Type)}
			if i < len(values) {
				value = values[i]
			}
		}
		if isConstant && encoded.Access&dex.AccFinal != 0 {
			field.Value = r.constant(value, ref.Type)
		}
		place[field] = declared[encoded.Index]
		fields = append(fields, field)
	}
	slices.SortStableFunc(fields, func(a, b *classfile.Field) int { return cmp.Compare(place[a], place[b]) })
	return fields
}

// assignedFields returns the indices of the static fields to which the class's own code writes.
func (r reader) assignedFields() map[uint32]bool {
	assigned := map[uint32]bool{}
	for _, m := range r.members.Methods() {
		if m.CodeOff == 0 {
			continue
		}
		insns := r.file.Code(m.CodeOff).Insns
		for pc := 0; pc+1 < len(insns); pc += max(dex.Width(insns, pc), 1) {
			op := dex.Opcode(insns[pc])
			if op >= dex.OpSput && op <= dex.OpSputShort {
				assigned[uint32(insns[pc+1])] = true
			}
		}
	}
	return assigned
}

// constant returns nil for a value that is no constant of the field's type.
func (r reader) constant(v dex.Value, fieldType string) *classfile.Constant {
	value, ok := r.value(v)
	switch {
	case ok && v.Kind == dex.ValueString && fieldType == "Ljava/lang/String;":
		return &classfile.Constant{Tag: classfile.TagString, Name: value.Text}
	case ok && v.Kind == dex.ValueKindOf(fieldType):
		return &classfile.Constant{Tag: numberTag(value.Tag), Bits: value.Bits}
	}
	return nil
}

// methods returns the methods as they were declared, which decides, for one, the method that an error names first.
// Our dexer records that order. For another's output, the lines of the methods that have code tell it.
func (r reader) methods() []*classfile.Method {
	var methods []*classfile.Method
	defaults := map[string]dex.Value{}
	for _, element := range r.annotations.Class().Defaults() {
		defaults[r.file.String(element.Name)] = element.Value
	}
	declared := positions(r.annotations.Class().MethodOrder())
	place := map[*classfile.Method]int{}
	for _, encoded := range r.members.Methods() {
		m := r.method(encoded)
		if v, ok := defaults[m.Name]; ok {
			if value, fits := r.value(v); fits {
				m.Default = &value
			}
		}
		place[m] = declared[encoded.Index]
		if len(declared) == 0 {
			place[m] = r.lastLine(encoded)
		}
		methods = append(methods, m)
	}
	slices.SortStableFunc(methods, func(a, b *classfile.Method) int { return cmp.Compare(place[a], place[b]) })
	return methods
}

// lastLine returns the line on which a method's code ends. A method that has none counts as the last of all.
func (r reader) lastLine(m dex.EncodedMethod) int {
	if m.CodeOff == 0 {
		return math.MaxInt
	}
	code := r.file.Code(m.CodeOff)
	return code.Line(uint32(len(code.Insns)))
}

func (r reader) method(encoded dex.EncodedMethod) *classfile.Method {
	ref := r.file.MethodRef(encoded.Index)
	own := r.annotations.Method(encoded.Index)
	m := &classfile.Method{
		Access:     encoded.Access,
		Name:       ref.Name,
		Type:       ref.Proto,
		Attributes: r.attributes(own),
		Exceptions: r.types(own.Throws()),
	}
	if encoded.Access&dex.AccDeclaredSynchronized != 0 {
		m.Access |= dex.AccSynchronized
	}
	count := len(r.file.Proto(r.file.Method(encoded.Index).Proto).Params)
	if count > math.MaxUint8 {
		return m
	}
	if parameters := own.MethodParameters(); len(parameters) == count {
		for _, p := range parameters {
			name := r.file.OptionalString(p.Name)
			m.Parameters = append(m.Parameters, classfile.Parameter{Name: name, Access: p.Access})
		}
	}
	// javac refuses a class in which these do not match the parameters of the source, and dexers differ on whether
	// a constructor's hidden ones count. It only copies them to bridge methods, which no constructor has.
	if sets := r.annotations.Parameters(encoded.Index); len(sets) > 0 && ref.Name != "<init>" {
		m.ParameterAnnotations = make([][]classfile.Annotation, count)
		for i := range min(count, len(sets)) {
			m.ParameterAnnotations[i] = r.written(sets[i])
		}
	}
	return m
}

// positions returns the place of each index in a list.
func positions(indices []uint32) map[uint32]int {
	places := map[uint32]int{}
	for i, index := range indices {
		places[index] = i
	}
	return places
}
