package passes

import "iter"

// Stat is something that the passes count.
type Stat uint8

// What is counted. Each reason for which the inliner refuses a call has a count of its own.
const (
	Inlined Stat = iota
	DevirtualizedByType
	DevirtualizedByHierarchy
	DevirtualizedByInlineCache
	NotInlinedNoCode
	NotInlinedUnverified
	NotInlinedCold
	NotInlinedTooBig
	NotInlinedOverBudget
	NotInlinedTooDeep
	NotInlinedRecursive
	NotInlinedUnsupported
	Intrinsics
	ValuesMerged
	LoadsEliminated
	StoresEliminated
	ObjectsReplaced
	Hoisted
	BoundsChecksProved
	BoundsChecksHoisted
	SuspendChecksRemoved
	Selects
	WriteBarriersRemoved
	LoopsVectorized
	LoopsUnrolled
	Sunk
	numStats
)

var statNames = [numStats]string{
	"inlined", "devirtualised by type", "devirtualised by hierarchy", "devirtualised by inline cache",
	"not inlined: no code", "not inlined: unverified", "not inlined: cold", "not inlined: too big",
	"not inlined: over budget", "not inlined: too deep", "not inlined: recursive", "not inlined: unsupported",
	"intrinsics", "values merged", "loads eliminated", "stores eliminated", "objects replaced", "hoisted",
	"bounds checks proved", "bounds checks hoisted", "suspend checks removed", "selects",
	"write barriers removed", "loops vectorised", "loops unrolled", "sunk",
}

func (s Stat) String() string { return statNames[s] }

// Stats holds the counts over all that an Optimizer has compiled.
type Stats [numStats]int

// All yields the counts that are not zero.
func (s *Stats) All() iter.Seq2[Stat, int] {
	return func(yield func(Stat, int) bool) {
		for stat, count := range s {
			if count != 0 && !yield(Stat(stat), count) {
				return
			}
		}
	}
}
