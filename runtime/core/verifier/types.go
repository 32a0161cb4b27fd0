package verifier

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// regType is a register's type in full: a Kind below Reference, one of the constants
// here, or a place in a typeTable.
type regType uint32

// A register that holds a Conflict may be copied, but one that is undefined or a half may not be read at all.
const (
	// undefined: on some path, nothing has been written.
	undefined = regType(Reference) + iota
	// half: the second register of a long or double, or either one once the other has been overwritten.
	half
	firstReference
)

// kind returns the kind of a primitive type, and Conflict for any other.
func (r regType) kind() Kind {
	if r >= undefined {
		return Conflict
	}
	return Kind(r)
}

// refType says what is known of a reference.
//
// ART merges two classes to their common superclass, which loads both, even for a
// register that is never read again. Here a merge keeps the alternatives, and a
// class is loaded only when a use has to be judged.
type refType struct {
	// alternatives lists what the value may be. Each is a set of descriptors that
	// all hold at once: the declared one, and those that instance-of has proved.
	// With no alternatives, the value can only be null.
	alternatives [][]nameID
	// allocatedAt is, for an object whose constructor has not run, the dex pc of its
	// new-instance plus one, or receiverOfConstructor. Otherwise it is zero.
	allocatedAt uint32
}

const receiverOfConstructor = ^uint32(0)

// maxAlternatives bounds the work that one merge can take.
const maxAlternatives = 4096

// nameID numbers a descriptor.
type nameID uint32

// typeTable interns reference types, so that equal types are equal numbers.
type typeTable struct {
	names   []string
	nameIDs map[string]nameID
	simple  []regType // by nameID: the type that is just that descriptor, or zero
	types   []refType
	typeIDs map[string]regType
	merged  map[[2]regType]regType
	key     []byte
}

func (t *typeTable) reset() {
	if t.nameIDs == nil {
		t.nameIDs = map[string]nameID{}
		t.typeIDs = map[string]regType{}
		t.merged = map[[2]regType]regType{}
	}
	clear(t.nameIDs)
	clear(t.typeIDs)
	clear(t.merged)
	t.names = t.names[:0]
	t.simple = t.simple[:0]
	t.types = t.types[:0]
}

func (t *typeTable) name(descriptor string) nameID {
	id, ok := t.nameIDs[descriptor]
	if !ok {
		id = nameID(len(t.names))
		t.nameIDs[descriptor] = id
		t.names = append(t.names, descriptor)
		t.simple = append(t.simple, 0)
	}
	return id
}

func (t *typeTable) ref(r regType) *refType { return &t.types[r-firstReference] }

func (t *typeTable) intern(ref refType) regType {
	t.key = binary.AppendUvarint(t.key[:0], uint64(ref.allocatedAt))
	for _, all := range ref.alternatives {
		for _, id := range all {
			t.key = binary.AppendUvarint(t.key, uint64(id)+1)
		}
		t.key = append(t.key, 0)
	}
	r, ok := t.typeIDs[string(t.key)]
	if !ok {
		r = firstReference + regType(len(t.types))
		t.typeIDs[string(t.key)] = r
		t.types = append(t.types, ref)
	}
	return r
}

// of returns the type of a value that is declared with a descriptor.
func (t *typeTable) of(descriptor string) regType {
	if !dex.IsReference(descriptor) {
		if descriptor == "V" {
			return regType(Conflict)
		}
		return regType(KindOf(descriptor))
	}
	id := t.name(descriptor)
	if t.simple[id] == 0 {
		t.simple[id] = t.intern(refType{alternatives: [][]nameID{{id}}})
	}
	return t.simple[id]
}

// null returns the type of a reference that is null. Unlike Zero, it is no number.
func (t *typeTable) null() regType { return t.intern(refType{}) }

func (t *typeTable) isNull(r regType) bool {
	return r == regType(Zero) || r >= firstReference && len(t.ref(r).alternatives) == 0
}

func (t *typeTable) uninitialized(descriptor string, allocatedAt uint32) regType {
	return t.intern(refType{[][]nameID{{t.name(descriptor)}}, allocatedAt})
}

// anyOf returns the type with these alternatives, less those that say more than another does.
func (t *typeTable) anyOf(alternatives [][]nameID) regType {
	slices.SortFunc(alternatives, slices.Compare)
	alternatives = slices.CompactFunc(alternatives, slices.Equal)
	if len(alternatives) > maxAlternatives {
		return t.of(wellknown.Object)
	}
	var kept [][]nameID
	for _, all := range alternatives {
		lacks := func(id nameID) bool { return !slices.Contains(all, id) }
		implies := func(other []nameID) bool { return len(other) < len(all) && !slices.ContainsFunc(other, lacks) }
		if len(all) == 1 || !slices.ContainsFunc(alternatives, implies) {
			kept = append(kept, all)
		}
	}
	return t.intern(refType{alternatives: kept})
}

// also returns the type of a value of type r that has proved to be an instance of another class too.
func (t *typeTable) also(r regType, descriptor string) regType {
	id := t.name(descriptor)
	var alternatives [][]nameID
	for _, all := range t.ref(r).alternatives {
		if at, found := slices.BinarySearch(all, id); !found {
			all = slices.Insert(slices.Clone(all), at, id)
		}
		alternatives = append(alternatives, all)
	}
	return t.anyOf(alternatives)
}

func (t *typeTable) isInitialized(r regType) bool {
	return r == regType(Zero) || r >= firstReference && t.ref(r).allocatedAt == 0
}

// Merge implements Lattice.
func (t *typeTable) Merge(a, b regType) regType {
	a, b = min(a, b), max(a, b)
	switch {
	case a == undefined || b == undefined:
		return undefined
	case b < firstReference:
		return regType(mergeKinds(a.kind(), b.kind()))
	case !t.isInitialized(a) || !t.isInitialized(b):
		return regType(Conflict)
	case a == regType(Zero):
		return b
	}
	r, ok := t.merged[[2]regType{a, b}]
	if !ok {
		r = t.anyOf(slices.Concat(t.ref(a).alternatives, t.ref(b).alternatives))
		t.merged[[2]regType{a, b}] = r
	}
	return r
}

var kindNames = [...]string{
	Conflict:     "nothing usable",
	Zero:         "zero or null",
	Constant:     "a 32-bit constant",
	WideConstant: "a 64-bit constant",
	Int:          "int",
	Float:        "float",
	Long:         "long",
	Double:       "double",
}

func (t *typeTable) describe(r regType) string {
	if r < firstReference {
		return kindNames[r.kind()]
	}
	if t.isNull(r) {
		return "null"
	}
	var alternatives []string
	for _, all := range t.ref(r).alternatives {
		var names []string
		for _, id := range all {
			names = append(names, dex.PrettyType(t.names[id]))
		}
		alternatives = append(alternatives, strings.Join(names, " & "))
	}
	if !t.isInitialized(r) {
		return "uninitialised " + alternatives[0]
	}
	return strings.Join(alternatives, " or ")
}
