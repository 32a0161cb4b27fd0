package launch

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/runtime/compiler/profile"
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/vm"
)

// What has been worked out about a program is kept by the host, in a cache of this build and engine
// alone. An app image is memory and code that nothing checks, so it must come from there, or bear the host's seal.
const (
	// CallCacheGet asks for the entry whose key is its data. The answer is empty if there is none.
	CallCacheGet = "cache.get"
	// CallCachePut offers an entry. Its data is a key of CacheKeySize bytes, and then the entry.
	CallCachePut = "cache.put"
	CacheKeySize = 32
	// CallUnseal asks for what a sealed image holds. The answer is empty if the seal is not the host's own.
	CallUnseal = "unseal"

	// ImageResource is where `dextab compile` puts the sealed image in its zip, and ProfileResource its profile.
	ImageResource   = "META-INF/dextab/app.art"
	ProfileResource = "META-INF/dextab/profile.txt"
)

const (
	// worthCaching is how many classes must be converted for keeping their dex to pay.
	worthCaching = 20
	// worthCompiling is how many methods a run must compile for an image to pay, or for a better one.
	worthCompiling = 5
)

// prepared is an entry of the cache.
type prepared struct {
	key      string // empty if the program is not cached
	dex      []*dex.File
	warnings []string // of converting
	profile  string
	image    []byte
}

func (p *prepared) encode() []byte {
	var w archive.Writer
	w.Count(len(p.dex))
	for _, file := range p.dex {
		w.Text(file.Name)
		w.Bytes(file.Data())
	}
	w.Count(len(p.warnings))
	for _, warning := range p.warnings {
		w.Text(warning)
	}
	w.Text(p.profile)
	w.Bytes(p.image)
	return binary.LittleEndian.AppendUint32(w.Data, crc32.ChecksumIEEE(w.Data))
}

// decode reports false for an entry that is absent or damaged.
func (p *prepared) decode(data []byte) bool {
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
		p.dex = append(p.dex, file)
	}
	for range r.Count() {
		p.warnings = append(p.warnings, r.Text())
	}
	p.profile, p.image = r.Text(), r.Bytes()
	return true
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
	key := hex.EncodeToString(found.Digest())[:CacheKeySize]
	entry, err := j.host.Call(CallCacheGet, []byte(key))
	if err != nil {
		return nil, err
	}
	j.prepared = (prepared{key: key})
	if j.prepared.decode(entry) {
		found.Dex = j.prepared.dex
		found.Warnings = append(found.Warnings, j.prepared.warnings...)
		return found.ClassPath, nil
	}
	earlier := len(found.Warnings)
	path, err := found.Convert()
	if err != nil {
		return nil, err
	}
	j.prepared = (prepared{key: key, dex: path.Dex, warnings: path.Warnings[earlier:]})
	if found.Unconverted() >= worthCaching {
		err = j.store()
	}
	return path, err
}

// findPrepared looks for the profile and image of a program that has just been compiled from source.
// Its entry is named by its dex, and holds none.
func (j *job) findPrepared(path *container.ClassPath) error {
	if !j.Cache || !j.Learn && j.Op != OpPrecompile {
		return nil
	}
	j.prepared = prepared{key: hex.EncodeToString(digestOf(path.Dex))[:CacheKeySize]}
	entry, err := j.host.Call(CallCacheGet, []byte(j.prepared.key))
	j.prepared.decode(entry)
	return err
}

func (j *job) store() error {
	_, err := j.host.Call(CallCachePut, append([]byte(j.prepared.key), j.prepared.encode()...))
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

// readResource returns nil if the class path has no such file.
func readResource(path *container.ClassPath, name string) ([]byte, error) {
	if i := slices.IndexFunc(path.Resources, func(r container.Resource) bool { return r.Name == name }); i >= 0 {
		return path.Resources[i].Read()
	}
	return nil, nil
}

// findImage returns the app image for a run, or else the profile that came in place of one. Both may be nil.
func (j *job) findImage(path *container.ClassPath) (image, shipped []byte, err error) {
	// An image changes what is compiled when, and with that what a seed or fuel must keep the same.
	if j.backend == nil || tiers[j.Tier] != vm.TierAuto || j.Seed != nil || j.Fuel != 0 || j.Properties[stressProperty] != "" {
		return nil, nil, nil
	}
	if len(j.prepared.image) > 0 {
		return j.prepared.image, nil, nil
	}
	sealed, err := readResource(path, ImageResource)
	if sealed == nil || !j.Unseals {
		return nil, nil, err
	}
	opened, err := j.host.Call(CallUnseal, sealed)
	if err != nil {
		return nil, nil, err
	}
	if image, ours := bytes.CutPrefix(opened, digestOf(path.Dex)); ours {
		return image, nil, nil
	}
	const warning = "dextab: warning: the compiled code is for other files, or another engine, version or user; compiling anew\n"
	if err := j.host.Write(host.Stderr, []byte(warning)); err != nil {
		return nil, nil, err
	}
	shipped, err = readResource(path, ProfileResource)
	return nil, shipped, err
}

// parseProfile reads the request's profile or, if it has none, another. It returns nil if there is neither.
func (j *job) parseProfile(other []byte) (*profile.Profile, error) {
	name, text := j.ProfileName, j.Profile
	if text == "" {
		name = ProfileResource
		text = string(other)
	}
	if text == "" {
		return nil, nil
	}
	p, err := profile.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	return p, nil
}

// recordProfile puts what has run in the result, with what was known before, if the host has a use for it.
func (j *job) recordProfile(machine *vm.VM, known *profile.Profile) (err error) {
	stats, _ := machine.CompilerStats()
	worthwhile := j.Learn && j.prepared.key != "" && stats.Methods+stats.Loops >= worthCompiling+stats.Ahead/4
	if !j.RecordProfile && !worthwhile {
		return nil
	}
	if known == nil {
		if known, err = profile.Parse(j.prepared.profile); err != nil {
			return err
		}
	}
	machine.RecordProfile(known)
	j.result.Profile = known.String()
	return nil
}

// precompile makes an app image: for the cache if the request uses that, and otherwise for the host to seal.
func (j *job) precompile() error {
	path, err := j.load()
	if err != nil {
		return err
	}
	p, err := j.parseProfile(nil)
	if err != nil {
		return err
	}
	config := vm.Config{Host: j.host, Backend: j.backend, StrictCompiler: j.Debug}
	image, counts, err := vm.Precompile(config, path.Dex, p, j.Filter)
	j.result.Counts = &counts
	if err != nil {
		return err
	}
	if j.prepared.key == "" {
		j.result.Output = append(digestOf(path.Dex), image...)
		return nil
	}
	j.prepared.profile = j.Profile
	j.prepared.image = image
	return j.store()
}
