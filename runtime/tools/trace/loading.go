package trace

import (
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// maxLoads is well above what javac loads.
const maxLoads = 5000

// Load is one search for a class, and what became of the class.
type Load struct {
	// Place is the application's innermost instruction at the time.
	debug.Place
	ID    int    `json:"id"`
	Class string `json:"class"`
	// Asked names the loaders in the order in which the question was passed on.
	Asked []string `json:"asked"`
	// Definer is the loader whose class it is, or empty while none has been found.
	Definer string `json:"definer"`
	// Known says that the class had been linked before.
	Known bool `json:"known"`
	// Library says that the class is the library's, and no loader of the program's own was asked.
	Library bool    `json:"library"`
	Stages  []Stage `json:"stages"`

	changed bool
}

// Stage is a step that a class has come to.
type Stage struct {
	Name StageName `json:"name"`
	Time Millis    `json:"time"`
}

// StageName says which step a Stage is.
type StageName string

// The stages, in the order in which a class comes to them. It ends in one of the last two.
const (
	Loaded       StageName = "loaded"
	Linked       StageName = "linked"
	Verified     StageName = "verified"
	Initializing StageName = "initialising"
	Initialized  StageName = "initialised"
	Failed       StageName = "failed"
)

var stageNames = [...]StageName{
	mirror.StatusLinked:       Linked,
	mirror.StatusVerified:     Verified,
	mirror.StatusInitializing: Initializing,
	mirror.StatusInitialized:  Initialized,
	mirror.StatusErroneous:    Failed,
}

type loading struct {
	count int
	// searches holds the loads that have not found their class, and classes those that have linked it.
	searches map[search]*Load
	classes  map[*mirror.Class]*Load
	names    map[*mirror.Loader]string
}

type search struct {
	thread     uint32
	descriptor string
}

func newLoading() loading {
	return loading{
		searches: map[search]*Load{},
		classes:  map[*mirror.Class]*Load{},
		names:    map[*mirror.Loader]string{},
	}
}

func (r *Recorder) nameOf(loader *mirror.Loader) string {
	switch loader.ID {
	case mirror.BootLoaderID:
		return "boot"
	case mirror.AppLoaderID:
		return "app"
	}
	name, ok := r.loading.names[loader]
	if !ok {
		class := loader.Object.Must().Class()
		name = "platform"
		if class.Desc() != wellknown.PlatformClassLoader {
			name = fmt.Sprintf("%s #%d", debug.SimpleName(class.Desc()), loader.ID)
		}
		r.loading.names[loader] = name
	}
	return name
}

func (r *Recorder) searchFor(descriptor string) search {
	return search{r.in.Threads.Current.ID, dex.ToUTF8(descriptor)}
}

// begin starts a search, or returns nil if there have been too many.
func (r *Recorder) begin(key search) *Load {
	if r.loading.count == maxLoads {
		r.update.Omitted++
		return nil
	}
	load := &Load{
		ID:      r.loading.count,
		Class:   dex.PrettyType(key.descriptor),
		Asked:   []string{},
		Stages:  []Stage{},
		Library: true,
	}
	for m, dexPC := range r.in.Frames(r.in.Threads.Current) {
		if debug.IsApplication(m) {
			load.Place = r.PlaceOf(m, dexPC)
			break
		}
	}
	r.loading.count++
	r.loading.searches[key] = load
	return load
}

func (r *Recorder) change(load *Load) {
	if !load.changed {
		load.changed = true
		r.update.Loads = append(r.update.Loads, load)
	}
}

// Asked implements linker.Listener.
func (r *Recorder) Asked(loader *mirror.Loader, descriptor string, known *mirror.Class) {
	key := r.searchFor(descriptor)
	load := r.loading.searches[key]
	if load == nil && known == nil {
		load = r.begin(key)
	}
	if load == nil {
		return
	}
	if name := r.nameOf(loader); !slices.Contains(load.Asked, name) {
		load.Asked = append(load.Asked, name)
		load.Library = load.Library && (loader.ID <= mirror.AppLoaderID || name == "platform")
	}
	r.change(load)
	if known != nil {
		load.Definer = r.nameOf(known.Loader.Must())
		load.Known = true
		delete(r.loading.searches, key)
	}
}

// Loading implements linker.Listener.
func (r *Recorder) Loading(loader *mirror.Loader, descriptor string) {
	r.Asked(loader, descriptor, nil)
	if load := r.loading.searches[r.searchFor(descriptor)]; load != nil && load.Definer == "" {
		load.Definer = r.nameOf(loader)
		load.Library = load.Library && loader.ID == mirror.BootLoaderID
		load.Stages = append(load.Stages, Stage{Loaded, r.now()})
	}
}

// Advanced implements linker.Listener. A class of the boot image was linked before the run, and is not followed.
func (r *Recorder) Advanced(c *mirror.Class) {
	if key := r.searchFor(c.Desc()); c.Status == mirror.StatusLinked {
		r.loading.classes[c] = r.loading.searches[key]
		delete(r.loading.searches, key)
	}
	if load := r.loading.classes[c]; load != nil {
		load.Stages = append(load.Stages, Stage{stageNames[c.Status], r.now()})
		r.change(load)
	}
}
