package builder

import (
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// lowestCached is the value of the first box in each cache.
const lowestCached = -128

// BoxCache returns the boxes that valueOf shares, if c is Integer or Long and has made them.
func (r *Runtime) BoxCache(c *mirror.Class) *mirror.Array {
	var cache *wellknown.Field
	switch {
	case wellknown.Is(c, wellknown.Integer):
		cache = wellknown.IntegerCacheBoxes
	case wellknown.Is(c, wellknown.Long):
		cache = wellknown.LongCacheBoxes
	default:
		return nil
	}
	holder := r.PeekClass(r.BootLoader(), cache.Class)
	if holder == nil || !holder.IsInitialized() {
		return nil
	}
	return holder.Ref(cache.Offset(holder)).AsArray()
}

// BoxedField returns the field that holds the primitive in a box class.
func BoxedField(box *mirror.Class) *mirror.Field { return wellknown.BoxValue(box.Desc()).In(box) }

// Canonical returns the object that stands for one made from a VirtualObject. That is itself,
// except for a box whose value valueOf would have found in its cache.
func (r *Runtime) Canonical(o *mirror.Object) *mirror.Object {
	cache := r.BoxCache(o.Class())
	if cache == nil {
		return o
	}
	field := BoxedField(o.Class())
	value := int64(*mirror.FieldAt[int32](o, field.Offset))
	if field.Shorty() == 'J' {
		value = *mirror.FieldAt[int64](o, field.Offset)
	}
	if index := uint64(value - lowestCached); index < uint64(cache.Length) {
		return cache.At(int(index))
	}
	return o
}
