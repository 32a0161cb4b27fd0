package wellknown

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Polymorphic is the descriptor with which a signature-polymorphic method is declared. Each call has its own.
const Polymorphic = "([Ljava/lang/Object;)Ljava/lang/Object;"

var (
	handleForm   = field(MethodHandle, "form", LambdaForm)
	formEntry    = field(LambdaForm, "vmentry", MemberName)
	memberRecord = field(MemberName, "record", "I") // which our patch adds
)

// HandlePath is the way from a MethodHandle to the method that runs it, as three offsets:
//
//	MethodHandle --Form--> LambdaForm --Entry--> MemberName --Record--> mirror.Method
//
// Its zero value is ready for use, and learns each offset from the first object that it meets.
// So it is good for one VM.
type HandlePath struct {
	Form, Entry, Record uint32

	memberName *mirror.Class
}

// FindHandlePath returns the whole path, for machine code to follow. It fails if loaded, which returns a class of
// the library or nil, lacks a class on the way.
func FindHandlePath(loaded func(descriptor string) *mirror.Class) (path HandlePath, ok bool) {
	handle := loaded(MethodHandle)
	form := loaded(LambdaForm)
	member := loaded(MemberName)
	if handle == nil || form == nil || member == nil {
		return path, false
	}
	path.Form = handleForm.Offset(handle)
	path.Entry = formEntry.Offset(form)
	path.Record = memberRecord.Offset(member)
	return path, true
}

// Target returns the method that runs a MethodHandle, or nil if its form has none yet.
func (p *HandlePath) Target(handle *mirror.Object) *mirror.Method {
	if p.Form == 0 {
		p.Form = handleForm.Offset(handle.Class())
	}
	form := handle.Ref(p.Form)
	if form == nil {
		return nil
	}
	if p.Entry == 0 {
		p.Entry = formEntry.Offset(form.Class())
	}
	return p.MethodOf(form.Ref(p.Entry))
}

// MethodOf returns the method that a resolved MemberName stands for. It returns nil for nil or any other object.
func (p *HandlePath) MethodOf(member *mirror.Object) *mirror.Method {
	if member == nil {
		return nil
	}
	if member.Class() != p.memberName {
		if !Is(member.Class(), MemberName) {
			return nil
		}
		p.memberName = member.Class()
		p.Record = memberRecord.Offset(p.memberName)
	}
	return mem.Follow[mirror.Method](member.Ptr(), *mirror.FieldAt[mem.Addr](member, p.Record))
}
