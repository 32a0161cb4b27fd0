package natives

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/classlib/build"
	"github.com/dextab/dextab/runtime/core/library"
)

// declaredNatives returns the methods of the library that are still native once it is patched.
func declaredNatives(t *testing.T) (declared []dex.MethodRef) {
	dir, err := build.Library(t.Context(), testenv.JDK(t), nil)
	testenv.Check(t, err)
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(dir, name))
		testenv.Check(t, err)
		return data
	}
	index, err := library.Open(read(library.IndexName))
	testenv.Check(t, err)
	for chunk := range index.ChunkCount() {
		file, err := dex.Open("chunk", read(index.ChunkName(chunk)))
		testenv.Check(t, err)
		for i := range file.NumClassDefs() {
			for _, m := range file.ClassData(file.ClassDef(i).ClassDataOff).Methods() {
				if m.Access&dex.AccNative != 0 {
					declared = append(declared, file.MethodRef(m.Index))
				}
			}
		}
	}
	return declared
}

// inSomeUpdates lists the natives that only some updates of the JDK declare.
var inSomeUpdates = []string{
	"Ljava/io/Console;->istty",
	"Ljava/io/Console;->ttyStatus",
	"Lsun/nio/ch/NativeThread;->supportPendingSignals0",
	"Lsun/nio/ch/Net;->shouldShutdownWriteBeforeClose0",
}

func TestEveryRegisteredNativeIsDeclared(t *testing.T) {
	declared := map[string]bool{}
	for _, name := range inSomeUpdates {
		declared[name] = true
	}
	for _, m := range declaredNatives(t) {
		declared[m.Class+"->"+m.Name] = true
		declared[m.String()] = true
	}
	for class, registered := range registry {
		for key := range registered {
			if !declared[class+"->"+key] {
				t.Errorf("%s->%s is registered, but the library has no such native", class, key)
			}
		}
	}
}

func TestEveryDeclaredNativeIsRegisteredOrKnownToBeAbsent(t *testing.T) {
	list, err := os.ReadFile("testdata/absent.txt")
	testenv.Check(t, err)
	var entries []string
	for line := range strings.Lines(string(list)) {
		entry, _, _ := strings.Cut(line, "#")
		entries = append(entries, strings.Fields(entry)...)
	}
	used := map[string]bool{}
	for _, m := range declaredNatives(t) {
		if lookUp(m.Class, m.Name, m.Proto) != nil {
			continue
		}
		covers := func(entry string) bool {
			isPackage := strings.HasSuffix(entry, "/")
			return entry == m.Class || entry == m.Class+"->"+m.Name || isPackage && strings.HasPrefix(m.Class, entry)
		}
		i := slices.IndexFunc(entries, covers)
		if i < 0 {
			t.Errorf("%v is not registered, patched, or listed in testdata/absent.txt", m)
			continue
		}
		used[entries[i]] = true
	}
	for _, entry := range entries {
		if !used[entry] {
			// Another update of the JDK may need it.
			t.Logf("testdata/absent.txt lists %s, which covers no absent native", entry)
		}
	}
}
