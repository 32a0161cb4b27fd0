package verifier

import "github.com/dextab/dextab/dex"

// call is Step for an invoke or filled-new-array.
func (v *Verifier) call(in *Instruction, line []regType) error {
	result := &line[v.cfg.ResultRegister()]
	if !in.Op.Is(dex.Invokes) {
		array := v.file.Type(in.Index)
		if dex.Words(array[1:]) != 1 {
			return failf(in, "it cannot fill a %s", dex.PrettyType(array))
		}
		for i := range int(in.ArgCount) {
			if err := v.use(in, line, in.Arg(i), array[1:]); err != nil {
				return err
			}
		}
		*result = v.of(array)
		return nil
	}

	proto := v.file.Proto(CallProto(v.file, &in.Instruction))
	hasReceiver := in.Op.Info().Index == dex.IndexMethod && in.Op != dex.OpInvokeStatic && in.Op != dex.OpInvokeStaticRange
	next := 0
	if hasReceiver {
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
		descriptor, r := v.file.Type(uint32(parameter)), in.Arg(next)
		if next += dex.Words(descriptor); dex.Words(descriptor) == 2 && in.Arg(next-1) != r+1 {
			return failf(in, "v%d and v%d are not a pair", r, in.Arg(next-1))
		}
		if err := v.use(in, line, r, descriptor); err != nil {
			return err
		}
	}
	if in.Op.Info().Index == dex.IndexMethod {
		if err := v.checkTarget(in, line, hasReceiver); err != nil {
			return err
		}
	}
	*result = v.of(v.file.Type(proto.Return))
	return nil
}

func (v *Verifier) checkTarget(in *Instruction, line []regType, hasReceiver bool) error {
	method := v.file.Method(in.Index)
	class, name := v.file.Type(method.Class), v.file.String(method.Name)
	switch {
	case name == "<init>" && (in.Op == dex.OpInvokeDirect || in.Op == dex.OpInvokeDirectRange):
		return v.construct(in, line, class)
	case name[0] == '<':
		return failf(in, "it cannot call %s", name)
	case !hasReceiver:
		return nil
	case in.Op == dex.OpInvokeInterface || in.Op == dex.OpInvokeInterfaceRange:
		class = objectDesc
	case in.Op == dex.OpInvokeSuper || in.Op == dex.OpInvokeSuperRange:
		class = v.class // the target is chosen for this class, whatever the receiver's is
	}
	return v.useMemberOf(in, line[in.Arg(0)], in.Arg(0), class)
}

// construct checks a call of a constructor of a class, and marks its receiver as initialised.
func (v *Verifier) construct(in *Instruction, line []regType, class string) error {
	r := in.Arg(0)
	receiver := line[r]
	if receiver < firstReference || v.isInitialized(receiver) {
		return failf(in, "v%d holds %s, but a constructor needs an uninitialised object", r, v.describe(receiver))
	}
	allocatedAt, own := v.ref(receiver).allocatedAt, v.names[v.ref(receiver).alternatives[0][0]]
	if own != class {
		if err := v.checkSkipped(in, own, class); err != nil {
			return err
		}
	}
	replace(line, receiver, v.of(own))
	if allocatedAt == receiverOfConstructor {
		line[v.unconstructed()] = regType(Zero)
	}
	return nil
}

// checkSkipped checks that an instance of own may be built by a constructor of
// another class. R8 inlines constructors, so that may be any superclass, as long
// as none of the library's constructors is passed over.
func (v *Verifier) checkSkipped(in *Instruction, own, class string) error {
	c, err := v.classes(own)
	for ; c != nil && c.Desc() != class; c = c.Super.Get() {
		if c.IsBoot() {
			return failf(in, "a %s cannot be built by a constructor of %s", dex.PrettyType(own), dex.PrettyType(class))
		}
	}
	return err
}
