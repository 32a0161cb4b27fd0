package compiler

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/bxml"
)

// defaultMinSDK is the first Android with Material, and is taken for a manifest that states no levels.
const defaultMinSDK = 21

var (
	packageName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z]\w*(\.[A-Za-z_]\w*)*$`) })
	javaPackage = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^\W*package\s+([\w.]+)\s*;`) })
)

// readManifest also does what Gradle would: it supplies the package, the SDK levels and ${applicationId}.
func (c *compiler) readManifest() {
	root := c.readXML(res.ManifestName)
	if root == nil {
		return
	}
	at := place{res.ManifestName, root.Line}
	c.pkg = plain(root, "package")
	if root.ByName("", "package") == nil {
		c.pkg = c.inferPackage(root)
		root.Attributes = append(root.Attributes, bxml.Attribute{Name: "package", Raw: c.pkg})
	}
	switch {
	case root.Name != "manifest":
		c.errorf(at, "the root element is <%s>, and must be <manifest>", root.Name)
	case c.pkg == "":
		c.errorf(at, `<manifest> has no package, and no Java source shows it; add one: package="com.example.app"`)
	case !packageName().MatchString(c.pkg):
		c.errorf(at, "%q cannot be the name of a package", c.pkg)
	}
	statesLevel := func(sdk *bxml.Node) bool {
		return slices.ContainsFunc(sdk.Attributes, func(a bxml.Attribute) bool { return a.Namespace != toolsNamespace })
	}
	if !slices.ContainsFunc(root.Elements("uses-sdk"), statesLevel) {
		root.Children = slices.DeleteFunc(root.Children, func(e *bxml.Node) bool { return e.Name == "uses-sdk" })
		sdk := &bxml.Node{Name: "uses-sdk", Line: root.Line, Attributes: []bxml.Attribute{
			{Namespace: bxml.AndroidNamespace, Name: "minSdkVersion", Raw: strconv.Itoa(defaultMinSDK)},
			{Namespace: bxml.AndroidNamespace, Name: "targetSdkVersion", Raw: strconv.Itoa(res.SDK)},
		}}
		root.Children = slices.Insert(root.Children, 0, sdk)
	}
	c.fillIn(root)
	c.addDocument(res.ManifestName, root, &inliner{typ: "xml", name: "manifest", from: origin{place: at}})
}

// fillIn replaces placeholders, and drops the elements that only ask Gradle to remove a library's.
func (c *compiler) fillIn(e *bxml.Node) {
	for i := range e.Attributes {
		a := &e.Attributes[i]
		a.Raw = strings.ReplaceAll(a.Raw, "${applicationId}", c.pkg)
	}
	e.Children = slices.DeleteFunc(e.Children, func(child *bxml.Node) bool {
		marker := child.ByName(toolsNamespace, "node")
		return marker != nil && strings.HasPrefix(marker.Raw, "remove")
	})
	for _, child := range e.Children {
		c.fillIn(child)
	}
}

// inferPackage finds the package for a manifest that leaves it to Gradle. A class that the manifest names
// as .ui.Main, and whose source is in com.example.ui, shows that it is com.example. Failing that, it is the
// shortest package of any source.
func (c *compiler) inferPackage(root *bxml.Node) string {
	classes := c.javaClasses()
	for _, application := range root.Elements("application") {
		for _, e := range append([]*bxml.Node{application}, application.Children...) {
			name := e.ByName(bxml.AndroidNamespace, "name")
			if name == nil {
				continue
			}
			for _, class := range classes {
				if pkg, ok := strings.CutSuffix(class, "."+strings.TrimPrefix(name.Raw, ".")); ok {
					return pkg
				}
			}
		}
	}
	shortest := ""
	for _, class := range classes {
		if pkg := class[:strings.LastIndexByte(class, '.')]; shortest == "" || len(pkg) < len(shortest) {
			shortest = pkg
		}
	}
	return shortest
}

// javaClasses returns the full name of the class of each Java source that has a package.
func (c *compiler) javaClasses() (classes []string) {
	// What is unreadable is reported when the Java is compiled.
	_ = fs.WalkDir(c.folder, ".", func(file string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() && file != "." && isLitter(d.Name()) {
			return fs.SkipDir
		}
		if class, isJava := strings.CutSuffix(path.Base(file), ".java"); isJava && d.Type().IsRegular() {
			source, _ := fs.ReadFile(c.folder, file)
			if match := javaPackage().FindSubmatch(source); match != nil {
				classes = append(classes, string(match[1])+"."+class)
			}
		}
		return nil
	})
	return classes
}
