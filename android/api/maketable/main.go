// Command maketable writes the table of package api from the lists that AOSP keeps of its API.
//
//	go run ./android/api/maketable android/api/table current.txt removed.txt MORE...
//
// A class is taken from the first list that has it. A list whose name has "removed" in it adds its members to
// those classes too, since a device still has them for old apps.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dextab/dextab/android/api"
)

// wanted matches the packages that are Android's and not the class library's.
var wanted = regexp.MustCompile(`^(android|javax\.microedition|org\.(json|xmlpull))(\.|$)`)

// A row is a line of the table, by column.
type row [5]string

type class struct {
	row     row
	members []row
	scope   scope
	// outerInstance is the type of the first argument of an inner class's constructors.
	outerInstance string
}

// packages holds classes by package, and then by a name such as "Build$VERSION".
type packages map[string]map[string]*class

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: maketable FOLDER LIST...")
	}
	lists := map[string]string{}
	for _, name := range os.Args[2:] {
		text, err := os.ReadFile(name)
		if err != nil {
			log.Fatal(err)
		}
		lists[name] = string(text)
		noteInterfaces(lists[name])
	}
	all := packages{}
	for _, name := range os.Args[2:] {
		all.read(lists[name], strings.Contains(filepath.Base(name), "removed"))
	}
	for name, classes := range all {
		if err := os.WriteFile(filepath.Join(os.Args[1], name+".txt"), format(name, classes), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func (all packages) read(list string, addsMembers bool) {
	var packageName string
	var current *class // nil while a class is skipped
	for line := range strings.Lines(list) {
		p := newParser(line)
		switch {
		case p.accept("package"):
			packageName = p.next()
		case !wanted.MatchString(packageName) || p.peek() == "" || p.peek() == "}":
		case strings.HasPrefix(line, "    "):
			if current != nil {
				current.add(p.member(current))
			}
		default:
			if all[packageName] == nil {
				all[packageName] = map[string]*class{}
			}
			classes := all[packageName]
			current = p.class(packageName, classes)
			switch known := classes[current.row[0]]; {
			case known == nil:
				classes[current.row[0]] = current
			case addsMembers:
				current = known
			default:
				current = nil
			}
		}
	}
}

func (c *class) add(member row) {
	same := func(other row) bool { return other[0] == member[0] && other[2] == member[2] }
	if !slices.ContainsFunc(c.members, same) {
		c.members = append(c.members, member)
	}
}

func format(packageName string, classes map[string]*class) (text []byte) {
	var pairs []string
	for _, pair := range api.Abbreviations(strings.ReplaceAll(packageName, ".", "/")) {
		pairs = append(pairs, pair[1], pair[0])
	}
	shorten := strings.NewReplacer(pairs...).Replace
	line := func(r row) string {
		r[2] = shorten(r[2])
		r[3] = shorten(r[3])
		if strings.HasPrefix(r[2], "(") {
			r[4] = shorten(r[4])
		}
		return strings.TrimRight(strings.Join(r[:], "\t"), "\t")
	}
	for _, name := range slices.Sorted(maps.Keys(classes)) {
		text = fmt.Appendln(text, line(classes[name].row))
		for _, member := range classes[name].members {
			text = fmt.Appendln(text, "\t"+line(member))
		}
	}
	return text
}
