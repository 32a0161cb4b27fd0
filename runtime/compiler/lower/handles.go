package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// HandleFields holds the offsets on the way from a MethodHandle to the method that runs it:
// MethodHandle.form, LambdaForm.vmentry and MemberName.record.
type HandleFields struct{ Form, Entry, Record uint32 }

type handleStub struct {
	*nativeStub
	HandleFields
	// entryStub is that of the methods that it can call.
	entryStub uint32
}

var handleStubs = map[string]func(s *handleStub, arguments []*h.Node) *h.Node{
	"invokeBasic":   (*handleStub).invokeBasic,
	"linkToStatic":  (*handleStub).linkToStatic,
	"linkToSpecial": (*handleStub).linkToSpecial,
	"linkToVirtual": (*handleStub).linkToVirtual,
}

// Handle is Native for the methods by which a handle that is not a constant reaches its target.
func (s *Stubs) Handle(m *mirror.Method, fields HandleFields) (uint32, error) {
	build := handleStubs[m.Name()]
	if build == nil {
		return 0, nil
	}
	shorty := m.Shorty()
	if m.Name() != "invokeBasic" {
		shorty = shorty[:len(shorty)-1]
	}
	entryStub := s.entry(shorty, !m.IsStatic())
	return s.native(m, nil, func(s *nativeStub, arguments []*h.Node) *h.Node {
		return build(&handleStub{s, fields, entryStub}, arguments)
	})
}

// chargeHandleStub pays for the host's frame of such a stub, which has no quick frame of its own.
func (l *Lowerer) chargeHandleStub(call *h.Node) {
	const fixedBytes, argumentBytes = 96, 24
	if m := l.method(call.Ref); m.IsNative() && handleStubs[m.Name()] != nil {
		l.stubBytes = max(l.stubBytes, fixedBytes+argumentBytes*call.NumInputs())
	}
}

// forward calls a method if it is compiled, and has the very signature of the call. That leaves out
// a result that is to be dropped, and the stubs of natives, whose bridge would take the wrong arguments.
func (s *handleStub) forward(method *h.Node, arguments []*h.Node) *h.Node {
	entry := s.word(method, mirror.MethodEntryOffset)
	s.require(h.NE, entry, s.int(0))
	s.require(h.EQ, s.word(method, mirror.MethodEntryStubOffset), s.int(s.entryStub))
	if result := s.call(s.g.ReturnType, entry, arguments); result.Type != h.Void {
		return result
	}
	return nil
}

func (s *handleStub) invokeBasic(arguments []*h.Node) *h.Node {
	s.require(h.NE, arguments[0], s.g.RefConst(0))
	return s.forward(s.word(s.word(s.word(arguments[0], s.Form), s.Entry), s.Record), arguments)
}

// linkTarget splits off the last argument, the MemberName, and returns its method.
func (s *handleStub) linkTarget(arguments []*h.Node) (method *h.Node, own []*h.Node) {
	last := len(arguments) - 1
	return s.word(arguments[last], s.Record), arguments[:last]
}

func (s *handleStub) linkToStatic(arguments []*h.Node) *h.Node {
	method, own := s.linkTarget(arguments)
	s.requireInitialized(s.word(method, mirror.MethodOwnerOffset))
	return s.forward(method, own)
}

func (s *handleStub) linkToSpecial(arguments []*h.Node) *h.Node {
	s.require(h.NE, arguments[0], s.g.RefConst(0))
	return s.forward(s.linkTarget(arguments))
}

func (s *handleStub) linkToVirtual(arguments []*h.Node) *h.Node {
	method, own := s.linkTarget(arguments)
	s.require(h.NE, own[0], s.g.RefConst(0))
	flags := s.load(h.KindChar, method, mirror.MethodFlagsOffset)
	s.require(h.NE, s.with(h.And, flags, uint32(mirror.MethodInVTable)), s.int(0))
	slot := s.add(h.Add, h.Int, s.classOf(own[0]), s.with(h.Shl, s.word(method, mirror.MethodIndexOffset), 2))
	return s.forward(s.word(slot, mirror.VTableOffset), own)
}
