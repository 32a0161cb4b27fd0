package container

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

// layout says by whose rules an archive's code is found.
type layout uint8

const (
	// plainZip is a zip of FILEs, such as a student's project or an .xapk.
	plainZip layout = iota
	// jarFile has its class files found as a JVM finds them.
	jarFile
	// app is an APK, of which ART opens classes.dex, classes2.dex and so on, and nothing else.
	app
	// appBundle has such a row of dex files in each module.
	appBundle
)

func layoutOf(name string, entries []entry) layout {
	has := func(name string) bool {
		return slices.ContainsFunc(entries, func(e entry) bool { return e.Name == name })
	}
	switch {
	case has("AndroidManifest.xml"), has("classes.dex") && strings.EqualFold(path.Ext(name), ".apk"):
		return app
	case has("base/manifest/AndroidManifest.xml"):
		return appBundle
	case has(manifestName), strings.EqualFold(path.Ext(name), ".jar"):
		return jarFile
	}
	return plainZip
}

func (l layout) isAndroid() bool { return l == app || l == appBundle }

// chooseCode returns the entries that belong on the class path, in order, and those that hold
// code but do not. An archive without classes of its own is only a wrapper, as an .xapk is, and
// everything in it counts.
func chooseCode(entries []entry, how layout) (code, left []entry) {
	code = multidex(entries, how)
	isMultidex := map[string]bool{}
	for _, e := range code {
		isMultidex[e.Name] = true
	}
	var numbered, classes, others, sources []entry
	for _, e := range entries {
		switch k := kindOfName(e.Name); {
		case isMultidex[e.Name]:
		case k == kindClass && (strings.HasPrefix(e.Name, versionsFolder) || isModuleInfo(e.Name)):
		case k == kindClass && !how.isAndroid():
			classes = append(classes, e)
		case isNumberedDex(e.Name) && !how.isAndroid(): // as tools that dump dex leave them
			numbered = append(numbered, e)
		case k == kindDex || k == kindZip || k == kindClass:
			others = append(others, e)
		case k == kindSmali || k == kindJava:
			sources = append(sources, e)
		}
	}
	slices.SortStableFunc(numbered, baseFirst)
	slices.SortStableFunc(others, baseFirst)
	code = slices.Concat(code, numbered, classes)
	if len(code) > 0 || how.isAndroid() {
		isData := func(e entry) bool {
			return strings.HasSuffix(e.Name, ".zip") || how.isAndroid() && strings.HasSuffix(e.Name, ".apk")
		}
		return code, slices.DeleteFunc(others, isData)
	}
	// An .apks has whole copies of the app for old devices beside its splits.
	isSplit := func(e entry) bool { return strings.HasPrefix(e.Name, "splits/") }
	if slices.ContainsFunc(others, isSplit) {
		others = slices.DeleteFunc(others, func(e entry) bool { return strings.HasPrefix(e.Name, "standalones/") })
	}
	return append(others, sources...), nil
}

// multidex returns the dex files that ART opens: classes.dex, then classes2.dex and on until a
// number is missing. A bundle has such a row in each module, and its base comes first.
func multidex(entries []entry, how layout) (row []entry) {
	byName := map[string]entry{}
	var firsts []entry
	for _, e := range entries {
		if !strings.HasSuffix(e.Name, ".dex") {
			continue
		}
		byName[e.Name] = e
		_, inModule, _ := strings.Cut(e.Name, "/")
		if how == appBundle && inModule == "dex/classes.dex" || how != appBundle && e.Name == "classes.dex" {
			firsts = append(firsts, e)
		}
	}
	slices.SortStableFunc(firsts, baseFirst)
	for _, first := range firsts {
		stem := strings.TrimSuffix(first.Name, ".dex")
		for next, n := first, 2; next.File != nil; n++ {
			row = append(row, next)
			next = byName[fmt.Sprintf("%s%d.dex", stem, n)]
		}
	}
	return row
}

// lastOfEachName drops the entries that a later one of the same name hides from a JVM. Android
// refuses such an archive, and so must we if it leaves open which dex file is meant.
func lastOfEachName(entries []entry, how layout) ([]entry, error) {
	last := make(map[string]entry, len(entries))
	for _, e := range entries {
		last[e.Name] = e
	}
	if len(last) == len(entries) {
		return entries, nil
	}
	opened := map[string]bool{}
	kept := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return last[e.Name].File != e.File })
	for _, e := range multidex(kept, how) {
		opened[e.Name] = true
	}
	for _, e := range entries {
		if opened[e.Name] && last[e.Name].File != e.File {
			return nil, fmt.Errorf("it has two entries named %s", e.Name)
		}
	}
	return kept, nil
}

func isNumberedDex(name string) bool {
	stem, isDex := strings.CutSuffix(name, ".dex")
	return isDex && strings.TrimRight(stem, "0123456789") == "classes"
}

func isModuleInfo(name string) bool { return strings.HasSuffix(name, "module-info.class") }

// baseFirst orders an app's base before its features, and classes2 before classes10.
func baseFirst(a, b entry) int {
	rank := func(e entry) int {
		isBase := strings.HasPrefix(strings.TrimPrefix(e.Name, "splits/"), "base")
		isTopDex := !strings.Contains(e.Name, "/") && kindOfName(e.Name) == kindDex
		if isBase || isTopDex {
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
