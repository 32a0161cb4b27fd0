//go:build !unix

package vfs

import "io/fs"

// addIdentity leaves files to be told apart by their paths.
func addIdentity(*Stat, fs.FileInfo) {}
