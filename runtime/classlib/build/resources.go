package build

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/core/library"
)

// packSize bounds a pack of several resources, so that a small file costs a small download.
const packSize = 128 << 10

// runtimeImage is the file of java.home that holds a JDK's classes. Ours is empty. Tools only look whether it is
// there, and then read the jrt file system.
const runtimeImage = "lib/modules"

// homePatterns match the files of java.home that the library reads. What belongs to the machine, such as the
// certificates that it trusts, is not among them, because a site publishes the library.
var homePatterns = []string{
	"conf/*.properties", "conf/security/java.security", "conf/security/policy/*/*.policy", "lib/*.properties",
	"lib/ct.sym", "lib/jrt-fs.jar", "lib/security/blocked.certs", "lib/security/public_suffix_list.dat", "lib/tzdb.dat",
}

// A group holds the contents of resources that may share a pack, by their keys in the index.
type group map[string][]byte

// addResources packs the files of the modules and of java.home into dir.
func (b *builder) addResources(dir string, modules []*module) (map[string]library.Resource, error) {
	key := cache.Key("resources", b.jdkKey, b.toolsKey)
	return addPart(dir, key, func(part string) (map[string]library.Resource, error) {
		groups, err := moduleResources(modules)
		if err != nil {
			return nil, err
		}
		home, err := homeResources(os.DirFS(b.jdk.Home))
		if err != nil {
			return nil, err
		}
		places := map[string]library.Resource{}
		for _, g := range append(groups, home) {
			if err := g.write(part, places); err != nil {
				return nil, err
			}
		}
		return places, nil
	})
}

// moduleResources returns a group for each module, and one for their descriptors, which start-up reads together.
func moduleResources(modules []*module) ([]group, error) {
	descriptors := group{}
	groups := []group{descriptors}
	for _, m := range modules {
		others := group{}
		for path, file := range m.resources {
			content, err := read(file)
			if err != nil {
				return nil, err
			}
			if path == moduleInfo {
				descriptors[m.name+"/"+path] = content
			} else {
				others[m.name+"/"+path] = content
			}
		}
		groups = append(groups, others)
	}
	return groups, nil
}

func homeResources(home fs.FS) (group, error) {
	files := group{library.Home + "/" + runtimeImage: nil}
	for _, pattern := range homePatterns {
		names, err := fs.Glob(home, pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			content, err := fs.ReadFile(home, name)
			if errors.Is(err, fs.ErrNotExist) {
				continue // A link to a package that is not installed.
			}
			if err != nil {
				return nil, err
			}
			files[library.Home+"/"+name] = content
		}
	}
	return files, nil
}

// write packs a group into dir, and notes where each of its resources is.
func (g group) write(dir string, places map[string]library.Resource) error {
	size := func(key string) uint64 { return uint64(len(g[key])) }
	content := func(key string) ([]byte, error) { return g[key], nil }
	for _, keys := range split(slices.Sorted(maps.Keys(g)), size, packSize) {
		if err := writePack(dir, keys, content, places); err != nil {
			return err
		}
	}
	return nil
}

func writePack(
	dir string, keys []string, contentOf func(key string) ([]byte, error), places map[string]library.Resource,
) error {
	var pack []byte
	for _, key := range keys {
		content, err := contentOf(key)
		if err != nil {
			return err
		}
		places[key] = library.Resource{Offset: len(pack), Length: len(content)}
		pack = append(pack, content...)
	}
	asset, err := writeAsset(dir, pack, ".bin")
	for _, key := range keys {
		places[key] = library.Resource{Asset: asset, Offset: places[key].Offset, Length: places[key].Length}
	}
	return err
}

// split cuts a list into runs that stay within a size, unless one item alone exceeds it.
func split[T any](items []T, size func(T) uint64, limit uint64) (runs [][]T) {
	start, total := 0, uint64(0)
	for i, item := range items {
		total += size(item)
		if total > limit && i > start {
			runs = append(runs, items[start:i])
			start, total = i, size(item)
		}
	}
	if start < len(items) {
		runs = append(runs, items[start:])
	}
	return runs
}
