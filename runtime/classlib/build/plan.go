package build

import (
	"cmp"
	_ "embed" // for the lists
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// chunkSize bounds the class files of a chunk. Their dex is about half of that.
const chunkSize = 768 << 10

var (
	//go:embed startup.txt
	startupList string
	//go:embed groups.txt
	groupList string
)

// A layout says which classes are fetched together. Its first set is what every run needs, then come the groups, and
// its last is all the rest.
type layout struct {
	atStartup map[string]bool
	groups    [][]string // each has the starts of the names of its class files
}

func readLayout() layout {
	l := layout{atStartup: map[string]bool{}}
	for _, name := range entriesOf(startupList) {
		l.atStartup[name] = true
	}
	for paragraph := range strings.SplitSeq(groupList, "\n\n") {
		l.groups = append(l.groups, entriesOf(paragraph))
	}
	return l
}

// entriesOf returns the lines that are not comments.
func entriesOf(list string) (entries []string) {
	for line := range strings.Lines(list) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			entries = append(entries, line)
		}
	}
	return entries
}

func (l layout) setCount() int { return len(l.groups) + 2 }

func (l layout) setOf(class string) int {
	if l.atStartup[class] {
		return 0
	}
	file := class + ".class"
	for i, starts := range l.groups {
		if slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(file, start) }) {
			return 1 + i
		}
	}
	return l.setCount() - 1
}

// planChunks divides the classes among chunks. Where a class of the JDK goes depends on nothing
// of our sources, so that a change to those leaves the other chunks as they were.
func planChunks(modules []*module, own *ownClasses) ([][]source, error) {
	patches := map[string][]*ownClass{}
	for _, patch := range own.patches {
		patches[patch.target] = append(patches[patch.target], patch)
	}
	l := readLayout()
	size := func(s source) uint64 { return s.file.UncompressedSize64 }
	var chunks [][]source
	for _, m := range modules {
		ours := map[string][]source{}
		for _, class := range own.classes[m.name] {
			if m.classes[class.name] != nil {
				return nil, fmt.Errorf("the JDK has a class %s already: write a patch for it", class.name)
			}
			ours[class.chunk()] = append(ours[class.chunk()], source{name: class.name, own: []*ownClass{class}})
		}
		for _, name := range slices.Sorted(maps.Keys(ours)) {
			chunks = append(chunks, ours[name])
		}
		sets := make([][]source, l.setCount())
		for _, name := range slices.SortedFunc(maps.Keys(m.classes), byPackage) {
			set := l.setOf(name)
			sets[set] = append(sets[set], source{name, m.classes[name], patches[name]})
			delete(patches, name)
		}
		for _, set := range sets {
			chunks = append(chunks, split(set, size, chunkSize)...)
		}
	}
	for target, unused := range patches {
		return nil, fmt.Errorf("%s patches %s, which this JDK does not have", unused[0].name, target)
	}
	return chunks, nil
}

// chunk names the chunk of one of our classes within its module. Those of libcore go by package, and the rest together.
func (class *ownClass) chunk() string {
	if class.isLibcore {
		return path.Dir(class.name)
	}
	return ""
}

func byPackage(a, b string) int {
	return cmp.Or(strings.Compare(path.Dir(a), path.Dir(b)), strings.Compare(a, b))
}
