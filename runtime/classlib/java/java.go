// Package java holds the part of the class library that is our own: new classes, and patches
// that replace members of the JDK's. The library's build compiles them; see docs/library.md.
//
// The sources lie in src/MODULE/PACKAGE. A patch is named for its target, as ClassPatch.java.
// What makes the library answer as Android's does lies apart, in libcore/MODULE/PACKAGE; see docs/libcore.md.
package java

import "embed"

// Sources holds the folders src and libcore.
//
//go:embed src libcore
var Sources embed.FS
