package linker_test

import (
	"path/filepath"
	"strings"
	"testing"

	native "github.com/dextab/dextab/backend-native"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/core/verifier/smalitest"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// driver calls the methods that its arguments name, and prints a line for each.
const driver = `
public class Main {
    public static void main(String[] methods) throws Exception {
        for (String method : methods) {
            Class<?> c = Class.forName(method.substring(1, method.indexOf(';')), false, Main.class.getClassLoader());
            String name = method.substring(method.indexOf('>') + 1, method.indexOf('('));
            try {
                Object result = c.getMethod(name).invoke(null);
                System.out.println(result == null ? "ok" : "returns " + result);
            } catch (java.lang.reflect.InvocationTargetException e) {
                print(e.getCause());
            } catch (LinkageError e) {
                print(e);
            }
        }
    }

    static void print(Throwable t) {
        System.out.println("throws " + t.getClass().getSimpleName() + ": " + t.getMessage());
    }
}`

// TestCases runs methods that want "ok", "returns VALUE", "throws CLASS" or "throws CLASS: MESSAGE".
func TestCases(t *testing.T) {
	main := vmtest.Dex(t, testenv.JavacSource(t, driver))
	for _, name := range []string{"linkage.smali", "supertypes.smali", "calls.smali", "oddcode.smali"} {
		path := filepath.Join("testdata", name)
		t.Run(name+"/dex", func(t *testing.T) { run(t, main, path, smalitest.Dex, vm.Config{Tier: vm.TierInterp}) })
		t.Run(name+"/class file", func(t *testing.T) {
			run(t, main, path, smalitest.ClassFile, vm.Config{Tier: vm.TierInterp})
		})
		t.Run(name+"/compiled", func(t *testing.T) {
			if !native.Available() {
				t.Skip("this machine cannot run compiled code in the process")
			}
			run(t, main, path, smalitest.Dex, vm.Config{Tier: vm.TierJIT, Backend: native.New()})
			run(t, main, path, smalitest.Dex, vm.Config{Tier: vm.TierJIT, Backend: native.New(), StressDeopt: true})
		})
	}
}

func run(t *testing.T, main *dex.File, path string, origin smalitest.Origin, config vm.Config) {
	file, cases := smalitest.Read(t, path, origin)
	cases = append(cases, cases...) // what has failed once must fail again
	var methods []string
	for _, c := range cases {
		methods = append(methods, c.Method)
	}
	host := vmtest.NewHost(t)
	config.Host = host
	machine, err := vm.New(config)
	testenv.Check(t, err)
	defer machine.Close()
	status, err := machine.Run(vm.Program{Dex: []*dex.File{file, main}, MainClass: "Main", Args: methods})
	lines := strings.Split(strings.TrimSpace(host.Stdout.String()), "\n")
	if status != 0 || err != nil || len(lines) != len(cases) {
		t.Fatalf("status %d, %v\n%s%s", status, err, &host.Stdout, &host.Stderr)
	}
	for i, c := range cases {
		if lines[i] != c.Want && !strings.HasPrefix(lines[i], c.Want+": ") {
			t.Errorf("%s: got %q, want %q", c.Method, lines[i], c.Want)
		}
	}
}
