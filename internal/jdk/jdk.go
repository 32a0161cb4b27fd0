// Package jdk finds an installed JDK 17, whose jmods are the source of the class library and
// whose javac and HotSpot are the tests' oracles. A JDK of another version is never returned,
// even when it is the machine's default.
package jdk

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// HomeVariable names the environment variable that overrides the search.
const HomeVariable = "DEXTAB_JDK"

// ErrNotFound says what to install when the machine has no JDK 17.
var ErrNotFound = errors.New("no JDK 17 with a jmods folder was found: install one " +
	"(Debian or Ubuntu: apt install openjdk-17-jdk-headless; Fedora: dnf install java-17-openjdk-devel " +
	"java-17-openjdk-jmods; macOS: brew install openjdk@17), or set " + HomeVariable + " to its home")

// JDK is one installation.
type JDK struct {
	Home    string // holds bin, jmods and release; free of symbolic links
	Version string // such as "17.0.15"
}

// Tool returns the path of a program such as "java" or "javac".
func (j JDK) Tool(name string) string { return filepath.Join(j.Home, "bin", name) }

// Jmod returns the path of a module such as "java.base".
func (j JDK) Jmod(module string) string { return filepath.Join(j.Home, "jmods", module+".jmod") }

// Find returns the JDK that DEXTAB_JDK names, else the first JDK 17 among JAVA_HOME, the javac on
// PATH and the folders where package managers put them.
func Find() (JDK, error) {
	if home := os.Getenv(HomeVariable); home != "" {
		j, err := At(home)
		if err != nil {
			return JDK{}, fmt.Errorf("%s: %w", HomeVariable, err)
		}
		return j, nil
	}
	for _, home := range candidates() {
		if j, err := At(home); err == nil {
			return j, nil
		}
	}
	return JDK{}, ErrNotFound
}

// At checks that home is a JDK 17 that has its jmods.
func At(home string) (JDK, error) {
	release, err := os.ReadFile(filepath.Join(home, "release"))
	if err != nil {
		return JDK{}, fmt.Errorf("%s is not a JDK: %w", home, err)
	}
	var j JDK
	if j.Home, err = filepath.EvalSymlinks(home); err != nil {
		return JDK{}, err
	}
	for line := range strings.Lines(string(release)) {
		if value, ok := strings.CutPrefix(strings.TrimSpace(line), "JAVA_VERSION="); ok {
			j.Version = strings.Trim(value, `"`)
		}
	}
	if feature, _, _ := strings.Cut(j.Version, "."); feature != "17" {
		return JDK{}, fmt.Errorf("%s is Java %s, not 17", home, j.Version)
	}
	if _, err := os.Stat(j.Jmod("java.base")); err != nil {
		return JDK{}, fmt.Errorf("%s has no jmods: %w", home, err)
	}
	return j, nil
}

func candidates() []string {
	var homes []string
	if home := os.Getenv("JAVA_HOME"); home != "" {
		homes = append(homes, home)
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
		"/opt/homebrew/opt/openjdk@17/libexec/openjdk.jdk/Contents/Home",
		"/usr/local/opt/openjdk@17/libexec/openjdk.jdk/Contents/Home",
	}
	if user, err := os.UserHomeDir(); err == nil {
		for _, dir := range []string{".sdkman/candidates/java/*", ".jdks/*", "Library/Java/JavaVirtualMachines/*/Contents/Home"} {
			patterns = append(patterns, filepath.Join(user, dir))
		}
	}
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern) // Fails only on a malformed pattern, which matches nothing.
		homes = append(homes, matches...)
	}
	return homes
}
