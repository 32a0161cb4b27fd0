package analysis

import (
	"crypto/sha256"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/hex"
	"slices"
	"time"

	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/manifest"
	"github.com/dextab/dextab/internal/protocol"
)

// describe returns what an app says of itself.
func describe(app *res.App) *protocol.AppInfo {
	m := app.Manifest
	info := &protocol.AppInfo{
		Package: m.Package, Label: m.Application.Label, VersionName: m.VersionName, VersionCode: m.VersionCode,
		MinSDK: m.MinSDK, TargetSDK: m.TargetSDK, CompileSDK: m.CompileSDK,
		Application: m.Application.Name, Debuggable: m.Application.Debuggable,
		Permissions: []string{}, Components: []protocol.Component{}, Signers: signersOf(app),
	}
	if m.Application.LabelID != 0 {
		info.Label = app.Resolver()(m.Application.LabelID).Text.String
	}
	for _, permission := range m.UsesPermissions {
		if !slices.Contains(info.Permissions, permission.Name) {
			info.Permissions = append(info.Permissions, permission.Name)
		}
	}
	launcher := m.Launcher()
	for _, c := range m.Components {
		component := protocol.Component{
			Kind: string(c.Kind), Name: c.Name, Exported: c.Exported, Enabled: c.Enabled,
			Launcher:   launcher != nil && launcher.Name == c.Name,
			Permission: c.Permission, Authorities: c.Authorities, Filters: []protocol.IntentFilter{},
		}
		for _, filter := range c.Filters {
			component.Filters = append(component.Filters, describeFilter(filter))
		}
		info.Components = append(info.Components, component)
	}
	return info
}

func describeFilter(filter manifest.IntentFilter) protocol.IntentFilter {
	attributes := []string{}
	add := func(name, value string) {
		if value != "" {
			attributes = append(attributes, name+"="+value)
		}
	}
	for _, data := range filter.Data {
		add("scheme", data.Scheme)
		add("host", data.Host)
		add("port", data.Port)
		add("path", data.Path)
		add("pathPrefix", data.PathPrefix)
		add("pathSuffix", data.PathSuffix)
		add("pathPattern", data.PathPattern)
		add("mimeType", data.MIMEType)
	}
	return protocol.IntentFilter{
		Actions:    append([]string{}, filter.Actions...),
		Categories: append([]string{}, filter.Categories...),
		Data:       attributes,
	}
}

// certificate is the start of one, as in RFC 5280. Package x509 is large, and refuses some that Android takes.
type certificate struct {
	Signed struct {
		Version                   int `asn1:"optional,explicit,tag:0"`
		Serial, Algorithm, Issuer asn1.RawValue
		Validity                  struct{ NotBefore, NotAfter time.Time }
		Subject                   pkix.RDNSequence
	}
}

// signersOf returns none if the signature is malformed, which is what the app's own code finds.
func signersOf(app *res.App) []protocol.Signer {
	signers := []protocol.Signer{}
	found, err := app.Archives[0].Signers()
	if err != nil {
		return signers
	}
	for _, der := range found.Certificates {
		digest := sha256.Sum256(der)
		signer := protocol.Signer{Scheme: found.Scheme, SHA256: hex.EncodeToString(digest[:])}
		var parsed certificate
		if _, err := asn1.Unmarshal(der, &parsed); err == nil {
			signer.Subject = parsed.Signed.Subject.String()
			signer.NotAfter = parsed.Signed.Validity.NotAfter.Format(time.DateOnly)
		}
		signers = append(signers, signer)
	}
	return signers
}
