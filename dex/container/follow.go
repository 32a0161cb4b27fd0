package container

import (
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// ReadPaths returns the files and folders at some paths of the host. After a jar come the jars that
// the Class-Path of its manifest names, and those that theirs do, in a JVM's order.
//
// A program can read the files of its class path, so a stranger's jar must not choose them freely:
// an entry counts only if its real path is that of a jar in or below the folder of the jar that was asked for.
func ReadPaths(paths ...string) ([]Input, error) {
	f := follower{seen: map[string]bool{}}
	for _, name := range paths {
		in, err := ReadPath(name)
		if err != nil {
			return nil, err
		}
		real, err := realPath(name)
		if err != nil { // A pipe has no folder to look in.
			f.inputs = append(f.inputs, in)
			continue
		}
		f.root = filepath.Dir(real)
		f.add(in, real)
	}
	return f.inputs, nil
}

type follower struct {
	inputs []Input
	// seen holds the real paths of the inputs, and root is the real folder that entries must stay in.
	seen map[string]bool
	root string
}

func realPath(name string) (string, error) {
	real, err := filepath.EvalSymlinks(name)
	if err != nil {
		return "", err
	}
	return filepath.Abs(real)
}

func (f *follower) add(in Input, real string) {
	f.seen[real] = true
	index := len(f.inputs)
	f.inputs = append(f.inputs, in)
	for _, entry := range readClassPath(in.Data) {
		if f.follow(entry, filepath.Dir(real)) {
			f.inputs[index].Followed = append(f.inputs[index].Followed, entry)
		}
	}
}

// follow reports whether the jar of an entry is now among the inputs.
func (f *follower) follow(entry, dir string) bool {
	name := filepath.FromSlash(pathOfEntry(entry))
	if !filepath.IsAbs(name) {
		name = filepath.Join(dir, name)
	}
	// On Windows, even looking at a path on another machine sends it the user's credentials.
	if !isJarName(name) || !strings.EqualFold(filepath.VolumeName(name), filepath.VolumeName(f.root)) {
		return false
	}
	real, err := realPath(name)
	if err != nil || f.seen[real] {
		return err == nil
	}
	if within, err := filepath.Rel(f.root, real); err != nil || !filepath.IsLocal(within) || !isJarName(real) {
		return false
	}
	if info, err := os.Stat(real); err != nil || !info.Mode().IsRegular() {
		return false
	}
	data, err := os.ReadFile(real)
	if err != nil {
		return false
	}
	if _, err := readDirectory(data); err != nil {
		return false
	}
	f.add(Input{Name: name, Data: data, Implied: true}, real)
	return true
}

func isJarName(name string) bool { return strings.EqualFold(filepath.Ext(name), ".jar") }

// pathOfEntry returns the path that an entry's URL stands for, or "" if that is not a local file.
func pathOfEntry(entry string) string {
	u, err := url.Parse(entry)
	if err != nil || u.Scheme != "" && u.Scheme != "file" || u.Host != "" {
		return ""
	}
	if u.Opaque != "" { // as in file:lib/a.jar
		name, _ := url.PathUnescape(u.Opaque)
		return name
	}
	return u.Path
}

// readClassPath returns the entries of a jar's Class-Path. What is wrong with the file is for Load to say.
func readClassPath(data []byte) []string {
	entries, err := readDirectory(data)
	i := indexOfManifest(entries)
	if err != nil || i < 0 {
		return nil
	}
	manifest, _ := entries[i].read()
	return classPathOf(mainAttributes(manifest), entries)
}

// classPathOf returns nothing for an archive of dex, in which ART reads no manifest.
func classPathOf(attributes map[string]string, entries []entry) []string {
	if slices.ContainsFunc(entries, func(e entry) bool { return e.Name == "classes.dex" }) {
		return nil
	}
	return strings.Fields(attributes["class-path"])
}

// without returns the texts that are not among others.
func without(texts, others []string) []string {
	drop := map[string]bool{}
	for _, text := range others {
		drop[text] = true
	}
	return slices.DeleteFunc(texts, func(text string) bool { return drop[text] })
}

// noteUnfollowed lists what the manifests want, unless an archive of that name was given anyway.
func (l *loader) noteUnfollowed() {
	given := map[string]bool{}
	for _, name := range l.archives {
		given[name[strings.LastIndexAny(name, `/\!`)+1:]] = true
	}
	listed := map[string]bool{}
	for _, entry := range l.wanted {
		if !listed[entry] && !given[path.Base(pathOfEntry(entry))] {
			l.Unfollowed = append(l.Unfollowed, entry)
			listed[entry] = true
		}
	}
}
