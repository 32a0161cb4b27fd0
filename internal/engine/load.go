package engine

// Loading is the same for every operation: read the files, compile any Java source, and print the warnings.

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/internal/protocol"
)

// load returns the request's files as dex for this runtime.
func (j *job) load() (*container.ClassPath, error) {
	path, err := j.convert()
	switch {
	case isPlain && err != nil && j.hasFolder(), isPlain && err == nil && j.mayBeAndroid(path):
		return nil, errNeedsFull
	case err != nil:
		return nil, err
	}
	path.Android = path.Android || j.source != nil
	if len(path.Sources) > 0 {
		if err := j.addCompiled(path); err != nil {
			return nil, err
		}
		if err := j.findCachedSource(path); err != nil {
			return nil, err
		}
	}
	return path, j.showWarnings(path)
}

// loadPortable returns the request's files as the classes of a dex file that any Android runtime can load.
// It prints no warnings.
func (j *job) loadPortable() ([]*model.Class, *container.ClassPath, error) {
	classes, path, err := container.Portable(j.inputs()...)
	if err != nil || len(path.Sources) == 0 {
		return classes, path, err
	}
	if j.compiled == nil {
		if err := j.compileSources(path); err != nil {
			return nil, nil, err
		}
	}
	// This conversion needs all classes at once, so it starts again.
	return container.Portable(append(j.compiledInputs(), j.inputs()...)...)
}

func (j *job) showWarnings(path *container.ClassPath) error {
	runs := j.Operation.Run != nil || j.Operation.Session != nil
	if runs && len(path.Unfollowed) > 0 {
		const rule = "a manifest's Class-Path is followed only to jars in or below the folder of the jar that was given"
		unfollowed := strings.Join(path.Unfollowed, " ")
		path.Warnings = append(path.Warnings, rule+"; give these too if they are needed: "+unfollowed)
	}
	for _, warning := range path.Warnings {
		if err := j.warn(warning); err != nil {
			return err
		}
	}
	return nil
}

// dropImplied leaves the files that were asked for, since it is their methods that are to be counted.
func (j *job) dropImplied() {
	j.Files = slices.DeleteFunc(slices.Clone(j.Files), func(file protocol.File) bool { return file.Implied })
}

// inputs returns the files of the class path as package container takes them.
func (j *job) inputs() (inputs []container.Input) {
	for _, file := range j.codeFiles() {
		inputs = append(inputs, inputOf(file))
	}
	return inputs
}

func inputOf(file protocol.File) container.Input {
	return container.Input{
		Name: file.Name, Data: file.Data, Folder: file.Folder, Implied: file.Implied, Followed: file.Followed,
	}
}
