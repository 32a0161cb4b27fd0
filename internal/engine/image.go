package engine

// An app image is memory and code that nothing checks, so it must come from the host's cache, or bear the host's seal.

import (
	"bytes"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/vm"
)

// Where the sealed image and its profile lie in the zip that Precompile makes.
const (
	imageResource   = "META-INF/dextab/app.art"
	profileResource = "META-INF/dextab/profile.txt"
)

// readResource returns nil if the class path has no such file.
func readResource(path *container.ClassPath, name string) ([]byte, error) {
	for _, resource := range path.Resources {
		if resource.Name == name {
			return resource.Read()
		}
	}
	return nil, nil
}

func resourceOf(name string, data []byte) container.Resource {
	return container.Resource{Name: name, Size: int64(len(data)), Read: func() ([]byte, error) { return data, nil }}
}

// canUseImage is false where it matters what is compiled when, since an image changes that.
func (j *job) canUseImage() bool {
	s := j.Settings
	repeatable := s.Seed != nil || s.Fuel != 0 || s.Properties[stressProperty] != ""
	return j.Backend != nil && tiers[s.Tier] == vm.TierAuto && !repeatable && !j.changesMethods()
}

// findImage returns the app image for a run, or else the profile that came in place of one. Both may be nil.
func (j *job) findImage(path *container.ClassPath) (image, shipped []byte, err error) {
	if !j.canUseImage() || j.isAndroid(path) != path.Android { // An image is made for the default platform.
		return nil, nil, nil
	}
	if len(j.cached.image) > 0 {
		return j.cached.image, nil, nil
	}
	sealed, err := readResource(path, imageResource)
	if sealed == nil || !j.Seals {
		return nil, nil, err
	}
	opened, err := protocol.Unseal.Make(j.host, sealed)
	if err != nil {
		return nil, nil, err
	}
	if image, ours := bytes.CutPrefix(opened, digestOf(path.Dex)); ours {
		return image, nil, nil
	}
	const warning = "the compiled code is for other files, or another engine, version or user; compiling anew"
	if err := j.warn(warning); err != nil {
		return nil, nil, err
	}
	shipped, err = readResource(path, profileResource)
	return nil, shipped, err
}

func (j *job) precompile(op *protocol.Precompile) error {
	path, err := j.load()
	if err != nil {
		return err
	}
	if op.ISA != "" {
		return j.precompileToZip(op, path)
	}
	image, err := j.makeImage(j.Backend, path.Dex, path.Android, op.Filter)
	if err != nil || j.cached.key == "" {
		return err
	}
	j.cached.profile = j.Profiling.Text
	j.cached.image = image
	return j.store()
}

func (j *job) makeImage(backend jit.Backend, files []*dex.File, onAndroid bool, filter vm.Filter) ([]byte, error) {
	hot, err := j.parseProfile(nil)
	if err != nil {
		return nil, err
	}
	config := vm.Config{Host: j.host, Backend: backend, Attach: j.attachFramework(onAndroid), StrictCompiler: j.Debug}
	image, counts, err := vm.Precompile(config, files, hot, filter)
	j.result.Counts = &counts
	return image, err
}

func (j *job) precompileToZip(op *protocol.Precompile, path *container.ClassPath) error {
	if inPage {
		return errNotInPage
	}
	emitter, err := op.ISA.NewEmitter()
	if err != nil {
		return err
	}
	// The image must be of the dex files as a run will find them in the zip.
	files := distinctFiles(path.Dex)
	var inputs []container.Input
	for _, data := range files {
		inputs = append(inputs, container.Input{Name: "classes.dex", Data: data})
	}
	zipped, err := container.Load(inputs...)
	if err != nil {
		return err
	}
	image, err := j.makeImage(emitter, zipped.Dex, zipsAnApp(path), op.Filter)
	if err != nil {
		return err
	}
	unsealed := protocol.NamedData{Name: string(op.ISA), Data: append(digestOf(zipped.Dex), image...)}
	sealed, err := protocol.Seal.Make(j.host, unsealed)
	if err != nil {
		return err
	}
	own := []container.Resource{
		resourceOf(imageResource, sealed),
		resourceOf(profileResource, []byte(j.Profiling.Text)),
	}
	j.result.Data, err = container.ZipDex(files, append(own, path.Resources...))
	return err
}

// zipsAnApp reports whether a zip with a class path's resources will be taken for an app.
func zipsAnApp(path *container.ClassPath) bool {
	isManifest := func(r container.Resource) bool { return r.Name == "AndroidManifest.xml" }
	return slices.ContainsFunc(path.Resources, isManifest)
}

// distinctFiles returns the bytes of dex files. The members of a version 041 container share theirs.
func distinctFiles(files []*dex.File) (distinct [][]byte) {
	for i, file := range files {
		if i == 0 || &files[i-1].Data()[0] != &file.Data()[0] {
			distinct = append(distinct, file.Data())
		}
	}
	return distinct
}
