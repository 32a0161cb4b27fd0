package engine

// What has been worked out about a program is kept by the host, in a cache of this build and engine alone.

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/host"
)

// worthCaching is how many classes must be converted for keeping their dex to pay.
const worthCaching = 20

// cacheEntry is what the cache holds of one program.
type cacheEntry struct {
	key      string // empty if the program is not cached
	dex      []*dex.File
	warnings []string // of converting
	profile  string
	image    []byte
}

func (e *cacheEntry) encode() []byte {
	var w archive.Writer
	w.Count(len(e.dex))
	for _, file := range e.dex {
		w.Text(file.Name)
		w.Bytes(file.Data())
	}
	w.Count(len(e.warnings))
	for _, warning := range e.warnings {
		w.Text(warning)
	}
	w.Text(e.profile)
	w.Bytes(e.image)
	return binary.LittleEndian.AppendUint32(w.Data, crc32.ChecksumIEEE(w.Data))
}

// decode reports false for an entry that is absent or damaged.
func (e *cacheEntry) decode(data []byte) bool {
	end := len(data) - crc32.Size
	if end <= 0 || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return false
	}
	r := archive.Reader{Data: data}
	for range r.Count() {
		file, err := dex.Open(r.Text(), r.Bytes())
		if err != nil {
			return false
		}
		e.dex = append(e.dex, file)
	}
	for range r.Count() {
		e.warnings = append(e.warnings, r.Text())
	}
	e.profile = r.Text()
	e.image = r.Bytes()
	return true
}

// findCached asks the host for the entry that a digest names, and reports whether there is one.
func (j *job) findCached(digest []byte) (found bool, _ error) {
	const keyBytes = 16
	key := hex.EncodeToString(digest[:keyBytes])
	data, err := protocol.CacheGet.Make(j.host, key)
	j.cached = cacheEntry{key: key}
	if j.cached.decode(data) {
		return true, err
	}
	j.cached = cacheEntry{key: key} // A damaged entry may have been read in part.
	return false, err
}

func (j *job) store() error {
	return protocol.CachePut.Send(j.host, protocol.NamedData{Name: j.cached.key, Data: j.cached.encode()})
}

// convert is container.Load through the host's cache.
func (j *job) convert() (*container.ClassPath, error) {
	found, err := container.Find(func() error { return host.Interrupted(j.host) }, j.inputs()...)
	if err != nil {
		return nil, err
	}
	if !j.Cache || len(found.Sources) > 0 || !found.IsPlain() {
		return found.Convert()
	}
	isCached, err := j.findCached(found.Digest())
	if err != nil {
		return nil, err
	}
	if isCached {
		found.Dex = j.cached.dex
		found.Warnings = append(found.Warnings, j.cached.warnings...)
		return found.ClassPath, nil
	}
	earlier := len(found.Warnings)
	path, err := found.Convert()
	if err != nil {
		return nil, err
	}
	j.cached.dex = path.Dex
	j.cached.warnings = path.Warnings[earlier:]
	if found.Unconverted() >= worthCaching {
		err = j.store()
	}
	return path, err
}

// findCachedSource looks for the profile and image of a program that has just been compiled from source.
// Its entry is named by its dex, and holds none.
func (j *job) findCachedSource(path *container.ClassPath) error {
	learning := j.Profiling.Learn || j.Operation.Precompile != nil
	if !j.Cache || !learning {
		return nil
	}
	_, err := j.findCached(digestOf(path.Dex))
	return err
}

// digestOf identifies the dex files that an image was made for.
func digestOf(files []*dex.File) []byte {
	h := sha256.New()
	for _, file := range files {
		h.Write(file.Data()) // each says its own size
	}
	return h.Sum(nil)
}
