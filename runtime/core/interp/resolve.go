package interp

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// provisional is an instruction that was rewritten while its class was being
// initialised. That holds only for the thread that is doing it, and only if it succeeds.
type provisional struct {
	instr *decoded.Instr
	index uint32
	class *mirror.Class
}

// revokeProvisional undoes the rewrites whose class has not been initialised after all, or not yet.
func (in *Interpreter) revokeProvisional() {
	for _, p := range in.provisional {
		if !p.class.IsInitialized() {
			p.instr.Op = decoded.OpUnresolved
			p.instr.X = p.index
		}
	}
	in.provisional = in.provisional[:0]
}

// FinishInit ends the initialisation of a class, and wakes the threads that wait for it.
func (in *Interpreter) FinishInit(c *mirror.Class, succeeded bool) {
	in.Linker.FinishInit(c, succeeded)
	if succeeded {
		in.provisional = slices.DeleteFunc(in.provisional, func(p provisional) bool { return p.class == c })
	} else {
		in.revokeProvisional()
	}
	for t := range in.Threads.All() {
		if t.AwaitsClass == c {
			in.Threads.Wake(t)
		}
	}
}

// requireInitialized returns nil once instruction i may be rewritten to use c without a check.
func (in *Interpreter) requireInitialized(i *decoded.Instr, c *mirror.Class) error {
	if err := in.Linker.EnsureInitialized(c); err != nil {
		return err
	}
	if !c.IsInitialized() {
		in.provisional = append(in.provisional, provisional{i, i.X, c})
	}
	return nil
}

// resolve rewrites an OpUnresolved to the operation that it stands for.
func (in *Interpreter) resolve(f *frame, i *decoded.Instr) error {
	m := f.Method.Must()
	referrer := m.Class()
	instruction := dex.Decode(in.Linker.CodeOf(m).Insns, int(i.DexPC))
	if failure, ok := in.Linker.Undecided(m)[i.DexPC]; ok {
		isPut := instruction.Op == dex.OpIputObject || instruction.Op == dex.OpSputObject
		if isPut && f.object(i.A) == nil {
			return in.storeNull(f, &instruction)
		}
		return failure
	}
	switch op := instruction.Op; op.Info().Index {
	case dex.IndexString:
		cache := referrer.Dex.Must()
		in.Linker.ResolveString(cache, instruction.Index)
		in.loadConstant(i, &cache.Strings.All()[instruction.Index])
		return nil
	case dex.IndexType:
		c, err := in.Linker.ResolveTypeUse(referrer, op, instruction.Index)
		if err != nil {
			return err
		}
		return in.resolveTypeUse(i, op, c)
	case dex.IndexField:
		field, err := in.Linker.ResolveFieldUse(referrer, op, instruction.Index)
		if err != nil {
			return err
		}
		return in.resolveFieldUse(i, op, field)
	case dex.IndexMethod:
		if !op.Info().Format.HasProto() {
			return in.resolveInvoke(i, &instruction, referrer)
		}
	}
	return in.resolveDynamic(f, i, &instruction)
}

// storeNull runs a store to a field whose type is missing, and so can hold only null.
// The instruction stays unresolved, since it may be given an object the next time.
func (in *Interpreter) storeNull(f *frame, put *dex.Instruction) error {
	field, err := in.Linker.ResolveFieldUse(f.Method.Must().Class(), put.Op, put.Index)
	if err != nil {
		return err
	}
	holder := field.Class().AsObject()
	if field.IsStatic() {
		err = in.Linker.EnsureInitialized(field.Class())
	} else {
		holder = f.object(uint16(put.B))
	}
	switch {
	case err != nil:
		return err
	case holder == nil:
		return ErrNullPointer
	}
	holder.SetRef(field.Offset, nil)
	f.advance()
	return nil
}

// loadConstant makes i load the reference that a permanent slot will always hold.
func (in *Interpreter) loadConstant(i *decoded.Instr, slot *mem.Ref[mirror.Object]) {
	if in.Heap.IsPermanent(mem.Addr(*slot)) {
		i.Op = decoded.OpConstRef
		i.X = uint32(*slot)
		return
	}
	// The object may move, so it is read from the slot each time, as if that were a static field.
	i.Op = decoded.OpSgetObject
	i.X = uint32(mem.AddrOf(slot))
}

func (in *Interpreter) resolveTypeUse(i *decoded.Instr, op dex.Opcode, c *mirror.Class) error {
	switch op {
	case dex.OpConstClass:
		i.Op = decoded.OpConstRef
	case dex.OpCheckCast:
		i.Op = decoded.OpCheckCast
	case dex.OpInstanceOf:
		i.Op = decoded.OpInstanceOf
	case dex.OpNewArray:
		i.Op = decoded.OpNewArray
	case dex.OpNewInstance:
		if err := in.requireInitialized(i, c); err != nil {
			return err
		}
		i.Op = decoded.OpNewInstance
		if c.Flags&mirror.ClassFinalizable != 0 {
			i.Op = decoded.OpNewFinalizable
		}
	default:
		if element := c.Component.Must().Shorty(); element != 'L' && element != 'I' {
			return request.Throwf(request.InternalError, "filled-new-array cannot make a %s", dex.PrettyType(c.Desc()))
		}
		i.Op = decoded.OpFilledNewArray
		i.CallSite().Receivers[0].Class.Set(c)
		return nil
	}
	i.X = uint32(c.Addr())
	return nil
}

func (in *Interpreter) resolveFieldUse(i *decoded.Instr, op dex.Opcode, field *mirror.Field) error {
	place := field.Offset
	if field.IsStatic() {
		if err := in.requireInitialized(i, field.Class()); err != nil {
			return err
		}
		place += uint32(field.Class().Addr())
	}
	i.Op = decoded.OpIget + decoded.Op(op-dex.OpIget)
	i.X = place
	return nil
}

func (in *Interpreter) resolveInvoke(i *decoded.Instr, instruction *dex.Instruction, referrer *mirror.Class) error {
	target, err := in.Linker.ResolveInvoke(referrer, instruction.Op, instruction.Index)
	if err != nil {
		return err
	}
	if linker.MayBeUnverified(target) {
		if err := in.Linker.EnsureVerified(target.Class()); err != nil {
			return err
		}
	}
	op := decoded.OpInvokeDirect
	switch instruction.Op {
	case dex.OpInvokeStatic, dex.OpInvokeStaticRange:
		if err := in.requireInitialized(i, target.Class()); err != nil {
			return err
		}
		op = decoded.OpInvokeStatic
	case dex.OpInvokeVirtual, dex.OpInvokeVirtualRange, dex.OpInvokeInterface, dex.OpInvokeInterfaceRange:
		op = dispatchOps[target.Dispatch()]
	}
	i.Op = op
	i.CallSite().Target.Set(target)
	return nil
}

var dispatchOps = [...]decoded.Op{
	mirror.DispatchNone:      decoded.OpInvokeDirect,
	mirror.DispatchVirtual:   decoded.OpInvokeVirtual,
	mirror.DispatchInterface: decoded.OpInvokeInterface,
}

// resolveDynamic links an instruction that java.lang.invoke has a say in.
func (in *Interpreter) resolveDynamic(f *frame, i *decoded.Instr, instruction *dex.Instruction) error {
	var receiver *mirror.Object
	if instruction.Op.Is(dex.Invokes) && i.B > 0 && f.v[i.Args()[0]].IsRef() {
		receiver = f.object(i.Args()[0])
	}
	link, err := in.Linker.LinkDynamic(f.Method.Must().Class(), instruction, receiver)
	if err != nil {
		return err
	}
	if link.Target == nil {
		in.loadConstant(i, link.Appendix)
		return nil
	}
	if err := in.requireInitialized(i, link.Target.Class()); err != nil {
		return err
	}
	site := i.CallSite()
	site.Target.Set(link.Target)
	site.Appendix.Set(link.Appendix)
	i.Op = decoded.OpInvokeStatic
	if link.Appendix != nil {
		i.Op = decoded.OpInvokeAppendix
	}
	return nil
}
