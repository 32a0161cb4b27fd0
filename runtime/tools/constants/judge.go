package constants

// A call with constant arguments need not have a constant result: it may read the clock, a file or a variable. And a
// recipe must not repeat a call that exits or deletes. So a call is followed only if all the code that it names is
// self-contained.

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/tools/xref"
)

// selfContained says which of the library's and the framework's methods are. The longest prefix decides.
var selfContained = map[string]bool{
	"Ljava/lang/":                           true,
	"Ljava/lang/ClassLoader":                false,
	"Ljava/lang/IO;":                        false,
	"Ljava/lang/Math;->random":              false,
	"Ljava/lang/StrictMath;->random":        false,
	"Ljava/lang/Process":                    false,
	"Ljava/lang/Runtime;":                   false,
	"Ljava/lang/System;":                    false,
	"Ljava/lang/System;->arraycopy":         true,
	"Ljava/lang/Thread":                     false,
	"Ljava/lang/Thread;->currentThread":     true,
	"Ljava/lang/Thread;->getStackTrace":     true,
	"Ljava/lang/management/":                false,
	"Ljava/lang/reflect/":                   false,
	"Ljava/lang/reflect/Array;":             true,
	"Ljava/util/":                           true,
	"Ljava/util/Calendar":                   false,
	"Ljava/util/Collections;->shuffle":      false,
	"Ljava/util/Date":                       false,
	"Ljava/util/GregorianCalendar":          false,
	"Ljava/util/Random;-><init>()":          false,
	"Ljava/util/SplittableRandom;-><init>(": false,
	"Ljava/util/Timer":                      false,
	"Ljava/util/UUID;->randomUUID":          false,
	"Ljava/util/concurrent/":                false,
	"Ljava/util/prefs/":                     false,
	"Ljava/util/random/":                    false,
	"Ljava/util/zip/ZipFile":                false,
	"Ljava/io/ByteArray":                    true,
	"Ljava/io/IOException":                  true,
	"Ljava/math/":                           true,
	"Ljava/net/URLDecoder":                  true,
	"Ljava/net/URLEncoder":                  true,
	"Ljava/nio/Buffer":                      true,
	"Ljava/nio/ByteBuffer":                  true,
	"Ljava/nio/CharBuffer":                  true,
	"Ljava/nio/charset/":                    true,
	"Ljava/security/KeyFactory":             true,
	"Ljava/security/MessageDigest":          true,
	"Ljava/security/spec/":                  true,
	"Ljavax/crypto/":                        true,
	"Ljavax/crypto/KeyGenerator":            false,
	"Landroid/text/TextUtils":               true,
	"Landroid/util/Base64":                  true,
	"Landroid/util/Log;":                    true,
	"[":                                     true, // clone
}

// unchanging lists the library's classes whose objects never change.
var unchanging = []string{
	"Ljava/lang/String;", "Ljava/lang/Class;", "Ljava/lang/Boolean;", "Ljava/lang/Byte;", "Ljava/lang/Character;",
	"Ljava/lang/Short;", "Ljava/lang/Integer;", "Ljava/lang/Long;", "Ljava/lang/Float;", "Ljava/lang/Double;",
	"Ljava/math/BigInteger;", "Ljava/nio/charset/Charset;", "Ljava/util/Locale;",
}

func cannotChange(descriptor string) bool {
	return descriptor != "" && !dex.IsReference(descriptor) || slices.Contains(unchanging, descriptor)
}

// maxReach is how many of the application's methods a call may lead to and still be followed.
const maxReach = 500

// judge says which fields and methods give constants.
type judge struct {
	program *xref.Program
	// variables holds the fields that code outside their class's initialisers writes. It is filled on first use.
	variables map[xref.Ref]bool
	verdicts  map[xref.Ref]bool
}

func newJudge(program *xref.Program) *judge {
	return &judge{program: program, verdicts: map[xref.Ref]bool{}}
}

func (j *judge) isApplications(ref xref.Ref) bool {
	m, found := j.program.Resolve(ref)
	return found && !m.Owner.IsBoot
}

// isConstant reports whether a static field can be an argument. A list or a builder is there to be changed.
func (j *judge) isConstant(ref xref.Ref) bool {
	class := j.program.Find(ref.Descriptor)
	isChangeable := class != nil && class.IsBoot && !cannotChange(ref.Descriptor)
	return !isChangeable && j.keepsValue(ref)
}

// keepsValue reports whether a field is final, or as good as that. Shrinkers drop the flag.
func (j *judge) keepsValue(ref xref.Ref) bool {
	m, found := j.program.Resolve(ref)
	switch {
	case !found:
		return false
	case m.Owner.IsBoot:
		return m.Access&dex.AccFinal != 0 && m.Owner.Name != "Ljava/lang/System;"
	case j.variables == nil:
		j.findVariables()
	}
	return !j.variables[m.Ref()]
}

func (j *judge) findVariables() {
	j.variables = map[xref.Ref]bool{}
	for m := range j.program.Members() {
		for _, in := range m.Instructions() {
			if in.Op.Info().Index != dex.IndexField || !in.Op.Is(dex.ReadsA) {
				continue
			}
			written := xref.RefAt(m.Owner.File, dex.IndexField, in.Index)
			if declared, found := j.program.Resolve(written); found {
				written = declared.Ref()
			}
			initialiser := "<init>"
			if in.Op >= dex.OpSget {
				initialiser = "<clinit>"
			}
			if written.Class != m.Owner.Name || m.Ref().Name != initialiser {
				j.variables[written] = true
			}
		}
	}
}

// isSelfContained reports whether the result of a method follows from its arguments and its caller alone.
func (j *judge) isSelfContained(ref xref.Ref) bool {
	verdict, isKnown := j.verdicts[ref]
	if !isKnown {
		verdict = j.reachesOnlyOwn(ref, map[xref.Ref]bool{})
		j.verdicts[ref] = verdict
	}
	return verdict
}

func (j *judge) reachesOnlyOwn(ref xref.Ref, seen map[xref.Ref]bool) bool {
	if ref.Class[0] == '[' {
		return isListed(ref)
	}
	m, found := j.program.Resolve(ref)
	switch {
	case !found:
		return false
	case m.Owner.IsBoot:
		return isListed(m.Ref())
	case seen[m.Ref()]:
		return true
	case m.Access&dex.AccAbstract != 0 || len(seen) == maxReach:
		return false
	}
	seen[m.Ref()] = true
	for _, in := range m.Instructions() {
		switch kind := in.Op.Info().Index; {
		case kind == dex.IndexMethod && !j.reachesOnlyOwn(xref.RefAt(m.Owner.File, kind, in.Index), seen):
			return false
		case kind == dex.IndexField && !j.keepsValue(xref.RefAt(m.Owner.File, kind, in.Index)):
			return false
		}
	}
	return true
}

func isListed(ref xref.Ref) (verdict bool) {
	name := ref.String()
	longest := 0
	for prefix, says := range selfContained {
		if len(prefix) > longest && strings.HasPrefix(name, prefix) {
			longest = len(prefix)
			verdict = says
		}
	}
	return verdict
}
