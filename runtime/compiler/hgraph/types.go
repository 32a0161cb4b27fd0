package hgraph

// Type is the type of a value. Booleans, bytes, chars and shorts are Int.
type Type uint8

// The types of values.
const (
	Void Type = iota
	Int
	Long
	Float
	Double
	Ref
	Vector // 128 bits; Node.Kind gives the lanes
)

func (t Type) String() string {
	return [...]string{"void", "int", "long", "float", "double", "ref", "vector"}[t]
}

// IsWide reports whether a value takes two vregs.
func (t Type) IsWide() bool { return t == Long || t == Double }

// IsFloat reports whether t is Float or Double.
func (t Type) IsFloat() bool { return t == Float || t == Double }

// IsIntegral reports whether t is Int or Long.
func (t Type) IsIntegral() bool { return t == Int || t == Long }

// Kind returns the widest kind of memory that holds t.
func (t Type) Kind() Kind {
	return [...]Kind{KindVoid, KindInt, KindLong, KindFloat, KindDouble, KindRef, KindVoid}[t]
}

// Kind is the type of a field or an array element.
type Kind uint8

// The kinds of memory.
const (
	KindVoid Kind = iota
	KindBoolean
	KindByte
	KindChar
	KindShort
	KindInt
	KindLong
	KindFloat
	KindDouble
	KindRef
)

// KindOf returns the kind of the descriptor or shorty that starts with c.
func KindOf(c byte) Kind {
	switch c {
	case 'V':
		return KindVoid
	case 'Z':
		return KindBoolean
	case 'B':
		return KindByte
	case 'C':
		return KindChar
	case 'S':
		return KindShort
	case 'I':
		return KindInt
	case 'J':
		return KindLong
	case 'F':
		return KindFloat
	case 'D':
		return KindDouble
	}
	return KindRef
}

var (
	kindTypes  = [...]Type{Void, Int, Int, Int, Int, Int, Long, Float, Double, Ref}
	kindShifts = [...]uint8{0, 0, 0, 1, 1, 2, 3, 2, 3, 2}
)

func (k Kind) String() string {
	return [...]string{"void", "boolean", "byte", "char", "short", "int", "long", "float", "double", "ref"}[k]
}

// Type returns the type of a value loaded from memory of this kind.
func (k Kind) Type() Type { return kindTypes[k] }

// Shift returns the base-2 logarithm of the size in bytes.
func (k Kind) Shift() int { return int(kindShifts[k]) }

// Cond is the test of a Condition. On floats all but NE are false if an operand is NaN.
type Cond uint8

// The tests. Below, AboveEqual, Above and BelowEqual are unsigned.
const (
	EQ Cond = iota
	NE
	LT
	GE
	GT
	LE
	Below
	AboveEqual
	Above
	BelowEqual
)

func (c Cond) String() string {
	return [...]string{"eq", "ne", "lt", "ge", "gt", "le", "b", "ae", "a", "be"}[c]
}

// Negate returns the opposite test. On floats it is exact only for EQ and NE.
func (c Cond) Negate() Cond { return c ^ 1 }

// Swap returns the same test for exchanged operands.
func (c Cond) Swap() Cond {
	return [...]Cond{EQ, NE, GT, LE, LT, GE, Above, BelowEqual, Below, AboveEqual}[c]
}

// Reason says why compiled code deoptimises. Together with a Pos it names a speculation, which
// is not made again once it has failed.
type Reason uint8

// The reasons.
const (
	ReasonNone          Reason = iota
	ReasonUnreached            // a branch or a handler that had never run
	ReasonUnresolved           // an instruction that the interpreter has yet to link
	ReasonCheck                // a failed check that was assumed not to throw
	ReasonInlineCache          // a receiver of another class than those seen
	ReasonHoisted              // a check moved out of the loop that starts at the Pos
	ReasonHoistedBranch        // the same, for a check that not every turn makes
	ReasonIntrinsic            // arguments that an intrinsic leaves to the real method
	NumReasons
)

func (r Reason) String() string {
	return [...]string{
		"none", "unreached", "unresolved", "check", "inline-cache", "hoisted", "hoisted-from-branch", "intrinsic",
	}[r]
}
