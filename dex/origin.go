package dex

import "strings"

// AccFromClassFile marks a class that was converted from a class file in order to run here. It is the
// bit of the JVM's ACC_SUPER, for which dex has no use.
const AccFromClassFile = 0x20

// IsFromClassFile reports whether a class of the file was converted from a class file.
// Where the runtimes differ, such a class gets HotSpot's errors, and any other gets ART's.
func (f *File) IsFromClassFile(def ClassDef) bool {
	// A file that is converted in memory has the name of its first input, or of its archive.
	namedAsDex := strings.HasSuffix(f.Name, ".dex") || strings.HasSuffix(f.Name, ".smali")
	return def.Access&AccFromClassFile != 0 || !namedAsDex
}
