package dex

import "math/bits"

// The rules here are those that hold in every version of dex, and that class files must keep too.
// Each function returns what is wrong, or "".

const (
	visibilityFlags = AccPublic | AccPrivate | AccProtected
	// javaFlags are the bits that a class or a field may have.
	javaFlags = 0xffff
)

func hasSeveralVisibilities(access uint32) bool { return bits.OnesCount32(access&visibilityFlags) > 1 }

func fieldFault(access uint32, listedAsStatic bool) string {
	switch {
	case (access&AccStatic != 0) != listedAsStatic:
		return "has a static flag that contradicts its list"
	case access&^javaFlags != 0:
		return "has an access flag that is not for fields"
	case hasSeveralVisibilities(access):
		return "is more than one of public, protected and private"
	}
	return ""
}

func (v *validator) methodFault(m EncodedMethod, listedAsDirect bool) string {
	id := v.Method(m.Index)
	name := v.String(id.Name)
	has := func(flags uint32) bool { return m.Access&flags != 0 }
	constructor := name == "<init>" || name == "<clinit>"
	switch {
	case listedAsDirect != (constructor || has(AccStatic|AccPrivate)):
		return "is in the wrong one of the direct and virtual lists"
	case constructor && has(AccStatic) != (name == "<clinit>"):
		return "has the wrong static flag"
	case m.CodeOff == 0 && !has(AccAbstract|AccNative):
		return "has no code but is neither abstract nor native"
	case m.CodeOff != 0 && has(AccAbstract|AccNative):
		return "has code but is abstract or native"
	case m.Access&^(javaFlags|AccConstructor|AccDeclaredSynchronized) != 0:
		return "has an unknown access flag"
	case hasSeveralVisibilities(m.Access):
		return "is more than one of public, protected and private"
	case has(AccConstructor) && !constructor:
		return "is marked as a constructor, but is not named as one"
	case has(AccAbstract) && has(AccPrivate|AccStatic|AccFinal|AccNative|AccSynchronized):
		return "is abstract, and also private, static, final, native or synchronized"
	case name == "<init>" && m.CodeOff != 0 && has(AccFinal|AccSynchronized|AccBridge):
		return "is a constructor, and also final, synchronized or a bridge"
	case constructor && v.Shorty(id.Proto)[0] != 'V':
		return "is a constructor, but returns a value"
	case name == "<clinit>" && v.Shorty(id.Proto) != "V":
		return "is a static initialiser, but takes arguments"
	}
	return ""
}
