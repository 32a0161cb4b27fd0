package builder

import "github.com/dextab/dextab/runtime/core/mirror"

// lowestCached is the value of the first box in each cache.
const lowestCached = -128

// BoxCache returns the boxes that valueOf shares, if c is Integer or Long and has made them.
func (r *Runtime) BoxCache(c *mirror.Class) *mirror.Array {
	var holder *mirror.Class
	switch c.Desc() {
	case "Ljava/lang/Integer;":
		holder = r.PeekClass(r.BootLoader(), "Ljava/lang/Integer$IntegerCache;")
	case "Ljava/lang/Long;":
		holder = r.PeekClass(r.BootLoader(), "Ljava/lang/Long$LongCache;")
	}
	if holder == nil || !holder.IsInitialized() {
		return nil
	}
	return holder.Ref(holder.DeclaredField("cache").Offset).AsArray()
}

// Canonical returns the object that stands for one made from a VirtualObject. That is itself,
// except for a box whose value valueOf would have found in its cache.
func (r *Runtime) Canonical(o *mirror.Object) *mirror.Object {
	cache := r.BoxCache(o.Class())
	if cache == nil {
		return o
	}
	field := o.Class().DeclaredField("value")
	value := int64(*mirror.FieldAt[int32](o, field.Offset))
	if field.Shorty() == 'J' {
		value = *mirror.FieldAt[int64](o, field.Offset)
	}
	if index := uint64(value - lowestCached); index < uint64(cache.Length) {
		return cache.At(int(index))
	}
	return o
}
