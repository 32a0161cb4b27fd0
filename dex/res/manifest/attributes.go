package manifest

import (
	"strings"

	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/value"
)

// Android's public attributes that a manifest uses.
const (
	attrTheme               value.ID = 0x01010000
	attrLabel               value.ID = 0x01010001
	attrIcon                value.ID = 0x01010002
	attrName                value.ID = 0x01010003
	attrPermission          value.ID = 0x01010006
	attrReadPermission      value.ID = 0x01010007
	attrWritePermission     value.ID = 0x01010008
	attrProtectionLevel     value.ID = 0x01010009
	attrHasCode             value.ID = 0x0101000c
	attrEnabled             value.ID = 0x0101000e
	attrDebuggable          value.ID = 0x0101000f
	attrExported            value.ID = 0x01010010
	attrProcess             value.ID = 0x01010011
	attrAuthorities         value.ID = 0x01010018
	attrInitOrder           value.ID = 0x0101001a
	attrGrantURIPermissions value.ID = 0x0101001b
	attrPriority            value.ID = 0x0101001c
	attrLaunchMode          value.ID = 0x0101001d
	attrScreenOrientation   value.ID = 0x0101001e
	attrConfigChanges       value.ID = 0x0101001f
	attrValue               value.ID = 0x01010024
	attrResource            value.ID = 0x01010025
	attrMIMEType            value.ID = 0x01010026
	attrScheme              value.ID = 0x01010027
	attrHost                value.ID = 0x01010028
	attrPort                value.ID = 0x01010029
	attrPath                value.ID = 0x0101002a
	attrPathPrefix          value.ID = 0x0101002b
	attrPathPattern         value.ID = 0x0101002c
	attrTargetActivity      value.ID = 0x01010202
	attrMinSDK              value.ID = 0x0101020c
	attrVersionCode         value.ID = 0x0101021b
	attrVersionName         value.ID = 0x0101021c
	attrSoftInputMode       value.ID = 0x0101022b
	attrTargetSDK           value.ID = 0x01010270
	attrMaxSDK              value.ID = 0x01010271
	attrAllowBackup         value.ID = 0x01010280
	attrGLVersion           value.ID = 0x01010281
	attrRequired            value.ID = 0x0101028e
	attrLogo                value.ID = 0x010102be
	attrLargeHeap           value.ID = 0x0101035a
	attrParentActivity      value.ID = 0x010103a7
	attrSupportsRTL         value.ID = 0x010103af
	attrCompileSDK          value.ID = 0x01010572
	attrVersionCodeMajor    value.ID = 0x01010576
	attrComponentFactory    value.ID = 0x0101057a
	attrPathSuffix          value.ID = 0x0101061e
)

// Resolver returns the value of a resource. It is undefined if there is none.
type Resolver func(value.ID) value.Item

// element reads the attributes of an element.
type element struct {
	*bxml.Node
	resolve Resolver
	pkg     string
}

func (e element) children(name string) (found []element) {
	for _, child := range e.Elements(name) {
		found = append(found, element{child, e.resolve, e.pkg})
	}
	return found
}

// reference returns the resource that an attribute refers to, or 0.
func (e element) reference(id value.ID) value.ID {
	if a := e.ByID(id); a != nil && (a.Item.Type == value.Reference || a.Item.Type == value.DynamicReference) {
		return value.ID(a.Item.Data)
	}
	return 0
}

func (e element) item(id value.ID) value.Item {
	if target := e.reference(id); target != 0 {
		return e.resolve(target)
	}
	if a := e.ByID(id); a != nil && a.Item.Type != value.Reference {
		return a.Item
	}
	return value.Item{}
}

func (e element) text(id value.ID) string { return e.item(id).String() }

// plain returns an attribute that has no namespace and no ID.
func (e element) plain(name string) string {
	switch a := e.ByName("", name); {
	case a == nil:
		return ""
	case a.Raw != "":
		return a.Raw
	default:
		return a.Item.String()
	}
}

func (e element) number(id value.ID, otherwise int) int {
	if item := e.item(id); item.IsInteger() {
		return int(int32(item.Data))
	}
	return otherwise
}

func (e element) flag(id value.ID, otherwise bool) bool {
	if item := e.item(id); item.IsInteger() {
		return item.Data != 0
	}
	return otherwise
}

func (e element) sdk(id value.ID, otherwise int) int {
	if e.item(id).Type == value.String {
		return PreviewSDK
	}
	return e.number(id, otherwise)
}

// class completes the name of a class that starts with a dot, or has none.
func (e element) class(id value.ID) string {
	switch name := e.text(id); {
	case strings.HasPrefix(name, "."):
		return e.pkg + name
	case name != "" && !strings.Contains(name, "."):
		return e.pkg + "." + name
	default:
		return name
	}
}
