package engine

import (
	"fmt"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/protocol"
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

// launcherSettings returns the settings that the class library reads by itself.
func launcherSettings(s protocol.Settings) (settings natives.Settings, _ error) {
	for _, flag := range s.Assertions {
		if !IsAssertionFlag(flag) {
			const advice = "use -ea or -da, alone or with :CLASS or :PACKAGE..."
			return settings, fmt.Errorf("%q is not a flag for assertions: %s", flag, advice)
		}
		name, target, _ := strings.Cut(flag, ":")
		short := assertionFlags[name]
		if target != "" {
			short += ":" + dex.FromUTF8(target)
		}
		settings.Assertions = append(settings.Assertions, short)
	}
	settings.EnablePreview = s.EnablePreview
	if s.Seed == nil { // A seeded run is the same everywhere.
		settings.TimeZone = s.TimeZone
		settings.TimeZoneOffset = s.TimeZoneOffset
	}
	return settings, nil
}
