package verifier

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

func hasReceiver(op dex.Opcode) bool {
	return op.Info().Index == dex.IndexMethod && op != dex.OpInvokeStatic && op != dex.OpInvokeStaticRange
}

func isInvokeSuper(op dex.Opcode) bool {
	return op == dex.OpInvokeSuper || op == dex.OpInvokeSuperRange
}

// call checks an invoke, and returns the type of its result.
func (v *Verifier) call(in *Instruction, line []regType) (regType, error) {
	proto := v.file.Proto(CallProto(v.file, &in.Instruction))
	if err := v.checkArguments(in, line, proto); err != nil {
		return 0, err
	}
	if v.isDexCode() {
		if err := v.checkCallAsART(in); err != nil {
			return 0, err
		}
	}
	if in.Op.Info().Index == dex.IndexMethod {
		if err := v.checkTarget(in, line); err != nil {
			return 0, err
		}
	}
	return v.of(v.file.Type(proto.Return)), nil
}

// checkArguments checks all but the receiver.
func (v *Verifier) checkArguments(in *Instruction, line []regType, proto dex.ProtoID) error {
	next := 0
	if hasReceiver(in.Op) {
		next++
	}
	words := next
	for _, parameter := range proto.Params {
		words += dex.Words(v.file.Type(uint32(parameter)))
	}
	if words != int(in.ArgCount) {
		return failf(in, "it passes %d registers, but the method takes %d", in.ArgCount, words)
	}
	for _, parameter := range proto.Params {
		descriptor := v.file.Type(uint32(parameter))
		r := in.Arg(next)
		if dex.Words(descriptor) == 2 && in.Arg(next+1) != r+1 {
			return failf(in, "v%d and v%d are not a pair", r, in.Arg(next+1))
		}
		if err := v.use(in, line, r, descriptor); err != nil {
			return err
		}
		next += dex.Words(descriptor)
	}
	return nil
}

// checkCallAsART refuses the calls that would be harmless here, but for which ART rejects a class.
func (v *Verifier) checkCallAsART(in *Instruction) error {
	switch in.Op {
	case dex.OpInvokeVirtual, dex.OpInvokeVirtualRange, dex.OpInvokeSuper, dex.OpInvokeSuperRange:
		if v.declared().methods[in.Index]&(dex.AccPrivate|dex.AccStatic) == dex.AccPrivate {
			return failf(in, "a private method needs invoke-direct")
		}
	case dex.OpInvokePolymorphic, dex.OpInvokePolymorphicRange:
		if method := v.file.MethodRef(in.Index); !mayBePolymorphic(method) {
			return failf(in, "%s is not signature polymorphic", method)
		}
	}
	return nil
}

func mayBePolymorphic(method dex.MethodRef) bool {
	const parameters = "([Ljava/lang/Object;)"
	switch method.Class {
	case wellknown.MethodHandle:
		isNamed := method.Name == wellknown.MethodHandleInvoke.Name || method.Name == wellknown.MethodHandleExact.Name
		return isNamed && method.Proto == wellknown.Polymorphic
	case wellknown.VarHandle:
		return method.Proto == parameters+dex.ReturnType(method.Proto)
	}
	return false
}

// checkTarget checks the method that an invoke names, and its receiver.
func (v *Verifier) checkTarget(in *Instruction, line []regType) error {
	method := v.file.Method(in.Index)
	class, name := v.file.Type(method.Class), v.file.String(method.Name)
	switch {
	case name == "<init>" && (in.Op == dex.OpInvokeDirect || in.Op == dex.OpInvokeDirectRange):
		return v.construct(in, line, class)
	case name[0] == '<':
		return failf(in, "it cannot call %s", name)
	case !hasReceiver(in.Op):
		return nil
	case in.Op == dex.OpInvokeInterface || in.Op == dex.OpInvokeInterfaceRange:
		class = wellknown.Object
	case isInvokeSuper(in.Op):
		class = v.class // the target is chosen for this class, whatever the receiver's is
	}
	return v.useReceiver(in, line[in.Arg(0)], in.Arg(0), class)
}

// construct checks a call of a constructor of a class, and marks its receiver as initialised.
func (v *Verifier) construct(in *Instruction, line []regType, class string) error {
	r := in.Arg(0)
	receiver := line[r]
	if receiver < firstReference || v.isInitialized(receiver) {
		return failf(in, "v%d holds %s, but a constructor needs an uninitialised object", r, v.describe(receiver))
	}
	fresh := *v.ref(receiver)
	own := v.names[fresh.alternatives[0][0]]
	if own != class {
		if err := v.checkSkipped(in, own, class); err != nil {
			return err
		}
	}
	replace(line, receiver, v.of(own))
	if fresh.allocatedAt == receiverOfConstructor {
		line[v.unconstructed()] = regType(Zero)
	}
	return nil
}

// checkSkipped checks that an instance of own may be built by a constructor of
// another class. R8 inlines constructors, so that may be any superclass, as long
// as none of the library's constructors is passed over.
func (v *Verifier) checkSkipped(in *Instruction, own, class string) error {
	c, err := v.linkage.Class(own)
	for ; c != nil && c.Desc() != class; c = c.Super.Get() {
		if c.IsBoot() {
			const format = "a %s cannot be built by a constructor of %s"
			return failf(in, format, dex.PrettyType(own), dex.PrettyType(class))
		}
	}
	return err
}
