package unwind

import (
	"cmp"
	"iter"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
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

// RuinedByMissingLibrary returns the class of the application whose initialiser would fail if the top frame of a
// stack threw UnsatisfiedLinkError. It returns nil if there is none, or if the application would recover.
// The stack yields each method and the dex pc at which it waits. The work is told to charge, as so many bytes.
func RuinedByMissingLibrary(
	l *linker.Linker, stack iter.Seq2[*mirror.Method, uint32], charge func(bytes int),
) (ruined *mirror.Class, _ error) {
	known, err := loadErrorClasses(l)
	if err != nil {
		return nil, err
	}
	flying := []*mirror.Class{known.missingLibrary}
	for m, dexPC := range stack {
		if m.Class().IsBoot() {
			// The library's handlers only hand an exception on, and reflection wraps it first.
			if len(flying) > 0 && (wellknown.MethodInvoke.Is(m) || wellknown.ConstructorNewInstance.Is(m)) {
				flying = []*mirror.Class{known.invocationTarget}
			}
			continue
		}
		search := handlerSearch{linker: l, method: m, charge: charge}
		rule := recoveryRule{handlerSearch: &search, outsideInitializer: ruined != nil}
		if err := search.run(dexPC, flying, rule.step); err != nil || search.goesOn {
			return nil, err
		}
		flying = search.escaping
		if m.Name() == "<clinit>" {
			ruined = cmp.Or(ruined, m.Class())
			for i, thrown := range flying {
				if !thrown.IsSubtypeOf(known.anyError) {
					flying[i] = known.inInitializer
				}
			}
		}
	}
	return ruined, nil
}

type errorClasses struct{ missingLibrary, anyError, inInitializer, invocationTarget *mirror.Class }

func loadErrorClasses(l *linker.Linker) (known errorClasses, err error) {
	load := func(descriptor string) (class *mirror.Class) {
		if err == nil {
			class, err = l.BootClass(descriptor)
		}
		return class
	}
	known.missingLibrary = load(wellknown.UnsatisfiedLinkError)
	known.anyError = load(wellknown.Error)
	known.inInitializer = load(wellknown.ExceptionInInitializerError)
	known.invocationTarget = load(wellknown.InvocationTargetException)
	return known, err
}

// recoveryRule takes a method to recover only if it can return. To throw something else is not enough.
type recoveryRule struct {
	*handlerSearch
	// outsideInitializer says that the exceptions have left an initialiser already.
	outsideInitializer bool
}

func (s recoveryRule) step(in *dex.Instruction, path handlerPath) error {
	operand, isKnown := path.facts[in.A]
	switch {
	case in.Op.Is(dex.Returns):
		s.goesOn = true
	case in.Op == dex.OpThrow && operand.class != nil:
		s.throw(path.dexPC, operand.class, path.facts)
	case in.Op == dex.OpThrow, s.callsThrower(in):
		s.throw(path.dexPC, path.caught, path.facts)
	case s.callsExit(in):
		// To end the program is no way to do without the library, unless it has gone on to end well.
		s.goesOn = s.outsideInitializer && in.ArgCount > 0 && path.facts[in.Arg(int(in.ArgCount)-1)].isZero
	case isKnown && (in.Op == dex.OpIfEqz || in.Op == dex.OpIfNez):
		next := path.dexPC + uint32(in.Units())
		if operand.isZero == (in.Op == dex.OpIfEqz) {
			next = path.dexPC + uint32(in.Offset)
		}
		s.goTo(next, path.caught, path.facts)
	default:
		result, isKnown, err := s.resultOf(in, path)
		if err != nil {
			return err
		}
		s.passOver(in, path, result, isKnown)
	}
	return nil
}

// resultOf returns what is known of the value that an instruction writes.
func (s recoveryRule) resultOf(in *dex.Instruction, path handlerPath) (result fact, isKnown bool, err error) {
	switch in.Op {
	case dex.OpMoveException:
		return fact{class: path.caught}, true, nil
	case dex.OpMoveObject, dex.OpMoveObjectFrom16, dex.OpMoveObject16, dex.OpMove, dex.OpMoveFrom16, dex.OpMove16:
		result, isKnown = path.facts[in.B]
	case dex.OpConst4, dex.OpConst16:
		return fact{isZero: in.Literal == 0}, true, nil
	case dex.OpNewInstance:
		result.class, err = s.throwableAt(in.Index)
		isKnown = result.class != nil
	case dex.OpInstanceOf:
		tested := path.facts[in.B].class
		isKnown = tested != nil
		result.isZero = isKnown && !s.linker.Catches(s.method.Class(), in.Index, tested)
	}
	return result, isKnown, err
}

// throwableAt returns the class at a type index, if it is there and is an exception. It runs no loader's code.
func (s recoveryRule) throwableAt(index uint32) (*mirror.Class, error) {
	l := s.linker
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
func (s recoveryRule) callsThrower(in *dex.Instruction) bool {
	if in.Op != dex.OpInvokeStatic && in.Op != dex.OpInvokeStaticRange {
		return false
	}
	callee := s.linker.PeekInvoke(s.method.Class(), in.Op, in.Index)
	if callee == nil || callee.CodeOffset == 0 {
		return false
	}
	insns := s.linker.CodeOf(callee).Insns
	s.charge(len(insns))
	for pc := 0; pc < len(insns); pc += max(dex.Width(insns, pc), 1) {
		if dex.Opcode(insns[pc]).Is(dex.Returns) {
			return false
		}
	}
	return true
}

var exitMethods = []string{
	wellknown.SystemExit.String(), wellknown.RuntimeExit.String(), wellknown.RuntimeHalt.String(),
	"Landroid/os/Process;->killProcess(I)V",
}

func (s recoveryRule) callsExit(in *dex.Instruction) bool {
	return in.Op.Info().Index == dex.IndexMethod &&
		slices.Contains(exitMethods, s.linker.FileOf(s.method.Class()).MethodRef(in.Index).String())
}
