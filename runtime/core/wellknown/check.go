package wellknown

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
)

//go:embed described.txt
var described string

// Check returns an error that names every class and member of the table that a library lacks.
// The function fileOf returns the library's dex file that should define a class, or nil if it has none.
func Check(fileOf func(descriptor string) (*dex.File, error)) error {
	var missing []string
	for class, members := range required() {
		file, err := fileOf(class)
		if err != nil {
			return err
		}
		declared, found := declaredBy(file, class)
		if !found {
			missing = append(missing, class)
			continue
		}
		for _, member := range members {
			if !declared[member] {
				missing = append(missing, member)
			}
		}
	}
	if len(missing) == 0 {
		return nil
	}
	slices.Sort(missing)
	return fmt.Errorf("the class library lacks what the runtime relies on:\n\t%s", strings.Join(missing, "\n\t"))
}

// required returns the whole table: for each class, its members as smali names them.
func required() map[string][]string {
	members := map[string][]string{}
	for _, class := range table.classes {
		members[class] = nil
	}
	for _, name := range thrown {
		members[dex.ClassDescriptor(name)] = nil
	}
	var class string
	for line := range strings.Lines(described) {
		text := strings.TrimSpace(line)
		switch line[0] {
		case 'L':
			class = text
			members[class] = nil
		case '\t':
			members[class] = append(members[class], class+"->"+text)
		}
	}
	for _, f := range table.fields {
		members[f.Class] = append(members[f.Class], f.String())
	}
	for _, m := range table.methods {
		members[m.Class] = append(members[m.Class], m.String())
	}
	for m := range intrinsics() {
		members[m.Class] = append(members[m.Class], m.String())
	}
	return members
}

// declaredBy returns the members of a class as smali names them, and whether the file defines that class.
func declaredBy(file *dex.File, class string) (members map[string]bool, found bool) {
	if file == nil {
		return nil, false
	}
	index, found := file.FindClassDef(class)
	if !found {
		return nil, false
	}
	members = map[string]bool{}
	data := file.ClassData(file.ClassDef(index).ClassDataOff)
	for _, f := range data.Fields() {
		members[file.FieldRef(f.Index).String()] = true
	}
	for _, m := range data.Methods() {
		members[file.MethodRef(m.Index).String()] = true
	}
	return members, true
}
