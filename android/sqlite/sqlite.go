// Package sqlite makes SQLite a class of the framework, when the framework is built.
//
// It takes the build for WebAssembly that the module go-sqlite3 carries, and translates it to dex. SQLite then is
// Java code like any other: it runs in every engine, the limits of a run hold for it, and it reaches only the
// files that the program can. Its Java side is the package android.internal.sqlite.
package sqlite

import (
	"fmt"

	"github.com/ncruces/go-sqlite3"
	_ "github.com/ncruces/go-sqlite3/embed" // sets sqlite3.Binary

	"github.com/dextab/dextab/android/sqlite/wasmdex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/build/cache"
)

// Module is the Go module that SQLite comes from. Its releases after 0.32 carry Go source in place of WebAssembly.
const Module = "github.com/ncruces/go-sqlite3"

// ClassName is the descriptor of the class that holds SQLite's code.
const ClassName = "Landroid/internal/sqlite/code/Code;"

// Key changes whenever the result of Dex does, as long as the writer of dex stays the same.
func Key() string {
	inputs := []string{ClassName, string(sqlite3.Binary)}
	files, _ := wasmdex.Source.ReadDir(".") // It is embedded.
	for _, file := range files {
		text, _ := wasmdex.Source.ReadFile(file.Name())
		inputs = append(inputs, file.Name(), string(text))
	}
	return cache.Key(inputs...)
}

// Dex returns a dex file that defines that class.
func Dex() ([]byte, error) {
	class, err := wasmdex.Translate(sqlite3.Binary, ClassName, "Landroid/internal/sqlite/Sqlite3;")
	if err != nil {
		return nil, fmt.Errorf("translating SQLite: %w", err)
	}
	return writer.Write([]*model.Class{class})
}
