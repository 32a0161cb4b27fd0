package build_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

var update = flag.Bool("update", false, "rewrite startup.txt")

const startupHeader = `# The classes of the JDK that every run needs, by package. They have chunks of their own.
# To rewrite this file: go test ./runtime/classlib/build -update
`

// A class that start-up needs and the list lacks costs every visitor a whole further chunk.
func TestStartupListIsComplete(t *testing.T) {
	hello := testenv.JavacSource(t, `public class Main {
		public static void main(String[] a) { System.out.println("hello " + a.length); }
	}`)
	machine, _ := vmtest.Run(t, vm.Config{Host: vmtest.NewHost(t)}, vmtest.Dex(t, hello))
	needed := map[string][]string{}
	for class := range machine.Interpreter().Linker.Classes() {
		name, _, _ := strings.Cut(strings.Trim(class.Desc()[1:], ";"), "$$Lambda")
		if class.IsBoot() && !strings.HasPrefix(name, "jdk/internal/dextab/") {
			needed[path.Dir(name)] = append(needed[path.Dir(name)], path.Base(name))
		}
	}
	listed, err := os.ReadFile("startup.txt")
	if err != nil {
		t.Fatal(err)
	}
	text := startupHeader
	for _, folder := range slices.Sorted(maps.Keys(needed)) {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(needed[folder]))) {
			line := fmt.Sprintf("%s/%s\n", folder, name)
			text += line
			if !*update && !strings.Contains(string(listed), "\n"+line) {
				t.Errorf("startup.txt lacks %s/%s: run this test with -update", folder, name)
			}
		}
	}
	if *update {
		if err := os.WriteFile("startup.txt", []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

type sealedHost struct {
	*vmtest.Host
	t *testing.T
}

func (h sealedHost) Entropy([]byte) { h.t.Error("booting asked for entropy") }

func (h sealedHost) Now() time.Time {
	h.t.Error("booting read the clock")
	return time.Time{}
}

func TestBootFreezesNothingOfTheMachine(t *testing.T) {
	machine, err := vm.New(vm.Config{Host: sealedHost{vmtest.NewHost(t), t}})
	if err != nil {
		t.Fatal(err)
	}
	defer machine.Close()
	linker := machine.Interpreter().Linker
	for _, seeded := range []string{
		"Ljava/util/concurrent/ThreadLocalRandom;", "Ljava/util/Random;", "Ljava/util/TimeZone;",
	} {
		if linker.LookupClass(linker.BootLoader(), seeded) != nil {
			t.Errorf("booting loaded %s", seeded)
		}
	}
}
