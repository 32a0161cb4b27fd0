package container

import "fmt"

// Entries returns the files of a zip, which it reads as Android does. It inflates none of them.
func Entries(name string, data []byte) ([]Resource, error) {
	entries, err := readDirectory(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	l := &loader{}
	if err := l.countEntries(name, len(entries)); err != nil {
		return nil, err
	}
	l.addResources(name, entries, plainZip)
	return l.Resources, nil
}

// IsZip reports whether a file is an archive, whatever its name says.
func IsZip(name string, data []byte) bool {
	k, _ := identify(name, data)
	return k == kindZip
}
