package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// maxProfiled bounds the methods of a profile, and the sites of each.
const maxProfiled = 200

// Profile is what the interpreter and baseline code have noted of one method, for the optimiser.
type Profile struct {
	debug.Place
	Label string `json:"label"`
	// Tier is that of the best code that it has had, if any.
	Tier  Tier   `json:"tier,omitempty"`
	Sites []Site `json:"sites"`
}

// Site is a call with its inline cache, or a branch. Optimised code counts nothing, so its
// counts say what has happened, and never what has not.
type Site struct {
	debug.Place
	DexPC     uint32     `json:"pc"`
	Target    string     `json:"target,omitempty"`
	Receivers []Receiver `json:"receivers,omitempty"`
	// Others counts the calls that found the cache full.
	Others uint32  `json:"others,omitempty"`
	Branch *Branch `json:"branch,omitempty"`
}

// Branch counts the ways that a branch has gone.
type Branch struct {
	Taken    uint16 `json:"taken"`
	NotTaken uint16 `json:"notTaken"`
	// Overflowed says that its method has counted for so long that these may have gone round.
	Overflowed bool `json:"overflowed,omitempty"`
}

// Receiver is an entry of an inline cache.
type Receiver struct {
	Class string `json:"class"`
	Count uint32 `json:"count"`
}

// Profiles returns those of the application's methods that have run, by tier: optimised, baseline, none.
func (r *Recorder) Profiles() []Profile {
	profiles := []Profile{}
	for c := range r.Linker.Classes() {
		methods := c.Methods.All()
		for i := range methods {
			if m := &methods[i]; debug.IsApplication(m) && (m.Decoded != 0 || r.tiers[m] != "") {
				profiles = append(profiles, Profile{r.PlaceOf(m, 0), debug.LabelOf(m), r.tiers[m], r.sitesOf(m)})
			}
		}
	}
	slices.SortStableFunc(profiles, func(a, b Profile) int { return cmp.Compare(b.Tier, a.Tier) })
	return profiles[:min(len(profiles), maxProfiled)]
}

// mayHaveOverflowed reports whether m may have counted more calls and loop turns than a branch's counter holds.
func (r *Recorder) mayHaveOverflowed(m *mirror.Method) bool {
	if r.in.Compiler == nil {
		// Then Hotness has counted down from its greatest value since the first call.
		return math.MaxInt32-int64(m.Hotness) >= math.MaxUint16
	}
	return r.counted[m] >= math.MaxUint16
}

func (r *Recorder) sitesOf(m *mirror.Method) []Site {
	sites, code := []Site{}, decoded.Code(m)
	for i := 0; i < len(code) && len(sites) < maxProfiled; i++ {
		instr := &code[i]
		site := Site{DexPC: instr.DexPC}
		switch op := instr.Op; {
		case op == decoded.OpInvokeVirtual || op == decoded.OpInvokeInterface:
			call := instr.CallSite()
			site.Target = debug.LabelOf(call.Target.Must())
			site.Others = call.Others
			for i := range call.Receivers {
				if seen := &call.Receivers[i]; seen.Class != 0 {
					class := debug.SimpleName(seen.Class.Must().Desc())
					site.Receivers = append(site.Receivers, Receiver{class, seen.Count})
				}
			}
		case op >= decoded.OpIfEq && op <= decoded.OpIfLez:
			site.Branch = &Branch{instr.Branch().Taken, instr.Branch().FellOff, r.mayHaveOverflowed(m)}
			if *site.Branch == (Branch{}) {
				continue
			}
		default:
			continue
		}
		site.Place = r.PlaceOf(m, instr.DexPC)
		sites = append(sites, site)
	}
	return sites
}
