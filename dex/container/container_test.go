package container_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/testenv"
)

func dexOf(class string) string {
	return string(testenv.Must(writer.Write([]*model.Class{{Name: "L" + class + ";", Super: "Ljava/lang/Object;"}})))
}

// classOf returns a class file whose superclass tells it from others of its name.
func classOf(name, super string) string {
	utf8 := func(s string) string { return string([]byte{1, 0, byte(len(s))}) + s }
	return "\xca\xfe\xba\xbe\x00\x00\x00\x3d\x00\x05" + utf8(name) + "\x07\x00\x01" + utf8(super) + "\x07\x00\x03" +
		"\x00\x21\x00\x02\x00\x04" + strings.Repeat("\x00", 8)
}

// oddZip deflates names and contents, and lets edit change each header afterwards.
func oddZip(edit func(*zip.FileHeader), pairs ...string) string {
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	for i := 0; i < len(pairs); i += 2 {
		var packed bytes.Buffer
		w := testenv.Must(flate.NewWriter(&packed, flate.BestSpeed))
		testenv.Must(w.Write([]byte(pairs[i+1])))
		testenv.Must(0, w.Close())
		h := &zip.FileHeader{
			Name: pairs[i], Method: zip.Deflate, CRC32: crc32.ChecksumIEEE([]byte(pairs[i+1])),
			CompressedSize64: uint64(packed.Len()), UncompressedSize64: uint64(len(pairs[i+1])),
		}
		edit(h)
		if h.Method == zip.Store || h.CompressedSize64 == h.UncompressedSize64 {
			packed = *bytes.NewBufferString(pairs[i+1])
		}
		testenv.Must(testenv.Must(z.CreateRaw(h)).Write(packed.Bytes()))
	}
	testenv.Must(0, z.Close())
	return out.String()
}

func zipOf(pairs ...string) string { return oddZip(func(*zip.FileHeader) {}, pairs...) }

func apkOf(pairs ...string) string { return zipOf(append(pairs, "AndroidManifest.xml", "")...) }

// describe lists the classes in search order, then the rest.
func describe(path *container.ClassPath) string {
	var parts []string
	for _, f := range path.Dex {
		for i := range f.NumClassDefs() {
			def := f.ClassDef(i)
			parts = append(parts, strings.TrimSuffix(f.Type(def.Class)+f.Type(def.Super), "Ljava/lang/Object;"))
		}
	}
	for _, source := range path.Sources {
		parts = append(parts, source.Name)
	}
	if path.MainClass != "" {
		parts = append(parts, "main="+path.MainClass)
	}
	if path.Android {
		parts = append(parts, "android")
	}
	return strings.Join(append(parts, path.Warnings...), " ")
}

func load(name, data string) string {
	path, err := container.Load(container.Input{Name: name, Data: []byte(data)})
	if err != nil {
		return "error: " + err.Error()
	}
	return describe(path)
}

func TestKindsOfFile(t *testing.T) {
	a := dexOf("A")
	b := dexOf("B")
	c := dexOf("C")
	patched := strings.Replace(a, "LA;", "LB;", 1)
	odd := func(edit func(*zip.FileHeader)) string { return oddZip(edit, "classes.dex", a) }
	const field = "\x00\x00\x00\x01\x00\x03\x00\x00" // named by the class's first constant, of the type of its third
	const noMembers = "\x00\x00\x00\x00\x00\x00"
	withTwinFields := strings.TrimSuffix(classOf("B", "I"), noMembers) + "\x00\x02" + field + field + "\x00\x00\x00\x00"
	const left = ": not on the class path, as on a device or a JVM: "
	nested := a
	for i := range container.MaxNesting + 1 {
		nested = zipOf([]string{"classes.dex", "x.zip"}[min(i, 1)], nested)
	}
	for _, test := range []struct{ name, data, want string }{
		{"dex.apk", a, "LA;"},
		{"class.bin", classOf("p/A", "B"), "Lp/A;LB;"},
		{"smali.txt", "\ufeff# a comment\r\n.class LA;\r\n.super LB;", "LA;LB;"},
		{"Main.java", "class Main {}", "Main.java"},
		{"patched.dex", patched,
			"LB; patched.dex: the checksum is stale, so the file was changed after it was built; using it anyway"},

		{"multidex", apkOf("classes3.dex", c, "classes2.dex", b, "classes.dex", a), "LA; LB; LC; android"},
		{"one", apkOf("classes.dex", a, "classes1.dex", c, "classes2.dex", b),
			"LA; LB; android one" + left + "classes1.dex"},
		{"gap", apkOf("classes.dex", a, "classes02.dex", "junk", "classes3.dex", "junk"),
			"LA; android gap" + left + "classes3.dex, classes02.dex"},
		{"junk", apkOf("classes.dex", a, "B.class", "junk", "x/dex/classes.dex", "junk"),
			"LA; android junk" + left + "B.class, x/dex/classes.dex"},
		{"signed", apkOf("classes.dex", a, "META-INF/MANIFEST.MF", "Multi-Release: true\nMain-Class: B\n",
			"META-INF/versions/9/classes.dex", b), "LA; android signed" + left + "META-INF/versions/9/classes.dex"},
		{"dumped.zip", zipOf("classes.dex", a, "classes1.dex", c, "classes2.dex", b), "LA; LB; LC;"},
		{"twins", apkOf("classes.dex", a, "classes.dex", b), "error: twins: it has two entries named classes.dex"},
		{"nested.jar", zipOf("A.class", classOf("A", "X"), "BOOT-INF/classes/p/B.class", classOf("p/B", "X")),
			"LA;LX;"},
		{"bin.jar", zipOf("bin/A.class", classOf("A", "X")),
			"bin.jar: not on the class path, since a jar's class must be at the path of its name: bin/A.class"},
		{"later.jar", zipOf("A.class", classOf("A", "Old"), "A.class", classOf("A", "New")), "LA;LNew;"},
		{"project.zip", zipOf("bin/p/A.class", classOf("p/A", "X")), "Lp/A;LX;"},
		{"asset", apkOf("classes.dex", a, "assets/x.dex", b), "LA; android asset" + left + "assets/x.dex"},
		{"xapk", zipOf("manifest.json", "{}", "config.en.apk", apkOf(), "com.app.apk", apkOf("classes.dex", a)),
			"LA; android"},
		{"apks", zipOf(
			"splits/a-master.apk", apkOf("classes.dex", b),
			"splits/base-master.apk", apkOf("classes.dex", a),
			"standalones/s.apk", apkOf("classes.dex", a),
		), "LA; LB; android"},
		{"aab", zipOf(
			"a/dex/classes.dex", c,
			"base/dex/classes2.dex", b,
			"base/dex/classes.dex", a,
			"base/manifest/AndroidManifest.xml", "",
		), "LA; LB; LC; android"},
		{"dexes", zipOf("out/one.dex", a, "out/two.dex", b, "__MACOSX/out/._one.dex", "\x00\x05"), "LA; LB;"},
		{"sources", zipOf("A.smali", ".class LA; .super LB;", "B.java", ""), "LA;LB; sources!B.java"},
		{"jar", zipOf(
			"META-INF/MANIFEST.MF", "Main-Class: p.\r\n A\r\n\r\nMain-Class: B\r\n",
			"module-info.class", "",
			"p/A.java", "",
			"p/A.class", classOf("p/A", "B"),
		), "Lp/A;LB; main=p.A"},
		{"versions", zipOf(
			"META-INF/MANIFEST.MF", "Multi-Release: true\n",
			"META-INF/versions/11/A.class", classOf("A", "V11"),
			"A.class", classOf("A", "V8"),
			"META-INF/versions/9/A.class", classOf("A", "V9"),
			"META-INF/versions/99/A.class", classOf("A", "V99"),
		), "LA;LV11;"},
		{"copy", zipOf("old/A.class", classOf("A", "Old"), "A.class", classOf("A", "New")),
			"LA;LNew; copy!old/A.class: A is already defined in copy!A.class; " +
				"of two classes with one name, the first is used"},
		{"bad", zipOf("A.class", classOf("A", "B"), "B.class", "junk"),
			"LA;LB; bad!B.class: bad class file: it does not start with the magic number; the class is left out"},
		{"twice", zipOf("A.class", classOf("A", "X"), "B.class", withTwinFields, "C.class", classOf("C", "X")),
			"LA;LX; LC;LX; twice!B.class: field LB;->B:I is defined twice; the class is left out"},

		{"launcher", "#!/bin/sh\nexec java -jar $0\n" + zipOf("classes.dex", a), "LA;"},
		{"flag", odd(func(h *zip.FileHeader) { h.Flags |= 1 }), "LA;"},
		{"stored", odd(func(h *zip.FileHeader) {
			h.Flags = 1
			h.Method = zip.Store
		}), "LA;"},
		{"method", odd(func(h *zip.FileHeader) { h.Method = 0x1234 }), "LA;"},
		{"stored method", odd(func(h *zip.FileHeader) {
			h.Method = 0x1234
			h.CompressedSize64 = h.UncompressedSize64
		}), "LA;"},
		{"fields", odd(func(h *zip.FileHeader) {
			h.CRC32 = 1
			h.ReaderVersion = 999
			h.Extra = []byte("\xfe\xca\xff\xff\x00")
		}), "LA;"},

		{"empty.dex", "", "error: empty.dex: the file is empty"},
		{"page.apk", "<!DOCTYPE html><html>",
			`error: page.apk: not a dex, class, zip, smali or Java file: it starts with "<!DOCTYPE html><"`},
		{"cut.dex", a[:150], "error: cut.dex: bad dex file at offset 0x20: " +
			fmt.Sprintf("truncated: the header gives %d bytes, the file has 150", len(a))},
		{"new.dex", "dex\n042" + a[7:],
			`error: new.dex: bad dex file at offset 0x4: version "042" is not supported (035 to 041 are)`},
		{"new.class", "\xca\xfe\xba\xbe\x00\x00\x00\x46",
			"error: new.class: unsupported class file version 70 (45 to 69 are supported)"},
		{"cut.apk", apkOf("classes.dex", a)[:100], "error: cut.apk: the zip is truncated: its directory is missing"},
		{"split.apk", apkOf(), "error: split.apk: it holds no dex, class, smali or Java files"},
		{"locked", odd(func(h *zip.FileHeader) {
			h.Flags = 1
			h.Method = zip.Store
			h.CRC32 = 1
		}), "error: locked!classes.dex: it is encrypted"},
		{"huge", odd(func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 31 }),
			"error: huge: the code unpacks to more than the limit of 1073741824 bytes"},
		{"deep", nested, "error: deep!x.zip!x.zip!x.zip: archives nest deeper than the limit of 3"},
	} {
		if got := load(test.name, test.data); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.name, got, test.want)
		}
	}
}

func TestAHiddenClassIsWarnedOfOnceAFile(t *testing.T) {
	input := func(name, data string) container.Input { return container.Input{Name: name, Data: []byte(data)} }
	apk := input("app.apk", apkOf("classes.dex", dexOf("A"), "classes2.dex", dexOf("B")))
	jar := input("b.jar", zipOf("A.class", classOf("A", "X"), "B.class", classOf("B", "X")))
	patch := input("patch.smali", ".class LB;\n.super LX;")
	const end = "; of two classes with one name, the first is used"
	for want, inputs := range map[string][]container.Input{
		"patch.smali: B is already defined in app.apk!classes2.dex" + end:                             {apk, patch},
		"app.apk!classes2.dex: B is already defined in patch.smali" + end:                             {patch, apk},
		"b.jar!A.class: A is already defined in app.apk!classes.dex, and 1 more are hidden too" + end: {apk, jar},
		"": {jar, jar, input("c.dex", dexOf("C"))},
	} {
		if got := strings.Join(testenv.Must(container.Load(inputs...)).Warnings, "\n"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	path := testenv.Must(container.Load(apk, input("B.java", "class B {}")))
	path.Prepend(testenv.Must(container.Load(input("B.class", classOf("B", "X")))))
	const want = "app.apk!classes2.dex: B is already defined in the Java source"
	if got := describe(path); !strings.Contains(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACompilerSeesTheClassThatWillRun(t *testing.T) {
	jar := zipOf("A.class", classOf("A", "X"), "B.class", classOf("B", "X"))
	classFiles, path, err := container.Unconverted(
		container.Input{Name: "patch.smali", Data: []byte(".class LA;\n.super LPatched;")},
		container.Input{Name: "lib.jar", Data: []byte(jar)})
	testenv.Check(t, err)
	if got := describe(path); got != "LA;LPatched;" || classFiles["LA;"] != nil || classFiles["LB;"] == nil {
		t.Errorf("got %s, and %d class files", got, len(classFiles))
	}
}

func TestClassPathIsFollowedOnlyToJarsBelowTheFirst(t *testing.T) {
	t.Chdir(t.TempDir())
	jar := func(class, classPath string) *fstest.MapFile {
		manifest := "Main-Class: " + class + "\nClass-Path: " + classPath + "\n"
		archive := zipOf("META-INF/MANIFEST.MF", manifest, class+".class", classOf(class, "X"))
		return &fstest.MapFile{Data: []byte(archive)}
	}
	refused := "../out.jar escape.jar text.jar disguised.jar lib/ . lib/z.zip missing.jar http://localhost/d.jar"
	testenv.Check(t, os.CopyFS(".", fstest.MapFS{
		"app/a.jar":       jar("A", "lib/b%20b.jar "+refused+" ../in.jar ../given.jar"),
		"app/lib/b b.jar": jar("B", "../c.jar ../a.jar"),
		"app/c.jar":       jar("C", ""),
		"app/d.jar":       jar("D", ""),
		"app/lib/z.zip":   jar("Z", ""),
		"app/text.jar":    {Data: []byte("a secret")},
		"out.jar":         jar("Out", ""),
		"given.jar":       jar("Given", ""),
	}))
	links := map[string]string{"app/escape.jar": "../out.jar", "app/disguised.jar": "lib/z.zip", "in.jar": "app/d.jar"}
	for link, target := range links {
		testenv.Check(t, os.Symlink(target, link))
	}
	path := testenv.Must(container.Load(testenv.Must(container.ReadPaths("app/a.jar", "app/c.jar", "given.jar"))...))
	if got, want := describe(path), "LA;LX; LB;LX; LC;LX; LD;LX; LGiven;LX; main=A"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := strings.Join(path.Unfollowed, " "); got != refused {
		t.Errorf("got %q, want %q", got, refused)
	}
}

func TestDeviceFormatsAreRefusedByName(t *testing.T) {
	names := map[string]string{
		"cdex001\x00":  "compact dex",
		"dey\n036\x00": "odex",
		"vdex027\x00":  "vdex",
		"\x7fELF":      "odex",
	}
	for magic, name := range names {
		for _, data := range []string{magic, apkOf("classes.dex", magic)} {
			if got := load("x", data); !strings.HasPrefix(got, "error: x") || !strings.Contains(got, name) {
				t.Errorf("%q: %s", magic, got)
			}
		}
	}
}

func TestFolderAndItsZip(t *testing.T) {
	file := func(s string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(s)} }
	inputs := []container.Input{
		{Name: "dir", Folder: fstest.MapFS{
			"p/A.class": file(classOf("p/A", "X")),
			"lib/b.jar": file(zipOf(
				"classes.dex", dexOf("B"), "META-INF/services/S", "two", "x.dex", "kept")),
			"p/text.txt":          file("mine"),
			"META-INF/services/S": file("one"),
			".git/C.class":        file("junk"),
		}},
		{Name: "data.zip", Data: []byte(zipOf("p/text.txt", "theirs", "META-INF/KEY.RSA", ""))},
	}
	const start = "Lp/A;LX; LB; dir/lib/b.jar: not on the class path"
	if got := describe(testenv.Must(container.Load(inputs...))); !strings.HasPrefix(got, start) {
		t.Errorf("got %s", got)
	}
	classes, path, err := container.Portable(inputs...)
	testenv.Check(t, err)
	archive := testenv.Must(container.Zip(classes, path.Resources))
	packed := testenv.Must(container.Load(container.Input{Name: "out.zip", Data: archive}))
	packed.Warnings = nil
	got := []string{describe(packed)}
	for _, r := range packed.Resources[1:] {
		got = append(got, r.Name+"="+string(testenv.Must(r.Read())))
	}
	want := []string{"LB; Lp/A;LX;", "META-INF/services/S=one\ntwo", "p/text.txt=mine", "x.dex=kept"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func counts(path string) string {
	classes, methods := 0, 0
	for _, f := range testenv.Must(container.Load(testenv.Must(container.ReadPath(path)))).Dex {
		for i := range f.NumClassDefs() {
			classes++
			for _, m := range f.ClassData(f.ClassDef(i).ClassDataOff).Methods() {
				if m.CodeOff != 0 {
					methods++
				}
			}
		}
	}
	return fmt.Sprint(classes, " ", methods)
}

func TestPublicFilesLoadWithTheirCounts(t *testing.T) {
	dir := testenv.Shared(t, "dexfiles")
	rows := strings.Split(strings.TrimSpace(string(testenv.Must(os.ReadFile(filepath.Join(dir, "SOURCES.tsv"))))), "\n")
	for _, row := range rows[1:] {
		cells := strings.Split(row, "\t")
		if got, want := counts(filepath.Join(dir, cells[0])), cells[7]+" "+cells[8]; got != want {
			t.Errorf("%s: got %s classes and methods, want %s", cells[0], got, want)
		}
	}
}

func TestRealAppsLoadWithTheirCounts(t *testing.T) {
	if got := counts(testenv.APIDemosAPK(t)) + ", " + counts(testenv.SettingsAPK(t)); got != "5068 32124, 5846 33671" {
		t.Errorf("got %s", got)
	}
}

func FuzzZip(f *testing.F) {
	stored := func(h *zip.FileHeader) { h.Method = zip.Store }
	f.Add([]byte(oddZip(stored, "base.apk", apkOf("classes.dex", dexOf("A")))))
	f.Add([]byte(oddZip(stored,
		"META-INF/MANIFEST.MF", "Multi-Release: true\n",
		"META-INF/versions/9/A.class", classOf("A", "B"))))
	f.Fuzz(func(t *testing.T, data []byte) {
		path, err := container.Load(container.Input{Name: "fuzzed", Data: data})
		if err != nil {
			if !strings.HasPrefix(err.Error(), "fuzzed") {
				t.Fatal("the error does not name the file:", err)
			}
			return
		}
		for _, r := range path.Resources {
			_, _ = r.Read()
		}
	})
}

func TestLoadingCanBeInterruptedAtEachFile(t *testing.T) {
	stop := errors.New("stop")
	inputs := []container.Input{
		{Name: "A.smali", Data: []byte(".class LA;\n.super LB;")},
		{Name: "C.smali", Data: []byte(".class LC;\n.super LB;")},
	}
	for allowed := range len(inputs) {
		asked := 0
		_, err := container.Find(func() error {
			asked++
			if asked > allowed {
				return stop
			}
			return nil
		}, inputs...)
		if !errors.Is(err, stop) {
			t.Errorf("after %d files: got %v", allowed, err)
		}
	}
}
