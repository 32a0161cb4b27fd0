package build

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/runtime/core/library"
)

// The annotations that steer a patch. Their Java sources say what each means.
const (
	patchMark    = "Ljdk/internal/dextab/Patch;"
	replaceMark  = "Ljdk/internal/dextab/Replace;"
	redirectMark = "Ljdk/internal/dextab/Redirect;"
	hookMark     = "Ljdk/internal/dextab/Hook;"
	shadowMark   = "Ljdk/internal/dextab/Shadow;"
)

// The opcodes that patching writes.
const (
	voidReturn    = 0xb1
	invokeVirtual = 0xb6
	invokeStatic  = 0xb8
)

const (
	initializer = "<clinit>"
	visibility  = dex.AccPublic | dex.AccProtected | dex.AccPrivate
)

func element(a *classfile.Annotation, name string) string {
	for _, e := range a.Elements {
		if e.Name == name {
			return e.Value.Text
		}
	}
	return ""
}

// mentioned returns the patches whose names may appear in a class.
func (own *ownClasses) mentioned(class *ownClass) (patches []*ownClass) {
	for _, patch := range own.patches {
		if bytes.Contains(class.data, []byte(patch.name)) {
			patches = append(patches, patch)
		}
	}
	return patches
}

// parse returns one of our classes, with each patch's name turned into its target's.
func (own *ownClasses) parse(class *ownClass) (*classfile.Class, error) {
	c, err := classfile.Parse(class.data)
	if err != nil {
		return nil, err
	}
	for _, patch := range own.mentioned(class) {
		from, to := dex.ClassDescriptor(patch.name), dex.ClassDescriptor(patch.target)
		c.Pool.RenameClass(from, to)
		for _, f := range c.Fields {
			f.Type = strings.ReplaceAll(f.Type, from, to)
		}
		for _, m := range c.Methods {
			m.Type = strings.ReplaceAll(m.Type, from, to)
		}
	}
	return c, nil
}

// merge applies a patch to its target. Its error names every member that does not fit.
func merge(target, patch *classfile.Class) error {
	var misfits []error
	for _, f := range patch.Fields {
		if err := mergeField(target, f); err != nil {
			misfits = append(misfits, fmt.Errorf("%s: field %s %w", patch.SourceFile, f.Name, err))
		}
	}
	renameLambdas(patch)
	for _, m := range patch.Methods {
		if m.Name == initializer && target.Method(initializer, "()V") != nil {
			appendInitializer(target, m, patch.SourceFile)
		} else if err := mergeMethod(target, patch, m); err != nil {
			misfits = append(misfits, fmt.Errorf("%s: method %s%s %w", patch.SourceFile, m.Name, m.Type, err))
		}
	}
	// A shadow can be of a method that the patch itself keeps.
	for _, m := range patch.Methods {
		if m.Annotation(shadowMark) != nil {
			if err := matches(target.Method(m.Name, m.Type), m); err != nil {
				misfits = append(misfits, fmt.Errorf("%s: method %s%s %w", patch.SourceFile, m.Name, m.Type, err))
			}
		}
	}
	return errors.Join(misfits...)
}

// concealed keeps an added member from programs. The library's own code is exempt from access checks.
func concealed(access uint32) uint32 { return access&^visibility | dex.AccPrivate | dex.AccSynthetic }

type mismatch string

func (m mismatch) Error() string { return string(m) }

const (
	errMissing = mismatch("matches nothing in this JDK")
	errExists  = mismatch("exists already: mark it @Replace or @Shadow")
	errStatic  = mismatch("must be static exactly if the JDK's is")
)

func mergeField(target *classfile.Class, f *classfile.Field) error {
	old, replaces := target.Field(f.Name, f.Type), f.Annotation(replaceMark) != nil
	switch marked := replaces || f.Annotation(shadowMark) != nil; {
	case !marked && old != nil:
		return errExists
	case !marked:
		// Transient keeps it out of the target's serial form.
		f.Access = concealed(f.Access) | dex.AccTransient
		target.Fields = append(target.Fields, f)
	case old == nil:
		return errMissing
	case (old.Access^f.Access)&dex.AccStatic != 0:
		return errStatic
	case replaces:
		const taken = dex.AccFinal | dex.AccVolatile
		old.Access = old.Access&^taken | f.Access&taken
	}
	return nil
}

func matches(old, m *classfile.Method) error {
	if old == nil {
		return errMissing
	}
	if (old.Access^m.Access)&dex.AccStatic != 0 {
		return errStatic
	}
	return nil
}

// hookedSuffix ends the name of a method of the JDK's that has a hook in front of it. Frames.java repeats it.
const hookedSuffix = "$jdk"

// mergeHook puts a method in front of the target's, and turns the patch's calls of it into calls of the target's.
func mergeHook(target, patch *classfile.Class, hook *classfile.Method) error {
	old := target.Method(hook.Name, hook.Type)
	if err := matches(old, hook); err != nil {
		return err
	}
	kept := *old
	kept.Name += hookedSuffix
	kept.Access = concealed(old.Access)
	target.Methods = append(target.Methods, &kept)
	for i := range patch.Pool {
		if c := &patch.Pool[i]; c.Class == target.Name && c.Name == hook.Name && c.Type == hook.Type {
			c.Name = kept.Name
		}
	}
	old.Access = old.Access&^(dex.AccNative|dex.AccSynchronized) | library.AccHidden
	old.Code = hook.Code
	old.Code.Lines = nil
	return nil
}

func mergeMethod(target, patch *classfile.Class, m *classfile.Method) error {
	if m.Annotation(hookMark) != nil {
		return mergeHook(target, patch, m)
	}
	mark := m.Annotation(replaceMark)
	if mark == nil {
		if m.Name == "<init>" || m.Annotation(shadowMark) != nil {
			return nil
		}
		if target.Method(m.Name, m.Type) != nil {
			return errExists
		}
		if m.Access&dex.AccStatic != 0 && m.Name != initializer {
			m.Access = concealed(m.Access)
		}
		target.Methods = append(target.Methods, m)
		if mark := m.Annotation(redirectMark); mark != nil {
			return redirect(target, element(mark, "call"), m)
		}
		return nil
	}
	name := element(mark, "name")
	if name == "" {
		name = m.Name
	}
	old := target.Method(name, m.Type)
	if err := matches(old, m); err != nil {
		return err
	}
	if keepAs := element(mark, "keepAs"); keepAs != "" {
		kept := *old
		kept.Name, kept.Access = keepAs, concealed(old.Access)
		target.Methods = append(target.Methods, &kept)
	}
	if m.Code != nil {
		// The lines are not those of the target's source file. A trace shows the frame as native.
		m.Code.Lines = nil
	}
	if old.Access&dex.AccNative != 0 && m.Code != nil {
		old.Access |= library.AccWasNative
	}
	const taken = dex.AccNative | dex.AccSynchronized | dex.AccAbstract
	old.Access = old.Access&^taken | m.Access&taken
	old.Code = m.Code
	return nil
}

// redirect makes the initialiser's one call of an instance method a call of a static one.
func redirect(target *classfile.Class, name string, to *classfile.Method) error {
	old := target.Method(initializer, "()V")
	if old == nil {
		return errMissing
	}
	code := *old.Code
	call := func(opcode byte, index int) string { return string([]byte{opcode, byte(index >> 8), byte(index)}) }
	for i, c := range code.Pool {
		if c.Tag != classfile.TagMethod || c.Name != name || "("+c.Class+c.Type[1:] != to.Type {
			continue
		}
		if strings.Count(code.Bytecode, call(invokeVirtual, i)) == 1 {
			added := len(code.Pool)
			code.Bytecode = strings.Replace(code.Bytecode, call(invokeVirtual, i), call(invokeStatic, added), 1)
			code.Pool = append(slices.Clip(code.Pool), methodConstant(target, to))
			old.Code = &code
			return nil
		}
	}
	return errMissing
}

func methodConstant(owner *classfile.Class, m *classfile.Method) classfile.Constant {
	return classfile.Constant{Tag: classfile.TagMethod, Class: owner.Name, Name: m.Name, Type: m.Type}
}

// renameLambdas keeps the bodies of a patch's lambdas apart from those of its target.
func renameLambdas(patch *classfile.Class) {
	suffix := "$" + strings.TrimSuffix(patch.SourceFile, ".java")
	isLambda := func(name string) bool { return strings.HasPrefix(name, "lambda$") }
	for _, m := range patch.Methods {
		if isLambda(m.Name) {
			m.Name += suffix
		}
	}
	for i := range patch.Pool {
		if c := &patch.Pool[i]; c.Class != "" && isLambda(c.Name) {
			c.Name += suffix
		}
	}
}

// appendInitializer gives the target a new initialiser, which calls the old one and then added.
func appendInitializer(target *classfile.Class, added *classfile.Method, source string) {
	suffix := "$" + strings.TrimSuffix(source, ".java")
	old := target.Method(initializer, "()V")
	first, second := *old, *added
	first.Name, second.Name = "initializeBefore"+suffix, "initialize"+suffix
	pool, bytecode := classfile.Pool{{}}, []byte(nil)
	for _, m := range []*classfile.Method{&first, &second} {
		m.Access = dex.AccPrivate | dex.AccStatic | dex.AccSynthetic
		bytecode = append(bytecode, invokeStatic, 0, byte(len(pool)))
		pool = append(pool, methodConstant(target, m))
	}
	old.Code = &classfile.Code{Bytecode: string(append(bytecode, voidReturn)), Pool: pool}
	target.Methods = slices.Concat(target.Methods, []*classfile.Method{&first, &second})
}
