//go:build unix

package vfs

import (
	"io/fs"
	"syscall"
)

func addIdentity(s *Stat, info fs.FileInfo) {
	if sys, ok := info.Sys().(*syscall.Stat_t); ok {
		// One mount may span several devices of the machine.
		s.Inode = sys.Ino ^ uint64(sys.Dev)<<44 //nolint:unconvert // Dev's type differs by system
		s.Links = int(sys.Nlink)
	}
}
