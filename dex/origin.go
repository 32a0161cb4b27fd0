package dex

// AccFromClassFile marks a class that was converted from a class file in order to run here. It is the
// bit of the JVM's ACC_SUPER, for which dex has no use.
const AccFromClassFile = 0x20

// IsFromClassFile reports whether the class was converted from a class file.
// Where the runtimes differ, such a class gets HotSpot's errors, and any other gets ART's.
func (def ClassDef) IsFromClassFile() bool { return def.Access&AccFromClassFile != 0 }
