package linker

import (
	"slices"

	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// refMaskWords is how many words of an instance Class.RefMask describes.
const refMaskWords = 64

// layOutStatics places the static references from offset on, and the other static fields after them.
func layOutStatics(fields []mirror.Field, offset uint32) (refCount, end uint32) {
	for i := range fields {
		if f := &fields[i]; f.IsStatic() && f.Shorty() == 'L' {
			f.Offset = offset + refCount*layout.RefSize
			refCount++
		}
	}
	isStaticPrimitive := func(f *mirror.Field) bool { return f.IsStatic() && f.Shorty() != 'L' }
	return refCount, pack(fields, offset+refCount*layout.RefSize, isStaticPrimitive)
}

// pack gives offsets to the chosen fields. It always takes the largest that is
// aligned at the next offset, so that small fields fill the gaps.
func pack(fields []mirror.Field, offset uint32, chosen func(*mirror.Field) bool) (end uint32) {
	var bySize [4][]*mirror.Field
	left := 0
	for i := range fields {
		if f := &fields[i]; chosen(f) {
			shift := mirror.SizeShift(f.Shorty())
			bySize[shift] = append(bySize[shift], f)
			left++
		}
	}
	for left > 0 {
		shift := len(bySize) - 1
		for shift >= 0 && (len(bySize[shift]) == 0 || offset%(1<<shift) != 0) {
			shift--
		}
		if shift < 0 {
			offset++
			continue
		}
		bySize[shift][0].Offset = offset
		bySize[shift] = bySize[shift][1:]
		offset += 1 << shift
		left--
	}
	return offset
}

// layOutInstance places c's instance fields, and tells the collector which are references.
func (l *Linker) layOutInstance(c *mirror.Class) {
	c.FieldsEnd = layout.HeaderSize
	var more []uint32
	if super := c.Super.Get(); super != nil {
		c.FieldsEnd = super.FieldsEnd
		c.RefMask = super.RefMask
		c.Kind = super.Kind
		more = slices.Clone(super.MoreRefs.All())
	}
	fields := c.Fields.All()
	c.FieldsEnd = pack(fields, c.FieldsEnd, func(f *mirror.Field) bool { return !f.IsStatic() })
	for i := range fields {
		switch f := &fields[i]; {
		case f.IsStatic() || f.Shorty() != 'L':
		case f.Offset/layout.RefSize < refMaskWords:
			c.RefMask |= 1 << (f.Offset / layout.RefSize)
		default:
			more = append(more, f.Offset)
		}
	}
	saved := allocRecords[uint32](l, len(more))
	copy(saved, more)
	c.MoreRefs.Set(saved)
	if c.IsBoot() {
		l.adjustSpecial(c)
	}
	c.InstanceSize = layout.Align(c.FieldsEnd)
}

func (l *Linker) adjustSpecial(c *mirror.Class) {
	switch descriptor := c.Desc(); descriptor {
	case wellknown.ClassLoader:
		c.FieldsEnd = (c.FieldsEnd+3)&^3 + 4 // for Known.loaderRecord
	case wellknown.Reference:
		l.roots.ReferentOffset = wellknown.ReferenceReferent.Offset(c)
		l.roots.DiscoveredOffset = wellknown.ReferenceDiscovered.Offset(c)
	default:
		if kind, ok := specialKinds[descriptor]; ok {
			c.Kind = kind
			if kind != mirror.KindClassObject {
				c.RefMask &^= 1 << (l.roots.ReferentOffset / layout.RefSize)
			}
		}
	}
}
