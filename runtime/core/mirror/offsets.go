package mirror

import "unsafe"

// The offsets of what compiled code reads in records.
const (
	ClassInstanceSizeOffset  = uint32(unsafe.Offsetof(Class{}.InstanceSize))
	ClassKindOffset          = uint32(unsafe.Offsetof(Class{}.Kind))
	ClassElementShiftOffset  = uint32(unsafe.Offsetof(Class{}.ElementShift))
	ClassStatusOffset        = uint32(unsafe.Offsetof(Class{}.Status))
	ClassDepthOffset         = uint32(unsafe.Offsetof(Class{}.Depth))
	ClassDisplayOffset       = uint32(unsafe.Offsetof(Class{}.Display))
	ClassLastSupertypeOffset = uint32(unsafe.Offsetof(Class{}.LastSupertype))
	ClassITableOffset        = uint32(unsafe.Offsetof(Class{}.ITable))
	ClassITableMaskOffset    = uint32(unsafe.Offsetof(Class{}.ITableMask))
	ClassComponentOffset     = uint32(unsafe.Offsetof(Class{}.Component))
	ClassArrayClassOffset    = uint32(unsafe.Offsetof(Class{}.ArrayClass))
	ClassFlagsOffset         = uint32(unsafe.Offsetof(Class{}.Flags))
	ClassAllInterfacesOffset = uint32(unsafe.Offsetof(Class{}.AllInterfaces))
	// ClassJavaFieldsEnd bounds the fields that java.lang.Class may declare.
	ClassJavaFieldsEnd = uint32(unsafe.Offsetof(Class{}.RefMask))
	VTableOffset       = uint32(unsafe.Sizeof(Class{}))

	ITableEntrySize    = uint32(unsafe.Sizeof(ITableEntry{}))
	ITableTargetOffset = uint32(unsafe.Offsetof(ITableEntry{}.Target))

	MethodEntryOffset     = uint32(unsafe.Offsetof(Method{}.Entry))
	MethodFlagsOffset     = uint32(unsafe.Offsetof(Method{}.Flags))
	MethodOwnerOffset     = uint32(unsafe.Offsetof(Method{}.Owner))
	MethodEntryStubOffset = uint32(unsafe.Offsetof(Method{}.EntryStub))
	MethodIndexOffset     = uint32(unsafe.Offsetof(Method{}.Index))
)
