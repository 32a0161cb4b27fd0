// Package java holds the sources of our Android framework, in a folder for each Java package.
package java

import "embed"

// Sources holds those folders.
//
//go:embed android com dalvik org
var Sources embed.FS
