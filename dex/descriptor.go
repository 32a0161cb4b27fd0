package dex

import (
	"iter"
	"strings"
)

// MaxArrayDimensions is the deepest array type that Java allows.
const MaxArrayDimensions = 255

// Words returns how many vregs a value of this type takes: 0, 1 or 2.
func Words(descriptor string) int {
	switch descriptor[0] {
	case 'V':
		return 0
	case 'J', 'D':
		return 2
	}
	return 1
}

// IsReference reports whether a descriptor is of a class or an array.
func IsReference(descriptor string) bool { return descriptor[0] == 'L' || descriptor[0] == '[' }

// ShortyChar returns a type's letter in a shorty.
func ShortyChar(descriptor string) byte {
	if descriptor[0] == '[' {
		return 'L'
	}
	return descriptor[0]
}

// typeLen returns the length of the descriptor that s starts with, or 0 if it
// starts with none. Void counts as a type.
func typeLen(s string) int {
	dims := 0
	for dims < len(s) && s[dims] == '[' {
		dims++
	}
	if dims == len(s) || dims > MaxArrayDimensions {
		return 0
	}
	switch s[dims] {
	case 'Z', 'B', 'C', 'S', 'I', 'J', 'F', 'D':
		return dims + 1
	case 'V':
		if dims == 0 {
			return 1
		}
	case 'L':
		if end := strings.IndexByte(s, ';'); end > dims+1 {
			return end + 1
		}
	}
	return 0
}

// ValidType reports whether s is a type descriptor, void included. Class names
// follow the JVM's rule, which allows more characters than Android does.
func ValidType(s string) bool {
	if s == "" || typeLen(s) != len(s) {
		return false
	}
	name := strings.TrimLeft(s, "[")
	if name[0] != 'L' {
		return true
	}
	previous := byte('/')
	for _, c := range []byte(name[1:]) {
		if c == '.' || c == '[' || previous == '/' && (c == '/' || c == ';') {
			return false
		}
		previous = c
	}
	return true
}

// ValidProto reports whether s is a method descriptor, such as "(IJ)V".
func ValidProto(s string) bool {
	rest, ok := strings.CutPrefix(s, "(")
	for ok && rest != "" && rest[0] != ')' {
		n := typeLen(rest)
		ok = rest[0] != 'V' && ValidType(rest[:n])
		rest = rest[n:]
	}
	return ok && rest != "" && ValidType(rest[1:])
}

// Params yields the parameter types of a valid method descriptor.
func Params(proto string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := proto[1:]; rest[0] != ')'; {
			n := typeLen(rest)
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// ReturnType returns the return type of a valid method descriptor.
func ReturnType(proto string) string {
	rest := proto[1:]
	for rest[0] != ')' { // a class name may hold a parenthesis
		rest = rest[typeLen(rest):]
	}
	return rest[1:]
}

// ParamWords returns how many vregs the parameters of a valid method descriptor take.
func ParamWords(proto string) int {
	n := 0
	for p := range Params(proto) {
		n += Words(p)
	}
	return n
}

// ClassDescriptor turns a class name, "java.lang.String" or "java/lang/String",
// into a descriptor. An array's name only has its dots replaced.
func ClassDescriptor(name string) string {
	name = strings.ReplaceAll(name, ".", "/")
	if strings.HasPrefix(name, "[") {
		return name
	}
	return "L" + name + ";"
}

var primitiveNames = map[string]string{
	"V": "void", "Z": "boolean", "B": "byte", "C": "char", "S": "short",
	"I": "int", "J": "long", "F": "float", "D": "double",
}

// PrettyType writes a descriptor as Java source does: "java.lang.String[]".
func PrettyType(descriptor string) string {
	element := strings.TrimLeft(descriptor, "[")
	name, ok := primitiveNames[element]
	if !ok {
		name = strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(element, "L"), ";"), "/", ".")
	}
	return name + strings.Repeat("[]", len(descriptor)-len(element))
}
