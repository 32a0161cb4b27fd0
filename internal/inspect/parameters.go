package inspect

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dextab/dextab/dex"
)

type parameter struct {
	Name string `json:"name"`
	Type string `json:"type"`
	// Sample is a value of that type, written as for a call.
	Sample string `json:"sample"`

	descriptor string
}

// parametersOf lists a method's parameters, after its receiver if it has one.
func (s *session) parametersOf(m method) []parameter {
	types := parameterTypes(m)
	isStatic := m.Access&dex.AccStatic != 0
	first := 0
	if !isStatic {
		types = slices.Insert(types, 0, plainType(m.ref().Class))
		first = 1
	}
	code := m.code()
	locals := code.Locals(m.EncodedMethod)
	register := uint32(code.Registers - code.Ins)
	parameters := []parameter{}
	for i, t := range types {
		p := parameter{fmt.Sprint("arg", i-first), t.written, s.sample(t, i, 0), t.descriptor}
		if i < first {
			p.Name = "this"
		}
		for _, local := range locals {
			if local.Register == register && local.Start == 0 && local.Name != "" {
				p.Name = dex.ToUTF8(local.Name)
			}
		}
		if text, err := strconv.Unquote(p.Sample); err == nil {
			p.Sample = text // Only inside an array or a map does a text need quotes.
		}
		if m.ref().Name == "main" && t.descriptor == "[Ljava/lang/String;" {
			p.Sample = "[]"
		}
		parameters = append(parameters, p)
		register += uint32(dex.Words(t.descriptor))
	}
	return parameters
}

// parameterTypes returns a method's generic types where they agree with its descriptor, which is what counts.
func parameterTypes(m method) (types []javaType) {
	annotations := m.file.Annotations(m.def.AnnotationsOff)
	declared := declaredParameters(annotations.Class().Signature(), annotations.Method(m.Index).Signature())
	descriptors := slices.Collect(dex.Params(m.ref().Proto))
	for i, descriptor := range descriptors {
		if len(declared) == len(descriptors) && declared[i].descriptor == descriptor {
			types = append(types, declared[i])
		} else {
			types = append(types, plainType(descriptor))
		}
	}
	return types
}

// maxSampleDepth bounds how deeply a sample's objects and collections are nested.
const maxSampleDepth = 4

// sample returns a value of a type in JSON, as Arguments.java reads it. Each index gives another.
func (s *session) sample(t javaType, index, depth int) string {
	pick := func(values ...string) string { return values[index%len(values)] }
	name := t.descriptor[strings.LastIndexByte(t.descriptor, '/')+1:]
	if dex.IsReference(t.descriptor) && !strings.HasPrefix(t.descriptor, "Ljava/") {
		name = ""
	}
	switch strings.TrimSuffix(name, ";") {
	case "Z", "Boolean":
		return pick("true", "false")
	case "C", "Character":
		return pick(`"a"`, `"b"`, `"c"`)
	case "B", "S", "I", "J", "Byte", "Short", "Integer", "Long", "Number", "BigInteger", "AtomicInteger", "AtomicLong":
		return pick("7", "3", "5")
	case "F", "D", "Float", "Double", "BigDecimal":
		return pick("7.5", "3.0", "0.25")
	case "String", "CharSequence", "Object", "Comparable", "StringBuilder", "StringBuffer":
		return pick(`"dex"`, `"art"`, `"jvm"`)
	}
	if depth == maxSampleDepth {
		return "null"
	}
	// Large nested samples would not fit their field.
	count := max(1, 3-depth)
	several := func(element func(i int) string) string {
		elements := make([]string, count)
		for i := range elements {
			elements[i] = element(index*min(depth, 1) + i)
		}
		return strings.Join(elements, ", ")
	}
	inner := func(argument, i int) string { return s.sample(t.argument(argument), i, depth+1) }
	switch {
	case t.descriptor[0] == '[', slices.Contains(collectionNames, strings.TrimSuffix(name, ";")):
		return "[" + several(func(i int) string { return inner(0, i) }) + "]"
	case slices.Contains(mapNames, strings.TrimSuffix(name, ";")):
		return "{" + several(func(i int) string { return asKey(inner(0, i)) + ": " + inner(1, i) }) + "}"
	case name == "Optional;":
		return "[" + inner(0, index) + "]"
	}
	return s.sampleObject(t.descriptor, index, depth)
}

var (
	collectionNames = strings.Fields(`Iterable Collection List ArrayList LinkedList Vector Stack Set HashSet
		LinkedHashSet SortedSet NavigableSet TreeSet Queue Deque ArrayDeque PriorityQueue`)
	mapNames = strings.Fields("Map HashMap LinkedHashMap SortedMap NavigableMap TreeMap Hashtable ConcurrentHashMap")
)

// asKey puts a sample in quotes, as the name of a member of a JSON object.
func asKey(sample string) string {
	if strings.HasPrefix(sample, `"`) {
		return sample
	}
	return strconv.Quote(sample)
}

// sampleObject returns a constant of one of the program's enums, or the arguments of the shortest
// constructor of one of its classes. Of any other class, the only value that is sure to exist is null.
func (s *session) sampleObject(descriptor string, index, depth int) string {
	for _, file := range s.Path.Dex {
		at, ok := file.FindClassDef(descriptor)
		if !ok {
			continue
		}
		def := file.ClassDef(at)
		if constants := enumConstants(file, def); len(constants) > 0 {
			return strconv.Quote(constants[index%len(constants)])
		}
		var constructors [][]javaType
		for m := range methodsOf(file, def) {
			if m.ref().Name == "<init>" && def.Access&dex.AccAbstract == 0 {
				constructors = append(constructors, parameterTypes(m))
			}
		}
		if len(constructors) == 0 {
			break
		}
		var arguments []string
		for i, t := range slices.MinFunc(constructors, func(a, b []javaType) int { return len(a) - len(b) }) {
			if t.descriptor == descriptor {
				arguments = append(arguments, "null")
			} else {
				arguments = append(arguments, s.sample(t, index+i, depth+1))
			}
		}
		return "[" + strings.Join(arguments, ", ") + "]"
	}
	return "null"
}

func enumConstants(file *dex.File, def dex.ClassDef) (names []string) {
	for _, f := range file.ClassData(def.ClassDataOff).Fields() {
		if f.Access&dex.AccEnum != 0 {
			names = append(names, dex.ToUTF8(file.FieldRef(f.Index).Name))
		}
	}
	return names
}
