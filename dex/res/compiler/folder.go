package compiler

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
)

// fileTypes are the types of resource that can be files, each in the folders of its name.
var fileTypes = []string{
	"anim", "animator", "color", "drawable", "font", "interpolator", "layout", "menu", "mipmap", "navigation", "raw",
	"transition", "xml",
}

// isLitter reports whether a file is one that systems and editors leave in folders.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx", "cvs"}, strings.ToLower(name))
}

func (c *compiler) readFolders() {
	c.walk("res", c.readResource)
	c.walk("assets", func(file string) { c.files[file], _ = c.read(file) })
}

// walk visits the files below a folder, if there is one.
func (c *compiler) walk(folder string, visit func(file string)) {
	if _, err := fs.Lstat(c.folder, folder); errors.Is(err, fs.ErrNotExist) || c.refuseLink(folder) {
		return
	}
	err := fs.WalkDir(c.folder, folder, func(file string, d fs.DirEntry, err error) error {
		c.entries++
		switch {
		case err != nil:
			return err
		case c.entries > container.MaxEntries:
			c.errorf(place{file: folder}, "more than the limit of %d entries", container.MaxEntries)
			return fs.SkipAll
		case isLitter(d.Name()) && d.IsDir():
			return fs.SkipDir
		case !isLitter(d.Name()) && !d.IsDir():
			visit(file)
		}
		return nil
	})
	if err != nil {
		c.errorf(place{file: folder}, "%v", err)
	}
}

// refuseLink keeps an app from reading, as one of its resources, a file outside its folder.
func (c *compiler) refuseLink(file string) bool {
	info, err := fs.Lstat(c.folder, file)
	isLink := err == nil && !info.Mode().IsRegular() && !info.IsDir()
	if isLink {
		c.errorf(place{file: file}, "it is a link or a device; put a copy of the file there")
	}
	return isLink
}

func (c *compiler) read(file string) ([]byte, bool) {
	if c.refuseLink(file) {
		return nil, false
	}
	if info, err := fs.Stat(c.folder, file); err == nil {
		c.size += info.Size()
	}
	if c.size > container.MaxUnpacked {
		c.errorf(place{file: file}, "the app's files are larger than the limit of %d bytes", container.MaxUnpacked)
		return nil, false
	}
	data, err := fs.ReadFile(c.folder, file)
	if err != nil {
		c.errorf(place{file: file}, "%v", err)
	}
	return data, err == nil
}

// readXML returns nil after an error.
func (c *compiler) readXML(file string) *bxml.Node {
	data, ok := c.read(file)
	if !ok {
		return nil
	}
	if len(data) > res.MaxXML {
		c.errorf(place{file: file}, "it is larger than the limit of %d bytes", res.MaxXML)
		return nil
	}
	root, line, err := parseXML(data)
	if err != nil {
		c.errorf(place{file, line}, "%v", err)
		return nil
	}
	return root
}

func (c *compiler) readResource(file string) {
	at := place{file: file}
	parts := strings.Split(file, "/")
	if len(parts) < 3 { // Gradle keeps a file of its own here.
		return
	}
	if len(parts) > 3 {
		c.errorf(at, "a resource must lie directly in a folder such as res/layout; other files belong in assets")
		return
	}
	typ, qualifiers, _ := strings.Cut(parts[1], "-")
	variant, err := config.Parse(qualifiers)
	switch {
	case typ != "values" && !slices.Contains(fileTypes, typ):
		c.errorf(at, "%s is not a type of resource; there are values, %s", typ, strings.Join(fileTypes, ", "))
	case err != nil:
		c.errorf(at, "in the name of its folder, %v", err)
	case typ != "values":
		c.readFileResource(file, typ, variant)
	case !isXML(file):
		c.errorf(at, "a file of values must be XML, and end in .xml")
	default:
		if root := c.readXML(file); root != nil {
			c.declareValues(root, origin{at, variant})
		}
	}
}

func isXML(file string) bool { return strings.EqualFold(path.Ext(file), ".xml") }

func (c *compiler) readFileResource(file, typ string, variant config.Config) {
	name, extension, _ := strings.Cut(path.Base(file), ".")
	from := origin{place{file: file}, variant}
	c.declareFile(typ, name, file, from)
	switch {
	case typ == "raw":
		c.files[file], _ = c.read(file)
	case isXML(file):
		if root := c.readXML(file); root != nil {
			c.addDocument(file, root, &inliner{typ: typ, name: name, from: from})
		}
	case strings.EqualFold(extension, "9.png"):
		data, ok := c.read(file)
		var err error
		if c.files[file], err = compileNinePatch(data); ok && err != nil {
			c.errorf(from.place, "%v", err)
		}
	default:
		c.files[file], _ = c.read(file)
	}
}

// declareFile declares a resource whose value is the path of a file in the APK.
func (c *compiler) declareFile(typ, name, file string, from origin) {
	c.declare(typ, name, from, func(d *table.Definition) { d.Item = value.StringItem(file) })
}
