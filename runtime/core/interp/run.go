package interp

import (
	"math"

	. "github.com/dextab/dextab/runtime/core/decoded" //nolint:staticcheck // run's switch lists its constants
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
)

// pause says why run stopped.
type pause uint8

const (
	pauseSlow     pause = iota // the top frame's instruction needs step
	pauseEntry                 // the top frame is new, and its method needs enter
	pauseBackEdge              // the top frame has just gone back to a loop header, and a counter has run out
)

// run executes the current thread's instructions for as long as each takes its common path.
//
// It calls nothing, so that Go keeps its state in registers: whatever throws,
// resolves, blocks or collects is left undone, for step. Go inlines only the
// smallest functions into one this large, which is why some of it is spelled out.
func run(stack *thread.Stack, base mem.Ptr) pause {
	f := frameOf(stack.Top)
	pc := base + mem.Ptr(f.PC)
	var (
		i      *Instr
		offset int32          // of the branch being taken
		wide   uint64         // the wide result being stored
		callee *mirror.Method // of the call being made
		why    pause
	)
	for ; ; pc += InstrSize {
	dispatch:
		i = mem.View[Instr](pc)
		switch i.Op {
		case OpNop, OpMoveException:
		case OpMove:
			f.v[i.A] = f.v[i.B]
		case OpMoveWide:
			// The two pairs may overlap, so both halves are read before either is written.
			f.v[i.A], f.v[i.A+1] = f.v[i.B], f.v[i.B+1]
		case OpConst:
			f.v[i.A] = thread.VReg(i.X)
		case OpConstWide:
			f.v[i.A], f.v[i.A+1] = thread.VReg(i.X), thread.VReg(i.B)|thread.VReg(i.C)<<16
		case OpConstRef:
			f.v[i.A] = thread.VReg(i.X) | thread.RefTag

		case OpReturnVoid, OpReturn, OpReturnWide:
			if f.Kind != 0 {
				goto slow
			}
			returning := f
			f = mem.View[frame](mem.PtrOf(f) - mem.Ptr(f.Link))
			pc = base + mem.Ptr(f.PC)
			if call := mem.View[Instr](pc); call.C != 0 {
				f.v[call.A] = returning.v[i.A]
				if call.C == 2 {
					f.v[call.A+1] = returning.v[i.A+1]
				}
			}

		case OpGoto:
			offset = int32(i.X)
			goto jump
		case OpIfEq:
			if f.int(uint16(i.Branch().A)) == f.int(uint16(i.Branch().B)) {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfNe:
			if f.int(uint16(i.Branch().A)) != f.int(uint16(i.Branch().B)) {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfLt:
			if f.int(uint16(i.Branch().A)) < f.int(uint16(i.Branch().B)) {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfGe:
			if f.int(uint16(i.Branch().A)) >= f.int(uint16(i.Branch().B)) {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfGt:
			if f.int(uint16(i.Branch().A)) > f.int(uint16(i.Branch().B)) {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfLe:
			if f.int(uint16(i.Branch().A)) <= f.int(uint16(i.Branch().B)) {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfEqz:
			if f.int(uint16(i.Branch().A)) == 0 {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfNez:
			if f.int(uint16(i.Branch().A)) != 0 {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfLtz:
			if f.int(uint16(i.Branch().A)) < 0 {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfGez:
			if f.int(uint16(i.Branch().A)) >= 0 {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfGtz:
			if f.int(uint16(i.Branch().A)) > 0 {
				goto taken
			}
			i.Branch().FellOff++
		case OpIfLez:
			if f.int(uint16(i.Branch().A)) <= 0 {
				goto taken
			}
			i.Branch().FellOff++
		case OpPackedSwitch:
			table := mem.View[switchTable](base + mem.Ptr(i.X))
			if n := uint32(f.int(i.A) - table.first.Key); n < table.Count {
				offset = mem.View[Case](mem.PtrOf(&table.first) + mem.Ptr(n)*caseSize).Offset
				goto jump
			}
		case OpSparseSwitch:
			table := mem.View[switchTable](base + mem.Ptr(i.X))
			for low, high := uint32(0), table.Count; low < high; {
				middle := (low + high) / 2
				switch c := mem.View[Case](mem.PtrOf(&table.first) + mem.Ptr(middle)*caseSize); {
				case c.Key < f.int(i.A):
					low = middle + 1
				case c.Key > f.int(i.A):
					high = middle
				default:
					offset = c.Offset
					goto jump
				}
			}

		case OpAget:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			f.v[i.A] = thread.VReg(*mem.View[uint32](array + layout.ArrayDataOffset + mem.Ptr(index)*4))
		case OpAgetWide:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			wide = *mem.View[uint64](array + layout.ArrayDataOffset + mem.Ptr(index)*8)
			goto storeWide
		case OpAgetObject:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			f.v[i.A] = thread.VReg(*mem.View[uint32](array + layout.ArrayDataOffset + mem.Ptr(index)*4)) | thread.RefTag
		case OpAgetBoolean:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			f.v[i.A] = thread.VReg(*mem.View[uint8](array + layout.ArrayDataOffset + mem.Ptr(index)))
		case OpAgetByte:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			f.setInt(i.A, int32(*mem.View[int8](array + layout.ArrayDataOffset + mem.Ptr(index))))
		case OpAgetChar:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			f.v[i.A] = thread.VReg(*mem.View[uint16](array + layout.ArrayDataOffset + mem.Ptr(index)*2))
		case OpAgetShort:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			f.setInt(i.A, int32(*mem.View[int16](array + layout.ArrayDataOffset + mem.Ptr(index)*2)))
		case OpAput:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			*mem.View[uint32](array + layout.ArrayDataOffset + mem.Ptr(index)*4) = uint32(f.v[i.A])
		case OpAputWide:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			*mem.View[int64](array + layout.ArrayDataOffset + mem.Ptr(index)*8) = f.long(i.A)
		case OpAputBoolean, OpAputByte:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			*mem.View[uint8](array + layout.ArrayDataOffset + mem.Ptr(index)) = uint8(f.v[i.A])
		case OpAputChar, OpAputShort:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			*mem.View[uint16](array + layout.ArrayDataOffset + mem.Ptr(index)*2) = uint16(f.v[i.A])
		case OpAputObject:
			array, index := base+mem.Ptr(uint32(f.v[i.B])), uint32(f.v[i.C])
			if array == base || index >= lengthOf(array) {
				goto slow
			}
			if value := base + mem.Ptr(uint32(f.v[i.A])); value != base {
				want := mem.View[mirror.Class](base + mem.Ptr(classWordOf(array))).Component
				if !isQuickly(base+mem.Ptr(classWordOf(value)), base+mem.Ptr(want)) {
					goto slow
				}
			}
			storeRef(base, array+layout.ArrayDataOffset+mem.Ptr(index)*4, f.v[i.A])

		case OpIget:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			f.v[i.A] = thread.VReg(*mem.View[uint32](object + mem.Ptr(i.X)))
		case OpIgetWide:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			wide = *mem.View[uint64](object + mem.Ptr(i.X))
			goto storeWide
		case OpIgetObject:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			f.v[i.A] = thread.VReg(*mem.View[uint32](object + mem.Ptr(i.X))) | thread.RefTag
		case OpIgetBoolean:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			f.v[i.A] = thread.VReg(*mem.View[uint8](object + mem.Ptr(i.X)))
		case OpIgetByte:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			f.setInt(i.A, int32(*mem.View[int8](object + mem.Ptr(i.X))))
		case OpIgetChar:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			f.v[i.A] = thread.VReg(*mem.View[uint16](object + mem.Ptr(i.X)))
		case OpIgetShort:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			f.setInt(i.A, int32(*mem.View[int16](object + mem.Ptr(i.X))))
		case OpIput:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			*mem.View[uint32](object + mem.Ptr(i.X)) = uint32(f.v[i.A])
		case OpIputWide:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			*mem.View[int64](object + mem.Ptr(i.X)) = f.long(i.A)
		case OpIputBoolean, OpIputByte:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			*mem.View[uint8](object + mem.Ptr(i.X)) = uint8(f.v[i.A])
		case OpIputChar, OpIputShort:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			*mem.View[uint16](object + mem.Ptr(i.X)) = uint16(f.v[i.A])
		case OpIputObject:
			object := base + mem.Ptr(uint32(f.v[i.B]))
			if object == base {
				goto slow
			}
			storeRef(base, object+mem.Ptr(i.X), f.v[i.A])

		case OpSget:
			f.v[i.A] = thread.VReg(*mem.View[uint32](base + mem.Ptr(i.X)))
		case OpSgetWide:
			wide = *mem.View[uint64](base + mem.Ptr(i.X))
			goto storeWide
		case OpSgetObject:
			f.v[i.A] = thread.VReg(*mem.View[uint32](base + mem.Ptr(i.X))) | thread.RefTag
		case OpSgetBoolean:
			f.v[i.A] = thread.VReg(*mem.View[uint8](base + mem.Ptr(i.X)))
		case OpSgetByte:
			f.setInt(i.A, int32(*mem.View[int8](base + mem.Ptr(i.X))))
		case OpSgetChar:
			f.v[i.A] = thread.VReg(*mem.View[uint16](base + mem.Ptr(i.X)))
		case OpSgetShort:
			f.setInt(i.A, int32(*mem.View[int16](base + mem.Ptr(i.X))))
		case OpSput:
			*mem.View[uint32](base + mem.Ptr(i.X)) = uint32(f.v[i.A])
		case OpSputWide:
			*mem.View[int64](base + mem.Ptr(i.X)) = f.long(i.A)
		case OpSputBoolean, OpSputByte:
			*mem.View[uint8](base + mem.Ptr(i.X)) = uint8(f.v[i.A])
		case OpSputChar, OpSputShort:
			*mem.View[uint16](base + mem.Ptr(i.X)) = uint16(f.v[i.A])
		case OpSputObject:
			storeRef(base, base+mem.Ptr(i.X), f.v[i.A])

		case OpInvokeStatic:
			callee = mem.View[mirror.Method](base + mem.Ptr(mem.View[callSite](base+mem.Ptr(i.X)).Target))
			goto invoke
		case OpInvokeDirect:
			site := mem.View[callSite](base + mem.Ptr(i.X))
			if uint32(f.v[site.args[0]]) == 0 {
				goto slow
			}
			callee = mem.View[mirror.Method](base + mem.Ptr(site.Target))
			goto invoke
		case OpInvokeVirtual, OpInvokeInterface:
			site := mem.View[callSite](base + mem.Ptr(i.X))
			receiver := base + mem.Ptr(uint32(f.v[site.args[0]]))
			if receiver == base {
				goto slow
			}
			word := classWordOf(receiver)
			class := base + mem.Ptr(word)
			index := mem.View[mirror.Method](base + mem.Ptr(site.Target)).Index
			if i.Op == OpInvokeVirtual {
				slot := class + mem.Ptr(mirror.VTableOffset+index*layout.RefSize)
				callee = mem.View[mirror.Method](base + mem.Ptr(*mem.View[uint32](slot)))
			} else {
				c := mem.View[mirror.Class](class)
				slot := base + mem.Ptr(c.ITable) + mem.Ptr(index*mirror.ITableEntrySize&c.ITableMask)
				entry := mem.View[mirror.ITableEntry](slot)
				if entry.Key != site.Target {
					goto slow
				}
				callee = mem.View[mirror.Method](base + mem.Ptr(entry.Target))
			}
			for n := range InlineCacheSize {
				if seen := &site.Receivers[n]; seen.Class == word || seen.Class == 0 {
					seen.Class = word
					seen.Count++
					goto invoke
				}
			}
			site.Others++
			goto invoke

		case OpCheckCast:
			object := base + mem.Ptr(uint32(f.v[i.A]))
			if object != base && !isQuickly(base+mem.Ptr(classWordOf(object)), base+mem.Ptr(i.X)) {
				goto slow
			}
		case OpInstanceOf:
			switch object := base + mem.Ptr(uint32(f.v[i.B])); {
			case object != base && isQuickly(base+mem.Ptr(classWordOf(object)), base+mem.Ptr(i.X)):
				f.v[i.A] = 1
			case object == base || mem.View[mirror.Class](base+mem.Ptr(i.X)).Depth < mirror.DisplaySize:
				f.v[i.A] = 0
			default:
				goto slow
			}
		case OpArrayLength:
			array := base + mem.Ptr(uint32(f.v[i.B]))
			if array == base {
				goto slow
			}
			f.v[i.A] = thread.VReg(lengthOf(array))
		case OpNewInstance:
			context := mem.View[layout.Context](base + layout.ContextBase)
			size := mem.Addr(mem.View[mirror.Class](base + mem.Ptr(i.X)).InstanceSize)
			if size > context.AllocEnd-context.AllocTop {
				goto slow
			}
			*mem.View[uint32](base + mem.Ptr(context.AllocTop)) = i.X
			f.v[i.A] = thread.VReg(context.AllocTop) | thread.RefTag
			context.AllocTop += size
		case OpMonitorEnter:
			object := base + mem.Ptr(uint32(f.v[i.A]))
			if object == base || mem.View[mirror.Object](object).LockWord != 0 {
				goto slow
			}
			mem.View[mirror.Object](object).LockWord = mem.View[layout.Context](base + layout.ContextBase).LockWord
		case OpMonitorExit:
			object := base + mem.Ptr(uint32(f.v[i.A]))
			context := mem.View[layout.Context](base + layout.ContextBase)
			if object == base || mem.View[mirror.Object](object).LockWord != context.LockWord {
				goto slow
			}
			mem.View[mirror.Object](object).LockWord = 0

		case OpCmplFloat:
			b, c := f.float(i.B), f.float(i.C)
			f.setInt(i.A, bit(b > c)-bit(!(b >= c)))
		case OpCmpgFloat:
			b, c := f.float(i.B), f.float(i.C)
			f.setInt(i.A, bit(!(b <= c))-bit(b < c))
		case OpCmplDouble:
			b, c := f.double(i.B), f.double(i.C)
			f.setInt(i.A, bit(b > c)-bit(!(b >= c)))
		case OpCmpgDouble:
			b, c := f.double(i.B), f.double(i.C)
			f.setInt(i.A, bit(!(b <= c))-bit(b < c))
		case OpCmpLong:
			b, c := f.long(i.B), f.long(i.C)
			f.setInt(i.A, bit(b > c)-bit(b < c))
		case OpNegInt:
			f.setInt(i.A, -f.int(i.B))
		case OpNotInt:
			f.setInt(i.A, ^f.int(i.B))
		case OpNegLong:
			wide = uint64(-f.long(i.B))
			goto storeWide
		case OpNotLong:
			wide = uint64(^f.long(i.B))
			goto storeWide
		case OpNegFloat:
			f.setFloat(i.A, -f.float(i.B))
		case OpNegDouble:
			wide = math.Float64bits(-f.double(i.B))
			goto storeWide
		case OpIntToLong:
			wide = uint64(f.int(i.B))
			goto storeWide
		case OpIntToFloat:
			f.setFloat(i.A, float32(f.int(i.B)))
		case OpIntToDouble:
			wide = math.Float64bits(float64(f.int(i.B)))
			goto storeWide
		case OpLongToInt:
			f.v[i.A] = f.v[i.B]
		case OpLongToDouble:
			wide = math.Float64bits(float64(f.long(i.B)))
			goto storeWide
		case OpFloatToDouble:
			wide = math.Float64bits(float64(f.float(i.B)))
			goto storeWide
		case OpDoubleToFloat:
			f.setFloat(i.A, float32(f.double(i.B)))
		case OpFloatToInt:
			b := f.float(i.B)
			if !(b > math.MinInt32 && b < math.MaxInt32) {
				goto slow
			}
			f.setInt(i.A, int32(b))
		case OpDoubleToInt:
			b := f.double(i.B)
			if !(b > math.MinInt32 && b < math.MaxInt32) {
				goto slow
			}
			f.setInt(i.A, int32(b))
		case OpIntToByte:
			f.setInt(i.A, int32(int8(f.v[i.B])))
		case OpIntToChar:
			f.v[i.A] = f.v[i.B] & math.MaxUint16
		case OpIntToShort:
			f.setInt(i.A, int32(int16(f.v[i.B])))

		case OpAddInt:
			f.setInt(i.A, f.int(i.B)+f.int(i.C))
		case OpSubInt:
			f.setInt(i.A, f.int(i.B)-f.int(i.C))
		case OpMulInt:
			f.setInt(i.A, f.int(i.B)*f.int(i.C))
		case OpDivInt:
			divisor := f.int(i.C)
			if divisor == 0 {
				goto slow
			}
			f.setInt(i.A, f.int(i.B)/divisor)
		case OpRemInt:
			divisor := f.int(i.C)
			if divisor == 0 {
				goto slow
			}
			f.setInt(i.A, f.int(i.B)%divisor)
		case OpAndInt:
			f.setInt(i.A, f.int(i.B)&f.int(i.C))
		case OpOrInt:
			f.setInt(i.A, f.int(i.B)|f.int(i.C))
		case OpXorInt:
			f.setInt(i.A, f.int(i.B)^f.int(i.C))
		case OpShlInt:
			f.setInt(i.A, f.int(i.B)<<(f.v[i.C]&31))
		case OpShrInt:
			f.setInt(i.A, f.int(i.B)>>(f.v[i.C]&31))
		case OpUshrInt:
			f.v[i.A] = f.v[i.B] >> (f.v[i.C] & 31)
		case OpAddLong:
			wide = uint64(f.long(i.B) + f.long(i.C))
			goto storeWide
		case OpSubLong:
			wide = uint64(f.long(i.B) - f.long(i.C))
			goto storeWide
		case OpMulLong:
			wide = uint64(f.long(i.B) * f.long(i.C))
			goto storeWide
		case OpDivLong:
			divisor := f.long(i.C)
			if divisor == 0 {
				goto slow
			}
			wide = uint64(f.long(i.B) / divisor)
			goto storeWide
		case OpRemLong:
			divisor := f.long(i.C)
			if divisor == 0 {
				goto slow
			}
			wide = uint64(f.long(i.B) % divisor)
			goto storeWide
		case OpAndLong:
			wide = uint64(f.long(i.B) & f.long(i.C))
			goto storeWide
		case OpOrLong:
			wide = uint64(f.long(i.B) | f.long(i.C))
			goto storeWide
		case OpXorLong:
			wide = uint64(f.long(i.B) ^ f.long(i.C))
			goto storeWide
		case OpShlLong:
			wide = uint64(f.long(i.B) << (f.v[i.C] & 63))
			goto storeWide
		case OpShrLong:
			wide = uint64(f.long(i.B) >> (f.v[i.C] & 63))
			goto storeWide
		case OpUshrLong:
			wide = uint64(f.long(i.B)) >> (f.v[i.C] & 63)
			goto storeWide
		case OpAddLit:
			f.setInt(i.A, f.int(i.B)+int32(i.X))
		case OpRsubLit:
			f.setInt(i.A, int32(i.X)-f.int(i.B))
		case OpMulLit:
			f.setInt(i.A, f.int(i.B)*int32(i.X))
		case OpDivLit:
			divisor := int32(i.X)
			if divisor == 0 {
				goto slow
			}
			f.setInt(i.A, f.int(i.B)/divisor)
		case OpRemLit:
			divisor := int32(i.X)
			if divisor == 0 {
				goto slow
			}
			f.setInt(i.A, f.int(i.B)%divisor)
		case OpAndLit:
			f.setInt(i.A, f.int(i.B)&int32(i.X))
		case OpOrLit:
			f.setInt(i.A, f.int(i.B)|int32(i.X))
		case OpXorLit:
			f.setInt(i.A, f.int(i.B)^int32(i.X))
		case OpShlLit:
			f.setInt(i.A, f.int(i.B)<<(i.X&31))
		case OpShrLit:
			f.setInt(i.A, f.int(i.B)>>(i.X&31))
		case OpUshrLit:
			f.v[i.A] = f.v[i.B] >> (i.X & 31)
		case OpAddFloat:
			f.setFloat(i.A, f.float(i.B)+f.float(i.C))
		case OpSubFloat:
			f.setFloat(i.A, f.float(i.B)-f.float(i.C))
		case OpMulFloat:
			f.setFloat(i.A, f.float(i.B)*f.float(i.C))
		case OpDivFloat:
			f.setFloat(i.A, f.float(i.B)/f.float(i.C))
		case OpAddDouble:
			wide = math.Float64bits(f.double(i.B) + f.double(i.C))
			goto storeWide
		case OpSubDouble:
			wide = math.Float64bits(f.double(i.B) - f.double(i.C))
			goto storeWide
		case OpMulDouble:
			wide = math.Float64bits(f.double(i.B) * f.double(i.C))
			goto storeWide
		case OpDivDouble:
			wide = math.Float64bits(f.double(i.B) / f.double(i.C))
			goto storeWide
		default:
			goto slow
		}
		continue

	storeWide:
		f.v[i.A], f.v[i.A+1] = thread.VReg(uint32(wide)), thread.VReg(wide>>32)
		continue

	taken:
		i.Branch().Taken++
		offset = int32(i.X)
	jump:
		pc += mem.Ptr(offset)
		if offset <= 0 {
			m := mem.View[mirror.Method](base + mem.Ptr(f.Method))
			context := mem.View[layout.Context](base + layout.ContextBase)
			m.Hotness--
			context.Budget--
			if m.Hotness|context.Budget < 0 {
				why = pauseBackEdge
				break
			}
		}
		goto dispatch

	invoke:
		{
			link := thread.FrameHeaderSize + uint32(f.Count)*thread.VRegSize
			next := mem.View[frame](mem.PtrOf(f) + mem.Ptr(link))
			if mem.PtrOf(&next.v[callee.Registers]) > stack.Limit {
				break
			}
			next.Link = link
			next.Method = mem.Ref[mirror.Method](mem.PtrOf(callee))
			next.Kind = 0
			next.Count = callee.Registers
			locals := callee.Registers - i.B
			for r := uint16(0); r != locals; r++ {
				next.v[r] = 0
			}
			site := mem.View[callSite](base + mem.Ptr(i.X))
			for n := range i.B {
				next.v[locals+n] = f.v[site.args[n]]
			}
			f.PC = mem.Addr(pc)
			f = next
			pc = base + mem.Ptr(callee.Decoded)
			context := mem.View[layout.Context](base + layout.ContextBase)
			callee.Hotness--
			context.Budget--
			if callee.Hotness|context.Budget >= 0 && callee.Entry == 0 && pc != base {
				goto dispatch
			}
			why = pauseEntry
			break
		}
	}
slow:
	f.PC = mem.Addr(pc)
	stack.Top = &f.ShadowFrame
	return why
}

// callSite and switchTable bring what follows a record into view.
type (
	callSite struct {
		CallSite
		args [1 << 16]uint16
	}
	switchTable struct {
		Switch
		first Case
	}
)

const caseSize = 8

func bit(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

func lengthOf(array mem.Ptr) uint32 { return uint32(mem.View[mirror.Array](array).Length) }

func classWordOf(object mem.Ptr) mem.Ref[mirror.Class] {
	return mem.View[mirror.Object](object).ClassWord
}

func storeRef(base, slot mem.Ptr, v thread.VReg) {
	*mem.View[uint32](slot) = uint32(v)
	*mem.View[byte](base + layout.CardTable + (slot-base)>>layout.CardShift) = layout.CardDirty
}

// isQuickly reports whether class is known to be a subtype of target without a search.
// The word after the Display is LastSupertype, which a target that has no place in it is compared with.
func isQuickly(class, target mem.Ptr) bool {
	return uint32(target) == *mem.View[uint32](
		class + mem.Ptr(mirror.ClassDisplayOffset) + mem.Ptr(mem.View[mirror.Class](target).Depth)*layout.RefSize)
}
