package natives

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/runtime/interp"
	"github.com/dextab/dextab/runtime/mirror"
	"github.com/dextab/dextab/runtime/request"
)

func init() {
	register("jdk/internal/dextab/Replacements", methods{"replace": replace, "supply": supply})
}

// replace makes a method hand its arguments to the class Replacements.
func replace(c *interp.Call) (mirror.Value, error) {
	m, rule := recordAt[mirror.Method](c, 0), c.Args[1]
	name, result := "runInt", "I"
	if m.Shorty()[0] == 'L' {
		name, result = "runObject", "Ljava/lang/Object;"
	} else if mirror.IsWide(m.Shorty()[0]) {
		name, result = "runLong", "J"
	}
	run := c.Method.Class().DeclaredMethod(name, "(II[Ljava/lang/Object;[J)"+result)
	kinds := m.Shorty()[1:]
	if !m.IsStatic() {
		kinds = "L" + kinds
	}
	if m.IsAbstract() {
		return 0, request.Throwf(request.IllegalArgumentException, "%s is abstract: replace a method that implements it", m)
	}
	return 0, c.Rebind(m, func(c *interp.Call) (mirror.Value, error) {
		references := c.NewArray(c.Linker.ArrayOf(c.Linker.Known.Object), len(kinds))
		primitives := c.NewArray(c.Linker.ArrayOf(c.Linker.Primitive('J')), len(kinds))
		for i, kind := range []byte(kinds) {
			if kind == 'L' {
				references.Set(i, c.Ref(i))
			} else {
				mirror.Elements[mirror.Value](primitives)[i] = c.Args[i]
			}
		}
		args := []mirror.Value{rule, mirror.Value(m.Addr()), mirror.Ref(references.AsObject()), mirror.Ref(primitives.AsObject())}
		return 0, &request.Call{Method: run, Args: args, Tail: true}
	})
}

// usesOf returns the methods of a class that code calls, each with an instruction that does.
func usesOf(files []*dex.File, class string) map[dex.MethodRef]dex.Opcode {
	uses := map[dex.MethodRef]dex.Opcode{}
	for _, f := range files {
		wanted, named := f.FindType(class)
		for i := uint32(0); named && i < f.NumClassDefs(); i++ {
			for _, m := range f.ClassData(f.ClassDef(i).ClassDataOff).Methods() {
				if m.CodeOff == 0 {
					continue
				}
				insns := f.Code(m.CodeOff).Insns
				for pc := 0; pc < len(insns); pc += max(dex.Width(insns, pc), 1) {
					op := dex.Opcode(insns[pc])
					if op.Info().Index != dex.IndexMethod || pc+1 == len(insns) {
						continue
					}
					if index := uint32(insns[pc+1]); index < f.NumMethods() && f.Method(index).Class == wanted {
						uses[f.MethodRef(index)] = op
					}
				}
			}
		}
	}
	return uses
}

// supply defines a missing class. It has the methods that the application calls, in the way that it
// calls them, and those that the user named. All are native, and so fail unless they are replaced.
func supply(c *interp.Call) (mirror.Value, error) {
	name, files := "L"+c.Linker.MUTF8(c.Ref(0))+";", interp.StateOf[Session](c.Interpreter).Dex
	if !dex.ValidType(name) || isCore(name) || !slices.ContainsFunc(files, func(f *dex.File) bool { _, ok := f.FindType(name); return ok }) {
		return 0, nil
	}
	uses := usesOf(files, name)
	for i := range int(c.Array(1).Length) {
		member, proto, _ := strings.Cut(c.Linker.MUTF8(c.Array(1).At(i)), "(")
		if ref := (dex.MethodRef{Class: name, Name: member, Proto: "(" + proto}); uses[ref] == 0 && dex.ValidProto(ref.Proto) {
			uses[ref] = dex.OpInvokeVirtual
		}
	}
	data, err := writer.Write(suppliedClasses(name, uses))
	if err != nil {
		return 0, request.Throwf(request.IllegalArgumentException, "%s cannot be supplied: %v", name, err)
	}
	file, err := dex.Open(name, data)
	if err != nil {
		return 0, err
	}
	c.Linker.AddToPath(c.Linker.AppLoader(), file)
	return classResult(c.Linker.LoadOwn(c.Linker.AppLoader(), file.Type(file.ClassDef(file.NumClassDefs()-1).Class)))
}

// suppliedClasses returns a class, or an interface and a class that implements it.
func suppliedClasses(name string, uses map[dex.MethodRef]dex.Opcode) []*model.Class {
	const object = "Ljava/lang/Object;"
	class := &model.Class{Name: name, Access: dex.AccPublic, Super: object}
	constructors := []*model.Method{emptyConstructor("()V")}
	for ref, op := range uses {
		m := &model.Method{Name: ref.Name, Proto: ref.Proto, Access: dex.AccPublic | dex.AccNative}
		switch {
		case ref.Name == "<init>" && ref.Proto != "()V":
			constructors = append(constructors, emptyConstructor(ref.Proto))
		case op == dex.OpInvokeStatic || op == dex.OpInvokeStaticRange:
			m.Access |= dex.AccStatic
		case op == dex.OpInvokeInterface || op == dex.OpInvokeInterfaceRange:
			class.Access |= dex.AccInterface | dex.AccAbstract
		}
		if ref.Name != "<init>" && !slices.Contains(objectMethods, ref.Name+ref.Proto) {
			class.Methods = append(class.Methods, m)
		}
	}
	if class.Access&dex.AccInterface == 0 {
		class.Methods = append(class.Methods, constructors...)
		return []*model.Class{class}
	}
	return []*model.Class{class, {
		Name: strings.TrimSuffix(name, ";") + "$Supplied;", Access: dex.AccPublic, Super: object, Interfaces: []string{name}, Methods: constructors,
	}}
}

// objectMethods lists the calls that a supplied class leaves to java.lang.Object.
var objectMethods = []string{
	"getClass()Ljava/lang/Class;", "hashCode()I", "equals(Ljava/lang/Object;)Z", "toString()Ljava/lang/String;",
	"notify()V", "notifyAll()V", "wait()V", "wait(J)V", "wait(JI)V",
}

func emptyConstructor(proto string) *model.Method {
	m := &model.Method{Name: "<init>", Proto: proto, Access: dex.AccPublic | dex.AccConstructor}
	m.Code = &model.Code{Registers: m.Ins()}
	super := m.Code.AddRef(model.Ref{Class: "Ljava/lang/Object;", Name: "<init>", Type: "()V"})
	m.Code.Insns = []dex.Instruction{{Op: dex.OpInvokeDirect, ArgCount: 1, Index: super}, {Op: dex.OpReturnVoid}}
	return m
}
