package passes

import (
	"math"
	"strings"

	"github.com/dextab/dextab/dex"
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// rewritesFinals reports whether a class writes a final field of its own outside its initialisers,
// which dex allows and obfuscators do.
func (o *Optimizer) rewritesFinals(c *mirror.Class) bool {
	if c.IsBoot() {
		return false
	}
	rewrites, known := o.rewriters[c]
	if known {
		return rewrites
	}
	file := o.rt.FileOf(c)
	methods := c.Methods.All()
	for i := 0; i < len(methods) && !rewrites; i++ {
		if m := &methods[i]; m.CodeOffset != 0 {
			rewrites = writesFinal(m, file)
		}
	}
	o.rewriters[c] = rewrites
	return rewrites
}

func writesFinal(m *mirror.Method, file *dex.File) bool {
	insns := file.Code(m.CodeOffset).Insns
	fields := m.Class().Fields.All()
	for pc := 0; pc < len(insns) && dex.Width(insns, pc) > 0; pc += dex.Width(insns, pc) {
		op := dex.Opcode(insns[pc])
		initializer := "<init>"
		if op >= dex.OpSget {
			initializer = "<clinit>"
		}
		if op.Info().Index != dex.IndexField || !op.Is(dex.ReadsA) || m.Name() == initializer {
			continue
		}
		// The id may name the field through a subclass, so only the name is compared.
		name := file.String(file.Field(dex.Decode(insns, pc).Index).Name)
		for i := range fields {
			if fields[i].AccessFlags&dex.AccFinal != 0 && fields[i].Name() == name {
				return true
			}
		}
	}
	return false
}

// isTrusted reports whether a field keeps its value once it has been initialised. Reflection can
// write other final fields.
func (o *Optimizer) isTrusted(f *mirror.Field) bool {
	if f.AccessFlags&dex.AccFinal == 0 {
		return false
	}
	owner := f.Class()
	if f.IsStatic() {
		return owner.IsInitialized() && !o.rewritesFinals(owner)
	}
	name := owner.Desc()
	if owner.IsBoot() && (name == wellknown.String || name == wellknown.Enum || wellknown.BoxValue(name) != nil) {
		return true
	}
	isRecord := wellknown.Is(owner.Super.Must(), wellknown.Record)
	isLambda := owner.AccessFlags&dex.AccSynthetic != 0 && strings.Contains(name, "$$Lambda")
	isHandle := isGlue(owner) && name != wellknown.CallSite
	sealed := owner.Flags&mirror.ClassHidden != 0 || isRecord || isLambda || isHandle
	return sealed && !o.rewritesFinals(owner)
}

// knownObject returns the object that n always is, or nil. It may be one that moves, but nothing
// moves while a method is being compiled.
func (o *Optimizer) knownObject(n *h.Node) *mirror.Object {
	n = n.Origin()
	switch {
	case n.Op == h.Constant:
		return o.rt.Object(uint32(n.Aux))
	case !n.Has(h.Immutable):
	case n.Op == h.RawGet:
		return o.rt.Object(uint32(n.In(1).Aux)).Ref(0)
	case n.Op == h.ArrayGet:
		array := o.knownObject(n.In(0)).AsArray()
		index := n.In(1).Origin()
		if array != nil && index.Op == h.Constant && uint64(index.Aux) < uint64(array.Length) {
			return array.At(int(index.Aux))
		}
	case n.Op == h.FieldGet:
		if holder := o.holderOf(n); holder != nil {
			return holder.Ref(uint32(n.Aux))
		}
	}
	return nil
}

// holderOf returns the known object that a FieldGet reads, or nil. Behind a cast that will fail,
// that may be an object without the field. An application's constructor may still be running.
func (o *Optimizer) holderOf(get *h.Node) *mirror.Object {
	holder := o.knownObject(get.In(0))
	field := o.rt.Field(get.Ref)
	if field.IsStatic() || field.Class().IsBoot() && holder.InstanceOf(field.Class()) {
		return holder
	}
	return nil
}

func (o *Optimizer) simplifyFieldGet(n *h.Node) *h.Node {
	field := o.rt.Field(n.Ref)
	if box := n.In(0).Origin(); box.Has(h.Boxing) && box.Class == builder.Address(field.Class()) {
		return box.In(0)
	}
	o.markIfStable(n)
	if !n.Has(h.Immutable) && !o.isTrusted(field) {
		return n
	}
	n.Flags |= h.Immutable
	holder := o.holderOf(n)
	if holder == nil {
		return n
	}
	var value int64
	switch n.Kind.Shift() {
	case 0:
		value = narrow(int64(*mirror.FieldAt[int8](holder, field.Offset)), n.Kind)
	case 1:
		value = narrow(int64(*mirror.FieldAt[int16](holder, field.Offset)), n.Kind)
	case 2:
		value = int64(*mirror.FieldAt[int32](holder, field.Offset))
	default:
		value = *mirror.FieldAt[int64](holder, field.Offset)
	}
	switch object := o.rt.Object(uint32(value & math.MaxUint32)); {
	case value == 0 && !field.IsStatic() && !builder.IsPermanent(holder) && !isGlue(field.Class()):
		return n // its constructor may still be running
	case n.Type != h.Ref:
		return o.g.Const(n.Type, value)
	case object == nil || builder.IsPermanent(object):
		return builder.ObjectConst(o.g, object)
	default:
		builder.SetExact(n, object.Class())
		return n
	}
}
