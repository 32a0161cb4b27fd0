package hgraph

// Effects is a set of regions of memory. Accesses to different regions do not alias. Arrays have
// a region for each kind, and fields are spread over the rest by their address.
type Effects uint64

// AllEffects is all of memory.
const AllEffects = ^Effects(0)

const (
	arrayRegions = uint32(KindRef) + 1
	fieldRegions = 53 // a prime, so that records of any size use every region
)

// Reads returns the memory that n's result depends on.
func (n *Node) Reads() Effects {
	if !n.Op.Is(ReadsMemory) || n.Has(Immutable) {
		return 0
	}
	return n.region()
}

// Writes returns the memory that may differ after n. A volatile load counts as writing all of
// it, since it shows what other threads wrote.
func (n *Node) Writes() Effects {
	if !n.Op.Is(WritesMemory) && !n.Has(Volatile) {
		return 0
	}
	return n.region()
}

func (n *Node) region() Effects {
	if n.Has(Volatile) {
		return AllEffects
	}
	switch n.Op {
	case FieldGet, FieldSet:
		return 1 << (arrayRegions + n.Ref%fieldRegions)
	case ArrayGet, ArraySet, FillArrayData, ArrayCopy, ArrayFill:
		return 1 << n.Kind
	}
	return AllEffects
}

// IsMovable reports whether n can be merged with an equal node or hoisted.
func (n *Node) IsMovable() bool { return n.Op.Is(Movable) && !n.Has(Volatile) }

// IsRemovable reports whether n can go if nothing uses it.
func (n *Node) IsRemovable() bool { return n.Op.Is(Removable) && !n.Has(Volatile) }
