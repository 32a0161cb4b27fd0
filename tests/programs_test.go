package tests

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/internal/testenv/jars"
	"github.com/dextab/dextab/tests/engines"
)

// programs lists real programs, as Debian packs them. Each has a driver in programs/NAME.
var programs = []struct {
	name      string
	jars      []string
	inBrowser bool
}{
	{"junit4", []string{"junit4.jar", "hamcrest.jar"}, false},
	{"gson", []string{"gson.jar"}, false},
	{"rhino", []string{"js.jar"}, true},
	{"h2", []string{"h2.jar"}, true},
	{"ecj", []string{jars.Ecj}, false},
}

// TestRealPrograms asks HotSpot for the expected output, because that depends on the version of each jar.
func TestRealPrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("dexing the jars takes long")
	}
	for _, program := range programs {
		t.Run(program.name, func(t *testing.T) {
			t.Parallel()
			var paths []string
			job := engines.Job{MainClass: "Main"}
			for _, jar := range program.jars {
				paths = append(paths, jars.Path(jar))
				job.Files = append(job.Files, readFile(t, paths[len(paths)-1]))
			}
			classPath := strings.Join(paths, ":")
			driver := testenv.Javac(t, filepath.Join("programs", program.name), "-cp", classPath)
			job.Files = append(job.Files, dexClasses(t, driver))
			want, err := exec.Command(testenv.JDK(t).Tool("java"), "-Dfile.encoding=UTF-8", "-Duser.timezone=UTC",
				"-Duser.language=en", "-Duser.country=US", "-cp", classPath+":"+driver, "Main").Output()
			if err != nil || len(want) == 0 {
				t.Fatalf("HotSpot printed %q: %v", want, err)
			}
			onEachEngine(t, func(t *testing.T, engine string) {
				if engine == engines.Chromium && !program.inBrowser {
					t.Skip("wazero covers the wasm build")
				}
				expect(t, run(t, engine, job), string(want), 0)
			})
		})
	}
}
