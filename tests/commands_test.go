package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

// inEngine stands in for the command, and has it run programs in one engine.
const inEngine = `#!/bin/sh
case $1 in run | call) command=$1; shift; exec %[1]q "$command" --engine %[2]s "$@" ;; esac
exec %[1]q "$@"
`

// TestCommands has the subtests ENGINE/FOLDER. In a copy of each folder of tests/commands,
// command.sh must print expected-stdout.txt.
func TestCommands(t *testing.T) {
	command := filepath.Join(t.TempDir(), "dextab")
	if output, err := exec.Command("go", "build", "-o", command, "../cmd/dextab").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	engines := []dextab.Engine{dextab.Native, dextab.Wasm}
	if testing.Short() {
		engines = engines[:1]
	}
	for _, engine := range engines {
		bin := t.TempDir()
		script := fmt.Appendf(nil, inEngine, command, engine)
		testenv.Check(t, os.WriteFile(filepath.Join(bin, "dextab"), script, 0o755))
		path := []string{bin, filepath.Dir(testenv.JDK(t).Tool("javac")), os.Getenv("PATH")}
		for _, folder := range testenv.Must(os.ReadDir("commands")) {
			t.Run(string(engine)+"/"+folder.Name(), func(t *testing.T) {
				runCommands(t, filepath.Join("commands", folder.Name()), strings.Join(path, ":"))
			})
		}
	}
}

func runCommands(t *testing.T, folder, path string) {
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "bash", "command.sh")
	cmd.Dir = t.TempDir()
	cmd.Env = append(cmd.Environ(), "PATH="+path)
	cmd.Stderr = &stderr
	testenv.Check(t, os.CopyFS(cmd.Dir, os.DirFS(folder)))
	got, err := cmd.Output()
	want := testenv.Text(t, filepath.Join(folder, "expected-stdout.txt"))
	if err != nil || string(got) != want {
		t.Errorf("%v: got\n%s\nwant\n%s\nstderr:\n%s", err, got, want, tail(stderr.String()))
	}
}
