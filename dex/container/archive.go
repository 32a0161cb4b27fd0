package container

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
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
	if entries, err = l.applyManifest(name, entries); err != nil {
		return err
	}
	bundle := slices.ContainsFunc(entries, func(e entry) bool { return e.Name == "base/manifest/AndroidManifest.xml" })
	code, left := chooseCode(entries)
	loaded := make(map[string]bool, len(code))
	for _, e := range code {
		loaded[e.Name] = true
	}
	for _, e := range entries {
		l.Android = l.Android || bundle || e.Name == "AndroidManifest.xml"
		resource := e.Name
		if bundle {
			resource = nameInAPK(e.Name)
		}
		l.Resources = append(l.Resources, Resource{name, resource, int64(e.UncompressedSize64), e.read, loaded[e.Name]})
	}
	if len(left) > 0 {
		l.warnf("%s: not on the class path, as on a device or a JVM: %s", name, summarise(left))
	}
	if err := l.reserve(name, code); err != nil {
		return err
	}
	for _, e := range code {
		data, err := l.unpack(name, e)
		if err = cmp.Or(err, l.interrupted()); err != nil {
			return err
		}
		if kindOfName(e.Name) == kindClass { // even if it is damaged: Load decides what that means
			l.units = append(l.units, unit{kind: kindClass, name: name + "!" + e.Name, archive: name, data: data})
		} else if err := l.addFile(name+"!"+e.Name, data, name, depth+1); err != nil {
			return err
		}
	}
	return nil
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

// classesDex matches the dex files that Android loads, in an APK or in a module of an app bundle.
var classesDex = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([^/]+/dex/)?classes[0-9]*\.dex$`) })

// chooseCode returns the entries that belong on the class path, in order, and
// those that hold code but do not. An archive without classes of its own is
// only a wrapper, as an .xapk is, and everything in it counts.
func chooseCode(entries []entry) (code, left []entry) {
	var own, others, sources []entry
	for _, e := range entries {
		switch k := kindOfName(e.Name); {
		case k == kindDex && classesDex().MatchString(e.Name):
			own = append(own, e)
		case k == kindClass && !strings.HasPrefix(e.Name, versionsFolder) && !isModuleInfo(e.Name):
			code = append(code, e)
		case k == kindDex || k == kindZip:
			others = append(others, e)
		case k == kindSmali || k == kindJava:
			sources = append(sources, e)
		}
	}
	slices.SortStableFunc(own, baseFirst)
	slices.SortStableFunc(others, baseFirst)
	isApp := slices.ContainsFunc(entries, func(e entry) bool { return e.Name == "AndroidManifest.xml" })
	if len(own)+len(code) > 0 || isApp {
		isData := func(e entry) bool {
			return strings.HasSuffix(e.Name, ".zip") || isApp && strings.HasSuffix(e.Name, ".apk")
		}
		return append(own, code...), slices.DeleteFunc(others, isData)
	}
	// An .apks has whole copies of the app for old devices beside its splits.
	isSplit := func(e entry) bool { return strings.HasPrefix(e.Name, "splits/") }
	if slices.ContainsFunc(others, isSplit) {
		others = slices.DeleteFunc(others, func(e entry) bool { return strings.HasPrefix(e.Name, "standalones/") })
	}
	return append(others, sources...), nil
}

func isModuleInfo(name string) bool { return strings.HasSuffix(name, "module-info.class") }

// baseFirst orders an app's base before its features, and classes2 before classes10.
func baseFirst(a, b entry) int {
	rank := func(e entry) int {
		if strings.HasPrefix(strings.TrimPrefix(e.Name, "splits/"), "base") || !strings.Contains(e.Name, "/") && kindOfName(e.Name) == kindDex {
			return 0
		}
		return 1
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), numberedOrder(a.Name, b.Name))
}

// numberedOrder compares names, with the numbers before their extensions as numbers.
func numberedOrder(a, b string) int {
	stem := func(name string) string {
		return strings.TrimRight(name[:max(0, strings.LastIndexByte(name, '.'))], "0123456789")
	}
	return cmp.Or(cmp.Compare(stem(a), stem(b)), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

func summarise(entries []entry) string {
	const shown = 3
	var names []string
	for _, e := range entries[:min(shown, len(entries))] {
		names = append(names, e.Name)
	}
	if len(entries) > shown {
		names = append(names, fmt.Sprintf("and %d more", len(entries)-shown))
	}
	return strings.Join(names, ", ")
}
