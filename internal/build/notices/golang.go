package notices

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"runtime/debug"
	"strings"
)

// GoCommand runs `go` with some arguments in dextab's source, and returns what it printed.
type GoCommand func(args ...string) ([]byte, error)

// goTwin is a module of ours that has Go's own licence, word for word.
const goTwin = "golang.org/x/sys"

// module is what `go list` and `go mod download` say of one.
type module struct {
	Path, Version, Dir string
	Main               bool
}

// AddGo adds the licence of Go's runtime and standard library, which covers wasm_exec.js too.
func (s Set) AddGo(goCommand GoCommand) error {
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return err
	}
	dir := strings.TrimSpace(string(root))
	err = s.addGoFrom(dir)
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// Distributions move the licence out of GOROOT, each to a place of its own.
	twin, err := download(goCommand, goTwin)
	if err != nil {
		return err
	}
	return s.addGoFrom(twin.Dir)
}

func (s Set) addGoFrom(dir string) error {
	tree := os.DirFS(dir)
	return errors.Join(s.addFile("go/LICENSE", tree, "LICENSE"), s.addFile("go/PATENTS", tree, "PATENTS"))
}

// AddLinked adds the modules that are linked into some commands, for the platform of goCommand.
// That is the list in their build information, which Go cannot read back from a wasm file.
func (s Set) AddLinked(goCommand GoCommand, commands ...string) error {
	listing, err := goCommand(append([]string{"list", "-deps", "-json=Module"}, commands...)...)
	if err != nil {
		return err
	}
	seen := map[module]bool{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var pkg struct{ Module *module }
		if err := decoder.Decode(&pkg); err != nil {
			return err
		}
		if pkg.Module == nil || pkg.Module.Main || seen[*pkg.Module] {
			continue
		}
		seen[*pkg.Module] = true
		if err := s.addModule(*pkg.Module); err != nil {
			return err
		}
	}
	return nil
}

// AddProgram adds the modules in a program's build information that dextab's go.sum names. The
// others, and any that were replaced, are those of a program that embeds dextab, and may be private.
func (s Set) AddProgram(goCommand GoCommand, program *debug.BuildInfo, goSum string) error {
	for _, dependency := range program.Deps {
		if dependency.Replace != nil || !strings.Contains("\n"+goSum, "\n"+dependency.Path+" ") {
			continue
		}
		m, err := download(goCommand, dependency.Path+"@"+dependency.Version)
		if err != nil {
			return err
		}
		if err := s.addModule(m); err != nil {
			return err
		}
	}
	return nil
}

// AddModule adds a module from which an asset is made, at the version that go.mod names.
func (s Set) AddModule(goCommand GoCommand, path string) error {
	m, err := download(goCommand, path)
	if err != nil {
		return err
	}
	return s.addModule(m)
}

// download finds a module in Go's cache, and fetches it only if it is not there.
func download(goCommand GoCommand, query string) (m module, _ error) {
	description, err := goCommand("mod", "download", "-json", query)
	if err != nil {
		return m, err
	}
	err = json.Unmarshal(description, &m)
	return m, err
}

func (s Set) addModule(m module) error {
	name := m.Path + "@" + m.Version
	hasLicence, err := s.addTree(path.Join("go-modules", name), m.Dir)
	if err == nil && !hasLicence {
		return fmt.Errorf("the Go module %s has no licence, so it cannot be shipped", name)
	}
	return err
}
