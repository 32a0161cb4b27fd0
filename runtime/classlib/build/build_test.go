package build

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/core/library"
)

func openFolder(t *testing.T, dir string) (*library.Index, func(asset string) []byte) {
	t.Helper()
	asset := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		if name != library.IndexName && name != library.AssetName(data, filepath.Ext(name)) {
			t.Errorf("%s is not named by its content", name)
		}
		return data
	}
	index, err := library.Open(asset(library.IndexName))
	if err != nil {
		t.Fatal(err)
	}
	return index, asset
}

func TestLibrary(t *testing.T) {
	plain, err := Library(t.Context(), testenv.JDK(t), nil)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := WithImages(plain, dir, Images{Boot: []byte("image")}); err != nil {
		t.Fatal(err)
	}
	index, asset := openFolder(t, dir)
	if got := string(asset(index.ImageName())); got != "image" {
		t.Errorf("the image is %q", got)
	}
	for _, class := range []string{
		"Ljava/lang/Object;", "Ljdk/internal/dextab/Boot;", "Ljava/sql/Date;", "Lcom/sun/tools/javac/Main;",
	} {
		chunk, ok := index.FindClass(class)
		file, err := dex.Open(class, asset(index.ChunkName(chunk)))
		if err != nil {
			t.Fatal(err)
		}
		if _, defined := file.FindClassDef(class); !ok || !defined {
			t.Errorf("%s: indexed %v, defined %v", class, ok, defined)
		}
	}
	if _, ok := index.FindClass("Ljava/lang/ClassPatch;"); ok {
		t.Error("a patch is a class of the library")
	}
	for name, exported := range map[string]bool{
		"java/util": true, "sun/misc": true, "dalvik/system": true,
		"jdk/internal/misc": false, "jdk/internal/dextab": false,
	} {
		if p, ok := index.FindPackage(name); !ok || p.Exported != exported {
			t.Errorf("%s: %+v", name, p)
		}
	}
	zones, ok := index.FindResource(library.Home, "lib/tzdb.dat")
	if !ok || !strings.Contains(string(asset(zones.Asset)[zones.Offset:][:10]), "TZDB") {
		t.Errorf("tzdb.dat is at %+v", zones)
	}
}

// A public member that a patch adds to an exported class would be open to every program.
func TestOurSourcesAddNothingPublic(t *testing.T) {
	b, err := newBuilder(t.Context(), testenv.JDK(t))
	if err != nil {
		t.Fatal(err)
	}
	own, err := b.compileSources()
	if err != nil {
		t.Fatal(err)
	}
	report := func(name string, access uint32) {
		exported := strings.HasPrefix(name, "java") || strings.HasPrefix(name, "sun/misc/") ||
			strings.HasPrefix(name, "sun/reflect/")
		if exported && access&(dex.AccPublic|dex.AccProtected) != 0 {
			t.Errorf("%s is open to programs", name)
		}
	}
	for _, class := range slices.Concat(slices.Concat(slices.Collect(maps.Values(own.classes))...), own.patches) {
		parsed, err := own.parse(class)
		if err != nil {
			t.Fatal(err)
		}
		if class.target == "" {
			report(class.name, parsed.Access)
			continue
		}
		for _, m := range parsed.Methods {
			replaces := m.Annotation(replaceMark) != nil || m.Annotation(hookMark) != nil
			isAdded := !replaces && m.Annotation(shadowMark) == nil
			if isAdded && m.Access&dex.AccStatic == 0 && m.Name != "<init>" {
				report(class.target+"."+m.Name, m.Access)
			}
		}
	}
}

func TestPatchMustMatch(t *testing.T) {
	marked := func(mark string) classfile.Attributes {
		return classfile.Attributes{Annotations: []classfile.Annotation{{Type: mark}}}
	}
	body := &classfile.Code{Bytecode: "\xb1"}
	for _, c := range []struct {
		method classfile.Method
		want   string
	}{
		{classfile.Method{Name: "run", Type: "()V", Code: body, Attributes: marked(replaceMark)}, ""},
		{
			classfile.Method{Name: "run", Type: "(I)V", Attributes: marked(replaceMark)},
			"P.java: method run(I)V matches nothing",
		},
		{classfile.Method{Name: "jump", Type: "()V", Attributes: marked(redirectMark)}, "matches nothing"},
		{classfile.Method{Name: "walk", Type: "()V", Attributes: marked(shadowMark)}, "matches nothing"},
		{classfile.Method{Name: "run", Type: "()V"}, "exists already"},
		{classfile.Method{Name: "run", Type: "()V", Access: dex.AccStatic, Attributes: marked(replaceMark)}, "static"},
	} {
		run := &classfile.Method{Name: "run", Type: "()V", Access: dex.AccPublic | dex.AccNative}
		patch := &classfile.Class{SourceFile: "P.java", Methods: []*classfile.Method{&c.method}}
		err := merge(&classfile.Class{Methods: []*classfile.Method{run}}, patch)
		if c.want == "" && (err != nil || run.Code != body || run.Access != dex.AccPublic|library.AccWasNative) {
			t.Errorf("replacing gave %+v, %v", run, err)
		}
		if c.want != "" && (err == nil || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s%s: got %v, want %q", c.method.Name, c.method.Type, err, c.want)
		}
	}
}
