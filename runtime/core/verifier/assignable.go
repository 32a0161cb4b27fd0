package verifier

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// verdict is the outcome of a test of assignability, from worst to best.
type verdict uint8

const (
	refused verdict = iota
	// undecided: the answer depends on a missing class, and the value may not be null.
	undecided
	accepted
)

func verdictOf(ok bool) verdict {
	if ok {
		return accepted
	}
	return refused
}

// use checks that register r can be used as the type with a descriptor.
func (v *Verifier) use(in *Instruction, line []regType, r uint32, descriptor string) error {
	result, err := v.judge(line[r], descriptor)
	switch {
	case err != nil:
		return err
	case result == refused:
		return v.mismatch(in, line[r], r, descriptor)
	case result == undecided:
		v.undecide(in)
	}
	return nil
}

func (v *Verifier) mismatch(in *Instruction, held regType, r uint32, descriptor string) error {
	return failf(in, "v%d holds %s, but %s is needed", r, v.describe(held), dex.PrettyType(descriptor))
}

// judge tests whether a value may be used as a target type.
func (v *Verifier) judge(held regType, target string) (verdict, error) {
	switch {
	case !dex.IsReference(target):
		return verdictOf(holds(held.kind(), KindOf(target))), nil
	case !v.isInitialized(held):
		return refused, nil
	case held == regType(Zero) || target == wellknown.Object:
		return accepted, nil
	}
	// Each thing that the value may be must pass, by any one of the types that it then has.
	worst := accepted
	for _, all := range v.ref(held).alternatives {
		best := verdictOf(slices.ContainsFunc(all, func(id nameID) bool { return v.names[id] == target }))
		for i := 0; i < len(all) && best != accepted; i++ {
			one, err := v.judgeNamed(v.names[all[i]], target)
			if err != nil {
				return refused, err
			}
			best = max(best, one)
		}
		worst = min(worst, best)
	}
	return worst, nil
}

// judgeNamed is judge for a reference of one declared type.
func (v *Verifier) judgeNamed(source, target string) (verdict, error) {
	inArray := false
	for source[0] == '[' && target[0] == '[' {
		source = source[1:]
		target = target[1:]
		inArray = true
	}
	switch {
	case source == target || target == wellknown.Object && dex.IsReference(source):
		return accepted, nil
	case !dex.IsReference(source) || !dex.IsReference(target):
		return refused, nil
	case source[0] == '[' && (target == wellknown.Cloneable || target == wellknown.Serializable):
		return accepted, nil
	case (source[0] == '[' || target[0] == '[') && !v.isDexCode():
		return refused, nil
	}

	to, err := v.linkage.Class(target)
	if err != nil {
		return refused, err
	}
	// As in ART and the JVM, anything passes for an interface. A call through one checks its receiver.
	if to != nil && to.IsInterface() {
		return accepted, nil
	}
	if source[0] == '[' && to != nil {
		return refused, nil
	}
	from, err := v.linkage.Class(source)
	switch {
	case err != nil:
		return refused, err
	case from == nil && source[0] == 'L' && inArray && (to != nil || target[0] == '['):
		// A class that cannot be linked has no instances, but arrays of it exist.
		v.lacking = source
		return undecided, nil
	case from == nil && source[0] == 'L':
		return accepted, nil
	case target[0] == '[':
		return refused, nil
	case to == nil:
		v.lacking = target
		return undecided, nil
	}
	return verdictOf(from.IsSubtypeOf(to)), nil
}
