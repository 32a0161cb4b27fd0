// Package constants finds the calls of a method whose arguments are constants, and writes for each a recipe: the
// steps that make those arguments, and then the call. jdk.internal.dextab.Recipe follows one in a session.
//
// It runs the calling method on symbols. A vreg holds either a step, or nothing that is known:
//
//	const/4 v0, 2                  v0 = step 0, the number 2
//	new-array v1, v0, [B           v1 = step 1, a new array of the length of step 0
//	fill-array-data v1, :data      step 2 fills step 1
//	invoke-static {v1}, decode     step 3 calls decode with step 1, as step 2 has left it
//
// An object can change, so beside its step a vreg has a history: the last step that touched the object. Objects that
// may hold one another share a history. When one is given to code that is not followed, all that share its history
// become unknown.
//
// Each path through the branches is kept apart, so `decode(b ? "x" : "y")` gives two recipes. Where there are too many
// paths, and at the head of a loop, only what they agree on is kept.
package constants

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/tools/xref"
)

// Site is a call, with one set of arguments.
type Site struct {
	xref.Place
	// Method is the method as the call names it.
	Method string `json:"method"`
	// Recipe is JSON. It is left out if the arguments are not constants.
	Recipe string `json:"recipe,omitempty"`
	// DefaultReceiver says that the receiver is no constant, so that the recipe leaves it to the session.
	DefaultReceiver bool `json:"defaultReceiver,omitempty"`
}

// Sites returns the calls of the methods that a pattern names, in the order of the code.
func Sites(program *xref.Program, pattern xref.Pattern) (sites []Site) {
	sought := xref.Select(func(ref xref.Ref) bool { return ref.IsMethod() && program.Means(ref, pattern) })
	judge := newJudge(program)
	for m := range program.Members() {
		var calls []Site
		for dexPC, in := range m.Instructions() {
			if sought.Has(m.Owner.File, in) {
				called := xref.RefAt(m.Owner.File, dex.IndexMethod, in.Index)
				calls = append(calls, Site{Place: m.PlaceAt(dexPC), Method: dex.ToUTF8(called.String())})
			}
		}
		if len(calls) == 0 {
			continue
		}
		made := analyse(m, sought, judge)
		for _, call := range calls {
			sites = append(sites, withRecipes(call, made[call.DexPC])...)
		}
	}
	return sites
}

// withRecipes returns a site for each different step that its call can be. A nil step is one that is not known.
func withRecipes(call Site, steps []*step) (sites []Site) {
	if len(steps) == 0 {
		return []Site{call}
	}
	for _, s := range steps {
		site := call
		if s != nil {
			site.Recipe = recipeFor(s)
			site.DefaultReceiver = len(s.operands) > 0 && s.operands[0].step.kind == anyReceiver
		}
		if !slices.Contains(sites, site) {
			sites = append(sites, site)
		}
	}
	return sites
}
