package container

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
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
	if err == nil {
		classes, err = dexer.Convert(class)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", u.name, err)
	}
	return classes, nil
}

// isMisplaced reports whether a JVM would not look for the class where it is.
func (c *converted) isMisplaced() bool {
	name := c.classes[0].Name
	return c.archive != "" && !strings.HasPrefix(c.name[len(c.archive)+1:], dex.ToUTF8(name[1:len(name)-1]))
}

// convert makes dex files of the units: those that come from one archive, or
// from none, and that no dex file separates, go together.
func (l *loader) convert() error {
	for rest := l.units; len(rest) > 0; {
		first, n := &rest[0], 1
		if first.kind == kindDex {
			l.Dex, rest = append(l.Dex, first.dex), rest[1:]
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
	seen := map[string]string{}
	var misplaced []converted // they come last, so that they hide no other class
	for batch := range slices.Chunk(units, batchSize) {
		var placed []converted
		results, err := l.convertAll(batch)
		if err != nil {
			return err
		}
		for _, c := range results {
			switch {
			case c.err != nil:
				if err := l.leaveOut(c.unit, c.err); err != nil {
					return err
				}
			case c.isMisplaced():
				misplaced = append(misplaced, c)
			default:
				placed = append(placed, c)
			}
		}
		if err := l.addClasses(name, l.unseen(seen, placed)); err != nil {
			return err
		}
	}
	return l.addClasses(name, l.unseen(seen, misplaced))
}

// leaveOut turns the failure of a class file in an archive into a warning.
func (l *loader) leaveOut(u *unit, err error) error {
	if u.archive == "" || u.kind != kindClass {
		return err
	}
	l.warnf("%v; the class is left out", err)
	return nil
}

func (l *loader) unseen(seen map[string]string, batch []converted) []converted {
	return slices.DeleteFunc(batch, func(c converted) bool { return !l.isFirst(seen, c.classes[0].Name, c.name) })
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

// isFirst notes where a class is defined, and warns, once a file, if it has been before.
func (l *loader) isFirst(seen map[string]string, class, file string) bool {
	if earlier, ok := seen[class]; ok {
		if !l.shadowed[file] {
			l.warnf("%s: %s is already defined in %s; of two classes with one name, the first is used", file, dex.PrettyType(dex.ToUTF8(class)), earlier)
		}
		l.shadowed[file] = true
		return false
	}
	seen[class] = file
	return true
}

// Portable returns the classes of the inputs as any Android runtime can load
// them, for writing to new dex files. The class path that comes with them has no
// Dex. Unlike Load, it fails on any class that it cannot convert.
func Portable(inputs ...Input) ([]*model.Class, *ClassPath, error) {
	l, err := gather(uninterrupted, inputs)
	if err != nil {
		return nil, nil, err
	}
	var classes []*model.Class
	var parsed []*classfile.Class
	seen := map[string]string{}
	for _, u := range l.units {
		if u.kind == kindClass {
			class, err := classfile.Parse(u.data)
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", u.name, err)
			}
			if l.isFirst(seen, class.Name, u.name) {
				parsed = append(parsed, class)
			}
			continue
		}
		ready, err := u.readModels()
		if err != nil {
			return nil, nil, err
		}
		classes = append(classes, slices.DeleteFunc(ready, func(c *model.Class) bool { return !l.isFirst(seen, c.Name, u.name) })...)
	}
	dexed, err := dexer.ConvertPortable(parsed)
	// A class file that hides a class of a dex file hides its lambdas too.
	fresh := map[string]bool{}
	for _, c := range dexed {
		fresh[c.Name] = true
	}
	classes = slices.DeleteFunc(classes, func(c *model.Class) bool { return fresh[c.Name] })
	return append(classes, dexed...), &l.ClassPath, err
}

func (u *unit) readModels() ([]*model.Class, error) {
	if u.kind != kindDex {
		return u.toModel()
	}
	r, classes := model.NewReader(u.dex), make([]*model.Class, u.dex.NumClassDefs())
	for i := range classes {
		var err error
		if classes[i], err = r.Class(uint32(i)); err != nil {
			return nil, err
		}
	}
	return classes, nil
}
