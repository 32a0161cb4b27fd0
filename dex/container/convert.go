package container

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/smali"
	"github.com/dextab/dextab/dex/writer"
)

// converted is what a unit gave: a class, and then those of its lambdas.
type converted struct {
	*unit
	classes []*model.Class
	err     error
}

func (u *unit) toModel() (classes []*model.Class, err error) {
	if u.kind == kindSmali {
		class, err := smali.Assemble(u.name, u.data)
		return []*model.Class{class}, err
	}
	class, err := classfile.Parse(u.data)
	if err == nil && u.isStray(class.Name) {
		return nil, errStray
	}
	if err == nil {
		classes, err = dexer.Convert(class)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", u.name, err)
	}
	return classes, nil
}

// isMisplaced reports whether a JVM would not look for a class file where it is, in an archive or a folder.
func (u *unit) isMisplaced(class string) bool {
	return u.kind == kindClass && u.path != "" && u.path != dex.ToUTF8(class[1:len(class)-1])+".class"
}

// isStray reports whether a class file is only a resource of its jar, as those of a nested application are.
func (u *unit) isStray(class string) bool { return u.byPath && u.isMisplaced(class) }

var errStray = errors.New("the class is not where its name says")

func (l *loader) noteStray(u *unit) {
	l.Resources[u.resource].stray = true
	if !u.input.Implied {
		l.strays[u.archive] = append(l.strays[u.archive], u.path)
	}
}

// warnOfLeftClasses tells of the classes that are stray or hidden, once all have been seen.
func (l *loader) warnOfLeftClasses() {
	for _, jar := range slices.Sorted(maps.Keys(l.strays)) {
		const format = "%s: not on the class path, since a jar's class must be at the path of its name: %s"
		l.warnf(format, jar, summarise(l.strays[jar]))
	}
	l.Warnings = append(l.Warnings, l.hidden.warnings()...)
}

// convert makes dex files of the units: those that come from one archive, or
// from none, and that no dex file separates, go together.
func (l *loader) convert() error {
	for rest := l.units; len(rest) > 0; {
		first, n := &rest[0], 1
		if first.kind == kindDex {
			l.noteClassesOf(first)
			l.Dex = append(l.Dex, first.dex)
			rest = rest[1:]
			continue
		}
		for n < len(rest) && rest[n].kind != kindDex && rest[n].archive == first.archive {
			n++
		}
		if err := l.convertRun(cmp.Or(first.archive, first.name), rest[:n]); err != nil {
			return err
		}
		rest = rest[n:]
	}
	// Beside classes that count, strays are a jar's data: an application to launch, or a language's cache.
	for _, u := range l.definitions {
		delete(l.strays, u.archive)
	}
	l.warnOfLeftClasses()
	return nil
}

func (l *loader) convertAll(units []unit) (_ []converted, err error) {
	results := make([]converted, len(units))
	var next atomic.Int64
	convertOne := func() bool {
		i := next.Add(1) - 1
		if i >= int64(len(units)) {
			return false
		}
		results[i].unit = &units[i]
		results[i].classes, results[i].err = units[i].toModel()
		return true
	}
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(units)) - 1 {
		workers.Go(func() {
			for convertOne() {
			}
		})
	}
	for err == nil && convertOne() {
		err = l.interrupted()
	}
	next.Store(int64(len(units)))
	workers.Wait()
	return results, err
}

// batchSize is how many classes are held as models at a time, at about 50 kB each.
const batchSize = 2000

func (l *loader) convertRun(name string, units []unit) error {
	var misplaced []converted // They come last in their input, so that they hide no other class of it.
	for batch := range slices.Chunk(units, batchSize) {
		var placed []converted
		results, err := l.convertAll(batch)
		if err != nil {
			return err
		}
		for _, c := range results {
			if len(misplaced) > 0 && misplaced[0].input != c.input {
				placed = append(placed, misplaced...)
				misplaced = nil
			}
			switch {
			case errors.Is(c.err, errStray):
				l.noteStray(c.unit)
			case c.err != nil:
				if err := l.leaveOut(c.unit, c.err); err != nil {
					return err
				}
			case c.isMisplaced(c.classes[0].Name):
				misplaced = append(misplaced, c)
			default:
				placed = append(placed, c)
			}
		}
		if err := l.addClasses(name, l.unseen(placed)); err != nil {
			return err
		}
	}
	return l.addClasses(name, l.unseen(misplaced))
}

// leaveOut turns the failure of a class file in an archive into a warning.
func (l *loader) leaveOut(u *unit, err error) error {
	if u.archive == "" || u.kind != kindClass {
		return err
	}
	l.warnf("%v; the class is left out", err)
	return nil
}

func (l *loader) unseen(batch []converted) []converted {
	return slices.DeleteFunc(batch, func(c converted) bool { return !l.isFirst(c.classes[0].Name, c.unit) })
}

// addClasses writes classes to one dex file. If they are too many, or one is
// malformed, it halves them until that is mended or the culprit is alone.
func (l *loader) addClasses(name string, batch []converted) error {
	if len(batch) == 0 {
		return nil
	}
	var classes []*model.Class
	for _, c := range batch {
		classes = append(classes, c.classes...)
	}
	f, err := validDex(name, classes)
	switch {
	case err == nil:
		l.Dex = append(l.Dex, f)
		return nil
	case len(batch) == 1:
		return l.leaveOut(batch[0].unit, fmt.Errorf("%s: %w", batch[0].name, err))
	}
	if err := l.addClasses(name, batch[:len(batch)/2]); err != nil {
		return err
	}
	return l.addClasses(name, batch[len(batch)/2:])
}

// validDex leaves offsets out of its errors, since nobody will see the file.
func validDex(name string, classes []*model.Class) (*dex.File, error) {
	data, err := writer.Write(classes)
	if err != nil {
		return nil, err
	}
	f, err := dex.Open(name, data)
	if err == nil {
		err = f.Validate()
	}
	if fault, ok := errors.AsType[*dex.Error](err); ok {
		return nil, errors.New(fault.Cause)
	}
	return f, err
}
