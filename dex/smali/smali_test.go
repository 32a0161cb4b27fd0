package smali_test

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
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

func tool(t *testing.T, name string, args ...string) {
	t.Helper()
	args = slices.Insert(args, 1, "--api", "28")
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, name), args...)
	cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8", "JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1")
	// smali exits with 0 after errors.
	if out, err := cmd.CombinedOutput(); err != nil || bytes.Contains(out, []byte(".smali[")) {
		t.Fatalf("%s: %v\n%s", name, err, out)
	}
}

// ourDex assembles or merges files.
func ourDex(t *testing.T, paths ...string) string {
	t.Helper()
	var inputs []container.Input
	for _, path := range paths {
		inputs = append(inputs, testenv.Must(container.ReadPath(path)))
	}
	classes, _, err := container.Portable(inputs...)
	out := filepath.Join(t.TempDir(), "ours.dex")
	if err := errors.Join(err, os.WriteFile(out, testenv.Must(writer.Write(classes)), 0o666)); err != nil {
		t.Fatal(err)
	}
	return out
}

func theirDex(t *testing.T, source string) string {
	out := filepath.Join(t.TempDir(), "theirs.dex")
	tool(t, "smali", "assemble", "-o", out, source)
	return out
}

func ourSmali(t *testing.T, file string) string {
	dir := t.TempDir()
	loaded := testenv.Must(container.Load(testenv.Must(container.ReadPath(file))))
	testenv.Check(t, dump.SmaliFiles(loaded.Dex, func(name string, text []byte) error {
		target := filepath.Join(dir, name)
		return cmp.Or(os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, text, 0o666))
	}))
	return dir
}

func theirSmali(t *testing.T, file string) string {
	dir := t.TempDir()
	tool(t, "baksmali", "disassemble", "-o", dir, file)
	return dir
}

var siteNumber = regexp.MustCompile(`call_site_[0-9]+`)

func readTree(dir string) map[string][]string {
	files := map[string][]string{}
	testenv.Must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			text := string(testenv.Must(os.ReadFile(filepath.Join(dir, name))))
			files[name] = strings.Split(siteNumber.ReplaceAllString(text, "call_site"), "\n")
		}
		return err
	}))
	return files
}

func sameTree(t *testing.T, what, gotDir, wantDir string) {
	t.Helper()
	got, want := readTree(gotDir), readTree(wantDir)
	if len(want) == 0 || !slices.Equal(slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want))) {
		t.Fatalf("%s: got %d files, want %d", what, len(got), len(want))
	}
	for name, lines := range want {
		for i, line := range lines {
			if i >= len(got[name]) || got[name][i] != line {
				t.Fatalf("%s: %s:%d: got %q, want %q", what, name, i+1, got[name][i:min(i+1, len(got[name]))], line)
			}
		}
	}
}

// roundTrips judges both directions by what baksmali sees in the result.
func roundTrips(t *testing.T, file string) {
	want := theirSmali(t, file)
	sameTree(t, "baksmali, then ours", theirSmali(t, ourDex(t, want)), want)
	sameTree(t, "ours, then smali", theirSmali(t, theirDex(t, ourSmali(t, file))), want)
}

func TestHandWrittenSyntax(t *testing.T) {
	const source = "testdata/Syntax.smali"
	theirs := theirDex(t, source)
	sameTree(t, "both assemblers", theirSmali(t, ourDex(t, source)), theirSmali(t, theirs))
	roundTrips(t, theirs)
}

func TestRoundTripsOfPublicFiles(t *testing.T) {
	dir := testenv.Shared(t, "dexfiles")
	files := testenv.Must(filepath.Glob(dir + "/androguard/*.dex"))
	files = append(files, dir+"/art/all-dex-files.jar", dir+"/androguard/TestActivity.apk")
	roundTrips(t, ourDex(t, files...))
}

func assembled(t testing.TB, source string) []byte {
	t.Helper()
	class, err := smali.Assemble("Test.smali", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return testenv.Must(writer.Write([]*model.Class{class}))
}

func TestSourceAsEditorsSaveIt(t *testing.T) {
	clean := string(testenv.Must(os.ReadFile("testdata/Syntax.smali")))
	for name, source := range map[string]string{
		"BOM":               "\ufeff" + clean,
		"CRLF":              strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(clean, "\n", "\r"),
		"a repeated member": clean + ".field  static final z:Z = true # again\n",
		"tabs":              strings.ReplaceAll(clean, "    ", "\t"),
		"no last newline":   strings.TrimSpace(clean) + " # end",
	} {
		if !bytes.Equal(assembled(t, source), assembled(t, clean)) {
			t.Errorf("%s changes the result", name)
		}
	}
}

func TestNamesWithSpaces(t *testing.T) {
	const source = ".class Lp/`a b`;\n.super Ljava/lang/Object;\n\n" +
		".method abstract `does it work`([Lp/`a b`;)V\n.end method\n"
	f := testenv.Must(dex.Open("test", assembled(t, source)))
	if got := string(smali.Disassemble(testenv.Must(model.NewReader(f).Class(0)))); got != source || f.Version != 40 {
		t.Errorf("got version %d and\n%s", f.Version, got)
	}
}

func TestErrorsGiveLineAndColumn(t *testing.T) {
	for body, want := range map[string]string{
		"cosnt/4 v0, 1":                       `5:1: expected an instruction, found "cosnt/4"`,
		"const/4 v0, 8":                       "5:13: const/4 cannot hold this literal",
		"const v0, 0x100000000":               "5:11: 0x100000000 is too large for its type; a long ends in L",
		"move v0, p0":                         "5:10: p0 is register 19, but this operand reaches only v0 to v15",
		"nop\r\n  goto :é":                    "6:8: label :é is not defined",
		":a\n:a":                              "6:1: label :a is defined twice",
		`const-string v0, "é\q"`:              "5:20: unknown escape sequence",
		`const-string v0, "open`:              "5:18: the quote is not closed",
		"const-string v0, \"\xe9\"":           "5:19: the text is not in UTF-8",
		"new-instance v0, Ljava.lang.Object;": `5:18: expected a type descriptor, found "Ljava.lang.Object;"`,
		"sget v0, La;->m()V":                  "5:10: expected a field of a class",
		":a packed-switch v0, :a":             "5:22: packed-switch needs the label of its kind of data",
		".param p1":                           "5:8: no parameter starts in this register",

		"invoke-static {v0,v0,v0,v0,v0,v0}, m(": "5:31: invoke-static takes at most 5 registers; " +
			"use invoke-static/range",
		"nop\n.method m()V": "6:1: expected an instruction, a label, a directive of a method or .end method, " +
			`found ".method"`,
		"nop .end method\n.method static m(I)V .locals 0 nop": "6:1: method m(I)V is declared twice, differently",
		"": "3:1: a method that is neither abstract nor native needs instructions",
	} {
		const format = ".class LT;\n.super LU;\n.method static m(I)V\n.registers 20\n%s\n.end method"
		_, err := smali.Assemble("T.smali", fmt.Appendf(nil, format, body))
		if err == nil || err.Error() != "T.smali:"+want {
			t.Errorf("%q: got %v, want %s", body, err, want)
		}
	}
}

// FuzzSmali checks that what is assembled can be written, and disassembled to source that assembles.
func FuzzSmali(f *testing.F) {
	f.Add(testenv.Must(os.ReadFile("testdata/Syntax.smali")))
	f.Add([]byte(".class LA; .super LB; .method m(J)V .locals 1 :a goto :a .catchall {:a .. :a} :a .end method"))
	f.Fuzz(func(t *testing.T, source []byte) {
		class, err := smali.Assemble("fuzzed", source)
		if err != nil {
			return
		}
		if data, err := writer.Write([]*model.Class{class}); err == nil {
			_ = testenv.Must(dex.Open("fuzzed", data)).Validate() // smali can declare what dex forbids
		}
		if _, err := smali.Assemble("again", smali.Disassemble(class)); err != nil {
			t.Fatal(err)
		}
	})
}
