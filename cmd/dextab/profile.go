package main

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"github.com/dextab/dextab"
)

func readProfile(path string) (*dextab.Profile, error) {
	text, err := os.ReadFile(path)
	return &dextab.Profile{Name: path, Text: string(text)}, err
}

// withProfile reads the profile, if one is named and exists, and writes back what the work adds to it.
func (f *runFlags) withProfile(work func() error) (err error) {
	if f.profilePath == "" {
		return work()
	}
	if f.profile, err = readProfile(f.profilePath); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	before := f.profile.Text
	err = work()
	if f.profile.Text == before {
		return err
	}
	return cmp.Or(writeOutput(f.profilePath, []byte(f.profile.Text), 0o644), err)
}
