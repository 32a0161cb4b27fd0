// Package manifest gives the content of an AndroidManifest.xml as typed values.
//
// A value that refers to a resource has been resolved, and one that is absent has Android's default. A label,
// an icon or a theme stays a resource's ID, since it depends on the device. Names of classes are complete.
package manifest

import (
	"slices"

	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/value"
)

// Manifest is what an app says about itself.
type Manifest struct {
	Package     string
	Split       string // empty in the base APK
	VersionCode int64
	VersionName string
	// TargetSDK is the Android whose behaviour the app expects. A preview's code name counts as PreviewSDK.
	MinSDK, TargetSDK, CompileSDK int

	UsesPermissions []UsesPermission
	Permissions     []Permission // that it declares
	Features        []Requirement
	Libraries       []Requirement
	Application     Application
	Components      []Component

	Element *bxml.Node `json:"-"` // for all that the fields leave out
}

// PreviewSDK is the level of an Android that has only a code name yet.
const PreviewSDK = 10000

// UsesPermission is a permission that an app asks for.
type UsesPermission struct {
	Name   string
	MaxSDK int // or 0
}

// Permission is a permission that an app declares.
type Permission struct {
	Name            string
	ProtectionLevel int
}

// Requirement is a feature of the device, or a shared library, that an app uses.
type Requirement struct {
	Name      string
	GLVersion int // of OpenGL ES, for a feature without a name
	Required  bool
}

// Info is what an application and its components have in common.
type Info struct {
	Name              string // of the class; an application may have none
	Label             string // if it is given as text
	LabelID           value.ID
	Icon, Logo, Theme value.ID
	Enabled           bool
	Permission        string
	Process           string
	MetaData          []MetaData

	Element *bxml.Node `json:"-"` // for all that the fields leave out
}

// MetaData is a name with a value, or with a resource's ID.
type MetaData struct {
	Name     string
	Value    value.Item
	Resource value.ID
}

// Application is the application element.
type Application struct {
	Info
	ComponentFactory                                         string
	Debuggable, HasCode, AllowBackup, LargeHeap, SupportsRTL bool
}

// Kind is the name of a component's element.
type Kind string

// The kinds of component.
const (
	Activity      Kind = "activity"
	ActivityAlias Kind = "activity-alias"
	Service       Kind = "service"
	Receiver      Kind = "receiver"
	Provider      Kind = "provider"
)

// Component is a part of an app that Android can start.
type Component struct {
	Kind Kind
	Info
	Exported bool
	Filters  []IntentFilter

	// For activities. The numbers are those of android.content.pm.ActivityInfo.
	Target, Parent                                              string // of an alias; for the Up button
	LaunchMode, ScreenOrientation, ConfigChanges, SoftInputMode int

	// For providers.
	Authorities                     []string
	ReadPermission, WritePermission string
	GrantsURIPermissions            bool
	InitOrder                       int
}

// IntentFilter says which intents a component takes.
type IntentFilter struct {
	Actions, Categories []string
	Data                []Data
	Priority            int
}

// Data is a data element of an intent filter.
type Data struct {
	Scheme, Host, Port, MIMEType              string
	Path, PathPrefix, PathSuffix, PathPattern string
}

// Launcher returns the activity, or the alias, that the app's icon starts. It is nil if there is none.
func (m *Manifest) Launcher() *Component {
	launches := func(f IntentFilter) bool {
		return slices.Contains(f.Actions, "android.intent.action.MAIN") &&
			slices.Contains(f.Categories, "android.intent.category.LAUNCHER")
	}
	for i, c := range m.Components {
		if (c.Kind == Activity || c.Kind == ActivityAlias) && c.Enabled && slices.ContainsFunc(c.Filters, launches) {
			return &m.Components[i]
		}
	}
	return nil
}
