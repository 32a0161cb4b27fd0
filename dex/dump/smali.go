package dump

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/smali"
)

// SmaliFiles calls write with a smali file for each class, whose name is a path such as "p/C.smali".
// A class that cannot be read does not stop the others.
func SmaliFiles(files []*dex.File, write func(name string, text []byte) error) error {
	var failures []error
	taken := map[string]int{}
	for _, f := range files {
		r := model.NewReader(f)
		for i := range f.NumClassDefs() {
			c, err := r.Class(i)
			if err != nil {
				failures = append(failures, err)
				continue
			}
			if err := write(fileName(c.Name, taken), smali.Disassemble(c)); err != nil {
				return err
			}
		}
	}
	return errors.Join(failures...)
}

// fileName numbers the classes whose names a file system might not tell apart.
// No class can have such a name itself, as it holds a dot.
func fileName(class string, taken map[string]int) string {
	const maxPart = 200 // bytes; file systems allow 255
	parts := strings.Split(dex.ToUTF8(class[1:len(class)-1]), "/")
	for i, part := range parts {
		parts[i] = strings.Map(func(r rune) rune {
			if r < ' ' || strings.ContainsRune(`\:*?"<>|`, r) {
				return '_'
			}
			return r
		}, strings.ToValidUTF8(part[:min(len(part), maxPart)], ""))
	}
	name := strings.Join(parts, "/")
	key := strings.ToLower(name)
	taken[key]++
	if taken[key] > 1 {
		name = fmt.Sprintf("%s.%d", name, taken[key]-1)
	}
	return name + ".smali"
}
