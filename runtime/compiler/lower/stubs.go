package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Stubs makes, once each, the small functions that compiled code and the runtime share. They are
// graphs too, so that no emitter has code written by hand. They have no quick frame.
type Stubs struct {
	cursor
	emit    func(*Function) (entry uint32, err error)
	entries map[string]uint32
	// name is the stub that is wanted, which ends in a letter for its result and each parameter.
	name []byte
	// err is the first failure, after which no entry can be trusted.
	err error
}

// NewStubs returns stubs that are compiled by emit.
func NewStubs(emit func(*Function) (entry uint32, err error)) *Stubs {
	return &Stubs{cursor: cursor{g: h.New()}, emit: emit, entries: map[string]uint32{}}
}

// typeLetters are the letters of a stub's signature, by type. A reference passes as an int.
const typeLetters = "VIJFDI"

// get returns the stub called s.name, and has build fill its graph if it is new.
func (s *Stubs) get(build func()) uint32 {
	entry, made := s.entries[string(s.name)]
	if made {
		return entry
	}
	s.g.Reset()
	s.moveToEnd(s.g.NewBlock())
	s.g.Entry.Jump(s.block)
	build()
	s.g.CountUses()
	name := string(s.name)
	entry, err := s.emit(&Function{Graph: s.g, Name: name})
	if s.err == nil {
		s.err = err
	}
	s.entries[name] = entry
	return entry
}

// bridge returns what a call goes to when its target is not compiled.
func (s *Stubs) bridge(result h.Type, arguments []*h.Node) uint32 {
	s.name = append(append(s.name[:0], "bridge "...), typeLetters[result])
	for _, argument := range arguments {
		s.name = append(s.name, typeLetters[argument.Type])
	}
	return s.get(func() {
		s.g.ReturnType = result
		for _, argument := range arguments {
			s.g.NewParameter(argument.Type, 0)
		}
		s.crossBridge()
	})
}

// crossBridge ends a stub by having the runtime make the call that reached it.
func (s *Stubs) crossBridge() {
	s.passArguments(s.g.Params)
	s.help(bridgeSite, s.int(0), s.int(0))
	if s.g.ReturnType == h.Void {
		s.add(h.Return, h.Void)
	} else {
		s.add(h.Return, h.Void, s.global(s.g.ReturnType, layout.ResultAddr))
	}
}

// Entry returns the function by which Backend.Enter reaches a method like m: it calls the entry at
// TargetAddr on the arguments at VRegsAddr, and leaves the result in the Context.
func (s *Stubs) Entry(m *mirror.Method) (uint32, error) {
	return s.entry(m.Shorty(), !m.IsStatic()), s.err
}

func (s *Stubs) entry(shorty string, hasReceiver bool) uint32 {
	const prefix = "entry "
	s.name = append(s.name[:0], prefix...)
	for i, letter := range []byte(shorty) {
		s.name = append(s.name, typeLetters[h.KindOf(letter).Type()])
		if i == 0 && hasReceiver {
			s.name = append(s.name, typeLetters[h.Ref])
		}
	}
	return s.get(func() {
		var arguments []*h.Node
		signature := s.name[len(prefix):]
		vregs := s.global(h.Int, VRegsAddr)
		next := uint32(0)
		for _, letter := range signature[1:] {
			t := h.KindOf(letter).Type()
			arguments = append(arguments, s.vreg(t, vregs, next))
			next += 1 << t.Kind().Shift() / 4
		}
		result := s.call(h.KindOf(signature[0]).Type(), s.global(h.Int, TargetAddr), arguments)
		if result.Type != h.Void {
			s.passResult(result)
		}
		s.add(h.Return, h.Void)
	})
}

// implements returns the function (class, interface) that searches the interfaces of a class,
// and remembers a match as its last supertype.
func (s *Stubs) implements() uint32 {
	s.name = append(s.name[:0], "implements III"...)
	return s.get(func() {
		g := s.g
		g.ReturnType = h.Int
		class, wanted := g.NewParameter(h.Ref, 0), g.NewParameter(h.Ref, 0)
		first := s.word(class, mirror.ClassAllInterfacesOffset)
		end := s.add(h.Add, h.Int, first, s.with(h.Shl, s.word(class, mirror.ClassAllInterfacesOffset+4), 2))
		header := g.NewBlock()
		body := g.NewBlock()
		latch := g.NewBlock()
		found := g.NewBlock()
		missing := g.NewBlock()
		s.block.Jump(header)

		s.moveToEnd(header)
		at := header.AddPhi(h.Int, first)
		header.Branch(s.test(h.NE, at, end), body, missing)
		s.moveToEnd(body)
		body.Branch(s.test(h.NE, s.word(at, 0), wanted), latch, found)
		s.moveToEnd(latch)
		g.AddInput(at, s.with(h.Add, at, layout.RefSize))
		latch.Jump(header)

		s.moveToEnd(found)
		s.store(h.KindRef, class, mirror.ClassLastSupertypeOffset, wanted)
		found.Add(h.Return, h.Void, s.int(1))
		missing.Add(h.Return, h.Void, s.int(0))
	})
}
