// Package dexer converts class files to dex classes.
//
// It sees one class at a time and needs no class path. Each method goes through
// these stages: decode, inline subroutines, desugar (all on JVM code), translate
// to virtual registers, allocate, and emit. Code that the JVM's verifier accepts
// becomes code that ART's accepts. Of other code, only what cannot be translated
// is refused; the rest is left for the dex verifier to reject.
//
// The output relies on two things that our runtime has and Android lacks: nest
// mates reach each other's private members, and a class named Host$$Lambda$N
// has the access of Host. ConvertPortable does without both.
package dexer

import (
	"errors"
	"fmt"
	"sync"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/model"
)

// Convert returns the dex form of a class, followed by the classes of its
// lambdas, all marked as from a class file. It does not change the class, and may be called concurrently.
func Convert(class *classfile.Class) ([]*model.Class, error) {
	c := newConverter(class, nil)
	if err := c.convert(); err != nil {
		return nil, err
	}
	for _, converted := range c.classes {
		converted.Access |= dex.AccFromClassFile
	}
	return c.classes, nil
}

// signature identifies a member within its class.
type signature struct{ name, typ string }

// converter holds what the methods of one class share.
type converter struct {
	host     *classfile.Class
	declared map[signature]*classfile.Method
	nests    *nests // nil unless the output must be portable

	classes []*model.Class // the host, then its lambdas
	queue   []job
	helpers map[any]*classfile.Constant // the synthetic methods of the host, by what they serve
}

// job is a method that waits to be converted. Generated ones come with their body.
type job struct {
	class  *model.Class
	method *classfile.Method
	body   *body
}

func newConverter(class *classfile.Class, n *nests) *converter {
	c := &converter{
		host:     class,
		nests:    n,
		declared: make(map[signature]*classfile.Method, len(class.Methods)),
		helpers:  map[any]*classfile.Constant{},
	}
	for _, m := range class.Methods {
		c.declared[signature{m.Name, m.Type}] = m
	}
	return c
}

// ownMethod returns the method of the host that a reference names, or nil.
func (c *converter) ownMethod(ref *classfile.Constant) *classfile.Method {
	if ref.Class != c.host.Name {
		return nil
	}
	return c.declared[signature{ref.Name, ref.Type}]
}

func (c *converter) isPrivate(ref *classfile.Constant) bool {
	m := c.ownMethod(ref)
	return m != nil && m.Access&dex.AccPrivate != 0
}

// The flags that mean the same in both formats.
const (
	visibilityFlags = dex.AccPublic | dex.AccPrivate | dex.AccProtected
	classFlags      = dex.AccPublic | dex.AccFinal | dex.AccInterface | dex.AccAbstract | dex.AccSynthetic |
		dex.AccAnnotation | dex.AccEnum
	memberFlags = visibilityFlags | dex.AccStatic | dex.AccFinal | dex.AccSynthetic
	fieldFlags  = memberFlags | dex.AccVolatile | dex.AccTransient | dex.AccEnum
	methodFlags = memberFlags | dex.AccBridge | dex.AccVarargs | dex.AccNative | dex.AccAbstract | dex.AccStrict
)

// syntheticFlag reads the attribute that old class files have in place of the flag.
func syntheticFlag(a *classfile.Attributes) uint32 {
	if _, ok := a.Other["Synthetic"]; ok {
		return dex.AccSynthetic
	}
	return 0
}

func (c *converter) convert() error {
	h := c.host
	if h.Access&classfile.AccModule != 0 {
		return errors.New("module-info is not a class")
	}
	out := &model.Class{
		Name:        h.Name,
		Access:      h.Access&classFlags | syntheticFlag(&h.Attributes),
		Super:       h.Super,
		Interfaces:  h.Interfaces,
		SourceFile:  h.SourceFile,
		Annotations: classAnnotations(h),
	}
	if h.Access&dex.AccInterface != 0 {
		out.Access |= dex.AccAbstract // implied before version 50
	}
	for _, f := range h.Fields {
		out.Fields = append(out.Fields, convertField(f))
	}
	for _, m := range h.Methods {
		c.queue = append(c.queue, job{class: out, method: m})
	}
	c.classes = []*model.Class{out}
	return c.drain()
}

func convertField(f *classfile.Field) *model.Field {
	out := &model.Field{
		Name:        f.Name,
		Type:        f.Type,
		Access:      f.Access&fieldFlags | syntheticFlag(&f.Attributes),
		Annotations: commonAnnotations(&f.Attributes),
	}
	if f.Value != nil {
		v := stringValue(f.Value.Name)
		if f.Type != stringType {
			v = primitiveValue(f.Type, f.Value.Bits)
		}
		out.Value = &v
	}
	return out
}

var emitters = sync.Pool{New: func() any { return &emitter{frame: frame{translator: &translator{}}} }}

// drain converts the queued methods, and those that they cause to be generated.
func (c *converter) drain() error {
	e := emitters.Get().(*emitter)
	defer emitters.Put(e)
	e.converter = c
	for i := 0; i < len(c.queue); i++ {
		j := c.queue[i]
		m, err := c.convertMethod(j, e)
		if err != nil {
			return fmt.Errorf("%s->%s%s: %w", j.class.Name, j.method.Name, j.method.Type, err)
		}
		j.class.Methods = append(j.class.Methods, m)
	}
	c.queue = nil
	return nil
}

func (c *converter) convertMethod(j job, e *emitter) (*model.Method, error) {
	source := *j.method
	if source.Name == "<clinit>" { // its other flags mean nothing
		source.Access = dex.AccStatic | source.Access&dex.AccSynthetic
	}
	m := &model.Method{
		Name: source.Name, Proto: source.Type, Access: methodAccess(&source),
		Annotations: methodAnnotations(&source), ParameterAnnotations: parameterAnnotations(&source),
	}
	b, hasCode := j.body, j.body != nil || source.Code != nil
	if hasCode == (source.Access&(dex.AccAbstract|dex.AccNative) != 0) {
		return nil, errors.New("a method must have code unless it is abstract or native, and then must not")
	}
	if !hasCode {
		return m, nil
	}
	var err error
	if b == nil {
		if b, err = decode(source.Code); err != nil {
			return nil, err
		}
		if b, err = inlineSubroutines(b); err != nil {
			return nil, err
		}
	}
	if err = e.translate(&source, c.desugar(j.class.Name, &source, b)); err != nil {
		return nil, err
	}
	m.Code, err = e.emit()
	return m, err
}

func methodAccess(m *classfile.Method) uint32 {
	access := m.Access&methodFlags | syntheticFlag(&m.Attributes)
	if m.Name == "<init>" || m.Name == "<clinit>" {
		access |= dex.AccConstructor
	}
	if m.Access&dex.AccSynchronized != 0 {
		access |= dex.AccDeclaredSynchronized
		if m.Access&dex.AccNative != 0 {
			access |= dex.AccSynchronized
		}
	}
	return access
}

// generate queues a method that has no source.
func (c *converter) generate(class *model.Class, access uint32, name, proto string, b *body) *classfile.Constant {
	c.queue = append(c.queue, job{class, &classfile.Method{Access: access, Name: name, Type: proto}, b})
	return memberRef(class.Name, name, proto)
}

// helper returns a private static method of the host, generating it on the first use of its key.
func (c *converter) helper(key any, purpose, proto string, build func() *body) *classfile.Constant {
	if c.helpers[key] == nil {
		b := build()
		m := &classfile.Method{
			Access: dex.AccPrivate | dex.AccStatic | dex.AccSynthetic,
			Name:   fmt.Sprintf("$%s$%d", purpose, len(c.helpers)),
			Type:   proto,
		}
		c.declared[signature{m.Name, proto}] = m
		c.helpers[key] = c.generate(c.classes[0], m.Access, m.Name, proto, b)
	}
	return c.helpers[key]
}
