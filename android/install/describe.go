package install

import (
	"encoding/json"
	"slices"

	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/manifest"
	"github.com/dextab/dextab/dex/res/signing"
	"github.com/dextab/dextab/dex/res/value"
)

// description is what the framework's class ManifestReader reads. Beside each typed part of the manifest stands its
// element, for the many attributes that only the framework cares about.
type description struct {
	*manifest.Manifest
	Element     element
	Application application
	Components  []component
	Paths       []string
	Splits      []string
	Signers     signing.Signers
}

type application struct {
	manifest.Application
	Element element
}

type component struct {
	manifest.Component
	Element element
}

type element struct {
	Tag        string
	Attributes map[value.ID]attribute
	Children   []element `json:",omitempty"`
}

// attribute is a value, and the resource from which it came, if any.
type attribute struct {
	Value    value.Item
	Resource value.ID `json:",omitempty"`
}

// typedTags are the elements that the description has apart from their parents.
var typedTags = []string{
	"application", "activity", "activity-alias", "service", "receiver", "provider", "intent-filter", "meta-data",
	"uses-permission", "queries",
}

func elementOf(node *bxml.Node, resolve manifest.Resolver) element {
	e := element{Tag: node.Name, Attributes: map[value.ID]attribute{}}
	for _, a := range node.Attributes {
		described := attribute{Value: a.Item}
		if a.Item.Type == value.Reference || a.Item.Type == value.DynamicReference {
			described.Resource = value.ID(a.Item.Data)
			described.Value = resolve(described.Resource)
		}
		e.Attributes[a.ID] = described
	}
	for _, child := range node.Children {
		if !child.IsText() && !slices.Contains(typedTags, child.Name) {
			e.Children = append(e.Children, elementOf(child, resolve))
		}
	}
	return e
}

// Describe returns all that the framework needs to know of an app whose archives lie at some paths, as JSON.
func Describe(app *res.App, paths []string) ([]byte, error) {
	m := app.Manifest
	resolve := app.Resolver()
	signers, err := app.Archives[0].Signers()
	if err != nil { // A malformed signature is none. That should not keep the app from starting.
		signers = signing.Signers{}
	}
	d := description{Manifest: m, Element: elementOf(m.Element, resolve), Paths: paths, Signers: signers}
	d.Application = application{m.Application, elementOf(m.Application.Element, resolve)}
	for _, c := range m.Components {
		d.Components = append(d.Components, component{c, elementOf(c.Element, resolve)})
	}
	for _, split := range app.Archives[1:] {
		d.Splits = append(d.Splits, split.Split)
	}
	return json.Marshal(d)
}

// DescribeNone is Describe for files that hold no app. Their code gets the context of an app with an empty manifest.
func DescribeNone() ([]byte, error) {
	const name = "dextab.app"
	m := &manifest.Manifest{Package: name, VersionCode: 1, MinSDK: 1, TargetSDK: res.SDK}
	empty := element{Attributes: map[value.ID]attribute{}}
	app := application{Element: empty}
	app.Enabled = true
	app.HasCode = true
	paths := []string{"/data/app/" + name + "/base.apk"}
	return json.Marshal(description{Manifest: m, Element: empty, Application: app, Paths: paths})
}
