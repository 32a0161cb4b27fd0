package session

// What a message offers to a user who has named a class or method that is not there.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/classlib/standin"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func init() {
	natives.Register(callsClass, natives.Methods{
		"methodsUsed": natives.OnString(0, methodsUsed),
		"similarClasses": natives.OnString(0, func(c *interp.Call, name string) (mirror.Value, error) {
			files := interp.StateOf[state](c.Interpreter).files
			return natives.NameArray(c, similarClasses(files, "L"+name+";")), nil
		}),
		"distance": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Int(int32(distance(c.Linker.UTF8(c.Ref(0)), c.Linker.UTF8(c.Ref(1))))), nil
		},
	})
}

// methodsUsed lists the methods of a class that one method of the application calls.
func methodsUsed(c *interp.Call, class string) (mirror.Value, error) {
	callerClass := dex.ClassDescriptor(c.Linker.MUTF8(c.Ref(1)))
	callerName := c.Linker.MUTF8(c.Ref(2))
	isCaller := func(m dex.MethodRef) bool { return m.Class == callerClass && m.Name == callerName }
	var used []string
	for ref := range standin.Uses(interp.StateOf[state](c.Interpreter).files, "L"+class+";", isCaller) {
		used = append(used, ref.String())
	}
	slices.Sort(used)
	return natives.NameArray(c, used), nil
}

// distance counts a change of case for less than any other edit.
func distance(a, b string) int {
	return levenshtein.ComputeDistance(a, b) + levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b))
}

// similarClasses ranks first by the simple name, since the package is what people get wrong or leave out.
func similarClasses(files []*dex.File, wanted string) []string {
	simple := func(descriptor string) string { return descriptor[max(strings.LastIndexByte(descriptor, '/'), 0)+1:] }
	rank := map[string]int{}
	var names []string
	for _, f := range files {
		for i := range f.NumClassDefs() {
			name := f.Type(f.ClassDef(i).Class)
			d := distance(simple(name), simple(wanted))
			if _, seen := rank[name]; !seen && d <= max(len(simple(wanted)), 4) {
				rank[name] = 3*d + distance(name, wanted)/4
				names = append(names, name)
			}
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(rank[a], rank[b]) })
	return names
}
