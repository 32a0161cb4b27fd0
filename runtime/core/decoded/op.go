package decoded

// The operations. Unless a comment says otherwise, A is the vreg written or
// stored, and B and C are the vregs read.
const (
	// OpUnresolved names something that has not been resolved, so it has never
	// completed. Running it rewrites it in place. Until then X is a dex index, or an invoke's CallSite.
	OpUnresolved Op = iota
	OpNop
	OpMove
	OpMoveWide
	OpConst     // X
	OpConstWide // X, with B and C as the upper half
	OpConstRef  // X is a permanent object
	OpReturnVoid
	OpReturn
	OpReturnWide

	// Branches go X bytes from themselves. The conditional ones test A, or compare it with B.
	OpGoto
	OpIfEq
	OpIfNe
	OpIfLt
	OpIfGe
	OpIfGt
	OpIfLe
	OpIfEqz
	OpIfNez
	OpIfLtz
	OpIfGez
	OpIfGtz
	OpIfLez
	OpPackedSwitch // X is a Switch
	OpSparseSwitch

	// Accesses come in runs that are in dex's order of types. X is the offset of
	// an instance field of B, or the address of a static field.
	OpAget
	OpAgetWide
	OpAgetObject
	OpAgetBoolean
	OpAgetByte
	OpAgetChar
	OpAgetShort
	OpAput
	OpAputWide
	OpAputObject
	OpAputBoolean
	OpAputByte
	OpAputChar
	OpAputShort
	OpIget
	OpIgetWide
	OpIgetObject
	OpIgetBoolean
	OpIgetByte
	OpIgetChar
	OpIgetShort
	OpIput
	OpIputWide
	OpIputObject
	OpIputBoolean
	OpIputByte
	OpIputChar
	OpIputShort
	OpSget
	OpSgetWide
	OpSgetObject
	OpSgetBoolean
	OpSgetByte
	OpSgetChar
	OpSgetShort
	OpSput
	OpSputWide
	OpSputObject
	OpSputBoolean
	OpSputByte
	OpSputChar
	OpSputShort

	// Invokes pass B vregs, listed after the CallSite at X, and put C words of result at A.
	OpInvokeStatic
	OpInvokeDirect
	OpInvokeVirtual
	OpInvokeInterface
	OpInvokeAppendix // static, with the site's Appendix as one more argument

	// X is a class, where these need one.
	OpCheckCast
	OpInstanceOf
	OpArrayLength
	OpNewInstance
	OpNewFinalizable
	OpNewArray
	OpFilledNewArray // laid out as an invoke, whose site's first Receiver is the class
	OpFillArrayData
	OpMonitorEnter
	OpMonitorExit
	OpThrow
	OpMoveException // never runs: throwing stores the exception and goes on after it

	// Comparisons, then unary and binary arithmetic, each in dex's order.
	OpCmplFloat
	OpCmpgFloat
	OpCmplDouble
	OpCmpgDouble
	OpCmpLong
	OpNegInt
	OpNotInt
	OpNegLong
	OpNotLong
	OpNegFloat
	OpNegDouble
	OpIntToLong
	OpIntToFloat
	OpIntToDouble
	OpLongToInt
	OpLongToFloat
	OpLongToDouble
	OpFloatToInt
	OpFloatToLong
	OpFloatToDouble
	OpDoubleToInt
	OpDoubleToLong
	OpDoubleToFloat
	OpIntToByte
	OpIntToChar
	OpIntToShort
	OpAddInt
	OpSubInt
	OpMulInt
	OpDivInt
	OpRemInt
	OpAndInt
	OpOrInt
	OpXorInt
	OpShlInt
	OpShrInt
	OpUshrInt
	OpAddLong
	OpSubLong
	OpMulLong
	OpDivLong
	OpRemLong
	OpAndLong
	OpOrLong
	OpXorLong
	OpShlLong
	OpShrLong
	OpUshrLong
	OpAddFloat
	OpSubFloat
	OpMulFloat
	OpDivFloat
	OpRemFloat
	OpAddDouble
	OpSubDouble
	OpMulDouble
	OpDivDouble
	OpRemDouble

	// The literal is X.
	OpAddLit
	OpRsubLit
	OpMulLit
	OpDivLit
	OpRemLit
	OpAndLit
	OpOrLit
	OpXorLit
	OpShlLit
	OpShrLit
	OpUshrLit

	// The bodies of methods that have no code.
	OpNative // followed by a return of vreg 0, where a tail call leaves its result
	OpAbstract

	// OpBreakpoint stands in for an instruction at which a debugger wants a say. Only the interpreter's loop
	// ever sees one.
	OpBreakpoint
)
