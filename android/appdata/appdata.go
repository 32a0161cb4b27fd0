// Package appdata says which of an app's folders are kept from one run to the next, and where it finds them.
// docs/storage.md describes the stored format.
package appdata

// An Area is a tree that is kept.
type Area struct {
	// Folder is its name in what is stored.
	Folder string
	// Path is where it is mounted. android.internal.storage.DataFolders has the same paths.
	Path string
}

// Areas lists them all.
var Areas = []Area{
	{"data", "/data/data"},
	{"user_de", "/data/user_de/0"},
	{"external", "/storage/emulated/0"},
}
