package dex

import "embed"

// Source is the text of the packages that turn class files into dex. A cache of their output is
// keyed by it, and so outlives a change to any other package.
//
//go:embed *.go classfile/*.go dexer/*.go model/*.go stub/*.go writer/*.go
var Source embed.FS
