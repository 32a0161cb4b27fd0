package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

type handleStub struct {
	*nativeStub
	wellknown.HandlePath
	// entryStub is that of the methods that it can call.
	entryStub uint32
}

var handleStubs = map[wellknown.Intrinsic]func(s *handleStub, arguments []*h.Node) *h.Node{
	wellknown.InvokeBasic:   (*handleStub).invokeBasic,
	wellknown.LinkToStatic:  (*handleStub).linkToStatic,
	wellknown.LinkToSpecial: (*handleStub).linkToSpecial,
	wellknown.LinkToVirtual: (*handleStub).linkToVirtual,
}

// HasHandleStub reports whether m is one of the natives by which a handle that is not a constant reaches its target.
func HasHandleStub(m *mirror.Method) bool {
	return m.IsNative() && handleStubs[wellknown.IntrinsicOf(m)] != nil
}

// Handle is Native for a method for which HasHandleStub holds.
func (s *Stubs) Handle(m *mirror.Method, path wellknown.HandlePath) (uint32, error) {
	intrinsic := wellknown.IntrinsicOf(m)
	shorty := m.Shorty()
	if intrinsic != wellknown.InvokeBasic {
		shorty = shorty[:len(shorty)-1]
	}
	entryStub := s.entry(shorty, !m.IsStatic())
	return s.native(m, nil, func(s *nativeStub, arguments []*h.Node) *h.Node {
		return handleStubs[intrinsic](&handleStub{s, path, entryStub}, arguments)
	})
}

// chargeHandleStub pays for the host's frame of such a stub, which has no quick frame of its own.
func (l *Lowerer) chargeHandleStub(call *h.Node) {
	const fixedBytes, argumentBytes = 96, 24
	if HasHandleStub(l.method(call.Ref)) {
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
