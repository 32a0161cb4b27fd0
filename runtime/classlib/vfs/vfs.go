// Package vfs is the file system that a program sees: a small POSIX, which the JDK's own
// Unix classes drive.
//
// It starts in memory, and reaches anything else only through a Mount. FS resolves every path
// itself, name by name, and follows links in the program's own tree. So a Backend is only ever
// given a clean path beneath its root with no link on the way, and neither ".." nor a link can
// lead out of it. A failure that the program may see is an Errno. Any other error comes from
// the caller's own functions, such as a request for an asset, and leaves nothing changed.
package vfs

import (
	"io"
	"io/fs"
	"time"
)

// The folders that every program finds. It starts in WorkDir.
const (
	WorkDir = "/work"
	HomeDir = "/home/user"
	TempDir = "/tmp"
)

// The bounds on what a program can use.
const (
	MaxOpenFiles   = 1024
	MaxFiles       = 100_000   // made in memory, and made in each mount
	MaxMemoryBytes = 256 << 20 // in all files in memory
	MaxMountGrowth = 4 << 30   // of the files of each mount
	MaxName        = 255

	maxPath  = 4095
	maxLinks = 40
)

// Flag says how to open a file. The values are Linux's.
type Flag int

// The flags. With neither WriteOnly nor ReadWrite, a file is opened for reading.
const (
	WriteOnly Flag = 0o1
	ReadWrite Flag = 0o2
	Create    Flag = 0o100
	Exclusive Flag = 0o200
	Truncate  Flag = 0o1000
	Append    Flag = 0o2000
	NoFollow  Flag = 0o400000
)

func (f Flag) reads() bool  { return f&WriteOnly == 0 }
func (f Flag) writes() bool { return f&(WriteOnly|ReadWrite) != 0 }

// Stat describes a file.
type Stat struct {
	Mode     fs.FileMode
	Size     int64
	Device   int    // numbers the mount; set by FS
	Inode    uint64 // zero from a Backend that has none
	Links    int
	Modified time.Time
	Accessed time.Time
}

// Backend holds one tree of files. Names are as in io/fs, and a link at the end of one is not followed.
// Its errors are those of FS.
type Backend interface {
	Stat(name string) (Stat, error)
	// Open takes only WriteOnly, ReadWrite and Create, which means that the file must be new.
	Open(name string, flag Flag, perm fs.FileMode) (File, error)
	List(name string) ([]string, error)
	Readlink(name string) (string, error)
	// Change does one thing to the tree.
	Change(Change) error
}

// File is an open file of a Backend. Reading at the end gives a short count and no error.
type File interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Stat() (Stat, error)
	Truncate(size int64) error
	Sync() error
}

// Op is a kind of Change.
type Op int

// The changes, with the fields that each uses beside Name.
const (
	Mkdir    Op = iota // Perm
	Remove             // a file or an empty folder
	Rename             // From
	Link               // From
	Symlink            // From, which is any text
	Chmod              // Perm
	SetTimes           // Accessed and Modified; a zero time is left alone
)

// Change is a change to a tree, other than to the contents of a file.
type Change struct {
	Op                 Op
	Name, From         string
	Perm               fs.FileMode
	Accessed, Modified time.Time
}

// Mount shows a Backend to the program.
type Mount struct {
	// Path is where. A relative path starts at WorkDir.
	Path     string
	Backend  Backend
	ReadOnly bool
}
