package launch

import (
	"fmt"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/natives"
)

// assertionFlags maps each of java's spellings to the short one.
var assertionFlags = map[string]string{
	"-ea": "-ea", "-enableassertions": "-ea",
	"-da": "-da", "-disableassertions": "-da",
}

// IsAssertionFlag reports whether a word is one of java's flags for assertions, such as -ea or -da:p.C.
func IsAssertionFlag(word string) bool {
	name, _, _ := strings.Cut(word, ":")
	return assertionFlags[name] != ""
}

func (j *job) settings() (settings natives.Settings, _ error) {
	for _, flag := range j.Assertions {
		if !IsAssertionFlag(flag) {
			return settings, fmt.Errorf("%q is not a flag for assertions: use -ea or -da, alone or with :CLASS or :PACKAGE...", flag)
		}
		name, target, _ := strings.Cut(flag, ":")
		short := assertionFlags[name]
		if target != "" {
			short += ":" + dex.FromUTF8(target)
		}
		settings.Assertions = append(settings.Assertions, short)
	}
	if j.Seed == nil { // A seeded run is the same everywhere.
		settings.TimeZone = j.TimeZone
		settings.TimeZoneOffset = j.TimeZoneOffset
	}
	return settings, nil
}
