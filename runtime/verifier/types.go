package verifier

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
)

// regType is a register's type in full. The primitive ones are the Kinds below
// Reference, and the rest are places in a typeTable.
type regType uint32

const firstReference = regType(Reference)

// refType says what is known of a reference.
//
// ART merges two classes to their common superclass, which loads both, even for a
// register that is never read again. Here a merge keeps the alternatives, and a
// class is loaded only when a use has to be judged.
type refType struct {
	// alternatives lists what the value may be. Each is a set of descriptors that
	// all hold at once: the declared one, and those that instance-of has proved.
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
		t.nameIDs, t.typeIDs, t.merged = map[string]nameID{}, map[string]regType{}, map[[2]regType]regType{}
	}
	clear(t.nameIDs)
	clear(t.typeIDs)
	clear(t.merged)
	t.names, t.simple, t.types = t.names[:0], t.simple[:0], t.types[:0]
}

func (t *typeTable) name(descriptor string) nameID {
	id, ok := t.nameIDs[descriptor]
	if !ok {
		id = nameID(len(t.names))
		t.nameIDs[descriptor], t.names, t.simple = id, append(t.names, descriptor), append(t.simple, 0)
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
		t.typeIDs[string(t.key)], t.types = r, append(t.types, ref)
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

func (t *typeTable) uninitialized(descriptor string, allocatedAt uint32) regType {
	return t.intern(refType{[][]nameID{{t.name(descriptor)}}, allocatedAt})
}

// anyOf returns the type with these alternatives, less those that say more than another does.
func (t *typeTable) anyOf(alternatives [][]nameID) regType {
	slices.SortFunc(alternatives, slices.Compare)
	alternatives = slices.CompactFunc(alternatives, slices.Equal)
	if len(alternatives) > maxAlternatives {
		return t.of(objectDesc)
	}
	var kept [][]nameID
	for _, all := range alternatives {
		implies := func(other []nameID) bool {
			return len(other) < len(all) && !slices.ContainsFunc(other, func(id nameID) bool { return !slices.Contains(all, id) })
		}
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
	case b < firstReference:
		return regType(mergeKinds(Kind(a), Kind(b)))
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
	Conflict: "nothing usable", Zero: "zero or null", Constant: "a 32-bit constant", WideConstant: "a 64-bit constant",
	Int: "int", Float: "float", Long: "long", Double: "double",
}

func (t *typeTable) describe(r regType) string {
	if r < firstReference {
		return kindNames[r]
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
