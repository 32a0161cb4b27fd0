// Package java holds the part of the class library that is our own: new classes, and patches
// that replace members of the JDK's. The library's build compiles them; see docs/library.md.
//
// The sources lie in src/MODULE/PACKAGE. A patch is named for its target, as ClassPatch.java.
package java

import "embed"

// Sources holds the folder src.
//
//go:embed src
var Sources embed.FS
