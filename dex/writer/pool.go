package writer

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// table collects keys and, once sorted, gives each its index.
type table[K comparable] struct {
	index map[K]uint32
	keys  []K
}

func (t *table[K]) add(key K) (isNew bool) {
	if _, ok := t.index[key]; ok {
		return false
	}
	if t.index == nil {
		t.index = map[K]uint32{}
	}
	t.index[key] = uint32(len(t.keys))
	t.keys = append(t.keys, key)
	return true
}

func (t *table[K]) sort(compare func(a, b K) int) {
	slices.SortFunc(t.keys, compare)
	for i, key := range t.keys {
		t.index[key] = uint32(i)
	}
}

type member struct{ class, name, typ string }

func memberOf(r *model.Ref) member { return member{r.Class, r.Name, r.Type} }

type handle struct {
	kind dex.HandleKind
	member
}

// pool holds everything that a group of classes refers to.
type pool struct {
	strings, types, protos table[string]
	fields, methods        table[member]
	handles                table[handle]
	sites                  table[*model.CallSite]
	constHandles           bool // the code has const-method-handle or const-method-type
}

// overflow reports the first table that 16-bit indices cannot reach.
func (p *pool) overflow() error {
	const limit = 1<<16 - 1
	for _, t := range [...]struct {
		name string
		size int
	}{
		{"methods", len(p.methods.keys)}, {"fields", len(p.fields.keys)}, {"types", len(p.types.keys)},
		{"prototypes", len(p.protos.keys)}, {"method handles", len(p.handles.keys)}, {"call sites", len(p.sites.keys)},
	} {
		if t.size > limit {
			return fmt.Errorf("%w: more than %d %s", ErrOverflow, limit, t.name)
		}
	}
	return nil
}

func (p *pool) addOptionalString(s string) {
	if s != "" {
		p.strings.add(s)
	}
}

func (p *pool) addType(t string) {
	if t != "" && p.types.add(t) {
		p.strings.add(t)
	}
}

func shorty(proto string) string {
	s := []byte{dex.ShortyChar(dex.ReturnType(proto))}
	for t := range dex.Params(proto) {
		s = append(s, dex.ShortyChar(t))
	}
	return string(s)
}

func (p *pool) addProto(proto string) {
	if p.protos.add(proto) {
		p.strings.add(shorty(proto))
		p.addType(dex.ReturnType(proto))
		for t := range dex.Params(proto) {
			p.addType(t)
		}
	}
}

func (p *pool) addField(f member) {
	if p.fields.add(f) {
		p.addType(f.class)
		p.strings.add(f.name)
		p.addType(f.typ)
	}
}

func (p *pool) addMethod(m member) {
	if p.methods.add(m) {
		p.addType(m.class)
		p.strings.add(m.name)
		p.addProto(m.typ)
	}
}

func (p *pool) addRef(kind dex.IndexKind, r *model.Ref) {
	switch kind {
	case dex.IndexNone:
	case dex.IndexString:
		p.strings.add(r.Name)
	case dex.IndexType:
		p.addType(r.Type)
	case dex.IndexProto:
		p.addProto(r.Type)
	case dex.IndexField:
		p.addField(memberOf(r))
	case dex.IndexMethod:
		p.addMethod(memberOf(r))
	case dex.IndexMethodHandle:
		p.handles.add(handle{r.Handle, memberOf(r)})
		p.addRef(r.Handle.MemberKind(), r)
	case dex.IndexCallSite:
		if p.sites.add(r.Site) {
			p.addValues(siteValues(r.Site))
		}
	}
}

func (p *pool) indexOf(kind dex.IndexKind, r *model.Ref) uint32 {
	switch kind {
	case dex.IndexString:
		return p.strings.index[r.Name]
	case dex.IndexType:
		return p.types.index[r.Type]
	case dex.IndexProto:
		return p.protos.index[r.Type]
	case dex.IndexField:
		return p.fields.index[memberOf(r)]
	case dex.IndexMethod:
		return p.methods.index[memberOf(r)]
	case dex.IndexMethodHandle:
		return p.handles.index[handle{r.Handle, memberOf(r)}]
	default:
		return p.sites.index[r.Site]
	}
}

func optionalIndex(t *table[string], key string) uint32 {
	if key == "" {
		return dex.NoIndex
	}
	return t.index[key]
}

func siteValues(s *model.CallSite) []model.Value {
	return append([]model.Value{
		{Kind: dex.ValueMethodHandle, Ref: s.Bootstrap},
		{Kind: dex.ValueString, Ref: model.Ref{Name: s.Name}},
		{Kind: dex.ValueMethodType, Ref: model.Ref{Type: s.Proto}},
	}, s.Args...)
}

func (p *pool) addValues(values []model.Value) {
	for i := range values {
		p.addValue(&values[i])
	}
}

func (p *pool) addValue(v *model.Value) {
	p.addRef(v.Kind.IndexKind(), &v.Ref)
	p.addValues(v.Array)
	if v.Annotation != nil {
		p.addAnnotation(v.Annotation)
	}
}

func (p *pool) addAnnotation(a *model.Annotation) {
	p.addType(a.Type)
	for i := range a.Elements {
		p.strings.add(a.Elements[i].Name)
		p.addValue(&a.Elements[i].Value)
	}
}

func (p *pool) addAnnotations(set []model.Annotation) {
	for i := range set {
		p.addAnnotation(&set[i])
	}
}

func (p *pool) addClass(c *model.Class) {
	p.addType(c.Name)
	p.addType(c.Super)
	for _, t := range c.Interfaces {
		p.addType(t)
	}
	p.addOptionalString(c.SourceFile)
	p.addAnnotations(c.Annotations)
	for _, f := range c.Fields {
		p.addField(member{c.Name, f.Name, f.Type})
		p.addAnnotations(f.Annotations)
		if f.Value != nil {
			p.addValue(f.Value)
		}
	}
	for _, m := range c.Methods {
		p.addMethod(member{c.Name, m.Name, m.Proto})
		p.addAnnotations(m.Annotations)
		for _, set := range m.ParameterAnnotations {
			p.addAnnotations(set)
		}
		if m.Code != nil {
			p.addCode(m.Code)
		}
	}
}

func (p *pool) addCode(c *model.Code) {
	for i := range c.Insns {
		in := &c.Insns[i]
		info := in.Op.Info()
		if info.Index != dex.IndexNone {
			p.addRef(info.Index, &c.Refs[in.Index])
		}
		if info.Format.HasProto() {
			p.addProto(c.Refs[in.Proto].Type)
		}
		p.constHandles = p.constHandles || in.Op >= dex.OpConstMethodHandle
	}
	for _, t := range c.Tries {
		for _, h := range t.Handlers {
			p.addType(h.Type)
		}
	}
	for _, name := range c.ParameterNames {
		p.addOptionalString(name)
	}
	for _, e := range c.Debug {
		if e.Local != nil {
			p.addOptionalString(e.Local.Name)
			p.addType(e.Local.Type)
			p.addOptionalString(e.Local.Signature)
		}
	}
}

// protoTypes returns the indices of the return type and then the parameters.
func (p *pool) protoTypes(proto string) []uint32 {
	types := []uint32{p.types.index[dex.ReturnType(proto)]}
	for t := range dex.Params(proto) {
		types = append(types, p.types.index[t])
	}
	return types
}

// sort puts the tables in the order that the format demands. Method handles
// and call sites have none, and stay in order of first use.
func (p *pool) sort() {
	p.strings.sort(dex.CompareStrings)
	p.types.sort(dex.CompareStrings)
	protoKeys := make(map[string][]uint32, len(p.protos.keys))
	for _, proto := range p.protos.keys {
		protoKeys[proto] = p.protoTypes(proto)
	}
	p.protos.sort(func(a, b string) int { return slices.Compare(protoKeys[a], protoKeys[b]) })
	p.fields.sort(memberOrder(&p.types))
	p.methods.sort(memberOrder(&p.protos))
}

func memberOrder(types *table[string]) func(a, b member) int {
	return func(a, b member) int {
		switch {
		case a.class != b.class:
			return dex.CompareStrings(a.class, b.class)
		case a.name != b.name:
			return dex.CompareStrings(a.name, b.name)
		}
		return cmp.Compare(types.index[a.typ], types.index[b.typ])
	}
}
