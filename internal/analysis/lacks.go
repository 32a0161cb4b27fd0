package analysis

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/tools/xref"
)

// Folders of classes, as descriptors start.
var (
	// A device has these, but not the libraries among them, which an app brings.
	deviceFolders  = []string{"Landroid/", "Ldalvik/", "Ljavax/microedition/", "Lorg/apache/http/", "Lorg/xmlpull/"}
	libraryFolders = []string{"Landroid/support/", "Landroid/arch/", "Landroid/databinding/", "Ldalvik/annotation/"}
	// The other classes of android.opengl only calculate.
	openGLFolders = []string{"Landroid/opengl/GL", "Landroid/opengl/EGL", "Ljavax/microedition/khronos/"}
)

const webView = "Landroid/webkit/WebView;"

func isIn(folders []string, class string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(class, folder) })
}

func findLacks(program *xref.Program, app *res.App) protocol.Lacks {
	s := survey{program: program, classes: map[string]*protocol.AbsentClass{}, members: map[xref.Ref]string{}}
	lacks := protocol.Lacks{Libraries: librariesOf(app), JNIMethods: []string{}, Classes: []protocol.AbsentClass{}}
	ownFolder := "L" + strings.ReplaceAll(dex.FromUTF8(app.Manifest.Package), ".", "/") + "/"
	for m := range program.Members() {
		if m.Kind == dex.IndexMethod && m.Access&dex.AccNative != 0 {
			lacks.JNIMethods = append(lacks.JNIMethods, dex.ToUTF8(m.Ref().String()))
		}
		for _, in := range m.Instructions() {
			if kind := in.Op.Info().Index; kind == dex.IndexMethod || kind == dex.IndexField {
				s.use(xref.RefAt(m.Owner.File, kind, in.Index), strings.HasPrefix(m.Owner.Name, ownFolder))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.classes)) {
		class := s.classes[name]
		slices.Sort(class.Members)
		class.Members = slices.Compact(class.Members)
		lacks.Classes = append(lacks.Classes, *class)
		lacks.OpenGL = lacks.OpenGL || isIn(openGLFolders, name)
		lacks.WebView = lacks.WebView || name == webView
	}
	return lacks
}

// librariesOf names an app's JNI libraries, each once whatever processors it is there for.
func librariesOf(app *res.App) []string {
	names := []string{}
	for _, archive := range app.Archives {
		for _, name := range archive.Names() {
			if strings.HasPrefix(name, "lib/") && path.Ext(name) == ".so" {
				names = append(names, path.Base(name))
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// survey collects what is absent of the members that a program names.
type survey struct {
	program *xref.Program
	classes map[string]*protocol.AbsentClass
	// members gives, for each reference so far, the class that lacks it, or "".
	members map[xref.Ref]string
}

func (s *survey) use(ref xref.Ref, isOwn bool) {
	owner, isKnown := s.members[ref]
	if !isKnown {
		owner = s.lackedBy(ref)
		s.members[ref] = owner
	}
	if owner == "" {
		return
	}
	if s.classes[owner] == nil {
		name := dex.PrettyType(dex.ToUTF8(owner))
		s.classes[owner] = &protocol.AbsentClass{Name: name, Whole: isUnwritten(s.program.Find(owner))}
	}
	class := s.classes[owner]
	class.Own = class.Own || isOwn
	if !isKnown {
		ref.Class = owner
		class.Members = append(class.Members, dex.ToUTF8(ref.String()))
	}
}

// isUnwritten reports whether a class of the device is missing or a stand-in, which has no source.
func isUnwritten(c *xref.Class) bool { return c == nil || c.Def.SourceFile == dex.NoIndex }

// lackedBy returns the class of the device that should have a member, and does not. Otherwise it returns "".
func (s *survey) lackedBy(ref xref.Ref) string {
	if ref.Class[0] == '[' || strings.HasPrefix(ref.Class, "Ljava/") {
		return ""
	}
	if m, found := s.program.Resolve(ref); found {
		if m.Owner.IsBoot && android.MayHave(m.Owner.Name) && isAbsent(m) {
			return m.Owner.Name
		}
		return ""
	}
	// It is the first superclass that is not the app's own that should have had it.
	owner := ref.Class
	for _, c := range s.program.Lineage(ref.Class) {
		if c.Name == owner && !c.IsBoot && ref.Name != "<init>" {
			owner = c.File.OptionalType(c.Def.Super)
		}
	}
	if c := s.program.Find(owner); c != nil && !c.IsBoot || !isIn(deviceFolders, owner) || isIn(libraryFolders, owner) {
		return ""
	}
	return owner
}

// isAbsent reports whether a member of the framework only throws, or is abstract and has nothing to implement it.
// An interface may well be for the app to implement.
func isAbsent(m xref.Member) bool {
	if m.Access&dex.AccAbstract != 0 {
		return isUnwritten(m.Owner) && m.Owner.Def.Access&dex.AccInterface == 0
	}
	if m.CodeOff == 0 || m.Owner.File.Code(m.CodeOff).DebugInfoOff != 0 { // It was written, and has lines.
		return false
	}
	for _, in := range m.Instructions() {
		if in.Op == dex.OpInvokeStatic && m.Owner.File.MethodRef(in.Index).Class == android.AbsentClass {
			return true
		}
	}
	return false
}
