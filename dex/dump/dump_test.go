package dump_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/dump"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/smali"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/testenv"
)

func matches(pattern, text string) (found []string) {
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, strings.Join(m[1:], " "))
	}
	return found
}

// TestListingAgreesWithDexdump compares each instruction's pc, mnemonic and registers, and the debug info.
func TestListingAgreesWithDexdump(t *testing.T) {
	dir := testenv.Shared(t, "dexfiles")
	for _, name := range []string{
		"art/all.dex", "art/checkers.dex", "art/invoke-custom.dex", "art/const-method-handle.dex",
		"androguard/TestActivity.apk",
	} {
		path := filepath.Join(dir, name)
		dexdump := exec.CommandContext(t.Context(), testenv.Tool(t, "dexdump"), "-d", path)
		theirs := string(testenv.Must(dexdump.Output()))
		f := testenv.Must(container.Load(testenv.Must(container.ReadPath(path)))).Dex[0]
		var listing, debug strings.Builder
		testenv.Must(0, dump.File(&listing, f))
		for i := range f.NumClassDefs() {
			for _, m := range f.ClassData(f.ClassDef(i).ClassDataOff).Methods() {
				if m.CodeOff != 0 {
					describeDebugInfo(&debug, f.Code(m.CodeOff), m)
				}
			}
		}
		const instruction = `([0-9a-f]{4}): ([a-z][a-z0-9/-]*)((?:,? v[0-9]+\b)*)`
		const line, local = `(0x[0-9a-f]{4} line=[0-9]+)`, `(0x[0-9a-f]{4} - 0x[0-9a-f]{4} reg=[0-9]+ [^ (]+ [^ ]+)`
		isPayload := func(s string) bool { return strings.HasSuffix(s, "-data ") }
		theirInstructions := slices.DeleteFunc(matches(`\|`+instruction, theirs), isPayload)
		localsIn := func(text string) []string { return slices.Sorted(slices.Values(matches(local, text))) }
		for what, pair := range map[string][2][]string{
			"instructions": {matches(`\n +`+instruction, listing.String()), theirInstructions},
			"lines":        {matches(line, debug.String()), matches(line, theirs)},
			"locals":       {localsIn(debug.String()), localsIn(theirs)},
		} {
			if !slices.Equal(pair[0], pair[1]) || what == "instructions" && len(pair[0]) == 0 {
				t.Errorf("%s: our %d %s differ from dexdump's %d", name, len(pair[0]), what, len(pair[1]))
			}
		}
	}
}

func describeDebugInfo(w io.Writer, code dex.Code, m dex.EncodedMethod) {
	for e := range code.DebugEvents() {
		if e.Op == dex.DebugPosition {
			fmt.Fprintf(w, "0x%04x line=%d\n", e.PC, e.Line)
		}
	}
	for _, l := range code.Locals(m) {
		fmt.Fprintf(w, "0x%04x - 0x%04x reg=%d %s %s \n", l.Start, l.End, l.Register, l.Name, l.Type)
	}
}

func TestSmaliFilesLoseNoClass(t *testing.T) {
	var classes []*model.Class
	for _, name := range []string{"Lp/a;", "Lp/A;", "Lp/x:y;", "Lp/" + strings.Repeat("é", 200) + ";"} {
		classes = append(classes, &model.Class{Name: name, Super: "Ljava/lang/Object;"})
	}
	file := testenv.Must(dex.Open("test", testenv.Must(writer.Write(classes))))
	var got []string
	testenv.Check(t, dump.SmaliFiles([]*dex.File{file}, func(name string, _ []byte) error {
		got = append(got, strings.TrimPrefix(name, "p/"))
		return nil
	}))
	slices.Sort(got)
	want := []string{"A.1.smali", "a.smali", "x_y.smali", strings.Repeat("é", 100) + ".smali"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func sample() []byte {
	source := testenv.Must(os.ReadFile("../smali/testdata/Syntax.smali"))
	class := testenv.Must(smali.Assemble("sample", source))
	return testenv.Must(writer.Write([]*model.Class{class}))
}

// useFully calls every accessor on a file, if it validates.
func useFully(data []byte) (valid bool) {
	files, err := dex.OpenAll("damaged", data)
	if err != nil {
		return false
	}
	for _, f := range files {
		if f.Validate() != nil {
			return false
		}
		testenv.Must(0, dump.File(io.Discard, f))
		r := model.NewReader(f)
		for i := range f.NumClassDefs() {
			def := f.ClassDef(i)
			set := f.Annotations(def.AnnotationsOff).Class()
			f.FindClassDef(f.Type(def.Class))
			set.FieldOrder()
			set.TypeAnnotations()
			set.Declared()
			set.InnerClass()
			set.Record()
			if c, err := r.Class(i); err == nil {
				smali.Disassemble(c)
				_, _ = writer.Write([]*model.Class{c})
			}
		}
	}
	return true
}

func TestDamageIsRefusedOrHarmless(t *testing.T) {
	clean, refused := sample(), 0
	if !useFully(clean) {
		t.Fatal("the sample does not validate")
	}
	for i := range clean {
		if useFully(clean[:i]) {
			t.Fatalf("a file cut to %d bytes validates", i)
		}
		for _, flip := range []byte{0x01, 0x80} {
			damaged := bytes.Clone(clean)
			damaged[i] ^= flip
			if !useFully(damaged) {
				refused++
			}
		}
	}
	if refused < len(clean)/2 {
		t.Errorf("only %d of %d damaged files were refused", refused, 2*len(clean))
	}
}

func FuzzDex(f *testing.F) {
	f.Add(sample())
	f.Fuzz(func(_ *testing.T, data []byte) { useFully(data) })
}
