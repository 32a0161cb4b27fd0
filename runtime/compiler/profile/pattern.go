package profile

import "strings"

// Pattern is a line with the wildcards of baseline profiles: ? is one character
// of a name, * is any number of them, and ** may also span packages.
type Pattern struct {
	line, name string
	Hot        bool
}

// IsMethod reports whether the pattern names methods rather than classes.
func (p *Pattern) IsMethod() bool { return strings.Contains(p.name, "->") }

// Matches reports whether the pattern stands for a class's descriptor, or for a method's name.
func (p *Pattern) Matches(name string) bool {
	if !strings.HasPrefix(name, p.name[:strings.IndexAny(p.name, "*?")]) {
		return false
	}
	// reached[i] says whether the pattern so far can stand for name[:i].
	reached := make([]bool, len(name)+1)
	reached[0] = true
	for rest := p.name; rest != ""; rest = rest[1:] {
		if rest[0] == '*' {
			spans := strings.HasPrefix(rest, "**")
			for i := range len(name) {
				reached[i+1] = reached[i+1] || reached[i] && (spans || name[i] != '/')
			}
			continue
		}
		for i := len(name) - 1; i >= 0; i-- {
			reached[i+1] = reached[i] && (name[i] == rest[0] || rest[0] == '?' && name[i] != '/')
		}
		reached[0] = false
	}
	return reached[len(name)]
}
