package engine

// How the plain build finds out that a request is one for the full build.

import (
	"bytes"
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
)

var errNeedsFull = &protocol.Failure{Kind: protocol.NeedsFullEngine, Message: "the request needs the full engine"}

// mayBeAndroid reports whether a class path is an app's, runs on Android, or names one of Android's classes.
func (j *job) mayBeAndroid(loaded *container.ClassPath) bool {
	isManifest := func(r container.Resource) bool { return path.Base(r.Name) == protocol.ManifestName }
	return loaded.Android || j.isAndroid(loaded) ||
		slices.ContainsFunc(loaded.Resources, isManifest) || slices.ContainsFunc(loaded.Dex, namesAndroid)
}

// namesAndroid relies on a dex file's types being sorted.
func namesAndroid(file *dex.File) bool {
	const prefix = "Landroid/"
	count := int(file.NumTypes())
	first := sort.Search(count, func(i int) bool { return file.Type(uint32(i)) >= prefix })
	return first < count && strings.HasPrefix(file.Type(uint32(first)), prefix)
}

// compiledMayBeAndroid is mayBeAndroid for the class files of the request's sources.
func (j *job) compiledMayBeAndroid(classes map[string][]byte) bool {
	for _, class := range classes {
		if bytes.Contains(class, []byte("android/")) {
			return true
		}
	}
	return j.makesCalls && j.Settings.Platform == ""
}

// hasFolder reports whether a folder is among the files. One that cannot be loaded as it is may be an app's project.
func (j *job) hasFolder() bool {
	return slices.ContainsFunc(j.Files, func(file protocol.File) bool { return file.IsFolder })
}
