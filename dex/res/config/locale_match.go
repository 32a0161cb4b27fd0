package config

import (
	"cmp"
	"slices"

	"golang.org/x/text/language"
)

// Since Android 7, a variant suits a device if it has the device's language and script, whatever its region.
// Among those, the regions form a tree, which CLDR defines: Mexico's Spanish is a child of Latin America's
// (es-419), which is a child of Spanish. The device's own region is best, then each of its ancestors, and then
// its nearest cousin.

// modernLanguage returns today's code for a language that has had two.
func (l Locale) modernLanguage() string {
	switch l.Language {
	case "iw":
		return "he"
	case "in":
		return "id"
	case "ji":
		return "yi"
	case "tl":
		return "fil"
	}
	return l.Language
}

// Tag returns the language, script and region as the keys of CLDR's data.
func (l Locale) Tag() language.Tag {
	return language.Raw.Make(Locale{Language: l.modernLanguage(), Script: l.Script, Region: l.Region}.String())
}

// isPseudo reports whether it is a locale in which tools garble an app's text, to test its layouts.
func (l Locale) isPseudo() bool {
	return l.Language == "en" && l.Region == "XA" || l.Language == "ar" && l.Region == "XB"
}

// likelyScript returns the stated script, or else the usual one. It is empty if neither is known.
func (l Locale) likelyScript() string {
	if l.Script != "" {
		return l.Script
	}
	script, confidence := l.Tag().Script()
	if confidence == language.No {
		return ""
	}
	return script.String()
}

func (l Locale) suits(device Locale) bool {
	switch {
	case l.Language == "" || l == device:
		return true
	case l.modernLanguage() != device.modernLanguage():
		return false
	case l.isPseudo():
		return l.Region == device.Region
	}
	script := l.likelyScript()
	deviceScript := device.likelyScript()
	if script == "" || deviceScript == "" {
		return l.Region == "" || l.Region == device.Region
	}
	return script == deviceScript
}

// ChooseLocale returns the index of the first of a user's locales that an app is translated for, or else 0.
// An app's default resources are taken to be English.
func ChooseLocale(preferred, available []Locale) int {
	for i, wanted := range preferred {
		suits := func(l Locale) bool { return l.Language != "" && l.suits(wanted) }
		if wanted.Language == "en" || slices.ContainsFunc(available, suits) {
			return i
		}
	}
	return 0
}

// compareLocales is positive if a is the better, and negative if b is.
func compareLocales(a, b, device Locale) int {
	switch {
	case a == b:
		return 0
	case a.Language == "":
		return -compareWithDefault(b, device)
	case b.Language == "":
		return compareWithDefault(a, device)
	}
	return cmp.Or(
		compareRegions(a.Region, b.Region, device),
		prefer(a.Variant == device.Variant, b.Variant == device.Variant),
		prefer(a.Numbers == device.Numbers, b.Numbers == device.Numbers),
		prefer(a.Language == device.Language, b.Language == device.Language),
	)
}

func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// compareWithDefault prefers a translation to the default resources. But those are usually American
// English, so an American would rather have them than British English.
func compareWithDefault(l, device Locale) int {
	if device.Language != "en" || l.Region == "" || l.Region == device.Region {
		return 1
	}
	isAmerican := func(region string) bool { return !slices.Contains(ancestry(device, region), "001") }
	if device.Region == "US" || isAmerican(device.Region) && !isAmerican(l.Region) {
		return -1
	}
	return 1
}

// ancestry returns a region, its ancestors in the tree of the device's language, and last the root, "".
func ancestry(device Locale, region string) (regions []string) {
	device.Region = region
	if region != "" {
		regions = append(regions, region)
	}
	for tag := device.Tag().Parent(); !tag.IsRoot(); tag = tag.Parent() {
		if _, _, parent := tag.Raw(); parent != (language.Region{}) {
			regions = append(regions, parent.String())
		}
	}
	return append(regions, "")
}

func compareRegions(a, b string, device Locale) int {
	if a == b {
		return 0
	}
	// Apps write Latin American Spanish under these two, since old Androids had no es-419.
	standsIn := func(region string) bool { return device.Language == "es" && (region == "US" || region == "MX") }
	switch {
	case a == device.Region || b == device.Region:
		return prefer(a == device.Region, b == device.Region)
	case standsIn(a) && !standsIn(b) && b != "419":
		a = "419"
	case standsIn(b) && !standsIn(a) && a != "419":
		b = "419"
	}
	line := ancestry(device, device.Region)
	distance := func(region string) int {
		for up, ancestor := range ancestry(device, region) {
			if down := slices.Index(line, ancestor); down >= 0 {
				return up + down
			}
		}
		return len(line)
	}
	return cmp.Or(
		prefer(slices.Contains(line, a), slices.Contains(line, b)),
		cmp.Compare(distance(b), distance(a)),
		prefer(isRepresentative(a, device), isRepresentative(b, device)),
		cmp.Compare(len(b), len(a)), // The rest only makes the choice definite.
		cmp.Compare(b, a),
	)
}

// isRepresentative reports whether a region is one by which the device's language is best known.
func isRepresentative(region string, device Locale) bool {
	likely, _ := Locale{Language: device.Language, Script: device.likelyScript()}.Tag().Region()
	return region == likely.String() || slices.Contains([]string{"en-GB", "es-MX", "es-US"}, device.Language+"-"+region)
}
