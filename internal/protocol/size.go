package protocol

import (
	"path"
	"slices"
	"strings"
)

// ManifestName is the file by which an Android app is known.
const ManifestName = "AndroidManifest.xml"

// SurelyNeedsFullEngine reports whether the plain build of the engine can be passed over without reading the
// request's files. site/src/api/engine-size.ts does the same for a page.
func (r *Request) SurelyNeedsFullEngine() bool {
	op := r.Operation
	isAnalysis := op.Inspect != nil || op.Info != nil || op.Search != nil || op.Sites != nil
	return isAnalysis || len(r.Settings.Trace) > 0 || r.Settings.Platform == PlatformAndroid ||
		slices.ContainsFunc(r.Files, isNamedAsApp)
}

func isNamedAsApp(file File) bool {
	return path.Base(file.Name) == ManifestName || strings.EqualFold(path.Ext(file.Name), ".apk")
}
