package hgraph

// The operations that only lowering makes.
const (
	Load Op = FirstLowOp + iota // (address): Kind at address+Aux
)

var lowOps = [256]OpInfo{
	Load: {"Load", 1, Removable | ReadsMemory},
}
