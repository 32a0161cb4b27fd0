package hgraph

// Op is the operation of a node.
type Op uint8

// The operations that the builder and the passes make. Inputs are in parentheses. A class input
// is a Constant unless it comes from ResolveClass. Memory accesses and calls check nothing.
const (
	Invalid Op = iota

	Parameter     // Aux: index in Graph.Params; Ref: its vreg
	Constant      // Aux: the bits (an Int sign-extended; a Ref is null or a permanent address)
	Phi           // one input for each predecessor
	Bound         // (x): x, pinned where a fact about it holds, until the last pass
	VirtualObject // see env.go; only environments use it, and it is in no block

	// Arithmetic, with Java's semantics. An integral divisor is not zero.
	Add
	Sub
	Mul
	Div
	Rem
	Neg
	And
	Or
	Xor
	Shl  // (x, Int distance), the distance modulo the width, as for the next three
	Shr  // arithmetic
	UShr // logical
	Ror
	Min
	Max
	Abs
	Sqrt
	Floor
	Ceil
	Rint
	LeadingZeros // gives an Int, as do the next two
	TrailingZeros
	BitCount
	Convert   // (x) to Kind: a Java cast
	Bitcast   // (x): Int and Float, or Long and Double
	Compare   // (x, y): -1, 0 or 1; Aux is the result if either is NaN
	Condition // (x, y): 1 if Cond holds, else 0
	Select    // (Int test, value if not zero, value if zero)

	// Vectors, whose lanes are of Kind. ArrayGet, ArraySet and Phi take them too, and so do: Add and
	// Sub; Mul but for bytes and longs; And, Or and Xor; Div and Sqrt of floats; and the shifts of
	// ints and longs, by a constant within the width.
	Splat       // (x): x in every lane
	ExtractLane // (vector of ints or longs): lane Aux

	// Checks. Each gives its first input, so that what it protects cannot move above it; after
	// the passes nothing uses that result. With a Reason, a failed check leaves it to the
	// interpreter, from Env. Without, it throws, and Env has positions but no values. ClinitCheck,
	// like the allocations and monitors below, leaves whatever it cannot do to the interpreter.
	NullCheck       // (object)
	BoundsCheck     // (index, length)
	DivZeroCheck    // (divisor)
	CheckCast       // (object, class); null passes
	ArrayStoreCheck // (value, array); null passes
	ClinitCheck     // (class): initialises it

	FieldGet      // (object or class) at offset Aux; Ref: the field; Kind
	FieldSet      // (object or class, value), likewise
	ArrayLength   // (array)
	ArrayGet      // (array, index); Kind
	ArraySet      // (array, index, value); Kind
	RawGet        // (base, Int offset): Kind at base+offset; the base may be null
	RawSet        // (base, Int offset, value), likewise
	ClassOf       // (object)
	InstanceOf    // (object, class): 0 for null
	NewInstance   // (class), which is initialised; throws if it cannot have instances
	NewArray      // (array class, length); Kind; throws if the length is negative
	FillArrayData // (array): copies the payload at dex pc Aux of Pos.Method; Kind; the array is long enough
	ArrayCopy     // (source, index, destination, index, count) of Kind; the ranges may overlap
	ArrayFill     // (array, index, count, value) of a primitive Kind
	MonitorEnter  // (object)
	MonitorExit   // (object)

	// Calls take the arguments, the receiver first. Ref is the method. After the passes, Env
	// holds what is live once the call has begun; until then, Data lists the vregs that are not.
	InvokeStatic // also direct, super and devirtualised calls
	InvokeVirtual
	InvokeInterface

	// The unresolved forms link the instruction at Pos when they run. Aux is its dex index, and
	// Env the state before it.
	ResolveClass         // gives the class
	ResolveConstant      // gives the string, method type or method handle
	ResolveField         // gives the Int offset, or for a static the address, its class initialised
	InstanceOfUnresolved // (exception): whether the catch clause of type index Aux takes it; loads nothing
	InvokeUnresolved     // (arguments): any invoke instruction, with its null and initialisation checks

	LoadException // starts a catch block: takes and clears the pending exception
	SuspendCheck  // polls, at the method's entry and at loop headers; Env resumes there
	ChargeBudget  // (Int turns): counts the turns of a loop that has no SuspendCheck, without polling
	DeoptimizeIf  // (Int test): if not zero, the interpreter goes on from Env; Reason

	// Baseline code adds to the interpreter's profile.
	CountBranch   // adds 1 to the 16-bit count at address Aux
	CountReceiver // (object): notes its class in the inline cache at address Aux

	// A block ends with one of these.
	Goto
	If         // (Int test): the first successor if not zero, else the second
	Switch     // (Int): see Node.Cases; the first successor is the default
	Try        // follows a Caught node: the first successor, or the second if that node threw
	Return     // () or (value)
	Throw      // (exception), not null, to the caller
	Deoptimize // the interpreter goes on from Env; Reason

	// FirstLowOp is where the operations of op_low.go start.
	FirstLowOp
)

// Props are the properties of an operation.
type Props uint16

// The properties.
const (
	// Movable: the result depends only on the inputs and on what Node.Reads gives, so equal
	// nodes can be merged and invariant ones hoisted.
	Movable Props = 1 << iota
	// Removable: an unused node can go.
	Removable
	Commutative
	CanThrow
	// NeedsEnv: the node can leave compiled code.
	NeedsEnv
	ReadsMemory
	WritesMemory
	// IsCheck: the result is the first input.
	IsCheck
	IsInvoke
	Terminator

	// Pure is what arithmetic has.
	Pure = Movable | Removable
)

// Variadic is the OpInfo.Inputs of an operation with no fixed number of inputs.
const Variadic = -1

// OpInfo describes an operation.
type OpInfo struct {
	Name   string
	Inputs int8
	Props  Props
}

const (
	checks   = Movable | CanThrow | NeedsEnv | IsCheck
	runs     = CanThrow | NeedsEnv | ReadsMemory | WritesMemory
	resolves = Movable | CanThrow | NeedsEnv
	creates  = CanThrow | NeedsEnv
)

var highOps = [FirstLowOp]OpInfo{
	Invalid:       {"Invalid", 0, 0},
	Parameter:     {"Parameter", 0, 0},
	Constant:      {"Constant", 0, Removable},
	Phi:           {"Phi", Variadic, Removable},
	Bound:         {"Bound", 1, Removable | IsCheck},
	VirtualObject: {"VirtualObject", Variadic, Removable},

	Add:           {"Add", 2, Pure | Commutative},
	Sub:           {"Sub", 2, Pure},
	Mul:           {"Mul", 2, Pure | Commutative},
	Div:           {"Div", 2, Pure},
	Rem:           {"Rem", 2, Pure},
	Neg:           {"Neg", 1, Pure},
	And:           {"And", 2, Pure | Commutative},
	Or:            {"Or", 2, Pure | Commutative},
	Xor:           {"Xor", 2, Pure | Commutative},
	Shl:           {"Shl", 2, Pure},
	Shr:           {"Shr", 2, Pure},
	UShr:          {"UShr", 2, Pure},
	Ror:           {"Ror", 2, Pure},
	Min:           {"Min", 2, Pure | Commutative},
	Max:           {"Max", 2, Pure | Commutative},
	Abs:           {"Abs", 1, Pure},
	Sqrt:          {"Sqrt", 1, Pure},
	Floor:         {"Floor", 1, Pure},
	Ceil:          {"Ceil", 1, Pure},
	Rint:          {"Rint", 1, Pure},
	LeadingZeros:  {"LeadingZeros", 1, Pure},
	TrailingZeros: {"TrailingZeros", 1, Pure},
	BitCount:      {"BitCount", 1, Pure},
	Convert:       {"Convert", 1, Pure},
	Bitcast:       {"Bitcast", 1, Pure},
	Compare:       {"Compare", 2, Pure},
	Condition:     {"Condition", 2, Pure},
	Select:        {"Select", 3, Pure},

	Splat:       {"Splat", 1, Pure},
	ExtractLane: {"ExtractLane", 1, Pure},

	NullCheck:       {"NullCheck", 1, checks},
	BoundsCheck:     {"BoundsCheck", 2, checks},
	DivZeroCheck:    {"DivZeroCheck", 1, checks},
	CheckCast:       {"CheckCast", 2, checks},
	ArrayStoreCheck: {"ArrayStoreCheck", 2, checks},
	ClinitCheck:     {"ClinitCheck", 1, checks},

	FieldGet:      {"FieldGet", 1, Pure | ReadsMemory},
	FieldSet:      {"FieldSet", 2, WritesMemory},
	ArrayLength:   {"ArrayLength", 1, Pure},
	ArrayGet:      {"ArrayGet", 2, Pure | ReadsMemory},
	ArraySet:      {"ArraySet", 3, WritesMemory},
	RawGet:        {"RawGet", 2, Removable | ReadsMemory},
	RawSet:        {"RawSet", 3, WritesMemory},
	ClassOf:       {"ClassOf", 1, Pure},
	InstanceOf:    {"InstanceOf", 2, Pure},
	NewInstance:   {"NewInstance", 1, creates},
	NewArray:      {"NewArray", 2, creates},
	FillArrayData: {"FillArrayData", 1, WritesMemory},
	ArrayCopy:     {"ArrayCopy", 5, ReadsMemory | WritesMemory},
	ArrayFill:     {"ArrayFill", 4, WritesMemory},
	MonitorEnter:  {"MonitorEnter", 1, NeedsEnv},
	MonitorExit:   {"MonitorExit", 1, CanThrow | NeedsEnv},

	InvokeStatic:    {"InvokeStatic", Variadic, runs | IsInvoke},
	InvokeVirtual:   {"InvokeVirtual", Variadic, runs | IsInvoke},
	InvokeInterface: {"InvokeInterface", Variadic, runs | IsInvoke},

	ResolveClass:         {"ResolveClass", 0, resolves},
	ResolveConstant:      {"ResolveConstant", 0, resolves},
	ResolveField:         {"ResolveField", 0, resolves},
	InstanceOfUnresolved: {"InstanceOfUnresolved", 1, Removable},
	InvokeUnresolved:     {"InvokeUnresolved", Variadic, runs | IsInvoke},

	LoadException: {"LoadException", 0, 0},
	SuspendCheck:  {"SuspendCheck", 0, NeedsEnv},
	ChargeBudget:  {"ChargeBudget", 1, 0},
	DeoptimizeIf:  {"DeoptimizeIf", 1, Movable | NeedsEnv},

	CountBranch:   {"CountBranch", 0, 0},
	CountReceiver: {"CountReceiver", 1, 0},

	Goto:       {"Goto", 0, Terminator},
	If:         {"If", 1, Terminator},
	Switch:     {"Switch", 1, Terminator},
	Try:        {"Try", 0, Terminator},
	Return:     {"Return", Variadic, Terminator},
	Throw:      {"Throw", 1, Terminator},
	Deoptimize: {"Deoptimize", 0, Terminator | NeedsEnv},
}

var opTable = func() (table [256]OpInfo) {
	copy(table[:], lowOps[:])
	copy(table[:], highOps[:])
	return table
}()

// Info returns the description of op.
func (op Op) Info() *OpInfo { return &opTable[op] }

// Is reports whether op has any of the properties p.
func (op Op) Is(p Props) bool { return opTable[op].Props&p != 0 }

func (op Op) String() string { return opTable[op].Name }
