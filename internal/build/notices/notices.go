// Package notices gathers the licences of what a build holds: Go and its modules, npm packages, and
// the JDK's modules.
//
// Nothing is listed by hand. Each list comes from the tool that did the linking or bundling, and a
// part that has no licence is an error, so that no build ships without one.
package notices

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
)

// Folder is the name under which a build ships a [Set].
const Folder = "licenses"

// A Set holds texts by their slash-separated paths within [Folder]. NOTICE describes the layout.
type Set map[string][]byte

var (
	// licenceName matches the usual names of a licence, such as LICENSE.md, SQLITE-LICENSE and a font's OFL.txt.
	licenceName = regexp.MustCompile(`(?i)(^|[-_.]|^un)(licen[cs]es?|copying|copyright|ofl)([-_.]|$)`)
	// noticeName matches the files that go with a licence.
	noticeName = regexp.MustCompile(`(?i)(^|[-_.])(notices?|patents)([-_.]|$)`)
	// codeName matches what may have such a name and yet be a program.
	codeName = regexp.MustCompile(`\.(go|[cm]?[jt]s|map|sh)$`)
)

// Write puts the texts in dir's [Folder].
func (s Set) Write(dir string) error {
	for name, text := range s {
		file := filepath.Join(dir, Folder, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, text, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// AddOwn adds dextab's licence and notice from its source.
func (s Set) AddOwn(source fs.FS) error {
	for _, name := range []string{"LICENSE", "NOTICE"} {
		if err := s.addFile(path.Join("dextab", name), source, name); err != nil {
			return err
		}
	}
	return nil
}

func (s Set) addFile(as string, from fs.FS, name string) error {
	text, err := fs.ReadFile(from, name)
	if err == nil {
		s[as] = text
	}
	return err
}

// addTree adds the licences and notices at any depth of a module or package, since the code or the
// fonts in one folder may have terms of their own. It reports whether there was a licence.
func (s Set) addTree(folder, dir string) (hasLicence bool, _ error) {
	tree := os.DirFS(dir)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		base := entry.Name()
		if base == "testdata" || base == "node_modules" {
			return fs.SkipDir
		}
		isLicence := licenceName.MatchString(base)
		isWanted := isLicence || noticeName.MatchString(base)
		if !isWanted || entry.IsDir() || codeName.MatchString(base) {
			return nil
		}
		hasLicence = hasLicence || isLicence
		return s.addFile(path.Join(folder, name), tree, name)
	})
	if err != nil {
		return false, fmt.Errorf("looking for licences in %s: %w", dir, err)
	}
	return hasLicence, nil
}
