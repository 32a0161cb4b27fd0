package cache

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// sum is what a file of an entry was like when it was built.
type sum struct {
	Size     int64
	Modified int64 // in Unix nanoseconds
	CRC      uint32
}

// sums holds an entry's regular files, by their names in it.
type sums map[string]sum

// scrutiny says which files of an entry are read to check it.
type scrutiny int

const (
	everyByte scrutiny = iota
	changedFiles
)

func checksum(path string) (uint32, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	crc := crc32.NewIEEE()
	_, err = io.Copy(crc, file)
	return crc.Sum32(), err
}

func writeSums(path, dir string) error {
	all := sums{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		crc, err := checksum(filepath.Join(dir, name))
		all[name] = sum{Size: info.Size(), Modified: info.ModTime().UnixNano(), CRC: crc}
		return err
	})
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(all)
	if err != nil {
		return err
	}
	return os.WriteFile(path, encoded, 0o644)
}

// readSums returns nil if the entry has none that can be read.
func readSums(entry string) sums {
	var all sums
	encoded, err := os.ReadFile(entry + sumsSuffix)
	if err != nil || json.Unmarshal(encoded, &all) != nil {
		return nil
	}
	return all
}

func isWhole(entry string, how scrutiny) bool {
	all := readSums(entry)
	if _, err := os.Stat(entry); err != nil || all == nil {
		return false
	}
	for name, want := range all {
		path := filepath.Join(entry, name)
		info, err := os.Stat(path)
		if err != nil || info.Size() != want.Size {
			return false
		}
		if how == changedFiles && info.ModTime().UnixNano() == want.Modified {
			continue
		}
		if crc, err := checksum(path); err != nil || crc != want.CRC {
			return false
		}
	}
	return true
}

// Folder reads the files of a folder, and checks them if it is an entry of the cache.
type Folder struct {
	dir  string
	sums sums
}

// Open returns the Folder at dir.
func Open(dir string) Folder { return Folder{dir: dir, sums: readSums(dir)} }

// ReadFile removes a file that is damaged, so that the entry is built again when it is next asked for.
func (f Folder) ReadFile(name string) ([]byte, error) {
	path := filepath.Join(f.dir, name)
	data, err := os.ReadFile(path)
	want, listed := f.sums[name]
	if err != nil || !listed || crc32.ChecksumIEEE(data) == want.CRC {
		return data, err
	}
	if err := os.Remove(path); err != nil {
		return nil, fmt.Errorf("%s is damaged, and cannot be removed: %w", path, err)
	}
	return nil, fmt.Errorf("%s was damaged; the next start makes it anew", path)
}
