package container

import (
	"cmp"
	"fmt"
	"strings"
)

func (l *loader) addArchive(name string, data []byte, depth int) error {
	if depth >= MaxNesting {
		return fmt.Errorf("%s: archives nest deeper than the limit of %d", name, MaxNesting)
	}
	entries, err := readDirectory(data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if err := l.countEntries(name, len(entries)); err != nil {
		return err
	}
	how := layoutOf(name, entries)
	if entries, err = lastOfEachName(entries, how); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	l.archives = append(l.archives, name)
	if how.isAndroid() {
		l.Android = true
	} else if entries, err = l.applyManifest(name, entries); err != nil {
		return err
	}
	code, left := chooseCode(entries, how)
	if len(left) > 0 && !l.input.Implied {
		l.warnLeft(name, namesOf(left))
	}
	resources := l.addResources(name, entries, how)
	if err := l.reserve(name, code); err != nil {
		return err
	}
	for _, e := range code {
		resource := resources[e.Name]
		l.Resources[resource].loaded = true
		data, err := l.unpack(name, e)
		if err = cmp.Or(err, l.interrupted()); err != nil {
			return err
		}
		at := place{archive: name, path: e.Name, byPath: how == jarFile, resource: resource}
		full := name + "!" + e.Name
		switch {
		case kindOfName(e.Name) == kindClass: // even if it is damaged: Load decides what that means
			l.addUnit(unit{kind: kindClass, name: full, place: at, data: data})
		case how.isAndroid():
			err = l.addAppDex(full, data)
		default:
			err = l.addFile(full, data, at, depth+1)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addResources returns the index of each entry in l.Resources.
func (l *loader) addResources(archive string, entries []entry, how layout) map[string]int {
	indices := make(map[string]int, len(entries))
	for _, e := range entries {
		r := Resource{Origin: archive, Name: e.Name, Size: int64(e.UncompressedSize64), Read: e.read}
		if how == appBundle {
			r.Name = nameInAPK(e.Name)
		}
		indices[e.Name] = len(l.Resources)
		l.Resources = append(l.Resources, r)
	}
	return indices
}

// addAppDex takes nothing but dex, as ART does, whatever else the content could be.
func (l *loader) addAppDex(name string, data []byte) error {
	if _, err := identify(name, data); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return l.addDex(name, data)
}

// reserve refuses entries that would pass the limit, before any is inflated.
func (l *loader) reserve(archive string, entries []entry) error {
	for _, e := range entries {
		if !e.isStored() {
			l.unpacked += int64(min(e.UncompressedSize64, MaxUnpacked+1))
		} else if kindOfName(e.Name) != kindZip { // stored entries can overlap, and code is read in full
			l.unpacked += int64(min(e.UncompressedSize64, uint64(len(e.archive))))
		}
	}
	if l.unpacked > MaxUnpacked {
		return fmt.Errorf("%s: the code unpacks to more than the limit of %d bytes", archive, MaxUnpacked)
	}
	return nil
}

func (l *loader) unpack(archive string, e entry) ([]byte, error) {
	data, err := e.read()
	if err != nil {
		return nil, fmt.Errorf("%s!%s: %w", archive, e.Name, err)
	}
	// A dex file has a checksum of its own, and an archive's entries have theirs.
	if k := kindOfName(e.Name); k != kindDex && k != kindZip && !e.crcMatches(data) {
		l.warnf("%s!%s: the CRC in the zip does not match; using it anyway", archive, e.Name)
	}
	return data, nil
}

// nameInAPK returns the name that a file of an app bundle has once it is installed.
func nameInAPK(name string) string {
	_, inModule, ok := strings.Cut(name, "/")
	if !ok {
		return name
	}
	return strings.TrimPrefix(inModule, "root/")
}

func (l *loader) warnLeft(archive string, names []string) {
	l.warnf("%s: not on the class path, as on a device or a JVM: %s", archive, summarise(names))
}

func namesOf(entries []entry) []string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name
	}
	return names
}

func summarise(names []string) string {
	const shown = 3
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s, and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}
