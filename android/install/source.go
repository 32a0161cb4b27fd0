package install

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/compiler"
	"github.com/dextab/dextab/dex/res/table"
)

// gradleRoot is where a module of a Gradle project has its manifest.
const gradleRoot = "src/main"

// Source is an app as a text manifest with res/, assets/ and code beside it. Decoded APKs are such folders too.
type Source struct {
	// Claims reports whether an input is, or is a part of, the app's folder or its project.
	Claims func(container.Input) bool

	// project holds the app at root. Messages call it name, which is empty for files that came one by one.
	project fs.FS
	name    string
	root    string
}

// Find returns the first app among some inputs that is in source form, or nil. It is in a folder, or among
// files whose names are paths.
func Find(inputs []container.Input) *Source {
	for _, in := range inputs {
		if in.Folder == nil {
			continue
		}
		if root, found := rootIn(in.Folder); found {
			claims := func(other container.Input) bool { return other.Folder != nil && other.Name == in.Name }
			return &Source{Claims: claims, project: in.Folder, name: filepath.ToSlash(in.Name), root: root}
		}
	}
	return findAmongFiles(inputs)
}

func rootIn(folder fs.FS) (root string, found bool) {
	for _, pattern := range []string{".", gradleRoot, "app/" + gradleRoot, "*/" + gradleRoot} {
		manifests, _ := fs.Glob(folder, path.Join(pattern, res.ManifestName)) // The patterns are well formed.
		for _, name := range manifests {
			if data, err := fs.ReadFile(folder, name); err == nil && isText(data) {
				return path.Dir(name), true
			}
		}
	}
	return "", false
}

// isText tells a manifest's source from the binary form, which an unzipped APK has.
func isText(manifest []byte) bool { return !bytes.HasPrefix(manifest, []byte{3, 0, 8, 0}) }

func cleanName(in container.Input) string { return path.Clean("/" + filepath.ToSlash(in.Name))[1:] }

func findAmongFiles(inputs []container.Input) *Source {
	var roots []string
	for _, in := range inputs {
		if path.Base(cleanName(in)) == res.ManifestName && in.Folder == nil && isText(in.Data) {
			roots = append(roots, path.Dir(cleanName(in)))
		}
	}
	if len(roots) == 0 {
		return nil
	}
	s := &Source{root: slices.MinFunc(roots, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })}
	top := strings.TrimSuffix(s.module(), "app")
	s.Claims = func(in container.Input) bool {
		return in.Folder == nil && (top == "." || strings.HasPrefix(cleanName(in), top))
	}
	project := fstest.MapFS{}
	for _, in := range inputs {
		if s.Claims(in) {
			project[cleanName(in)] = &fstest.MapFile{Data: in.Data}
		}
	}
	s.project = project
	return s
}

// rank is lowest for the folder that is most likely to be the app's. A project has other manifests, for its
// libraries, its tests and its variants.
func rank(root string) int {
	switch {
	case strings.HasSuffix("/"+root, "/app/"+gradleRoot):
		return -2
	case strings.HasSuffix("/"+root, "/"+gradleRoot):
		return -1
	}
	return len(root)
}

// module returns the folder that holds libs/.
func (s *Source) module() string { return path.Clean(strings.TrimSuffix(s.root, gradleRoot)) }

// codeExtensions are those of the files that go on the class path. Kotlin is listed to be refused.
var codeExtensions = []string{".java", ".smali", ".class", ".jar", ".dex", ".apk", ".kt"}

// notCode names the folders beside a manifest that hold data, tests or what a build has made.
var notCode = []string{"res", "assets", "build", "bin", "gen", "gradle", "tests"}

// Code returns the app's files of code, and the jars of its folder libs.
func (s *Source) Code() (code []container.Input, _ error) {
	size := 0
	visit := func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", s.name, err)
		case name != s.root && strings.HasPrefix(entry.Name(), "."), s.holdsNoCode(name):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && slices.Contains(codeExtensions, strings.ToLower(path.Ext(name))):
			data, err := fs.ReadFile(s.project, name)
			size += len(data)
			if err == nil && (size > container.MaxUnpacked || len(code) >= container.MaxEntries) {
				const format = "%s: its code is past the limit of %d files and %d bytes"
				err = fmt.Errorf(format, s.name, container.MaxEntries, container.MaxUnpacked)
			}
			code = append(code, container.Input{Name: path.Join(s.name, name), Data: data})
			return err
		}
		return nil
	}
	if err := fs.WalkDir(s.project, s.root, visit); err != nil {
		return nil, err
	}
	libs := path.Join(s.module(), "libs")
	if _, err := fs.Stat(s.project, libs); err == nil && s.module() != s.root {
		if err := fs.WalkDir(s.project, libs, visit); err != nil {
			return nil, err
		}
	}
	return code, nil
}

func (s *Source) holdsNoCode(name string) bool {
	return name != s.root && path.Dir(name) == s.root && slices.Contains(notCode, path.Base(name))
}

// Compile compiles the app's manifest and resources. Errors in them are of type *compiler.Error, joined.
func (s *Source) Compile(platform *table.Table) (*compiler.Output, error) {
	folder, err := fs.Sub(s.project, s.root)
	if err != nil {
		return nil, err
	}
	return compiler.Compile(s.Name(), folder, platform)
}

// Name returns what messages call the folder that holds the manifest.
func (s *Source) Name() string { return path.Join(s.name, s.root) }
