package container

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// addFolder takes every file of code below a folder. Hidden folders, such as .git, are not entered.
func (l *loader) addFolder(name string, folder fs.FS) error {
	var code []string
	err := fs.WalkDir(folder, ".", func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", name, err)
		case d.IsDir() && path != "." && strings.HasPrefix(d.Name(), "."):
			return fs.SkipDir
		case kindOfName(path) != kindOther && !d.IsDir() && !isModuleInfo(path):
			code = append(code, path)
		}
		// A link is followed only to code: as a resource, it would show the program a file outside the folder.
		if info, err := d.Info(); err == nil && info.Mode().IsRegular() {
			read := func() ([]byte, error) { return fs.ReadFile(folder, path) }
			l.Resources = append(l.Resources, Resource{
				Origin: name, Name: path, Size: info.Size(), Read: read, loaded: kindOfName(path) != kindOther,
			})
		}
		return l.countEntries(name, 1)
	})
	if err != nil {
		return err
	}
	if manifest, err := fs.ReadFile(folder, manifestName); err == nil {
		l.noteMainClass(mainAttributes(manifest))
	}
	// Each kind can be made from the one before, and what was made may be out of date.
	kinds := []kind{kindJava, kindSmali, kindClass, kindDex, kindZip}
	slices.SortFunc(code, func(a, b string) int {
		return cmp.Or(slices.Index(kinds, kindOfName(a))-slices.Index(kinds, kindOfName(b)), numberedOrder(a, b))
	})
	for _, path := range code {
		data, err := fs.ReadFile(folder, path)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := l.addFile(strings.TrimSuffix(name, "/")+"/"+path, data, place{path: path}, 0); err != nil {
			return err
		}
	}
	return nil
}
