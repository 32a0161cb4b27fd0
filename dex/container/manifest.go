package container

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dextab/dextab/internal/release"
)

const (
	manifestName   = "META-INF/MANIFEST.MF"
	versionsFolder = "META-INF/versions/"
)

// mainAttributes parses the first section of a manifest. Its keys are in lower case.
func mainAttributes(manifest []byte) map[string]string {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(string(manifest), "\ufeff"))
	text, _, _ = strings.Cut(text, "\n\n")
	attributes := map[string]string{}
	for line := range strings.Lines(strings.ReplaceAll(text, "\n ", "")) {
		key, value, _ := strings.Cut(line, ":")
		attributes[strings.ToLower(key)] = strings.TrimSpace(value)
	}
	return attributes
}

func (l *loader) noteMainClass(attributes map[string]string) {
	if !l.input.Implied {
		l.MainClass = cmp.Or(l.MainClass, strings.ReplaceAll(attributes["main-class"], "/", "."))
	}
}

func indexOfManifest(entries []entry) int {
	return slices.IndexFunc(entries, func(e entry) bool { return strings.EqualFold(e.Name, manifestName) })
}

// applyManifest notes a jar's main class and Class-Path, and returns its entries as our release of Java sees them.
func (l *loader) applyManifest(archive string, entries []entry) ([]entry, error) {
	i := indexOfManifest(entries)
	if i < 0 {
		return entries, nil
	}
	if err := l.reserve(archive, entries[i:i+1]); err != nil {
		return nil, err
	}
	manifest, err := l.unpack(archive, entries[i])
	if err != nil {
		return nil, err
	}
	attributes := mainAttributes(manifest)
	l.noteMainClass(attributes)
	l.wanted = append(l.wanted, without(classPathOf(attributes, entries), l.input.Followed)...)
	if strings.EqualFold(attributes["multi-release"], "true") {
		return selectVersions(entries), nil
	}
	return entries, nil
}

// selectVersions lets the newest usable version of each file of a multi-release jar stand in for it.
func selectVersions(entries []entry) []entry {
	positions, versions := map[string]int{}, map[string]int{}
	for i, e := range entries {
		positions[e.Name] = i
	}
	for _, e := range entries {
		rest, versioned := strings.CutPrefix(e.Name, versionsFolder)
		number, name, _ := strings.Cut(rest, "/")
		version, err := strconv.Atoi(number)
		if !versioned || err != nil || version > release.Java || version <= versions[name] {
			continue
		}
		renamed := *e.File
		renamed.Name = name
		e.File = &renamed
		versions[name] = version
		if i, ok := positions[name]; ok {
			entries[i] = e
		} else {
			positions[name] = len(entries)
			entries = append(entries, e)
		}
	}
	return entries
}
