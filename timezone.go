package dextab

import (
	"os"
	"strings"
	"time"

	"github.com/thlib/go-timezone-local/tzlocal"
)

// hostTimeZone finds the zone as java does: from TZ, else from the system's setting. The offset, in
// seconds east of UTC, stands in for a name that the class library does not know.
func hostTimeZone() (name string, offset int) {
	_, offset = time.Now().Zone()
	name = strings.TrimPrefix(os.Getenv("TZ"), ":")
	if name == "" {
		name, _ = tzlocal.LocalTZ() // A system that names no zone still has an offset.
	}
	if zone, err := zoneOfRule(name); err == nil && strings.ContainsAny(name, "0123456789") {
		_, offset = time.Now().In(zone).Zone()
	}
	return strings.TrimPrefix(name, "posix/"), offset
}

// zoneOfRule reads a POSIX rule such as "JST-9", which Go ignores in TZ but reads at the end of a
// zone file (RFC 8536). So this makes the smallest such file: its one kind of time is UTC.
func zoneOfRule(rule string) (*time.Location, error) {
	const (
		headerSize = 44
		// Where the header counts the kinds of time, and the bytes of their names.
		kindsAt, namesAt = 39, 43
		kindSize         = 6
	)
	section := make([]byte, headerSize+kindSize+1)
	copy(section, "TZif2")
	section[kindsAt] = 1
	section[namesAt] = 1
	return time.LoadLocationFromTZData(rule, []byte(string(section)+string(section)+"\n"+rule+"\n"))
}
