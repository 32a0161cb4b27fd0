package testenv

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/build/cache"
)

var (
	javacCache = cache.Kind{Name: "test-javac", Keep: 2000}
	d8Cache    = cache.Kind{Name: "test-d8", Keep: 1000}
)

// quickJVM suits a JVM that lives for a second.
var quickJVM = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"}

// Javac compiles every .java file under dir with `javac -g` and returns the folder of classes.
func Javac(t testing.TB, dir string, flags ...string) string {
	t.Helper()
	j := JDK(t)
	sources, contents := readAll(t, dir, ".java")
	key := cache.Key(slices.Concat([]string{j.Version}, flags, sources, contents)...)
	classes, err := javacCache.Dir(key, func(out string) error {
		args := []string{"-g", "-encoding", "UTF-8", "-proc:none", "-d", out}
		for _, option := range quickJVM {
			args = append(args, "-J"+option)
		}
		return run(dir, j.Tool("javac"), slices.Concat(args, flags, sources)...)
	})
	if err != nil {
		t.Fatal(err)
	}
	return classes
}

// JavacSource compiles the text of one Main.java and returns the folder of classes.
func JavacSource(t testing.TB, source string, flags ...string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "Main.java"), []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	return Javac(t, dir, flags...)
}

// D8 converts a folder of classes with the real D8 and returns the path of classes.dex. The
// default flags are `--min-api 26`, or the 28 that VarHandle needs.
// It skips the test for sealed classes, which this D8 rejects.
func D8(t testing.TB, classes string, flags ...string) string {
	t.Helper()
	j, jar := JDK(t), D8Jar(t)
	names, contents := readAll(t, classes, ".class")
	mentions := func(name string) bool {
		return slices.ContainsFunc(contents, func(class string) bool { return strings.Contains(class, name) })
	}
	if len(flags) == 0 {
		flags = []string{"--min-api", "26"}
		if mentions("java/lang/invoke/VarHandle") {
			flags[1] = "28"
		}
	}
	if mentions("\x00\x13PermittedSubclasses") {
		t.Skip("this D8 rejects sealed classes")
	}
	library := libraryForD8(t)
	key := cache.Key(slices.Concat([]string{d8Package.sha256, library}, flags, names, contents)...)
	dir, err := d8Cache.Dir(key, func(out string) error {
		input := filepath.Join(t.TempDir(), "classes.jar")
		if err := os.WriteFile(input, jarForD8(names, contents), 0o644); err != nil {
			return err
		}
		d8 := []string{"-cp", jar, "com.android.tools.r8.D8", "--lib", library, "--output", out, input}
		return run(classes, j.Tool("java"), slices.Concat(quickJVM, d8, flags)...)
	})
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "classes.dex")
}

// libraryForD8 returns a jar of java.base, which D8 looks at as it desugars.
func libraryForD8(t testing.TB) string {
	t.Helper()
	const name = "java.base.jar"
	j := JDK(t)
	dir, err := d8Cache.LargeDir(cache.Key("library", Must(j.Key())), func(out string) error {
		modules, err := j.OpenModules(t.Context(), "java.base")
		if err != nil {
			return err
		}
		defer func() { _ = modules.Close() }() // It was only read.
		var names, contents []string
		for _, file := range modules.File {
			if strings.HasPrefix(file.Name, "java.base/java/") && strings.HasSuffix(file.Name, ".class") {
				names = append(names, strings.TrimPrefix(file.Name, "java.base/"))
				// It fails on a library's records, so they are made plain classes.
				class := string(Must(fs.ReadFile(modules, file.Name)))
				contents = append(contents, strings.Replace(class, "\x01\x00\x06Record", "\x01\x00\x06Unused", 1))
			}
		}
		return os.WriteFile(filepath.Join(out, name), jarForD8(names, contents), 0o644)
	})
	Check(t, err)
	return filepath.Join(dir, name)
}

// jarForD8 packs class files so that this D8 can read them. They are marked with the newest version that it knows,
// since later ones have the same format. And the names of parameters are hidden: it crashes on one without a name,
// which javac writes for an enum's valueOf and the like.
func jarForD8(names, contents []string) []byte {
	const versionOffset, newest = 6, 61
	var jar bytes.Buffer
	w := zip.NewWriter(&jar)
	for i, name := range names {
		class := []byte(strings.Replace(contents[i], "\x00\x10MethodParameters", "\x00\x10IgnoredAttribute", 1))
		version := class[versionOffset:]
		binary.BigEndian.PutUint16(version, min(binary.BigEndian.Uint16(version), newest))
		Must(Must(w.CreateHeader(&zip.FileHeader{Name: name})).Write(class))
	}
	Must(0, w.Close())
	return jar.Bytes()
}

// readAll returns the relative names and the contents of the files under dir that end in ext.
func readAll(t testing.TB, dir, ext string) (names, contents []string) {
	t.Helper()
	root := os.DirFS(dir)
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ext {
			return err
		}
		data, err := fs.ReadFile(root, name)
		names = append(names, name)
		contents = append(contents, string(data))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names, contents
}
