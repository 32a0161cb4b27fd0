// Package jars finds the real programs that `make setup` installs from Debian's packages. Unlike
// testenv it changes nothing in the process, so benchmarks can use it too.
package jars

import (
	"os"
	"path/filepath"
)

const folder = "/usr/share/java"

// Ecj is the jar of the Eclipse Java compiler.
const Ecj = "eclipse-jdt-core.jar"

// Path returns the place of a jar such as "h2.jar".
func Path(name string) string {
	if name == Ecj {
		// Debian 13 has moved the compiler to a jar of its own. Its command `ecj` does not know that, and fails.
		moved := filepath.Join(folder, "eclipse-jdt-core-compiler-batch.jar")
		if _, err := os.Stat(moved); err == nil {
			return moved
		}
	}
	return filepath.Join(folder, name)
}
