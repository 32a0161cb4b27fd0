package dump

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/smali"
)

// SmaliTree writes a smali file for each class, in folders by package. It goes
// on past a class whose code cannot be put into smali, and reports all of those.
func SmaliTree(dir string, files []*dex.File) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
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
			name := fileName(c.Name, taken)
			if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
				return err
			}
			if err := replaceFile(root, name, smali.Disassemble(c)); err != nil {
				return err
			}
		}
	}
	return errors.Join(failures...)
}

// replaceFile leaves an old file whole if the new one cannot be written.
func replaceFile(root *os.Root, name string, data []byte) error {
	partial := name + ".partial"
	if err := root.WriteFile(partial, data, 0o666); err != nil {
		_ = root.Remove(partial) // The first error is the one to tell.
		return err
	}
	return root.Rename(partial, name)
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
