package assets

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"path/filepath"
	"strings"

	"github.com/dextab/dextab/android/build"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/build/jdk"
)

var frameworks = cache.Kind{Name: "android", Keep: 4}

// isAndroid reports whether a file bears only on the framework's assets, and so not on the runtime or its images.
func isAndroid(name string) bool {
	isData := path.Ext(name) != ".go"
	return strings.HasPrefix(name, "android/build/") || strings.HasPrefix(name, "android/java/") ||
		strings.HasPrefix(name, "android/sqlite/") ||
		isData && (strings.HasPrefix(name, "android/api/") || strings.HasPrefix(name, "android/res/"))
}

// hashAndroid stands for those files. They are megabytes, and every start needs it, so it is two checksums,
// which are many times quicker than a cryptographic hash.
func (f *Finder) hashAndroid() (string, error) {
	first := crc32.NewIEEE()
	second := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	err := f.digest(io.MultiWriter(first, second), isAndroid)
	return fmt.Sprint(first.Sum32(), second.Sum32()), err
}

// Android returns the folder that has the assets of Android's framework. Only a program that uses it needs them.
func (f *Finder) Android(ctx context.Context) (string, error) {
	if f.bundle != "" {
		return filepath.Join(f.bundle, libraryName), nil
	}
	j, err := jdk.Find()
	if err != nil {
		return "", fmt.Errorf("the Android framework is built on first use, but %w", err)
	}
	key := cache.Key(f.goKey, f.androidKey, j.Home, j.Version)
	return f.cached(frameworks.LargeDir, key, "Building Android's framework", func(dir string) error {
		return build.Framework(ctx, j, dir)
	})
}
