package config

import (
	"slices"
	"strings"
)

// Locale is a language, with what narrows it. The zero Locale is that of an app's default resources.
type Locale struct {
	Language string // "sr"
	Script   string // "Latn"
	Region   string // "RS", or "419"
	Variant  string // "posix"
	Numbers  string // the system of digits: "arab"
}

const (
	letters = "abcdefghijklmnopqrstuvwxyz"
	digits  = "0123456789"
)

func consistsOf(word, characters string, shortest, longest int) bool {
	return len(word) >= shortest && len(word) <= longest && strings.Trim(word, characters) == ""
}

// ParseLocale reads a BCP 47 tag, such as "sr-Latn-RS". It reports whether it understood all of it.
func ParseLocale(tag string) (l Locale, whole bool) {
	words := strings.Split(strings.ToLower(tag), "-")
	if !consistsOf(words[0], letters, 2, 3) || words[0] == "und" {
		return l, false
	}
	l.Language = words[0]
	words = words[1:]
	for i, word := range words {
		switch {
		case consistsOf(word, letters, 4, 4):
			l.Script = strings.ToUpper(word[:1]) + word[1:]
		case consistsOf(word, letters, 2, 2), consistsOf(word, digits, 3, 3):
			l.Region = strings.ToUpper(word)
		case consistsOf(word, letters+digits, 4, 8):
			l.Variant = word
		default:
			extension := words[i:]
			if at := slices.Index(extension, "nu"); word == "u" && at > 0 && at+1 < len(extension) {
				l.Numbers = extension[at+1]
			}
			return l, l.Numbers != "" && len(extension) == 3
		}
	}
	return l, true
}

// String returns the BCP 47 tag.
func (l Locale) String() string {
	words := []string{l.Language, l.Script, l.Region, l.Variant}
	if l.Numbers != "" {
		words = append(words, "u", "nu", l.Numbers)
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), "-")
}

// setQualifier takes a word of a folder's name, in lower case, if it belongs to the locale.
func (l *Locale) setQualifier(word string) bool {
	tag, isTag := strings.CutPrefix(word, "b+")
	region, isRegion := strings.CutPrefix(word, "r")
	switch {
	case l.Language == "" && isTag:
		parsed, whole := ParseLocale(strings.ReplaceAll(tag, "+", "-"))
		*l = parsed
		return whole
	case l.Language == "" && consistsOf(word, letters, 2, 3):
		l.Language = word
		return true
	case l.Language != "" && l.Region == "" && isRegion && consistsOf(region, letters, 2, 2):
		l.Region = strings.ToUpper(region)
		return true
	}
	return false
}

func (l Locale) qualifier() string {
	switch {
	case l == Locale{Language: l.Language}:
		return l.Language
	case l == Locale{Language: l.Language, Region: l.Region} && len(l.Region) == 2:
		return l.Language + "-r" + l.Region
	}
	return "b+" + strings.ReplaceAll(l.String(), "-", "+")
}
