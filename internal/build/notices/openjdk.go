package notices

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

const (
	jdkFolder  = "openjdk"
	baseModule = "java.base"
)

// AddJDK adds the legal notices of some modules of the JDK in home, and says which source it has.
// Those of java.base, with the GPL, are at the top. Another module's folder has what it adds to them.
func (s Set) AddJDK(ctx context.Context, home string, modules []string) error {
	if err := s.addJDKModule(jdkFolder, home, baseModule); err != nil {
		return err
	}
	if len(s[jdkFolder+"/LICENSE"]) == 0 {
		return fmt.Errorf("the JDK in %s has no LICENSE for %s, so its classes cannot be shipped", home, baseModule)
	}
	for _, module := range modules {
		if err := s.addJDKModule(path.Join(jdkFolder, module), home, module); err != nil {
			return err
		}
	}
	// Some makers add a notice of their own.
	if err := s.addFile(jdkFolder+"/NOTICE", os.DirFS(home), "NOTICE"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	origin, err := describeJDK(ctx, home)
	s[jdkFolder+"/README.txt"] = []byte(origin)
	return err
}

// addJDKModule prefers the module's jmod, where there is one: Debian takes the GPL out of the JDK's legal folder.
func (s Set) addJDKModule(folder, home, module string) error {
	tree := os.DirFS(home)
	legal := path.Join("legal", module)
	if jmod, err := zip.OpenReader(filepath.Join(home, "jmods", module+".jmod")); err == nil {
		defer func() { _ = jmod.Close() }() // It was only read.
		tree = jmod
		legal = "legal"
	}
	entries, err := fs.ReadDir(tree, legal)
	if err != nil {
		return fmt.Errorf("the JDK in %s has no legal notices for %s: %w", home, module, err)
	}
	for _, entry := range entries {
		text, err := fs.ReadFile(tree, path.Join(legal, entry.Name()))
		if err != nil {
			return err
		}
		if !bytes.Equal(text, s[path.Join(jdkFolder, entry.Name())]) {
			s[path.Join(folder, entry.Name())] = text
		}
	}
	return nil
}
