package android

// A user may replace a method that the framework does not declare, such as a hidden one. And a stand-in whose methods
// are replaced is of some use, so its constructors must work. Either takes a changed copy of the class.

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/runtime/classlib/standin"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// withReplacements returns the file to define a class from: its chunk, or one that has just that copy.
func (f *framework) withReplacements(chunk *mirror.DexCache, descriptor string) (*mirror.DexCache, error) {
	supplier := interp.StateOf[standin.Supplier](f.in)
	l := f.in.Linker
	file := l.DexFile(chunk)
	def, found := file.FindClassDef(descriptor)
	if !found || !supplier.HasReplacements(descriptor) {
		return chunk, nil
	}
	class, err := model.NewReader(file).Class(def)
	if err != nil {
		return nil, err
	}
	for _, m := range supplier.Replaced(descriptor) {
		has, err := f.hasMethod(class, m)
		if err != nil {
			return nil, err
		}
		if !has {
			class.Methods = append(class.Methods, m.Model())
		}
	}
	if class.SourceFile == "" {
		openConstructors(class)
	}
	data, err := writer.Write([]*model.Class{class})
	if err != nil {
		return nil, err
	}
	if file, err = dex.Open(file.Name, data); err != nil {
		return nil, err
	}
	return l.OpenDex(f.loader, file), nil
}

// hasMethod reports whether a class declares or inherits a method.
func (f *framework) hasMethod(class *model.Class, m standin.Method) (bool, error) {
	isSame := func(own *model.Method) bool { return own.Name == m.Name && own.Proto == m.Desc }
	if slices.ContainsFunc(class.Methods, isSame) {
		return true, nil
	}
	for _, name := range append([]string{class.Super}, class.Interfaces...) {
		supertype, err := f.in.Linker.FindClass(f.loader, name)
		if err != nil || f.in.Linker.FindMethod(supertype, m.Name, m.Desc) != nil {
			return true, err
		}
	}
	return false, nil
}

// openConstructors removes the one static call in each constructor of a stand-in, which is what refuses.
func openConstructors(class *model.Class) {
	for _, m := range class.Methods {
		if m.Name == "<init>" {
			isRefusal := func(in dex.Instruction) bool { return in.Op == dex.OpInvokeStatic }
			m.Code.Insns = slices.DeleteFunc(m.Code.Insns, isRefusal)
		}
	}
}
