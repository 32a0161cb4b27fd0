package stub_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/smali"
	"github.com/dextab/dextab/dex/stub"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/testenv"
)

// Each folder of testdata has a library, a source that compiles against it, and one that does not.
func TestJavacSeesDexAsItSeesClassFiles(t *testing.T) {
	for folder, dexers := range map[string]map[string]func(*testing.T, string) []*dex.File{
		"testdata/both": {"ours": ourDex, "d8": d8Dex},
		"testdata/ours": {"ours": ourDex},
	} {
		classes := testenv.Javac(t, folder+"/library", "-parameters")
		wantText, wantFiles := compile(t, folder, classes)
		if len(wantFiles) == 0 || !strings.Contains(wantText, "warning:") || !strings.Contains(wantText, "error:") {
			t.Fatalf("%s gave %d classes, and\n%s", folder, len(wantFiles), wantText)
		}
		for name, convert := range dexers {
			t.Run(filepath.Base(folder)+"/"+name, func(t *testing.T) {
				text, files := compile(t, folder, writeStubs(t, convert(t, classes)))
				if text != wantText {
					t.Errorf("javac said\n%s\nand of the class files\n%s", text, wantText)
				}
				for name, want := range wantFiles {
					if files[name] != want {
						t.Errorf("%s differs", name)
					}
				}
			})
		}
	}
}

func TestWhatAClassFileCannotHoldIsLeftOut(t *testing.T) {
	class := testenv.Must(smali.Assemble("S.smali", []byte(`.class public LS;
		.super Ljava/lang/Object;
		.annotation runtime LOdd;
			value = { null }
		.end annotation
		.annotation runtime LPlain;
		.end annotation
		.field public static final LONG:Ljava/lang/String; = "`+strings.Repeat("x", 70_000)+`"`)))
	file := open(t, class)
	got := testenv.Must(classfile.Parse(stub.Write(stub.FromDex(file, file.ClassDef(0), nil))))
	if len(got.Annotations) != 1 || got.Annotations[0].Type != "LPlain;" || got.Fields[0].Value != nil {
		t.Errorf("the annotations are %+v, and the field has a value: %v", got.Annotations, got.Fields[0].Value != nil)
	}
}

func open(t *testing.T, classes ...*model.Class) *dex.File {
	file := testenv.Must(dex.Open("classes.dex", testenv.Must(writer.Write(classes))))
	testenv.Check(t, file.Validate())
	return file
}

// ourDex puts each class into a file of its own, which is the worst that a dexer can do.
func ourDex(t *testing.T, classes string) (files []*dex.File) {
	var parsed []*classfile.Class
	for _, data := range readClasses(t, classes) {
		parsed = append(parsed, testenv.Must(classfile.Parse([]byte(data))))
	}
	for _, class := range testenv.Must(dexer.ConvertPortable(parsed)) {
		files = append(files, open(t, class))
	}
	return files
}

func d8Dex(t *testing.T, classes string) []*dex.File {
	// Without --intermediate, D8 drops the annotations that are not kept at run time.
	data := testenv.Must(os.ReadFile(testenv.D8(t, classes, "--min-api", "26", "--intermediate")))
	return []*dex.File{testenv.Must(dex.Open("classes.dex", data))}
}

func writeStubs(t *testing.T, files []*dex.File) string {
	dir := t.TempDir()
	for _, f := range files {
		for i := range f.NumClassDefs() {
			class := stub.FromDex(f, f.ClassDef(i), files)
			path := filepath.Join(dir, stub.InternalName(class.Name)+".class")
			testenv.Check(t, os.MkdirAll(filepath.Dir(path), 0o755))
			testenv.Check(t, os.WriteFile(path, stub.Write(class), 0o644))
		}
	}
	return dir
}

func readClasses(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	testenv.Check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if filepath.Ext(name) == ".class" {
			files[name] = testenv.Text(t, filepath.Join(dir, name))
		}
		return err
	}))
	return files
}

// compile returns all that javac says of both sources, and the class files that it writes.
func compile(t *testing.T, folder, classPath string) (text string, files map[string]string) {
	out := t.TempDir()
	for _, source := range []string{"good/Good.java", "bad/Bad.java"} {
		javac := exec.Command(testenv.JDK(t).Tool("javac"), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
			"-g", "-parameters", "-Xlint:all", "-XDshould-stop.ifError=FLOW", "-cp", classPath, "-d", out, source)
		javac.Dir = folder
		said, _ := javac.CombinedOutput() // what it says includes any failure
		text += string(said)
	}
	return text, readClasses(t, out)
}
