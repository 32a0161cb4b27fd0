// Package build compiles and dexes our Android framework.
package build

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/dextab/dextab/android/api"
	"github.com/dextab/dextab/android/java"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	classlib "github.com/dextab/dextab/runtime/classlib/build"
	"github.com/dextab/dextab/runtime/core/library"
)

// Framework adds the framework to the class library, as a dex file and as stubs.
var Framework = classlib.Extension{Sources: java.Sources, Make: makeFramework}

func makeFramework(javac func(string, []string) error) (map[string][]byte, []*classfile.Class, error) {
	files, err := compile(javac)
	if err != nil {
		return nil, nil, err
	}
	var public []*classfile.Class
	var classes []*model.Class
	for _, data := range files {
		class, err := classfile.Parse(data)
		if err != nil {
			return nil, nil, err
		}
		converted, err := dexer.Convert(class)
		if err != nil {
			return nil, nil, err
		}
		classes = append(classes, converted...)
		if class.EnclosingMethod == nil {
			public = append(public, class)
		}
	}
	data, err := writer.Write(classes)
	return map[string][]byte{library.Android + "/" + library.AndroidDex: data}, public, err
}

// compile returns the class files.
func compile(javac func(string, []string) error) (classes [][]byte, err error) {
	work, err := os.MkdirTemp("", "dextab-android-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	if err := os.CopyFS(work, java.Sources); err != nil {
		return nil, err
	}
	declared, err := api.Read()
	if err != nil {
		return nil, err
	}
	jar, err := stubJar(declared)
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(work, "api.jar"), jar, 0o644); err != nil {
		return nil, err
	}
	args := []string{"-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-proc:none", "-cp", "api.jar", "-d", "classes"}
	err = fs.WalkDir(java.Sources, ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".java" {
			args = append(args, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := javac(work, args); err != nil {
		return nil, err
	}
	err = filepath.WalkDir(filepath.Join(work, "classes"), func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		classes = append(classes, data)
		return err
	})
	return classes, err
}
