// Package jdk finds an installed JDK, whose modules are the source of the class library and
// whose javac and HotSpot are the tests' oracles. A JDK of another [Release] is never returned,
// even when it is the machine's default.
//
// The library's patches are written against the classes of a JDK for Linux, of any processor. On
// another system those classes and the tools therefore come from two JDKs.
package jdk

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/dextab/dextab/internal/release"
)

// Release is the version of Java that dextab runs.
var Release = strconv.Itoa(release.Java)

// HomeVariable names the environment variable that overrides the search.
const HomeVariable = "DEXTAB_JDK"

// ErrNotFound says what to install when the machine has no such JDK.
var ErrNotFound = errors.New("no " + name + " was found; " + oneJDK)

var name = "JDK " + Release

var oneJDK = "install a " + name + " (Debian or Ubuntu: apt install openjdk-" + Release + "-jdk-headless; " +
	"Fedora: dnf install java-" + Release + "-openjdk-devel; conda-forge: openjdk=" + Release + "), " +
	"or set " + HomeVariable + " to its home"

// twoJDKs is the advice for a machine that is not Linux.
var twoJDKs = "on this system it takes two JDKs of version " + Release + ", which " +
	"https://adoptium.net/temurin/releases/?version=" + Release + " has. " +
	"Install the one for this system, whose javac is run. Then unpack the one for Linux (any processor) anywhere, " +
	"since the library is made of its classes, and set " + HomeVariable + " to that folder"

const linux = "linux"

// JDK is one installation.
type JDK struct {
	Home    string // holds bin, lib and release; free of symbolic links
	Version string // such as "25.0.1"
	// Build names its maker and the full version, such as "Debian 25.0.1+8-1".
	Build string
	// ToolHome is the home of a JDK whose programs run here. On Linux it is Home.
	ToolHome string

	system string // that it is for, as Go names them
}

// Tool returns the path of a program such as "java" or "javac".
func (j JDK) Tool(name string) string { return filepath.Join(j.ToolHome, "bin", name) }

// Find returns the JDK that DEXTAB_JDK names, else the first that fits among JAVA_HOME, the javac on
// PATH and the folders where package managers put them.
func Find() (JDK, error) { return find(runtime.GOOS, os.Getenv(HomeVariable), candidates) }

func find(system, named string, candidates func() []string) (JDK, error) {
	first := func(system string) (JDK, error) {
		for _, home := range candidates() {
			if j, err := at(home); err == nil && j.system == system {
				return j, nil
			}
		}
		return JDK{}, ErrNotFound
	}
	var j JDK
	var err error
	if named == "" {
		j, err = first(linux)
	} else if j, err = at(named); err != nil {
		err = fmt.Errorf("%s: %w", HomeVariable, err)
	} else if j.system != linux {
		err = fmt.Errorf("%s: %s is a JDK for %s, not for Linux", HomeVariable, named, j.system)
	}
	if system == linux {
		if err != nil && named != "" {
			err = fmt.Errorf("%w; %s", err, oneJDK)
		}
		return j, err
	}
	tools, noTools := first(system)
	switch {
	case err != nil && named != "":
		return JDK{}, fmt.Errorf("%w; %s", err, twoJDKs)
	case err != nil:
		return JDK{}, errors.New("no " + name + " for Linux was found; " + twoJDKs)
	case noTools != nil:
		return JDK{}, errors.New("no " + name + " that runs here was found in JAVA_HOME or on PATH; " + twoJDKs)
	}
	j.ToolHome = tools.Home
	return j, nil
}

// at checks that home is a whole JDK of our release.
func at(home string) (JDK, error) {
	description, err := os.ReadFile(filepath.Join(home, "release"))
	if err != nil {
		return JDK{}, fmt.Errorf("%s is not a JDK: %w", home, err)
	}
	var j JDK
	if j.Home, err = filepath.EvalSymlinks(home); err != nil {
		return JDK{}, err
	}
	facts := map[string]string{}
	for line := range strings.Lines(string(description)) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		facts[key] = strings.Trim(value, `"`)
	}
	j.ToolHome = j.Home
	j.Version = facts["JAVA_VERSION"]
	j.system = strings.ToLower(cmp.Or(facts["OS_NAME"], linux))
	j.Build = strings.TrimSpace(facts["IMPLEMENTOR"] + " " + cmp.Or(facts["JAVA_RUNTIME_VERSION"], j.Version))
	if feature, _, _ := strings.Cut(j.Version, "."); feature != Release {
		return JDK{}, fmt.Errorf("%s is Java %s, not %s", home, j.Version, Release)
	}
	if _, err := os.Stat(filepath.Join(j.Home, runtimeImage)); err != nil {
		return JDK{}, fmt.Errorf("%s is not a whole JDK: %w", home, err)
	}
	tools, _ := os.ReadDir(filepath.Join(j.Home, "bin"))
	if !slices.ContainsFunc(tools, func(tool os.DirEntry) bool { return strings.HasPrefix(tool.Name(), "javac") }) {
		return JDK{}, fmt.Errorf("%s has no javac, so it is a JRE and not a JDK", home)
	}
	return j, nil
}

func candidates() []string {
	var homes []string
	if home := os.Getenv("JAVA_HOME"); home != "" {
		homes = append(homes, home)
	}
	if prefix := os.Getenv("CONDA_PREFIX"); prefix != "" {
		homes = append(homes, filepath.Join(prefix, "lib", "jvm"))
	}
	if javac, err := exec.LookPath("javac"); err == nil {
		if javac, err = filepath.EvalSymlinks(javac); err == nil {
			homes = append(homes, filepath.Dir(filepath.Dir(javac)))
		}
	}
	patterns := []string{
		"/usr/lib/jvm/*",
		"/usr/lib64/jvm/*",
		"/usr/java/*",
		"/opt/*jdk*",
		"/opt/java/*",
		"/Library/Java/JavaVirtualMachines/*/Contents/Home",
		"C:/Program Files/*/jdk-" + Release + "*",
		"/opt/homebrew/opt/openjdk@" + Release + "/libexec/openjdk.jdk/Contents/Home",
		"/usr/local/opt/openjdk@" + Release + "/libexec/openjdk.jdk/Contents/Home",
	}
	if user, err := os.UserHomeDir(); err == nil {
		for _, dir := range []string{
			".sdkman/candidates/java/*",
			".jdks/*",
			"Library/Java/JavaVirtualMachines/*/Contents/Home",
			".local/share/dextab/jdk/lib/jvm", // conda-forge's, from scripts/setup
		} {
			patterns = append(patterns, filepath.Join(user, dir))
		}
	}
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern) // Fails only on a malformed pattern, which matches nothing.
		homes = append(homes, matches...)
	}
	return homes
}
