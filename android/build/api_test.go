package build

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/internal/testenv"
)

var absentIn = flag.String("absent", "", "list what the written classes of a package, such as android/os, lack")

// Our classes must look as the table says, or code that was compiled for a device would fail to link or verify.
func TestClassesKeepToTheAPI(t *testing.T) {
	b, err := newBuilder(t.Context(), testenv.JDK(t))
	testenv.Check(t, err)
	classes, err := b.classes()
	testenv.Check(t, err)
	checked := 0
	for _, name := range slices.Sorted(maps.Keys(classes)) {
		if c := classes[name]; c.own != nil && c.rest != nil {
			checked++
			checkSupertypes(t, classes, c, b.declared[name])
			checkMembers(t, c, b.declared[name])
		}
	}
	if checked < 200 {
		t.Errorf("checked only %d classes", checked)
	}
}

// supertypes returns all that a class is, as far as the framework's classes tell, but for those that are not API.
func supertypes(classes map[string]*class, c *classfile.Class) map[string]bool {
	all := map[string]bool{}
	for _, name := range supertypesOf(c) {
		other := classes[name]
		if other == nil || other.rest != nil {
			all[name] = true
		}
		if other != nil {
			maps.Copy(all, supertypes(classes, other.header()))
		}
	}
	return all
}

func checkSupertypes(t *testing.T, classes map[string]*class, c *class, declared *classfile.Class) {
	got := supertypes(classes, c.declaration())
	want := supertypes(classes, declared)
	if !maps.Equal(got, want) {
		t.Errorf("%s is %v, and not %v", c.name, slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
	kind := uint32(dex.AccPublic | dex.AccInterface | dex.AccEnum)
	if declared.Access&dex.AccEnum == 0 {
		kind |= dex.AccFinal | dex.AccAbstract
	}
	if c.own.Access&kind != declared.Access&kind {
		t.Errorf("%s has the flags %#x, but should have %#x", c.name, c.own.Access&kind, declared.Access&kind)
	}
}

func checkMembers(t *testing.T, c *class, declared *classfile.Class) {
	// A member may allow more than Android's, but no less.
	checkAccess := func(member string, got, want uint32) {
		const restrictions = dex.AccFinal | dex.AccAbstract | dex.AccPrivate
		isNarrower := want&dex.AccPublic != 0 && got&dex.AccPublic == 0 || got&(dex.AccPublic|dex.AccProtected) == 0
		if c.own.Access&dex.AccFinal != 0 || got&dex.AccStatic != 0 {
			want |= dex.AccFinal
		}
		if isNarrower || got&restrictions&^want != 0 || (got^want)&dex.AccStatic != 0 {
			t.Errorf("%s->%s has the flags %#x, but should have %#x", c.name, member, got, want)
		}
	}
	for _, want := range declared.Fields {
		i := slices.IndexFunc(c.own.Fields, func(f *classfile.Field) bool { return f.Name == want.Name })
		if i < 0 {
			continue
		}
		got := c.own.Fields[i]
		checkAccess(got.Name, got.Access, want.Access)
		if got.Type != want.Type || want.Value != nil && (got.Value == nil || *got.Value != *want.Value) {
			t.Errorf("%s->%s is %s %v, not %s %v", c.name, got.Name, got.Type, got.Value, want.Type, want.Value)
		}
	}
	for _, got := range c.own.Methods {
		if want := declared.Method(got.Name, got.Type); want != nil {
			checkAccess(got.Name+got.Type, got.Access, want.Access)
		}
	}
	for _, absent := range c.rest.Methods {
		parameters, _, _ := strings.Cut(absent.Type, ")")
		for _, m := range c.own.Methods {
			isPublic := m.Access&(dex.AccSynthetic|dex.AccPublic) == dex.AccPublic
			isOwn := isPublic && declared.Method(m.Name, m.Type) == nil
			if isOwn && m.Name == absent.Name && strings.HasPrefix(m.Type, parameters+")") {
				t.Errorf("%s->%s%s should be %s", c.name, m.Name, m.Type, absent.Type)
			}
		}
	}
	if *absentIn != "" && strings.HasPrefix(c.name, "L"+*absentIn) {
		for _, m := range c.rest.Methods {
			t.Logf("absent: %s->%s%s", c.name, m.Name, m.Type)
		}
		for _, f := range c.rest.Fields {
			if f.Value == nil {
				t.Logf("absent: %s->%s", c.name, f.Name)
			}
		}
	}
}
