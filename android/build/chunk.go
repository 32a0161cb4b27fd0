package build

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/stub"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/core/library"
)

var dexedChunks = cache.Kind{Name: "android-chunks", Keep: 600}

// A chunk holds either our classes of one package, or the stand-ins of one family of packages: an app mostly needs
// the first, and the second seldom change. A large group is cut by the first letters of its names, so that a class
// mostly stays in its chunk as the others grow.
const (
	membersPerChunk = 4000
	chunkFile       = "classes.dex"
)

func planChunks(classes map[string]*class) (plan [][]*class) {
	groups := map[string][]*class{}
	byName := func(a, b *class) int {
		return cmp.Or(cmp.Compare(path.Base(a.name), path.Base(b.name)), cmp.Compare(a.name, b.name))
	}
	for _, c := range slices.SortedFunc(maps.Values(classes), byName) {
		key := path.Dir(c.name)
		if c.own == nil {
			key = "stand-ins of " + familyOf(key)
		}
		groups[key] = append(groups[key], c)
	}
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		plan = append(plan, cutByLetter(groups[key], 'A', 'Z'+1)...)
	}
	return plan
}

// familyOf returns "android/media" for "android/media/tv". Every page downloads the list of all assets, so the
// packages of a family share theirs.
func familyOf(folder string) string {
	parts := strings.Split(folder, "/")
	return path.Join(parts[:min(len(parts), 2)]...)
}

// cutByLetter halves a range of first letters until the classes of each part are few enough.
func cutByLetter(group []*class, from, to byte) [][]*class {
	members := 0
	for _, c := range group {
		whole := c.declaration()
		members += len(whole.Fields) + len(whole.Methods)
	}
	if len(group) == 0 {
		return nil
	}
	if members <= membersPerChunk || to-from == 1 {
		return [][]*class{group}
	}
	middle := (from + to) / 2
	cut, _ := slices.BinarySearchFunc(group, string(middle), func(c *class, letter string) int {
		return strings.Compare(path.Base(c.name), letter)
	})
	return append(cutByLetter(group[:cut], from, middle), cutByLetter(group[cut:], middle, to)...)
}

func (b *builder) addChunks(dir string, classes map[string]*class) (chunks []library.Chunk, _ error) {
	source, err := readTree(ownSource)
	if err != nil {
		return nil, err
	}
	_, dexerKey := b.Keys()
	toolsKey := cache.Key(dexerKey, keyOf(source))
	for _, group := range planChunks(classes) {
		key := chunkKey(toolsKey, group)
		entry, err := dexedChunks.Dir(key, func(entry string) error { return dexChunk(entry, group) })
		if err != nil {
			return nil, err
		}
		data, err := cache.Open(entry).ReadFile(chunkFile)
		if err != nil {
			return nil, err
		}
		var chunk library.Chunk
		if chunk.Asset, err = writeAsset(dir, data, ".dex"); err != nil {
			return nil, err
		}
		for _, c := range group {
			chunk.Classes = append(chunk.Classes, c.name)
		}
		chunks = append(chunks, chunk)
	}
	return chunks, nil
}

func chunkKey(toolsKey string, group []*class) string {
	inputs := []string{toolsKey}
	for _, c := range group {
		inputs = append(inputs, string(c.data))
		if c.rest == nil {
			continue
		}
		inputs = append(inputs, string(stub.Write(c.rest)), c.superConstructor(noArguments))
		for _, m := range c.rest.Methods {
			if m.Name == "<init>" {
				inputs = append(inputs, c.superConstructor(m.Type))
			}
		}
	}
	return cache.Key(inputs...)
}

func dexChunk(dir string, group []*class) error {
	var models []*model.Class
	for _, c := range group {
		converted, err := c.convert()
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		models = append(models, converted...)
	}
	data, err := writer.Write(models)
	if err != nil {
		return err
	}
	return writeFile(dir, chunkFile, data)
}
