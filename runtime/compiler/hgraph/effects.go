package hgraph

// Effects is a set of regions of memory. Accesses to different regions do not alias. Arrays have
// a region for each kind, and fields are spread over the rest by their address.
//
// Volatile accesses and monitors order nothing here: before another thread runs, this one's
// compiled frames have become ShadowFrames, so compiled code never sees memory change under it.
type Effects uint64

// AllEffects is all of memory.
const AllEffects = ^Effects(0)

const (
	arrayRegions = uint32(KindRef) + 1
	fieldRegions = 53 // a prime, so that records of any size use every region
)

// Reads returns the memory that n's result depends on.
func (n *Node) Reads() Effects {
	if !n.Op.Is(ReadsMemory) || n.Has(Immutable|Boxing) {
		return 0
	}
	return n.region()
}

// Writes returns the memory that may differ after n.
func (n *Node) Writes() Effects {
	if !n.Op.Is(WritesMemory) || n.Has(Boxing) {
		return 0
	}
	return n.region()
}

func (n *Node) region() Effects {
	switch n.Op {
	case FieldGet, FieldSet:
		return 1 << (arrayRegions + n.Ref%fieldRegions)
	case FillArrayData:
		// Its payload does not tell bytes from booleans, nor shorts from chars.
		return 1<<n.Kind | 1<<KindBoolean | 1<<KindChar
	case ArrayGet, ArraySet, ArrayCopy, ArrayFill:
		return 1 << n.Kind
	}
	return AllEffects
}
