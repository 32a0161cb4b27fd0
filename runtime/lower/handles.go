package lower

import (
	h "github.com/dextab/dextab/runtime/hgraph"
	"github.com/dextab/dextab/runtime/mirror"
)

// HandleFields holds the offsets on the way from a MethodHandle to the method that runs it:
// MethodHandle.form, LambdaForm.vmentry and MemberName.record.
type HandleFields struct{ Form, Entry, Record uint32 }

var handleStubs = map[string]func(s *nativeStub, fields HandleFields, arguments []*h.Node) *h.Node{
	"invokeBasic":   (*nativeStub).invokeBasic,
	"linkToStatic":  (*nativeStub).linkToStatic,
	"linkToSpecial": (*nativeStub).linkToSpecial,
	"linkToVirtual": (*nativeStub).linkToVirtual,
}

// Handle is Native for the methods by which a handle that is not a constant reaches its target.
// java.lang.invoke sees to it that the target has the signature of the call.
func (s *Stubs) Handle(m *mirror.Method, fields HandleFields) (uint32, error) {
	build := handleStubs[m.Name()]
	if build == nil {
		return 0, nil
	}
	return s.native(m, nil, func(s *nativeStub, arguments []*h.Node) *h.Node { return build(s, fields, arguments) })
}

// chargeHandleStub pays for the host's frame of such a stub, which has no quick frame of its own.
func (l *Lowerer) chargeHandleStub(call *h.Node) {
	const fixedBytes, argumentBytes = 96, 24
	if m := l.method(call.Ref); m.IsNative() && handleStubs[m.Name()] != nil {
		l.stubBytes = max(l.stubBytes, fixedBytes+argumentBytes*call.NumInputs())
	}
}

// forward calls a method if it is compiled. A native's stub could ask for the bridge, which would
// make the call at the site again, with the wrong arguments.
func (s *nativeStub) forward(method *h.Node, arguments []*h.Node) *h.Node {
	entry := s.word(method, mirror.MethodEntryOffset)
	s.require(h.NE, entry, s.int(0))
	s.require(h.NE, s.word(method, mirror.MethodCodeOffset), s.int(0))
	if result := s.call(s.g.ReturnType, entry, arguments); result.Type != h.Void {
		return result
	}
	return nil
}

func (s *nativeStub) invokeBasic(fields HandleFields, arguments []*h.Node) *h.Node {
	s.require(h.NE, arguments[0], s.g.RefConst(0))
	return s.forward(s.word(s.word(s.word(arguments[0], fields.Form), fields.Entry), fields.Record), arguments)
}

// linkTarget splits off the last argument, the MemberName, and returns its method.
func (s *nativeStub) linkTarget(fields HandleFields, arguments []*h.Node) (method *h.Node, own []*h.Node) {
	last := len(arguments) - 1
	return s.word(arguments[last], fields.Record), arguments[:last]
}

func (s *nativeStub) linkToStatic(fields HandleFields, arguments []*h.Node) *h.Node {
	method, own := s.linkTarget(fields, arguments)
	s.requireInitialized(s.word(method, mirror.MethodOwnerOffset))
	return s.forward(method, own)
}

func (s *nativeStub) linkToSpecial(fields HandleFields, arguments []*h.Node) *h.Node {
	s.require(h.NE, arguments[0], s.g.RefConst(0))
	return s.forward(s.linkTarget(fields, arguments))
}

func (s *nativeStub) linkToVirtual(fields HandleFields, arguments []*h.Node) *h.Node {
	method, own := s.linkTarget(fields, arguments)
	s.require(h.NE, own[0], s.g.RefConst(0))
	s.require(h.NE, s.with(h.And, s.load(h.KindChar, method, mirror.MethodFlagsOffset), uint32(mirror.MethodInVTable)), s.int(0))
	slot := s.add(h.Add, h.Int, s.classOf(own[0]), s.with(h.Shl, s.word(method, mirror.MethodIndexOffset), 2))
	return s.forward(s.word(slot, mirror.VTableOffset), own)
}
