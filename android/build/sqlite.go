package build

import (
	"github.com/dextab/dextab/android/sqlite"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/core/library"
)

// addSQLite adds SQLite's code as a chunk of its own, which only an app that opens a database fetches.
func (b *builder) addSQLite(dir string) (chunk library.Chunk, _ error) {
	_, dexerKey := b.Keys()
	entry, err := dexedChunks.Dir(cache.Key(dexerKey, sqlite.Key()), func(entry string) error {
		data, err := sqlite.Dex()
		if err != nil {
			return err
		}
		return writeFile(entry, chunkFile, data)
	})
	if err != nil {
		return chunk, err
	}
	data, err := cache.Open(entry).ReadFile(chunkFile)
	if err != nil {
		return chunk, err
	}
	chunk.Classes = []string{sqlite.ClassName}
	chunk.Asset, err = writeAsset(dir, data, ".dex")
	return chunk, err
}
