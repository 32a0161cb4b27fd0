package build

import (
	"bytes"
	"maps"
	"slices"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	classlib "github.com/dextab/dextab/runtime/classlib/build"
)

// User has a copy of a constant that it knows only through a subclass, and Other has nothing to do with either.
func TestAnEditRecompilesWhatItAffects(t *testing.T) {
	toolkit, err := classlib.NewToolkit(t.Context(), testenv.JDK(t))
	testenv.Check(t, err)
	b := &builder{Toolkit: toolkit, files: map[string][]byte{
		"p/Base.java":  []byte(`package p; class Base { static final String WORD = "first"; }`),
		"p/Sub.java":   []byte(`package p; class Sub extends Base {}`),
		"p/User.java":  []byte(`package p; class User { String word() { return Sub.WORD; } }`),
		"p/Other.java": []byte(`package p; class Other {}`),
	}}
	classes := output{}
	testenv.Check(t, b.update(classes, slices.Collect(maps.Keys(b.files)), map[string][]byte{}))

	b.files["p/Base.java"] = []byte(`package p; class Base { static final String WORD = "second"; }`)
	b.files["p/Other.java"] = []byte("It would not compile.")
	testenv.Check(t, b.update(classes, []string{"p/Base.java"}, map[string][]byte{}))
	if !bytes.Contains(classes["Lp/User;"].Data, []byte("second")) {
		t.Error("User still has the old constant")
	}

	delete(b.files, "p/Sub.java")
	if err := b.update(classes, []string{"p/Sub.java"}, map[string][]byte{}); err == nil {
		t.Error("User compiled without Sub")
	}
}
