package natives

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

func init() {
	register("jdk/internal/dextab/Replacements", methods{
		"declare": func(c *interp.Call) (mirror.Value, error) {
			s := interp.StateOf[Session](c.Interpreter)
			s.named = append(s.named, dex.MethodRef{
				Class: dex.ClassDescriptor(c.Linker.MUTF8(c.Ref(0))), Name: c.Linker.MUTF8(c.Ref(1)), Proto: c.Linker.MUTF8(c.Ref(2)),
			})
			return 0, nil
		},
		"supply": onString(0, func(c *interp.Call, name string) (mirror.Value, error) {
			return classResult(supply(c.Interpreter, dex.ClassDescriptor(name)))
		}),
	})
}

// SupplySupertype makes up a class of the Android framework that an application's class extends or
// implements, so that a session can call that class's own methods. It returns nil for any other.
func SupplySupertype(in *interp.Interpreter, name string) (*mirror.Class, error) {
	if !strings.HasPrefix(name, "Landroid/") {
		return nil, nil
	}
	if made, err := supply(in, name); made == nil {
		return nil, err
	}
	note := fmt.Sprintf("dextab: %s is missing, so an empty class stands in for it as a supertype\n", mirror.NameOf(name))
	return in.Linker.LookupClass(in.Linker.AppLoader(), name), in.Host.Write(host.Stderr, []byte(note))
}

// supply defines a missing class that the application mentions. It has the methods that the application
// calls, in the way that it calls them, and those that the user named. All are native, and so fail unless
// they are replaced. For an interface, the result is a class that implements it.
func supply(in *interp.Interpreter, name string) (*mirror.Class, error) {
	s := interp.StateOf[Session](in)
	mentioned := slices.ContainsFunc(s.Dex, func(f *dex.File) bool {
		_, ok := f.FindType(name)
		return ok
	})
	if !dex.ValidType(name) || linker.IsCore(name) || !mentioned && knownSupers[name] == "" {
		return nil, nil
	}
	uses := usesOf(s.Dex, name, func(dex.MethodRef) bool { return true })
	for _, ref := range s.named {
		if ref.Class == name && uses[ref] == 0 && dex.ValidProto(ref.Proto) {
			uses[ref] = dex.OpInvokeVirtual
		}
	}
	classes := suppliedClasses(name, uses, isImplemented(s.Dex, name))
	data, err := writer.Write(classes)
	if err != nil {
		return nil, request.Throwf(request.IllegalArgumentException, "%s cannot be supplied: %v", name, err)
	}
	file, err := dex.Open(name, data)
	if err != nil {
		return nil, err
	}
	in.Linker.AddToPath(in.Linker.AppLoader(), file)
	return in.Linker.LoadOwn(in.Linker.AppLoader(), classes[len(classes)-1].Name)
}

// usesOf returns the methods of a class that some callers call, each with an instruction that does.
func usesOf(files []*dex.File, class string, isCaller func(dex.MethodRef) bool) map[dex.MethodRef]dex.Opcode {
	uses := map[dex.MethodRef]dex.Opcode{}
	for _, f := range files {
		wanted, named := f.FindType(class)
		for i := uint32(0); named && i < f.NumClassDefs(); i++ {
			for _, m := range f.ClassData(f.ClassDef(i).ClassDataOff).Methods() {
				if m.CodeOff == 0 {
					continue
				}
				insns := f.Code(m.CodeOff).Insns
				for pc := 0; pc+1 < len(insns); pc += max(dex.Width(insns, pc), 1) {
					op, index := dex.Opcode(insns[pc]), uint32(insns[pc+1])
					if op.Info().Index == dex.IndexMethod && index < f.NumMethods() && f.Method(index).Class == wanted && isCaller(f.MethodRef(m.Index)) {
						uses[f.MethodRef(index)] = op
					}
				}
			}
		}
	}
	return uses
}

func isImplemented(files []*dex.File, class string) bool {
	for _, f := range files {
		wanted, named := f.FindType(class)
		for i := uint32(0); named && i < f.NumClassDefs(); i++ {
			if slices.Contains(f.ClassDef(i).Interfaces, uint16(wanted)) {
				return true
			}
		}
	}
	return false
}

const objectDesc = "Ljava/lang/Object;"

// knownSupers gives the superclasses that the verifier may need to know, when both classes are supplied.
var knownSupers = map[string]string{
	"Landroid/content/Context;":          objectDesc,
	"Landroid/content/ContextWrapper;":   "Landroid/content/Context;",
	"Landroid/view/ContextThemeWrapper;": "Landroid/content/ContextWrapper;",
	"Landroid/app/Activity;":             "Landroid/view/ContextThemeWrapper;",
	"Landroid/app/Application;":          "Landroid/content/ContextWrapper;",
	"Landroid/app/Service;":              "Landroid/content/ContextWrapper;",
	"Landroid/view/ViewGroup;":           "Landroid/view/View;",
	"Landroid/view/View;":                objectDesc,
}

// suppliedClasses returns a class, or an interface and a class that implements it.
func suppliedClasses(name string, uses map[dex.MethodRef]dex.Opcode, isInterface bool) []*model.Class {
	class := &model.Class{Name: name, Access: dex.AccPublic, Super: objectDesc}
	if super := knownSupers[name]; super != "" {
		class.Super = super
	} else if strings.HasSuffix(name, "Exception;") {
		class.Super = "Ljava/lang/Exception;"
	}
	constructors := []*model.Method{emptyConstructor(class.Super, "()V")}
	for ref, op := range uses {
		m := &model.Method{Name: ref.Name, Proto: ref.Proto, Access: dex.AccPublic | dex.AccNative}
		switch {
		case ref.Name == "<init>" && ref.Proto != "()V":
			constructors = append(constructors, emptyConstructor(class.Super, ref.Proto))
		case op == dex.OpInvokeStatic || op == dex.OpInvokeStaticRange:
			m.Access |= dex.AccStatic
		case op == dex.OpInvokeInterface || op == dex.OpInvokeInterfaceRange:
			isInterface = true
		}
		if ref.Name != "<init>" && !slices.Contains(objectMethods, ref.Name+ref.Proto) {
			class.Methods = append(class.Methods, m)
		}
	}
	if !isInterface {
		class.Methods = append(class.Methods, constructors...)
		return []*model.Class{class}
	}
	class.Access |= dex.AccInterface | dex.AccAbstract
	return []*model.Class{class, {
		Name: strings.TrimSuffix(name, ";") + "$Supplied;", Access: dex.AccPublic, Super: class.Super, Interfaces: []string{name}, Methods: constructors,
	}}
}

// objectMethods lists the calls that a supplied class leaves to java.lang.Object.
var objectMethods = []string{
	"getClass()Ljava/lang/Class;", "hashCode()I", "equals(Ljava/lang/Object;)Z", "toString()Ljava/lang/String;",
	"notify()V", "notifyAll()V", "wait()V", "wait(J)V", "wait(JI)V",
}

func emptyConstructor(superclass, proto string) *model.Method {
	m := &model.Method{Name: "<init>", Proto: proto, Access: dex.AccPublic | dex.AccConstructor}
	m.Code = &model.Code{Registers: m.Ins()}
	super := m.Code.AddRef(model.Ref{Class: superclass, Name: "<init>", Type: "()V"})
	m.Code.Insns = []dex.Instruction{{Op: dex.OpInvokeDirect, ArgCount: 1, Index: super}, {Op: dex.OpReturnVoid}}
	return m
}
