package linker

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// lambdaMark is in the name of every class that stands for a desugared lambda, after the name of its host.
const lambdaMark = "$$Lambda$"

// nestAccessorMark starts the name of the methods by which d8 and `dextab dex` reach a nest mate's private members.
const nestAccessorMark = "-$$Nest$"

// d8LambdaMark is lambdaMark for D8, whose classes need no rights of their host.
const d8LambdaMark = "$$ExternalSyntheticLambda"

// Define links the class at an index of a dex file, in that file's loader.
func (l *Linker) Define(cache *mirror.DexCache, index uint32) (*mirror.Class, error) {
	open := l.files[cache.ID]
	loader := cache.Loader.Must()
	flags := cache.ClassFlags
	def := open.file.ClassDef(index)
	descriptor := open.file.Type(def.Class)
	if flags&mirror.ClassHidden == 0 && l.LookupClass(loader, descriptor) != nil {
		const format = "attempted duplicate class definition for %s"
		return nil, request.Throwf(request.LinkageError, format, mirror.NameOf(descriptor))
	}

	if l.Listener != nil {
		l.Listener.Loading(loader, descriptor)
	}
	// The class is put together as a draft, since its size is known last and any step may fail.
	draft := draftClass{open: open, def: def, descriptor: descriptor, loader: loader}
	draft.isDexCode = loader.ID != mirror.BootLoaderID && !def.IsFromClassFile()
	if err := l.loadSupertypes(&draft, definition{cache, index}); err != nil {
		return nil, err
	}
	draft.methods = l.loadMethods(&draft)
	if err := l.buildVTable(&draft); err != nil {
		return nil, err
	}
	if flags&mirror.ClassHidden == 0 && loader.ID != mirror.BootLoaderID {
		// This comes last, so that a class with a fault of its own fails for that every time.
		if l.stateOf(loader).missing[descriptor] {
			const format = "%s was missing when code that names it was verified"
			return nil, request.Throwf(request.LinkageError, format, draft.name())
		}
		if err := l.checkConstraints(loader, descriptor, nil); err != nil {
			return nil, err
		}
	}
	draft.fields = l.loadFields(&draft)
	c := l.commit(&draft)
	c.ClassDef = index
	c.Flags |= flags
	if loader.ID == mirror.BootLoaderID {
		c.Flags |= mirror.ClassTrusted
	}
	lambda := def.Access&dex.AccSynthetic != 0 &&
		(strings.Contains(descriptor, lambdaMark) || strings.Contains(descriptor, d8LambdaMark))
	if lambda || flags&mirror.ClassHidden != 0 || c.IsBoot() && isPlumbing(descriptor) {
		c.Flags |= mirror.ClassHidesFrames
	}
	cache.Types.All()[def.Class].Set(c)
	l.publish(c)
	l.advance(c, mirror.StatusLinked)
	if l.Linked != nil {
		l.Linked(c)
	}
	return c, nil
}

// isPlumbing reports whether a class of the library does what HotSpot does with no frame to show for it.
func isPlumbing(descriptor string) bool {
	return strings.HasPrefix(descriptor, "Ljdk/internal/dextab/") || descriptor == wellknown.DynamicLinker
}

// draftClass is a class that is being linked.
type draftClass struct {
	open       *openDex
	def        dex.ClassDef
	descriptor string
	loader     *mirror.Loader
	isDexCode  bool
	super      *mirror.Class
	interfaces []*mirror.Class
	methods    []mirror.Method
	fields     []mirror.Field
	vtable     []*mirror.Method
	overridden []*mirror.Method
}

func (d *draftClass) name() string      { return mirror.NameOf(d.descriptor) }
func (d *draftClass) isInterface() bool { return d.def.Access&dex.AccInterface != 0 }

func (d *draftClass) inPackageOf(c *mirror.Class) bool {
	own := d.descriptor[1:max(1, strings.LastIndexByte(d.descriptor, '/'))]
	return c.Loader.Must() == d.loader && c.Package() == own
}

func (l *Linker) loadMethods(d *draftClass) []mirror.Method {
	file := d.open.file
	data := file.ClassData(d.def.ClassDataOff)
	methods := allocRecords[mirror.Method](l, data.NumDirectMethods+data.NumVirtualMethods)
	for i, encoded := range data.Methods() {
		id := file.Method(encoded.Index)
		m := &methods[i]
		m.NameSym.Set(l.symbol(file.String(id.Name)))
		m.Descriptor.Set(l.protoSymbol(d.open, id.Proto))
		m.ShortySym.Set(l.symbol(file.Shorty(id.Proto)))
		m.AccessFlags = encoded.Access
		m.DexIndex = encoded.Index
		m.CodeOffset = encoded.CodeOff
		isAccessor := encoded.Access&dex.AccSynthetic != 0 && strings.HasPrefix(m.Name(), nestAccessorMark)
		if isAccessor || encoded.Access&library.AccHidden != 0 && d.loader.ID == mirror.BootLoaderID {
			m.Flags |= mirror.MethodHidden
		}
		if encoded.CodeOff != 0 {
			code := file.Code(encoded.CodeOff)
			m.Registers = uint16(code.Registers)
			m.Ins = uint16(code.Ins)
		} else {
			sizeBodiless(m)
		}
	}
	return methods
}

// sizeBodiless gives a method with no code a frame for its arguments, and for a result.
func sizeBodiless(m *mirror.Method) {
	m.Ins = uint16(dex.ParamWords(m.Desc()))
	if !m.IsStatic() {
		m.Ins++
	}
	m.Registers = max(m.Ins, 2)
}

func (l *Linker) loadFields(d *draftClass) []mirror.Field {
	file := d.open.file
	data := file.ClassData(d.def.ClassDataOff)
	fields := allocRecords[mirror.Field](l, data.NumStaticFields+data.NumInstanceFields)
	for i, encoded := range data.Fields() {
		id := file.Field(encoded.Index)
		f := &fields[i]
		f.NameSym.Set(l.symbol(file.String(id.Name)))
		f.Descriptor.Set(l.symbol(file.Type(id.Type)))
		f.AccessFlags = encoded.Access
		f.DexIndex = encoded.Index
	}
	return fields
}

// commit makes the class object. Nothing can fail from here on.
func (l *Linker) commit(d *draftClass) *mirror.Class {
	staticRefs := mirror.VTableOffset + uint32(len(d.vtable))*layout.RefSize
	refCount, end := layOutStatics(d.fields, staticRefs)
	c := l.newClass(d.descriptor, d.loader, d.super, layout.Align(end))
	c.StaticRefs = staticRefs
	c.StaticRefCount = refCount
	c.AccessFlags = d.def.Access &^ dex.AccFromClassFile
	c.Dex.Set(d.open.cache)
	c.Methods.Set(d.methods)
	c.Fields.Set(d.fields)
	for i := range d.fields {
		d.fields[i].Owner.Set(c)
	}
	l.installMethods(c, d)
	l.layOutInstance(c)
	l.setInterfaces(c, d.interfaces)
	setDisplay(c, d.super, !d.isInterface())
	if d.super != nil && !d.isInterface() {
		d.super.Flags |= mirror.ClassHasSubclass
	}
	for _, implemented := range d.interfaces {
		implemented.Flags |= mirror.ClassHasSubclass
	}
	return c
}

func (l *Linker) newClass(descriptor string, loader *mirror.Loader, super *mirror.Class, size uint32) *mirror.Class {
	c := l.heap.AllocPermanent(l.Known.Class, size).AsClass()
	c.ObjectSize = size
	c.Descriptor.Set(l.symbol(descriptor))
	c.Loader.Set(loader)
	c.Super.Set(super)
	c.ITable = l.roots.EmptyITable
	if object := loader.Object.Get(); object != nil {
		c.SetRef(l.Known.classLoader, object)
	}
	return c
}

// setDisplay gives c the display of its parent, and a place in it if c can have one.
func setDisplay(c, parent *mirror.Class, primary bool) {
	depth := uint8(0)
	if parent != nil {
		c.Display = parent.Display
		depth = parent.Depth + 1
	}
	c.Depth = mirror.DisplaySize
	if primary && depth < mirror.DisplaySize {
		c.Depth = depth
		c.Display[depth].Set(c)
	}
}

func (l *Linker) setInterfaces(c *mirror.Class, declared []*mirror.Class) {
	c.Interfaces.Set(refList(l, declared))
	super := c.Super.Get()
	if len(declared) == 0 {
		if super != nil {
			c.AllInterfaces = super.AllInterfaces
		}
		return
	}
	var all []*mirror.Class
	add := func(list []mem.Ref[mirror.Class]) {
		for i := range list {
			if !slices.Contains(all, list[i].Must()) {
				all = append(all, list[i].Must())
			}
		}
	}
	add(c.Interfaces.All())
	for _, implemented := range declared {
		add(implemented.AllInterfaces.All())
	}
	add(super.AllInterfaces.All())
	c.AllInterfaces.Set(refList(l, all))
}
