package linker

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// A signature-polymorphic method, such as MethodHandle.invokeBasic, is declared once but takes its
// descriptor from each call. Those that only the library calls are linked here, with no help from Java.

// linkWithoutJava links the signature-polymorphic calls that only the library makes, or returns nil.
func (l *Linker) linkWithoutJava(
	referrer *mirror.Class, in *dex.Instruction, receiver *mirror.Object,
) (*mirror.Method, error) {
	// This finds the method as it is declared, and checks access to it.
	declared, err := l.ResolveMethod(referrer, in.Index)
	if err != nil {
		return nil, err
	}
	owner := declared.Class()
	descriptor := l.FileOf(referrer).ProtoDescriptor(in.Proto)
	isLibraryUser := referrer.IsBoot() && referrer.Package() != owner.Package() &&
		referrer.Flags&mirror.ClassHidden == 0
	switch {
	case !IsSignaturePolymorphic(declared):
		return nil, incompatible("'%s' is not signature polymorphic", PrettyMethod(declared))
	case declared.AccessFlags&dex.AccPublic == 0:
		return l.HandleStub(declared, descriptor), nil
	case owner.Desc() == wellknown.VarHandle && receiver != nil && isLibraryUser:
		return varHandleOperation(receiver.Class(), declared.Name(), l.FileOf(referrer).Shorty(in.Proto)), nil
	}
	return nil, nil
}

// IsSignaturePolymorphic reports whether m takes its descriptor from each call site.
func IsSignaturePolymorphic(m *mirror.Method) bool {
	const flags = dex.AccNative | dex.AccVarargs
	if m.AccessFlags&flags != flags {
		return false
	}
	return wellknown.Is(m.Class(), wellknown.MethodHandle) || wellknown.Is(m.Class(), wellknown.VarHandle)
}

// varHandleOperation returns the static method with which a class of VarHandles
// does an access, if it fits the site as it is. The library keeps each of its
// VarHandles in a constant, so the first handle that a site sees stands for all.
func varHandleOperation(handle *mirror.Class, name, shorty string) *mirror.Method {
	for c := handle; c.Desc() != wellknown.VarHandle; c = c.Super.Must() {
		methods := c.Methods.All()
		for i := range methods {
			if m := &methods[i]; m.IsStatic() && m.Name() == name {
				if m.Shorty()[2:] == shorty[1:] && (shorty[0] == 'V' || shorty[0] == m.Shorty()[0]) {
					return m
				}
				return nil
			}
		}
	}
	return nil
}

// HandleStub returns the form of MethodHandle's invokeBasic, or of a linkTo
// method, that has a given descriptor. It is static, with any receiver as its first parameter.
func (l *Linker) HandleStub(declared *mirror.Method, descriptor string) *mirror.Method {
	if !declared.IsStatic() {
		descriptor = "(" + wellknown.MethodHandle + descriptor[1:]
	}
	key := declared.Name() + descriptor
	if stub := l.dynamic.stubs[key]; stub != nil {
		return stub
	}
	var shorty strings.Builder
	shorty.WriteByte(dex.ShortyChar(dex.ReturnType(descriptor)))
	for parameter := range dex.Params(descriptor) {
		shorty.WriteByte(dex.ShortyChar(parameter))
	}
	stub := &allocRecords[mirror.Method](l, 1)[0]
	stub.Owner = declared.Owner
	stub.NameSym = declared.NameSym
	stub.DexIndex = declared.DexIndex
	stub.Descriptor.Set(l.symbol(descriptor))
	stub.ShortySym.Set(l.symbol(shorty.String()))
	stub.AccessFlags = dex.AccStatic | dex.AccNative | dex.AccSynthetic
	stub.Flags = mirror.MethodHidden
	sizeBodiless(stub)
	l.dynamic.stubs[key] = stub
	return stub
}
