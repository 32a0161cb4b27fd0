package dexer_test

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/testenv"
)

// javaBase returns the class files of java.base whose names have a prefix.
func javaBase(t testing.TB, prefix string) (files [][]byte) {
	module := testenv.Must(testenv.JDK(t).OpenModules(t.Context(), "java.base"))
	defer func() { _ = module.Close() }()
	for _, f := range module.File {
		isClass := strings.HasSuffix(f.Name, ".class") && f.Name != "java.base/module-info.class"
		if isClass && strings.HasPrefix(f.Name, "java.base/"+prefix) {
			files = append(files, testenv.Must(fs.ReadFile(module, f.Name)))
		}
	}
	return files
}

func parseAll(files [][]byte) (classes []*classfile.Class) {
	for _, data := range files {
		classes = append(classes, testenv.Must(classfile.Parse(data)))
	}
	return classes
}

func TestDexdumpAcceptsAllOfJavaBase(t *testing.T) {
	if testing.Short() {
		t.Skip("converts 6,000 classes")
	}
	classes := convert(t, parseAll(javaBase(t, ""))...)
	defined := 0
	for _, data := range testenv.Must(writer.WriteAll(classes)) {
		f := testenv.Must(dex.Open("java.base", data))
		if err := f.Validate(); err != nil {
			t.Fatal(err)
		}
		defined += int(f.NumClassDefs())
		path := filepath.Join(t.TempDir(), "classes.dex")
		if err := os.WriteFile(path, data, 0o666); err != nil {
			t.Fatal(err)
		}
		command(t, testenv.Tool(t, "dexdump"), "-o", os.DevNull, path)
	}
	if defined != len(classes) || defined < 6000 {
		t.Errorf("the files define %d of %d classes", defined, len(classes))
	}
}

func codeUnits(data []byte) (units int) {
	f := testenv.Must(dex.Open("sized", data))
	for i := range f.NumClassDefs() {
		for _, m := range f.ClassData(f.ClassDef(i).ClassDataOff).Methods() {
			if m.CodeOff != 0 {
				units += len(f.Code(m.CodeOff).Insns)
			}
		}
	}
	return units
}

func TestCodeIsNearlyAsSmallAsD8s(t *testing.T) {
	dir := t.TempDir()
	var classes []*classfile.Class
	files := slices.Concat(javaBase(t, "java/math/"), javaBase(t, "java/text/"), javaBase(t, "java/util/stream/"))
	parsed := parseAll(files)
	// This D8 rejects sealed classes, and a nest that lacks a member.
	nestOf := func(c *classfile.Class) string { return cmp.Or(c.NestHost, c.Name) }
	leftOut := map[string]bool{}
	for _, c := range parsed {
		if len(c.PermittedSubclasses) > 0 {
			leftOut[nestOf(c)] = true
		}
	}
	for i, data := range files {
		if c := parsed[i]; !leftOut[nestOf(c)] {
			classes = append(classes, c)
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".class")), data, 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
	ours := codeUnits(testenv.Must(writer.Write(testenv.Must(dexer.ConvertPortable(classes)))))
	theirs := codeUnits(testenv.Must(os.ReadFile(testenv.D8(t, dir, "--min-api", "28", "--release"))))
	t.Logf("%d code units against D8's %d: %.3f", ours, theirs, float64(ours)/float64(theirs))
	if ours*100 > theirs*115 {
		t.Errorf("%d code units is more than 15%% above D8's %d", ours, theirs)
	}
}

func TestOutputIsReproducible(t *testing.T) {
	classes := parseAll(javaBase(t, "java/time/"))
	first := testenv.Must(writer.Write(convert(t, classes...)))
	second := testenv.Must(writer.Write(convert(t, classes...)))
	if !bytes.Equal(first, second) {
		t.Error("two conversions differ")
	}
}

func TestWhatDexCannotSayIsKept(t *testing.T) {
	folder := testenv.JavacSource(t, `import java.lang.annotation.*;
public class Main {
    @Retention(RetentionPolicy.RUNTIME) @interface Z { int b() default 7; int a() default 0; Y[] nested() default {}; }
    @Retention(RetentionPolicy.RUNTIME) @interface Y { int d() default 0; int c() default 0; }
    @Z(nested = @Y(d = 1, c = 2), b = 1, a = 2) @Y
    sealed interface Shape permits Box {}
    record Box<T>(@Y T z, @U(b = 1, a = 2) int a) implements Shape {}
    int second, first; @Retention(RetentionPolicy.RUNTIME) @Target(ElementType.TYPE_USE)
    @interface U { int a(); int b(); }
    static int last;
    { class Local {} }
    static int sum(java.util.List<Integer> values) throws Exception {
        int total = 0;
        for (int value : values)
            total += value;
        return total;
    }
}`, "-parameters")
	data := testenv.Must(writer.Write(convert(t, parseFolder(t, folder)...)))
	f := testenv.Must(dex.Open("test", data))
	class := func(name string) dex.ClassDef {
		i, ok := f.FindClassDef(name)
		if !ok {
			t.Fatal("no class", name)
		}
		return f.ClassDef(i)
	}
	annotations := func(name string) dex.AnnotationSet { return f.Annotations(class(name).AnnotationsOff).Class() }
	var facts []string
	note := func(args ...any) { facts = append(facts, strings.TrimSpace(fmt.Sprintln(args...))) }

	for _, field := range annotations("LMain;").FieldOrder() {
		note(f.FieldRef(field).Name)
	}
	declared := annotations("LMain$Shape;").Declared()
	z := declared[0].Elements
	nested := z[0].Value.Array[0].Annotation.Elements
	note(f.Type(declared[0].Type), f.Type(declared[1].Type),
		f.String(z[0].Name), f.String(z[1].Name), f.String(nested[0].Name))
	permitted := annotations("LMain$Shape;").PermittedSubclasses()
	note(f.Type(permitted[0]), len(annotations("LMain;").NestMembers()), len(annotations("LMain$Z;").Defaults()))
	components, _ := annotations("LMain$Box;").Record()
	note(f.String(components[0].Name), components[0].Signature, len(components[0].Annotations),
		f.Type(components[1].Type))
	used := components[1].TypeAnnotations[0]
	note(used.Target, f.Type(used.Type), f.String(used.Elements[0].Name))
	for _, name := range []string{"LMain$Box;", "LMain$1Local;"} {
		inner, _ := annotations(name).InnerClass()
		note(f.String(inner.Name), f.Type(inner.Outer), inner.Member)
	}
	for _, m := range f.ClassData(class("LMain;").ClassDataOff).Methods() {
		if f.MethodRef(m.Index).Name == "sum" {
			set, code := f.Annotations(class("LMain;").AnnotationsOff).Method(m.Index), f.Code(m.CodeOff)
			note(set.Signature(), f.Type(set.Throws()[0]), f.String(set.MethodParameters()[0].Name))
			note(code.Line(0), code.Line(uint32(len(code.Insns)-1)))
			for _, l := range code.Locals(m) {
				if l.Start < l.End {
					note(l.Name, l.Type, l.Signature)
				}
			}
		}
	}
	want := []string{
		"second", "first", "last",
		"LMain$Z; LMain$Y; nested b d", "LMain$Box; 6 3", "z TT; 1 I", "[19 0] LMain$U; b",
		"Box LMain; true", "Local LMain; false",
		"(Ljava/util/List<Ljava/lang/Integer;>;)I Ljava/lang/Exception; values", "13 16",
		"values Ljava/util/List; Ljava/util/List<Ljava/lang/Integer;>;", "total I", "value I",
	}
	if !slices.Equal(facts, want) {
		t.Errorf("got %q\nwant %q", facts, want)
	}
}

func BenchmarkConvert(b *testing.B) {
	files := javaBase(b, "java/util/")
	for b.Loop() {
		var converted []*model.Class
		for _, data := range files {
			converted = append(converted, testenv.Must(dexer.Convert(testenv.Must(classfile.Parse(data))))...)
		}
		testenv.Must(writer.Write(converted))
	}
}
