package verifier

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/mirror"
)

const (
	objectDesc    = "Ljava/lang/Object;"
	throwableDesc = "Ljava/lang/Throwable;"
)

// Classes finds what a descriptor means to the class being verified, and returns nil
// if that class is missing. Such a class must stay missing: the verifier counts on every
// value of its type being null. An error stops the verifier, and becomes its result.
type Classes func(descriptor string) (*mirror.Class, error)

// verdict is the outcome of a test of assignability, from worst to best.
type verdict uint8

const (
	refused verdict = iota
	// undecided: the target is missing, and the value may not be null.
	undecided
	accepted
)

// judge tests whether a reference that is initialised, or null, may be used as a target type.
func (v *Verifier) judge(r regType, target string) (verdict, error) {
	if r == regType(Zero) || target == objectDesc {
		return accepted, nil
	}
	worst := accepted
	for _, all := range v.ref(r).alternatives {
		best := refused
		for _, id := range all {
			if v.names[id] == target {
				best = accepted
			}
		}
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

func (v *Verifier) judgeNamed(source, target string) (verdict, error) {
	switch {
	case source == target || target == objectDesc && dex.IsReference(source):
		return accepted, nil
	case !dex.IsReference(source) || !dex.IsReference(target):
		return refused, nil
	case source[0] == '[' && target[0] == '[':
		return v.judgeNamed(source[1:], target[1:])
	case source[0] == '[':
		return verdictOf(target == "Ljava/lang/Cloneable;" || target == "Ljava/io/Serializable;"), nil
	case target[0] == '[':
		return refused, nil
	}
	to, err := v.classes(target)
	if err != nil {
		return refused, err
	}
	// As in ART and the JVM, anything passes for an interface. A call through one checks its receiver.
	if to != nil && to.IsInterface() {
		return accepted, nil
	}
	from, err := v.classes(source)
	switch {
	case err != nil:
		return refused, err
	case from == nil:
		return accepted, nil
	case to == nil:
		return undecided, nil
	}
	return verdictOf(from.IsSubtypeOf(to)), nil
}

func verdictOf(ok bool) verdict {
	if ok {
		return accepted
	}
	return refused
}
