// Package unwind works out what the running methods would do with an exception, before it is thrown.
//
// It finds the handler that the exception would reach, and tries every path from there. A path that throws leads
// to another handler, or out of the method. Each question has a rule for which paths mean that the method goes on.
// It runs no Java, and reads only methods that are running, whose code has therefore been verified.
package unwind

import (
	"maps"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
)

// handlerSearch follows exceptions through the handlers of one method.
type handlerSearch struct {
	linker *linker.Linker
	method *mirror.Method
	charge func(bytes int)

	goesOn   bool            // on some path, by the rule of the search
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

// A rule follows a path over one instruction. It ends the path, sets goesOn, or calls goTo, throw or passOver.
type rule func(in *dex.Instruction, path handlerPath) error

// run follows exceptions of some classes that arrive at a dex pc.
func (s *handlerSearch) run(dexPC uint32, arriving []*mirror.Class, step rule) error {
	if s.method.CodeOffset == 0 {
		s.escaping = arriving
		return nil
	}
	s.code = s.linker.CodeOf(s.method)
	s.visited = map[pathKey]map[uint32]fact{}
	for _, thrown := range arriving {
		s.throw(dexPC, thrown, map[uint32]fact{})
	}
	for len(s.waiting) > 0 && !s.goesOn {
		path := s.waiting[0]
		s.waiting = s.waiting[1:]
		s.charge(thread.FrameCost)
		in := dex.Decode(s.code.Insns, int(path.dexPC))
		if err := step(&in, path); err != nil {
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
	handler, found := s.linker.FindHandler(s.method, dexPC, thrown)
	if found {
		s.goTo(handler, thrown, facts)
	} else if !slices.Contains(s.escaping, thrown) {
		s.escaping = append(s.escaping, thrown)
	}
}

// maxFacts bounds the work of a step. A handler keeps few exceptions and flags in its vregs.
const maxFacts = 32

// passOver goes on to each place that can follow an instruction which completes. If the instruction
// writes a vreg, result may say what it writes. Paths share their facts, so it changes only a copy.
func (s *handlerSearch) passOver(in *dex.Instruction, path handlerPath, result fact, isKnown bool) {
	facts := path.facts
	if in.Op.Is(dex.WritesA) {
		facts = maps.Clone(facts)
		delete(facts, in.A)
		if in.Op.Info().A.IsWide() {
			delete(facts, in.A+1)
		}
		if isKnown && len(facts) < maxFacts {
			facts[in.A] = result
		}
	}
	target := path.dexPC + uint32(in.Offset)
	if in.Op.Is(dex.Continues) {
		s.goTo(path.dexPC+uint32(in.Units()), path.caught, facts)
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
