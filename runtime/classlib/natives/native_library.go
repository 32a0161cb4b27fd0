package natives

import (
	"maps"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// No native library can be loaded. So that a class which loads one is still of use in a session of calls, the
// failure is passed over where it would ruin a static initialiser. A program that catches the error and carries on
// has its own way to do without the library, and must see the error. This file tells the two apart, before the
// error is thrown, by following it down the stack:
//
//	static {
//	    try { load(); }                    // load() has no handler, so the error arrives here.
//	    finally { tried = true; }          // This handler can only throw it again, so it leaves the initialiser.
//	}
//
// In each frame it finds the handler that the error would reach, and tries every path from there. If one returns,
// the program recovers. Otherwise the paths end in exceptions, which are followed into the next frame in turn.

func init() {
	register("jdk/internal/dextab/Calls", methods{"ruinedByMissingLibrary": ruinedByMissingLibrary})
}

// stackFrame is a method that is running, and the instruction at which it waits.
type stackFrame struct {
	method *mirror.Method
	dexPC  uint32
}

// ruinedByMissingLibrary returns the class of the application whose initialiser would fail if the running native
// threw UnsatisfiedLinkError. It returns null if there is none, or if the application would recover.
func ruinedByMissingLibrary(c *interp.Call) (mirror.Value, error) {
	var stack []stackFrame
	for m, dexPC := range c.Frames(c.Thread()) {
		stack = append(stack, stackFrame{m, dexPC})
	}
	known, err := loadErrorClasses(c.Linker)
	if err != nil {
		return 0, err
	}
	var ruined *mirror.Class
	flying := []*mirror.Class{known.missingLibrary}
	for _, frame := range stack {
		m := frame.method
		if m.Class().IsBoot() {
			// The library's handlers only hand an exception on, and reflection wraps it first.
			if len(flying) > 0 && isReflectiveCall(m) {
				flying = []*mirror.Class{known.invocationTarget}
			}
			continue
		}
		search := handlerSearch{call: c, method: m, outsideInitializer: ruined != nil}
		if err := search.run(frame.dexPC, flying); err != nil || search.recovers {
			return 0, err
		}
		flying = search.escaping
		if m.Name() == "<clinit>" {
			if ruined == nil {
				ruined = m.Class()
			}
			for i, thrown := range flying {
				if !thrown.IsSubtypeOf(known.anyError) {
					flying[i] = known.inInitializer
				}
			}
		}
	}
	return classResult(ruined, nil)
}

type errorClasses struct{ missingLibrary, anyError, inInitializer, invocationTarget *mirror.Class }

func loadErrorClasses(l *linker.Linker) (known errorClasses, err error) {
	load := func(name string) (class *mirror.Class) {
		if err == nil {
			class, err = l.BootClass(dex.ClassDescriptor(name))
		}
		return class
	}
	known.missingLibrary = load("java.lang.UnsatisfiedLinkError")
	known.anyError = load("java.lang.Error")
	known.inInitializer = load("java.lang.ExceptionInInitializerError")
	known.invocationTarget = load("java.lang.reflect.InvocationTargetException")
	return known, err
}

func isReflectiveCall(m *mirror.Method) bool {
	class := m.Class().Desc()
	return class == "Ljava/lang/reflect/Method;" && m.Name() == "invoke" ||
		class == "Ljava/lang/reflect/Constructor;" && m.Name() == "newInstance"
}

// handlerSearch finds what a method does with exceptions. The method is running, so its code has been verified.
type handlerSearch struct {
	call   *interp.Call
	method *mirror.Method
	// outsideInitializer says that the exceptions have left an initialiser already.
	outsideInitializer bool

	recovers bool            // some path returns
	escaping []*mirror.Class // what the other paths throw out of the method

	code    dex.Code
	waiting []handlerPath
	visited map[pathKey]map[uint32]fact // what holds on every path that has come to a place
}

// handlerPath is a place that a handler can reach, and what is known there.
type handlerPath struct {
	pathKey
	facts map[uint32]fact // by vreg
}

type pathKey struct {
	dexPC  uint32
	caught *mirror.Class // by the latest handler on the way
}

// A fact is what is known of a vreg: whether it is zero or null, and perhaps the class of its object.
type fact struct {
	isZero bool
	class  *mirror.Class
}

// run follows exceptions of some classes that arrive at a dex pc.
func (s *handlerSearch) run(dexPC uint32, arriving []*mirror.Class) error {
	if s.method.CodeOffset == 0 {
		s.escaping = arriving
		return nil
	}
	s.code = s.call.Linker.CodeOf(s.method)
	s.visited = map[pathKey]map[uint32]fact{}
	for _, thrown := range arriving {
		s.throw(dexPC, thrown, map[uint32]fact{})
	}
	for len(s.waiting) > 0 && !s.recovers {
		path := s.waiting[0]
		s.waiting = s.waiting[1:]
		s.call.Charge(frameCost)
		if err := s.step(path); err != nil {
			return err
		}
	}
	return nil
}

// goTo adds a path. Where paths meet, only the facts that they share hold, and the place is
// visited again if that is less than before. Facts only get fewer, so the search ends.
func (s *handlerSearch) goTo(dexPC uint32, caught *mirror.Class, facts map[uint32]fact) {
	key := pathKey{dexPC, caught}
	if before, seen := s.visited[key]; seen {
		shared := maps.Clone(facts)
		maps.DeleteFunc(shared, func(vreg uint32, f fact) bool {
			other, isKnown := before[vreg]
			return !isKnown || other != f
		})
		if len(shared) == len(before) {
			return
		}
		facts = shared
	}
	if int(dexPC) < len(s.code.Insns) {
		s.visited[key] = facts
		s.waiting = append(s.waiting, handlerPath{key, facts})
	}
}

// throw sends an exception to its handler, or out of the method.
func (s *handlerSearch) throw(dexPC uint32, thrown *mirror.Class, facts map[uint32]fact) {
	if try, covered := s.code.FindTry(dexPC); covered {
		for handler := range s.code.Handlers(try) {
			if handler.Type == dex.NoIndex || s.call.Linker.Catches(s.method.Class(), handler.Type, thrown) {
				s.goTo(handler.PC, thrown, facts)
				return
			}
		}
	}
	if !slices.Contains(s.escaping, thrown) {
		s.escaping = append(s.escaping, thrown)
	}
}

// step follows a path over one instruction.
func (s *handlerSearch) step(path handlerPath) error {
	in := dex.Decode(s.code.Insns, int(path.dexPC))
	next := path.dexPC + uint32(in.Units())
	target := path.dexPC + uint32(in.Offset)
	operand, isKnown := path.facts[in.A]
	switch {
	case in.Op.Is(dex.Returns):
		s.recovers = true
	case in.Op == dex.OpThrow && operand.class != nil:
		s.throw(path.dexPC, operand.class, path.facts)
	case in.Op == dex.OpThrow, s.callsThrower(&in):
		s.throw(path.dexPC, path.caught, path.facts)
	case s.callsExit(&in):
		// To end the program is no way to do without the library, unless it has gone on to end well.
		s.recovers = s.outsideInitializer && in.ArgCount > 0 && path.facts[in.Arg(int(in.ArgCount)-1)].isZero
	case isKnown && (in.Op == dex.OpIfEqz || in.Op == dex.OpIfNez):
		if operand.isZero == (in.Op == dex.OpIfEqz) {
			next = target
		}
		s.goTo(next, path.caught, path.facts)
	default:
		facts, err := s.factsAfter(&in, path)
		if err != nil {
			return err
		}
		if in.Op.Is(dex.Continues) {
			s.goTo(next, path.caught, facts)
		}
		if in.Op.Is(dex.Branches) {
			s.goTo(target, path.caught, facts)
		}
		if in.Op.Is(dex.Switches) {
			cases := dex.SwitchAt(s.code.Insns, int(target))
			for i := range cases.Len() {
				s.goTo(path.dexPC+uint32(cases.Target(i)), path.caught, facts)
			}
		}
	}
	return nil
}

// maxFacts bounds the work of a step. A handler keeps few exceptions and flags in its vregs.
const maxFacts = 32

// factsAfter returns what is known after an instruction. Paths share their facts, so it changes only a copy.
func (s *handlerSearch) factsAfter(in *dex.Instruction, path handlerPath) (map[uint32]fact, error) {
	if !in.Op.Is(dex.WritesA) {
		return path.facts, nil
	}
	source := path.facts[in.B]
	var result fact
	var err error
	isKnown := false
	switch in.Op {
	case dex.OpMoveException:
		result.class = path.caught
	case dex.OpMoveObject, dex.OpMoveObjectFrom16, dex.OpMoveObject16, dex.OpMove, dex.OpMoveFrom16, dex.OpMove16:
		result, isKnown = path.facts[in.B]
	case dex.OpConst4, dex.OpConst16:
		isKnown = true
		result.isZero = in.Literal == 0
	case dex.OpNewInstance:
		result.class, err = s.throwableAt(in.Index)
	case dex.OpInstanceOf:
		isKnown = source.class != nil
		result.isZero = isKnown && !s.call.Linker.Catches(s.method.Class(), in.Index, source.class)
	}
	facts := maps.Clone(path.facts)
	delete(facts, in.A)
	if in.Op.Info().A.IsWide() {
		delete(facts, in.A+1)
	}
	if (isKnown || result.class != nil) && len(facts) < maxFacts {
		facts[in.A] = result
	}
	return facts, err
}

// throwableAt returns the class at a type index, if it is there and is an exception. It runs no loader's code.
func (s *handlerSearch) throwableAt(index uint32) (*mirror.Class, error) {
	l := s.call.Linker
	owner := s.method.Class()
	class := l.PeekType(owner, index)
	if descriptor := l.FileOf(owner).Type(index); class == nil && linker.IsCore(descriptor) {
		var err error
		if class, err = l.LoadOwn(l.BootLoader(), descriptor); err != nil {
			return nil, err
		}
	}
	if class == nil || !class.IsSubtypeOf(l.Known.Throwable) {
		return nil, nil
	}
	return class, nil
}

// callsThrower reports whether an instruction calls a helper that can only throw.
func (s *handlerSearch) callsThrower(in *dex.Instruction) bool {
	if in.Op != dex.OpInvokeStatic && in.Op != dex.OpInvokeStaticRange {
		return false
	}
	callee := s.call.Linker.PeekInvoke(s.method.Class(), in.Op, in.Index)
	if callee == nil || callee.CodeOffset == 0 {
		return false
	}
	insns := s.call.Linker.CodeOf(callee).Insns
	s.call.Charge(len(insns))
	for pc := 0; pc < len(insns); pc += max(dex.Width(insns, pc), 1) {
		if dex.Opcode(insns[pc]).Is(dex.Returns) {
			return false
		}
	}
	return true
}

var exitMethods = []string{
	"Ljava/lang/System;->exit(I)V", "Ljava/lang/Runtime;->exit(I)V", "Ljava/lang/Runtime;->halt(I)V",
	"Landroid/os/Process;->killProcess(I)V",
}

func (s *handlerSearch) callsExit(in *dex.Instruction) bool {
	return in.Op.Info().Index == dex.IndexMethod &&
		slices.Contains(exitMethods, s.call.Linker.FileOf(s.method.Class()).MethodRef(in.Index).String())
}
