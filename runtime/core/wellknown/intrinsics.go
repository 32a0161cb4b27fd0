package wellknown

import (
	"sync"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Intrinsic says what a method of the library does, where the compiler has its own code for that.
// Overloads that differ only in their types share one.
type Intrinsic uint8

// The intrinsics.
const (
	NotIntrinsic Intrinsic = iota

	// Of Math and StrictMath.
	Min
	Max
	Abs
	Sqrt
	Floor
	Ceil
	Rint
	Pow

	// Of Integer, Long, Float and Double.
	LeadingZeros
	TrailingZeros
	BitCount
	RotateLeft
	RotateRight
	Bitcast // between a floating-point number and its raw bits
	Box     // valueOf a primitive

	// Of objects, classes and threads.
	GetClass
	Clone
	IdentityHash
	IsInstance
	IsPrimitive
	IsInterface
	IsArray
	GetComponentType
	IsAssignableFrom
	GetCallerClass
	CurrentThread

	// Of arrays.
	ArrayCopy
	ArrayFill // a whole array of primitives
	ArrayLength
	NewArray
	WordAccess // reads or writes eight bytes of an array, with no check
	CharAccess // reads or writes a char in an array of bytes, with no check

	// Of Unsafe. Each access takes a base and an offset.
	UnsafeGet
	UnsafePut
	CompareAndSet
	CompareAndExchange
	Fence
	EnsureInitialized

	// Of method handles.
	InvokeBasic
	LinkToStatic
	LinkToSpecial
	LinkToVirtual
	LinkToInterface
	IsCompileConstant
)

// IntrinsicOf returns the intrinsic of a method. One that the user replaces or traces has none.
func IntrinsicOf(m *mirror.Method) Intrinsic {
	if !m.Class().IsBoot() || m.Flags&(mirror.MethodReplaced|mirror.MethodTraced) != 0 {
		return NotIntrinsic
	}
	key := Method{m.Class().Desc(), m.Name(), m.Desc()}
	if m.IsNative() && m.AccessFlags&dex.AccSynthetic != 0 && key.Class == MethodHandle {
		key.Desc = Polymorphic // The linker has made m for the descriptor of one call.
	}
	return intrinsics()[key]
}

type intrinsicTable map[Method]Intrinsic

// intrinsics makes the table on first use, which a run that compiles nothing never comes to.
var intrinsics = sync.OnceValue(func() intrinsicTable {
	t := intrinsicTable{}
	t.addMath()
	t.addBits()
	t.addObjects()
	t.addArrays()
	t.addUnsafe()
	t.addHandles()
	return t
})

func (t intrinsicTable) add(intrinsic Intrinsic, class, name string, descriptors ...string) {
	for _, descriptor := range descriptors {
		t[Method{class, name, descriptor}] = intrinsic
	}
}

func (t intrinsicTable) addMath() {
	for _, class := range []string{Math, StrictMath} {
		t.add(Min, class, "min", "(II)I", "(JJ)J", "(FF)F", "(DD)D")
		t.add(Max, class, "max", "(II)I", "(JJ)J", "(FF)F", "(DD)D")
		t.add(Abs, class, "abs", "(I)I", "(J)J", "(F)F", "(D)D")
		t.add(Sqrt, class, "sqrt", "(D)D")
		t.add(Floor, class, "floor", "(D)D")
		t.add(Ceil, class, "ceil", "(D)D")
		t.add(Rint, class, "rint", "(D)D")
		t.add(Pow, class, "pow", "(DD)D")
	}
}

func (t intrinsicTable) addBits() {
	for class, number := range map[string]string{Integer: "I", Long: "J"} {
		t.add(LeadingZeros, class, "numberOfLeadingZeros", "("+number+")I")
		t.add(TrailingZeros, class, "numberOfTrailingZeros", "("+number+")I")
		t.add(BitCount, class, "bitCount", "("+number+")I")
		t.add(RotateLeft, class, "rotateLeft", "("+number+"I)"+number)
		t.add(RotateRight, class, "rotateRight", "("+number+"I)"+number)
	}
	t.add(Bitcast, Float, "floatToRawIntBits", "(F)I")
	t.add(Bitcast, Float, "intBitsToFloat", "(I)F")
	t.add(Bitcast, Double, "doubleToRawLongBits", "(D)J")
	t.add(Bitcast, Double, "longBitsToDouble", "(J)D")
	for _, class := range []string{Integer, Long, Float, Double} {
		t.add(Box, class, "valueOf", "("+BoxValue(class).Desc+")"+class)
	}
}

func (t intrinsicTable) addObjects() {
	t.add(GetClass, Object, "getClass", "()"+Class)
	t.add(Clone, Object, "clone", "()"+Object)
	t.add(IdentityHash, System, "makeIdentityHash", "("+Object+")I")
	t.add(IsInstance, Class, "isInstance", "("+Object+")Z")
	t.add(IsPrimitive, Class, "isPrimitive", "()Z")
	t.add(IsInterface, Class, "isInterface", "()Z")
	t.add(IsArray, Class, "isArray", "()Z")
	t.add(GetComponentType, Class, "getComponentType", "()"+Class)
	t.add(IsAssignableFrom, Class, "isAssignableFrom", "("+Class+")Z")
	t.add(GetCallerClass, Reflection, "getCallerClass", "()"+Class)
	t.add(CurrentThread, Thread, "currentThread", "()"+Thread)
}

func (t intrinsicTable) addArrays() {
	t.add(ArrayCopy, System, "arraycopy", "("+Object+"I"+Object+"II)V")
	t.add(ArrayFill, Arrays, "fill", "([ZZ)V", "([BB)V", "([CC)V", "([SS)V", "([II)V", "([JJ)V", "([FF)V", "([DD)V")
	t.add(ArrayLength, ReflectArray, "getLength", "("+Object+")I")
	t.add(NewArray, ReflectArray, "newArray", "("+Class+"I)"+Object)
	t.add(WordAccess, Words, "wordAt", "("+Object+"I)J")
	t.add(WordAccess, Words, "setWordAt", "("+Object+"IJ)V")
	t.add(CharAccess, StringUTF16, "getChar", "([BI)C")
	t.add(CharAccess, StringUTF16, "putChar", "([BII)V")
}

func (t intrinsicTable) addUnsafe() {
	types := map[string]string{
		"Boolean": "Z", "Byte": "B", "Char": "C", "Short": "S",
		"Int": "I", "Long": "J", "Float": "F", "Double": "D", "Reference": Object,
	}
	place := "(" + Object + "J"
	addAccesses := func(name, variant string) {
		t.add(UnsafeGet, Unsafe, "get"+name+variant, place+")"+types[name])
		t.add(UnsafePut, Unsafe, "put"+name+variant, place+types[name]+")V")
	}
	for name := range types {
		addAccesses(name, "")
		addAccesses(name, "Volatile")
	}
	// Every target allows unaligned accesses. The overloads that take a byte order call these.
	for _, name := range []string{"Char", "Short", "Int", "Long"} {
		addAccesses(name, "Unaligned")
	}
	for _, name := range []string{"Int", "Long", "Reference"} {
		parameters := place + types[name] + types[name] + ")"
		t.add(CompareAndSet, Unsafe, "compareAndSet"+name, parameters+"Z")
		t.add(CompareAndExchange, Unsafe, "compareAndExchange"+name, parameters+types[name])
	}
	t.add(Fence, Unsafe, "loadFence", "()V")
	t.add(Fence, Unsafe, "storeFence", "()V")
	t.add(Fence, Unsafe, "fullFence", "()V")
	t.add(EnsureInitialized, Unsafe, "ensureClassInitialized0", "("+Class+")V")
}

func (t intrinsicTable) addHandles() {
	t.add(InvokeBasic, MethodHandle, "invokeBasic", Polymorphic)
	t.add(LinkToStatic, MethodHandle, "linkToStatic", Polymorphic)
	t.add(LinkToSpecial, MethodHandle, "linkToSpecial", Polymorphic)
	t.add(LinkToVirtual, MethodHandle, "linkToVirtual", Polymorphic)
	t.add(LinkToInterface, MethodHandle, "linkToInterface", Polymorphic)
	t.add(IsCompileConstant, MethodHandleImpl, "isCompileConstant", "("+Object+")Z")
}
