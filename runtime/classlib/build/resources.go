package build

import (
	"archive/zip"
	"maps"
	"slices"

	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/core/library"
)

// packSize bounds a pack of several resources, so that a small file costs a small download.
const packSize = 128 << 10

// runtimeImage is the file of java.home that holds a JDK's classes. Ours is empty. Tools only look whether it is
// there, and then read the jrt file system.
const runtimeImage = "lib/modules"

// addResources packs the files of the modules and of java.home into dir.
func (b *builder) addResources(dir string, modules []*module) (map[string]library.Resource, error) {
	// Start-up reads every module's descriptor, so those are packed together.
	descriptors, home := map[string]*zip.File{}, map[string]*zip.File{}
	groups := []map[string]*zip.File{descriptors, home}
	for _, m := range modules {
		others := map[string]*zip.File{}
		for path, file := range m.resources {
			if path == moduleInfo {
				descriptors[m.name+"/"+path] = file
			} else {
				others[m.name+"/"+path] = file
			}
		}
		for path, file := range m.home {
			home[library.Home+"/"+path] = file
		}
		groups = append(groups, others)
	}
	return addPart(dir, cache.Key("resources", b.jdkKey, b.toolsKey), func(part string) (map[string]library.Resource, error) {
		places := map[string]library.Resource{}
		for _, files := range groups {
			size := func(key string) uint64 { return files[key].UncompressedSize64 }
			for _, keys := range split(slices.Sorted(maps.Keys(files)), size, packSize) {
				if err := writePack(part, keys, func(key string) ([]byte, error) { return read(files[key]) }, places); err != nil {
					return nil, err
				}
			}
		}
		empty := func(string) ([]byte, error) { return nil, nil }
		return places, writePack(part, []string{library.Home + "/" + runtimeImage}, empty, places)
	})
}

func writePack(dir string, keys []string, contentOf func(key string) ([]byte, error), places map[string]library.Resource) error {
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
