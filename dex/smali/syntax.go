// Package smali assembles and disassembles the text form of dex classes, in the
// syntax of smali and baksmali 2.5. Both directions work on the class model, and
// take the instruction set from the opcode table.
package smali

import (
	"fmt"
	"unicode"

	"github.com/dextab/dextab/dex"
)

// Error is a fault in smali source. Lines and columns count from 1, in characters.
type Error struct {
	File         string
	Line, Column int
	Cause        string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Cause) }

// Target is a set of the kinds of declaration.
type Target uint8

// The kinds of declaration.
const (
	OnClass Target = 1 << iota
	OnField
	OnMethod
	anywhere = OnClass | OnField | OnMethod
)

// modifiers are in the order in which they are written.
var modifiers = []struct {
	name  string
	flag  uint32
	where Target
}{
	{"public", dex.AccPublic, anywhere},
	{"private", dex.AccPrivate, anywhere},
	{"protected", dex.AccProtected, anywhere},
	{"static", dex.AccStatic, anywhere},
	{"final", dex.AccFinal, anywhere},
	{"synchronized", dex.AccSynchronized, OnMethod},
	{"volatile", dex.AccVolatile, OnField},
	{"bridge", dex.AccBridge, OnMethod},
	{"transient", dex.AccTransient, OnField},
	{"varargs", dex.AccVarargs, OnMethod},
	{"native", dex.AccNative, OnMethod},
	{"interface", dex.AccInterface, OnClass},
	{"abstract", dex.AccAbstract, OnClass | OnMethod},
	{"strictfp", dex.AccStrict, OnMethod},
	{"synthetic", dex.AccSynthetic, anywhere},
	{"annotation", dex.AccAnnotation, OnClass},
	{"enum", dex.AccEnum, OnClass | OnField},
	{"constructor", dex.AccConstructor, OnMethod},
	{"declared-synchronized", dex.AccDeclaredSynchronized, OnMethod},
}

// hiddenAPIFlags restrict apps' use of Android's own classes, and mean nothing here.
var hiddenAPIFlags = []string{
	"whitelist", "greylist", "blacklist", "core-platform-api", "test-api",
	"greylist-max-o", "greylist-max-p", "greylist-max-q", "greylist-max-r",
}

var visibilities = []string{
	dex.VisibilityBuild:   "build",
	dex.VisibilityRuntime: "runtime",
	dex.VisibilitySystem:  "system",
}

// The characters that have a one-letter escape, and those letters.
const (
	escaped       = "\b\t\n\f\r'\"\\"
	escapeLetters = "btnfr'\"\\"
)

// isNameChar reports whether a name can hold the character without being put in backquotes.
func isNameChar(r rune) bool {
	if r < 0xa0 {
		return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || r == '$' || r == '-' || r == '_'
	}
	return !unicode.IsSpace(r)
}
