// Package profile reads and writes what a run found out about a program, in the
// text syntax of ART's profman and of Android's baseline profiles:
//
//	Lp/Shape;
//	HSLp/Main;->total([Lp/Shape;)D+]Lp/Shape;Lp/Circle;,Lp/Square;
//	#> 4:1/90 12:30/60
//
// A class was loaded. A method ran (S, or P), and is hot (H); after a "+" come the
// receivers that its calls saw, by the class that the call names. What is a comment
// to ART after "#>" counts the branches of the method above: dex pc, taken, not taken.
//
// A profile can only make a program faster or slower. What it names need not exist.
package profile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dextab/dextab/dex"
)

const (
	// version changes when a profile would mean something else to an earlier reader.
	version       = 1
	versionPrefix = "# dextab profile "
	branchPrefix  = "#>"
	megamorphic   = "megamorphic_types"
	missingTypes  = "missing_types"

	// MaxSize is ten times the profile of the largest apps.
	MaxSize = 64 << 20
)

// Profile holds names in modified UTF-8, as dex does.
type Profile struct {
	Classes map[string]bool
	// Methods is keyed as smali names them: Lp/C;->m(I)V.
	Methods map[string]*Method
	// Patterns holds the lines that have wildcards, as they were written.
	Patterns []Pattern
}

// OnlyCall is the key of Method.Receivers that stands for the one virtual call of a method.
const OnlyCall = ""

// Method is what is known of a method that has run.
type Method struct {
	Hot bool
	// Receivers holds the classes that calls saw, by the class that they name. Nil stands for too many.
	Receivers map[string][]string
	Branches  []Branch
}

// Branch counts the ways that a conditional branch has gone.
type Branch struct {
	DexPC          uint32
	Taken, FellOff uint16
}

// New returns an empty profile.
func New() *Profile { return &Profile{Classes: map[string]bool{}, Methods: map[string]*Method{}} }

// Parse reads a profile. Its errors start with the number of the line.
func Parse(text string) (*Profile, error) {
	if len(text) > MaxSize {
		return nil, fmt.Errorf("1: the profile is larger than the limit of %d MiB", MaxSize>>20)
	}
	p := New()
	number := 0
	var last *Method
	text = strings.TrimPrefix(text, "\uFEFF")
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for line := range strings.Lines(text) {
		number++
		var err error
		line = strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(line, versionPrefix):
			if n, _ := strconv.Atoi(line[len(versionPrefix):]); n > version {
				err = fmt.Errorf("version %d of the format needs a later dextab", n)
			}
		case strings.HasPrefix(line, branchPrefix) && last != nil:
			err = last.parseBranches(line[len(branchPrefix):])
		default:
			line, _, _ = strings.Cut(line, "#")
			if line != "" {
				last, err = p.parseEntry(dex.FromUTF8(strings.TrimSpace(line)))
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%d: %w", number, err)
		}
	}
	return p, nil
}

func (p *Profile) parseEntry(line string) (*Method, error) {
	entry := line
	if strings.HasPrefix(entry, "{") { // An annotation says which app the sample came from.
		_, entry, _ = strings.Cut(entry, "}")
	}
	flags := ""
	if entry != "S" { // which is the type short
		flags = entry[:len(entry)-len(strings.TrimLeft(entry, "HSP"))]
	}
	hot := flags == "" || strings.Contains(flags, "H")
	name, caches, _ := strings.Cut(entry[len(flags):], "+")
	class, member, isMethod := strings.Cut(name, "->")
	paren := strings.IndexByte(member, '(')
	switch {
	case strings.ContainsAny(name, "*?") && (name[0] == 'L' || name[0] == '*'):
		if member == "*" { // This is every method, whatever packages its signature names.
			name += "*"
		}
		p.Patterns = append(p.Patterns, Pattern{line, name, hot})
		return nil, nil
	case !dex.ValidType(class) || isMethod && (paren < 1 || !dex.ValidProto(member[paren:])):
		return nil, fmt.Errorf("%.80q is neither a class such as Lp/C; nor a method such as HLp/C;->m(I)V, "+
			"in the text form of a profile", line)
	case !isMethod:
		p.Classes[class] = true
		return nil, nil
	}
	m := p.Method(name)
	m.Hot = m.Hot || hot
	m.parseReceivers(caches)
	return m, nil
}

// parseReceivers reads what follows the "+": "]" and a named class before each list, or one list alone.
func (m *Method) parseReceivers(text string) {
	if text != "" && text[0] != ']' {
		m.Receivers[OnlyCall] = parseClasses(text)
		return
	}
	for cache := range strings.SplitSeq(text, "]") {
		if end := strings.IndexByte(cache, ';') + 1; end > 0 {
			m.Receivers[cache[:end]] = parseClasses(cache[end:])
		}
	}
}

func parseClasses(list string) []string {
	classes := strings.Split(list, ",")
	if slices.Contains(classes, megamorphic) || slices.Contains(classes, missingTypes) {
		return nil
	}
	return slices.DeleteFunc(classes, func(class string) bool { return !dex.ValidType(class) })
}

func (m *Method) parseBranches(text string) error {
	m.Branches = nil
	for field := range strings.FieldsSeq(text) {
		pc, counts, _ := strings.Cut(field, ":")
		taken, fellOff, _ := strings.Cut(counts, "/")
		a, errPC := strconv.ParseUint(pc, 10, 32)
		b, errTaken := strconv.ParseUint(taken, 10, 16)
		c, errFellOff := strconv.ParseUint(fellOff, 10, 16)
		if errPC != nil || errTaken != nil || errFellOff != nil {
			return fmt.Errorf("%.40q is not a branch such as 12:30/60", field)
		}
		m.Branches = append(m.Branches, Branch{uint32(a), uint16(b), uint16(c)})
	}
	return nil
}

// Method returns the entry of a method, which it adds if there is none.
func (p *Profile) Method(name string) *Method {
	m := p.Methods[name]
	if m == nil {
		m = &Method{Receivers: map[string][]string{}}
		p.Methods[name] = m
	}
	return m
}

// String returns the profile's text, in a fixed order.
func (p *Profile) String() string {
	text := fmt.Appendln(nil, versionPrefix+strconv.Itoa(version))
	line := func(s string) { text = append(append(text, dex.ToUTF8(s)...), '\n') }
	for _, pattern := range p.Patterns {
		line(pattern.line)
	}
	for _, class := range slices.Sorted(maps.Keys(p.Classes)) {
		if isWritable(class) {
			line(class)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Methods)) {
		if !isWritable(name) {
			continue
		}
		m := p.Methods[name]
		line(m.entry(name))
		if len(m.Branches) > 0 {
			text = append(text, branchPrefix...)
			for _, b := range m.Branches {
				text = fmt.Appendf(text, " %d:%d/%d", b.DexPC, b.Taken, b.FellOff)
			}
			line("")
		}
	}
	return string(text)
}

// isWritable reports whether a name has none of the characters that the syntax gives a meaning.
// An obfuscated name may have some.
func isWritable(name string) bool {
	return !strings.ContainsAny(name, "#*?+],\r\n") && strings.Count(name, "->") < 2
}

func (m *Method) entry(name string) string {
	entry := "S" + name
	separator := "+]"
	if m.Hot {
		entry = "H" + entry
	}
	for _, named := range slices.Sorted(maps.Keys(m.Receivers)) {
		seen := m.Receivers[named]
		if !isWritable(named + strings.Join(seen, "")) {
			continue
		}
		if seen == nil {
			seen = []string{megamorphic}
		}
		if named == OnlyCall && len(m.Receivers) == 1 {
			return entry + "+" + strings.Join(seen, ",")
		}
		if named != OnlyCall { // The syntax cannot mix the two forms, and this one says more.
			entry += separator + named + strings.Join(seen, ",")
			separator = "]"
		}
	}
	return entry
}
