package jdk

import (
	"archive/zip"
	"context"
	_ "embed" // for the exporter
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/dextab/dextab/internal/build/cache"
)

// runtimeImage holds the classes of every module, in a format that is the JDK's own affair.
const runtimeImage = "lib/modules"

// exporter reads that file through the jrt file system, which is the one way that every JDK supports.
//
//go:embed Export.java
var exporter string

var exports = cache.Kind{Name: "jdk-modules", Keep: 2}

// Key changes whenever the JDK's classes do.
func (j JDK) Key() (string, error) {
	image, err := os.Stat(filepath.Join(j.Home, runtimeImage))
	if err != nil {
		return "", err
	}
	return cache.Key(j.Home, j.Version, fmt.Sprint(image.Size(), image.ModTime().Unix())), nil
}

// OpenModules returns the classes and resources of some modules, under names such as
// "java.base/java/lang/Object.class".
func (j JDK) OpenModules(ctx context.Context, modules ...string) (*zip.ReadCloser, error) {
	const archive, source = "modules.zip", "Export.java"
	key, err := j.Key()
	if err != nil {
		return nil, err
	}
	dir, err := exports.LargeDir(cache.Key(key, exporter, fmt.Sprint(modules)), func(dir string) error {
		if err := os.WriteFile(filepath.Join(dir, source), []byte(exporter), 0o644); err != nil {
			return err
		}
		args := []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", source, j.Home, archive}
		java := exec.CommandContext(ctx, j.Tool("java"), slices.Concat(args, modules)...)
		java.Dir = dir
		if output, err := java.CombinedOutput(); err != nil {
			return fmt.Errorf("reading the modules of %s: %w\n%s", j.Home, err, output)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return zip.OpenReader(filepath.Join(dir, archive))
}
