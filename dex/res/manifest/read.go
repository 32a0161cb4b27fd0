package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/res/bxml"
)

// Read returns what a manifest's root element says. Like Android, it skips elements that it does not know.
func Read(root *bxml.Node, resolve Resolver) (*Manifest, error) {
	if root.Name != "manifest" {
		return nil, fmt.Errorf("the root element is <%s>, and must be <manifest>", root.Name)
	}
	e := element{Node: root, resolve: resolve}
	e.pkg = e.plain("package")
	if e.pkg == "" {
		return nil, errors.New("<manifest> has no package")
	}
	m := &Manifest{
		Package:     e.pkg,
		Split:       e.plain("split"),
		VersionCode: int64(e.number(attrVersionCodeMajor, 0))<<32 | int64(uint32(e.number(attrVersionCode, 0))),
		VersionName: e.text(attrVersionName),
		MinSDK:      1,
		TargetSDK:   1,
		CompileSDK:  e.number(attrCompileSDK, 0),
		Element:     root,
	}
	for _, sdk := range e.children("uses-sdk") {
		m.MinSDK = sdk.sdk(attrMinSDK, 1)
		m.TargetSDK = sdk.sdk(attrTargetSDK, m.MinSDK)
	}
	for _, p := range slices.Concat(e.children("uses-permission"), e.children("uses-permission-sdk-23")) {
		m.UsesPermissions = append(m.UsesPermissions, UsesPermission{p.text(attrName), p.number(attrMaxSDK, 0)})
	}
	for _, p := range e.children("permission") {
		m.Permissions = append(m.Permissions, Permission{p.text(attrName), p.number(attrProtectionLevel, 0)})
	}
	m.Features = e.requirements("uses-feature")
	applications := append(e.children("application"), element{Node: &bxml.Node{}})
	m.readApplication(applications[0])
	return m, nil
}

// AddSplit adds what the manifest of one of the app's splits declares.
func (m *Manifest) AddSplit(split *Manifest) {
	isKnown := map[string]bool{}
	for _, c := range m.Components {
		isKnown[c.Name] = true
	}
	for _, c := range split.Components {
		if !isKnown[c.Name] {
			m.Components = append(m.Components, c)
		}
	}
	m.Application.MetaData = append(m.Application.MetaData, split.Application.MetaData...)
}

func (e element) requirements(name string) (found []Requirement) {
	for _, r := range e.children(name) {
		found = append(found, Requirement{r.text(attrName), r.number(attrGLVersion, 0), r.flag(attrRequired, true)})
	}
	return found
}

func (m *Manifest) readApplication(e element) {
	m.Application = Application{
		Info:             e.info(),
		ComponentFactory: e.class(attrComponentFactory),
		Debuggable:       e.flag(attrDebuggable, false),
		HasCode:          e.flag(attrHasCode, true),
		AllowBackup:      e.flag(attrAllowBackup, true),
		LargeHeap:        e.flag(attrLargeHeap, false),
		SupportsRTL:      e.flag(attrSupportsRTL, false),
	}
	m.Libraries = e.requirements("uses-library")
	for _, child := range e.Children {
		if slices.Contains([]Kind{Activity, ActivityAlias, Service, Receiver, Provider}, Kind(child.Name)) {
			m.Components = append(m.Components, m.component(element{child, e.resolve, e.pkg}))
		}
	}
}

func (e element) info() Info {
	info := Info{
		Name:       e.class(attrName),
		LabelID:    e.reference(attrLabel),
		Icon:       e.reference(attrIcon),
		Logo:       e.reference(attrLogo),
		Theme:      e.reference(attrTheme),
		Enabled:    e.flag(attrEnabled, true),
		Permission: e.text(attrPermission),
		Process:    e.text(attrProcess),
		Element:    e.Node,
	}
	if info.LabelID == 0 {
		info.Label = e.text(attrLabel)
	}
	for _, m := range e.children("meta-data") {
		info.MetaData = append(info.MetaData, MetaData{m.text(attrName), m.item(attrValue), m.reference(attrResource)})
	}
	return info
}

// privateProvidersSince is the target SDK from which a provider is not exported unless it says so.
const privateProvidersSince = 17

func (m *Manifest) component(e element) Component {
	c := Component{Kind: Kind(e.Name), Info: e.info()}
	for _, filter := range e.children("intent-filter") {
		c.Filters = append(c.Filters, filter.intentFilter())
	}
	c.Permission = cmp.Or(c.Permission, m.Application.Permission)
	c.Exported = e.flag(attrExported, len(c.Filters) > 0)
	switch c.Kind {
	case Activity, ActivityAlias:
		c.Target = e.class(attrTargetActivity)
		c.Parent = e.class(attrParentActivity)
		c.LaunchMode = e.number(attrLaunchMode, 0)
		c.ScreenOrientation = e.number(attrScreenOrientation, -1)
		c.ConfigChanges = e.number(attrConfigChanges, 0)
		c.SoftInputMode = e.number(attrSoftInputMode, 0)
	case Provider:
		c.Exported = e.flag(attrExported, m.TargetSDK < privateProvidersSince)
		c.Authorities = strings.FieldsFunc(e.text(attrAuthorities), func(r rune) bool { return r == ';' })
		c.ReadPermission = cmp.Or(e.text(attrReadPermission), c.Permission)
		c.WritePermission = cmp.Or(e.text(attrWritePermission), c.Permission)
		c.GrantsURIPermissions = e.flag(attrGrantURIPermissions, false)
		c.InitOrder = e.number(attrInitOrder, 0)
	}
	return c
}

func (e element) intentFilter() IntentFilter {
	f := IntentFilter{Actions: e.names("action"), Categories: e.names("category"), Priority: e.number(attrPriority, 0)}
	for _, d := range e.children("data") {
		f.Data = append(f.Data, Data{
			Scheme:      d.text(attrScheme),
			Host:        d.text(attrHost),
			Port:        d.text(attrPort),
			MIMEType:    d.text(attrMIMEType),
			Path:        d.text(attrPath),
			PathPrefix:  d.text(attrPathPrefix),
			PathSuffix:  d.text(attrPathSuffix),
			PathPattern: d.text(attrPathPattern),
		})
	}
	return f
}

func (e element) names(tag string) (names []string) {
	for _, child := range e.children(tag) {
		names = append(names, child.text(attrName))
	}
	return names
}
