package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// maxStubBytes bounds what a stub copies. More is left to the native, which charges the budget for it.
const maxStubBytes = 1 << 13

// nativeStub builds the common case of a native method, and goes to slow for every other.
type nativeStub struct {
	*Stubs
	slow *h.Block
	// cloneable is java.lang.Cloneable.
	cloneable *mirror.Class
}

// stubBody builds the common case, and returns its result, or nil if the method is void.
type stubBody func(s *nativeStub, arguments []*h.Node) (result *h.Node)

var nativeStubs = map[wellknown.Intrinsic]stubBody{
	wellknown.IdentityHash:      (*nativeStub).identityHash,
	wellknown.Clone:             (*nativeStub).clone,
	wellknown.ArrayCopy:         (*nativeStub).arrayCopy,
	wellknown.NewArray:          (*nativeStub).newArray,
	wellknown.ArrayLength:       (*nativeStub).arrayLength,
	wellknown.EnsureInitialized: (*nativeStub).initialized,
}

// Native returns code that compiled callers may use in place of a native method of the library, or zero. Going
// out to Go and through a ShadowFrame costs many times what these methods do.
func (s *Stubs) Native(m *mirror.Method, cloneable *mirror.Class) (uint32, error) {
	build := nativeStubs[wellknown.IntrinsicOf(m)]
	if build == nil {
		return 0, nil
	}
	return s.native(m, cloneable, build)
}

func (s *Stubs) native(m *mirror.Method, cloneable *mirror.Class, build stubBody) (uint32, error) {
	s.name = append(s.name[:0], m.String()...)
	entry := s.get(func() {
		s.declare(m)
		n := &nativeStub{s, s.g.NewBlock(), cloneable}
		if result := build(n, s.g.Params); result != nil {
			s.add(h.Return, h.Void, result)
		} else {
			s.add(h.Return, h.Void)
		}
		n.slow.Frequency = 0
		s.moveToEnd(n.slow)
		s.crossBridge()
	})
	return entry, s.err
}

// declare gives the graph m's signature.
func (s *Stubs) declare(m *mirror.Method) {
	shorty := m.Shorty()
	s.g.ReturnType = h.KindOf(shorty[0]).Type()
	if !m.IsStatic() {
		s.g.NewParameter(h.Ref, 0)
	}
	for _, letter := range []byte(shorty[1:]) {
		s.g.NewParameter(h.KindOf(letter).Type(), 0)
	}
}

// require goes on only if x and y meet cond.
func (s *nativeStub) require(cond h.Cond, x, y *h.Node) {
	next := s.g.NewBlock()
	s.block.Branch(s.test(cond, x, y), next, s.slow)
	s.moveToEnd(next)
}

// when runs body only if test is not zero.
func (s *nativeStub) when(test *h.Node, body func()) {
	taken, join := s.g.NewBlock(), s.g.NewBlock()
	s.block.Branch(test, taken, join)
	s.moveToEnd(taken)
	body()
	s.block.Jump(join)
	s.moveToEnd(join)
}

func (s *nativeStub) byteOf(class *h.Node, offset uint32) *h.Node {
	return s.load(h.KindBoolean, class, offset)
}

// arrayClassOf requires an array. Null has no class, and no class has no component.
func (s *nativeStub) arrayClassOf(object *h.Node) *h.Node {
	class := s.classOf(object)
	s.require(h.NE, s.word(class, mirror.ClassComponentOffset), s.int(0))
	return class
}

// allocate requires room in the allocation buffer. What it returns is young, and needs no barrier.
func (s *nativeStub) allocate(class, size *h.Node) *h.Node {
	object := s.global(h.Ref, layout.AllocTopAddr)
	next := s.add(h.Add, h.Int, object, size)
	s.require(h.BelowEqual, next, s.global(h.Int, layout.AllocEndAddr))
	s.setGlobal(layout.AllocTopAddr, next)
	s.store(h.KindRef, object, layout.ClassOffset, class)
	return object
}

func (s *nativeStub) arraySize(class, length *h.Node) *h.Node {
	s.require(h.BelowEqual, length, s.int(maxStubBytes/8))
	return s.alignedArraySize(s.add(h.Shl, h.Int, length, s.byteOf(class, mirror.ClassElementShiftOffset)))
}

// identityHash gives an object that is not locked its first hash.
func (s *nativeStub) identityHash(arguments []*h.Node) *h.Node {
	s.require(h.EQ, s.word(arguments[0], layout.LockOffset), s.int(0))
	state := s.global(h.Int, layout.HashStateAddr)
	state = s.add(h.Xor, h.Int, state, s.with(h.Shl, state, layout.HashShift1))
	state = s.add(h.Xor, h.Int, state, s.with(h.UShr, state, layout.HashShift2))
	state = s.add(h.Xor, h.Int, state, s.with(h.Shl, state, layout.HashShift3))
	hash := s.with(h.UShr, state, layout.LockStateBits)
	s.require(h.NE, hash, s.int(0))
	s.setGlobal(layout.HashStateAddr, state)
	lockWord := s.with(h.Or, s.with(h.Shl, hash, layout.LockStateBits), layout.LockHashed)
	s.store(h.KindInt, arguments[0], layout.LockOffset, lockWord)
	return hash
}

func (s *nativeStub) arrayLength(arguments []*h.Node) *h.Node {
	s.arrayClassOf(arguments[0])
	return s.word(arguments[0], layout.ArrayLengthOffset)
}

func (s *nativeStub) initialized(arguments []*h.Node) *h.Node {
	s.requireInitialized(arguments[1])
	return nil
}

func (s *nativeStub) requireInitialized(class *h.Node) {
	s.require(h.EQ, s.byteOf(class, mirror.ClassStatusOffset), s.int(uint32(mirror.StatusInitialized)))
}

func (s *nativeStub) newArray(arguments []*h.Node) *h.Node {
	class := s.load(h.KindRef, arguments[0], mirror.ClassArrayClassOffset)
	length := arguments[1]
	s.require(h.NE, class, s.int(0))
	array := s.allocate(class, s.arraySize(class, length))
	s.store(h.KindInt, array, layout.ArrayLengthOffset, length)
	return array
}

func (s *nativeStub) clone(arguments []*h.Node) *h.Node {
	original := arguments[0]
	class := s.classOf(original)
	instance := s.g.NewBlock()
	array := s.g.NewBlock()
	join := s.g.NewBlock()
	s.block.Branch(s.word(class, mirror.ClassComponentOffset), array, instance)

	s.moveToEnd(array)
	size := join.AddPhi(h.Int, s.arraySize(class, s.word(original, layout.ArrayLengthOffset)))
	s.block.Jump(join)

	// The native's own test leaves Cloneable as the last supertype.
	s.moveToEnd(instance)
	s.require(h.EQ, s.word(class, mirror.ClassLastSupertypeOffset), s.int(uint32(s.cloneable.Addr())))
	s.require(h.EQ, s.byteOf(class, mirror.ClassKindOffset), s.int(uint32(mirror.KindInstance)))
	s.require(h.EQ, s.with(h.And, s.word(class, mirror.ClassFlagsOffset), uint32(mirror.ClassFinalizable)), s.int(0))
	s.g.AddInput(size, s.word(class, mirror.ClassInstanceSizeOffset))
	s.block.Jump(join)

	s.moveToEnd(join)
	clone := s.allocate(class, size)
	body := s.add(h.Sub, h.Int, size, s.int(layout.HeaderSize))
	s.add(h.Copy, h.Void, s.with(h.Add, clone, layout.HeaderSize), s.with(h.Add, original, layout.HeaderSize), body)
	return clone
}

func (s *nativeStub) arrayCopy(arguments []*h.Node) *h.Node {
	source := arguments[0]
	destination := arguments[2]
	count := arguments[4]
	class := s.arrayClassOf(destination)
	sourceClass := s.classOf(source)
	s.when(s.test(h.NE, sourceClass, class), func() {
		for _, c := range [...]*h.Node{class, sourceClass} {
			s.require(h.EQ, s.byteOf(c, mirror.ClassKindOffset), s.int(uint32(mirror.KindObjectArray)))
		}
	})
	shift := s.byteOf(class, mirror.ClassElementShiftOffset)
	s.require(h.BelowEqual, count, s.add(h.UShr, h.Int, s.int(maxStubBytes), shift))
	start := func(array, index *h.Node) *h.Node {
		s.require(h.GE, index, s.int(0))
		s.require(h.BelowEqual, s.add(h.Add, h.Int, index, count), s.word(array, layout.ArrayLengthOffset))
		return s.with(h.Add, s.add(h.Add, h.Int, array, s.add(h.Shl, h.Int, index, shift)), layout.ArrayDataOffset)
	}
	from := start(source, arguments[1])
	to := start(destination, arguments[3])
	size := s.add(h.Shl, h.Int, count, shift)
	differs := s.test(h.NE, sourceClass, class)
	mayNotFit := s.add(h.And, h.Int, differs, s.test(h.NE, s.displayed(sourceClass, class), class))
	s.when(mayNotFit, func() { s.requireElements(from, size, s.load(h.KindRef, class, mirror.ClassComponentOffset)) })
	s.add(h.Copy, h.Void, to, from, size)
	holdsReferences := s.test(h.EQ, s.byteOf(class, mirror.ClassKindOffset), s.int(uint32(mirror.KindObjectArray)))
	s.when(holdsReferences, func() { s.markCards(to, size) })
	return nil
}

// requireElements requires each reference in size bytes to be null, or to pass the quick test for a class.
func (s *nativeStub) requireElements(first, size, class *h.Node) {
	end := s.add(h.Add, h.Int, first, size)
	header := s.g.NewBlock()
	body := s.g.NewBlock()
	done := s.g.NewBlock()
	s.block.Jump(header)
	s.moveToEnd(header)
	at := header.AddPhi(h.Int, first)
	header.Branch(s.test(h.NE, at, end), body, done)
	s.moveToEnd(body)
	own := s.classOf(s.load(h.KindRef, at, 0))
	isNull := s.test(h.EQ, own, s.g.RefConst(0))
	fits := s.test(h.EQ, s.displayed(own, class), class)
	s.require(h.NE, s.add(h.Or, h.Int, isNull, fits), s.int(0))
	s.g.AddInput(at, s.with(h.Add, at, layout.RefSize))
	s.block.Jump(header)
	s.moveToEnd(done)
}
