package inspect

import (
	"strings"

	"github.com/dextab/dextab/runtime/tools/debug"
)

// javaType is a type as it was declared, such as Map<String, List<T>>.
type javaType struct {
	// descriptor is that of its erasure. For a type variable or a wildcard, it is that of the bound.
	descriptor string
	// written is the type as source has it, without packages.
	written string
	// arguments holds its type arguments or, for an array, its component.
	arguments []javaType
}

const objectDescriptor = "Ljava/lang/Object;"

func plainType(descriptor string) javaType {
	t := javaType{descriptor: descriptor, written: debug.SimpleName(descriptor)}
	if component, isArray := strings.CutPrefix(descriptor, "["); isArray {
		t.arguments = []javaType{plainType(component)}
	}
	return t
}

// argument returns a type argument. Those of a raw type are Object.
func (t javaType) argument(i int) javaType {
	if i < len(t.arguments) {
		return t.arguments[i]
	}
	return plainType(objectDescriptor)
}

// signatureReader reads generic signatures, as in section 4.7.9.1 of the JVM's specification.
// Nothing verifies them, so it takes any text, and makes what it can of it.
type signatureReader struct {
	rest string
	// bounds holds the first bound of each type variable.
	bounds map[string]javaType
}

// maxSignature bounds a signature that is read, and so how deep the reader recurs.
const maxSignature = 2000

// declaredParameters returns the parameters' types from the signatures of a method and its class.
func declaredParameters(ofClass, ofMethod string) (types []javaType) {
	if len(ofClass) > maxSignature || len(ofMethod) > maxSignature {
		return nil
	}
	r := signatureReader{rest: ofClass, bounds: map[string]javaType{}}
	r.variables()
	r.rest = ofMethod
	r.variables()
	if !r.take("(") {
		return nil
	}
	for r.goesOn(")") {
		types = append(types, r.javaType())
	}
	return types
}

func (r *signatureReader) take(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

// goesOn reports whether a list has more before its end, which it takes.
func (r *signatureReader) goesOn(end string) bool { return r.rest != "" && !r.take(end) }

// name takes the text before any of some characters.
func (r *signatureReader) name(ends string) string {
	length := strings.IndexAny(r.rest, ends)
	if length < 0 {
		length = len(r.rest)
	}
	name := r.rest[:length]
	r.rest = r.rest[length:]
	return name
}

func (r *signatureReader) variables() {
	if !r.take("<") {
		return
	}
	for r.goesOn(">") {
		name := r.name(":")
		var bounds []javaType
		for r.take(":") {
			if !strings.HasPrefix(r.rest, ":") { // One that has only interfaces has no class before them.
				bounds = append(bounds, r.javaType())
			}
		}
		if len(bounds) > 0 {
			r.bounds[name] = plainType(bounds[0].descriptor)
		}
	}
}

func (r *signatureReader) javaType() (t javaType) {
	switch {
	case r.rest == "", r.take("*"):
		return javaType{descriptor: objectDescriptor, written: "?"}
	case r.take("+"):
		t = r.javaType()
		t.written = "? extends " + t.written
	case r.take("-"):
		t = r.javaType()
		t.written = "? super " + t.written
	case r.take("["):
		component := r.javaType()
		t = javaType{"[" + component.descriptor, component.written + "[]", []javaType{component}}
	case r.take("T"):
		t = javaType{descriptor: objectDescriptor, written: r.name(";")}
		if bound, ok := r.bounds[t.written]; ok {
			t.descriptor = bound.descriptor
		}
		r.take(";")
	case r.take("L"):
		t = r.classType()
	default:
		t = plainType(r.rest[:1])
		r.rest = r.rest[1:]
	}
	return t
}

// classType reads such as "p/Outer<TT;>.Inner<TU;>;", and keeps the type arguments of the last part.
func (r *signatureReader) classType() javaType {
	var parts, written []string
	var arguments []javaType
	for more := true; more; more = r.take(".") {
		parts = append(parts, r.name("<.;"))
		arguments = nil
		for open := r.take("<"); open && r.goesOn(">"); {
			arguments = append(arguments, r.javaType())
		}
	}
	r.take(";")
	t := plainType("L" + strings.Join(parts, "$") + ";")
	t.arguments = arguments
	for _, argument := range arguments {
		written = append(written, argument.written)
	}
	if len(written) > 0 {
		t.written += "<" + strings.Join(written, ", ") + ">"
	}
	return t
}
