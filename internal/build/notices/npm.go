package notices

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// npmPackage is an entry of the report that Vite's option `build.license` writes for a bundle.
type npmPackage struct {
	Name, Version string
	Identifier    string // the field `license` of its package.json
	Text          string // of its first licence file
}

// AddBundled adds the npm packages that Vite's reports in a folder name.
func (s Set) AddBundled(reports, nodeModules string) error {
	entries, err := os.ReadDir(reports)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		report, err := os.ReadFile(filepath.Join(reports, entry.Name()))
		if err != nil {
			return err
		}
		var packages []npmPackage
		if err := json.Unmarshal(report, &packages); err != nil {
			return fmt.Errorf("%s: %w", entry.Name(), err)
		}
		for _, p := range packages {
			if err := s.addPackage(p, nodeModules); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s Set) addPackage(p npmPackage, nodeModules string) error {
	name := p.Name + "@" + p.Version
	folder := path.Join("npm", name)
	// Vite reports one file, but a package may have two licences, or a NOTICE. One that npm has
	// nested in another is not found here, and has only the report.
	hasLicence, err := s.addTree(folder, filepath.Join(nodeModules, p.Name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	switch {
	case hasLicence:
	case p.Text != "":
		s[path.Join(folder, "LICENSE")] = []byte(p.Text + "\n")
	case p.Identifier != "" && p.Identifier != "UNLICENSED":
		const statement = "%s gives its licence as %s, and holds no text of it. See https://spdx.org/licenses/.\n"
		s[path.Join(folder, "LICENSE")] = fmt.Appendf(nil, statement, name, p.Identifier)
	default:
		return fmt.Errorf("the npm package %s has no licence, so it cannot be shipped", name)
	}
	return nil
}
