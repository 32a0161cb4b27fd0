package jit

import (
	"errors"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Code that is compiled ahead of time has every path, since it must serve runs unlike the one
// that was profiled, and it checks that classes are initialised. So where it turns out to take
// real time it is dropped, and the method is compiled again from this run's notes.
// aheadSlices is how many time slices must have ended in a code for that.
const aheadSlices = 8

// Archiver is a Backend whose code can be kept for another VM on the same heap image.
type Archiver interface {
	// Save writes all that has been emitted. Nothing may have been installed.
	Save(w *archive.Writer)
	// Restore installs what Save wrote, in a backend that has emitted nothing.
	Restore(r *archive.Reader) error
}

var errNoArchiver = errors.New("this backend cannot keep its code")

// CompileAhead compiles a method that has not run yet, and reports whether it could. The code runs
// after Install, or after Save and Restore.
func (c *Compiler) CompileAhead(m *mirror.Method) bool {
	record := c.recordOf(m)
	c.compile(record, &record.entrance, &Unit{Method: m}, forAppImage)
	return record.code != nil
}

// Install makes what CompileAhead has compiled runnable.
func (c *Compiler) Install() { c.install() }

// outgrown counts a time slice that has ended in a code, and reports whether the code should be left for a better one.
func (c *Compiler) outgrown(k *code) bool {
	if k.kind != aheadCode {
		return false
	}
	k.slices++
	if k.slices == aheadSlices {
		c.invalidateBecause(k, "it was compiled ahead of time, and is hot")
	}
	return k.slices >= aheadSlices
}

// savedCode is a code and its method, as an image holds them.
type savedCode struct{ method, entry, frameSize, stub uint32 }

type savedDependency struct {
	hgraph.Assumption
	code uint32
}

// Save writes what has been compiled ahead of time. The heap must be saved after it, and nothing can run.
func (c *Compiler) Save(w *archive.Writer) error {
	backend, ok := c.backend.(Archiver)
	if !ok {
		return errNoArchiver
	}
	c.startPipeline()
	backend.Save(w)
	c.sites.Save(w)
	c.pipeline.stubs.Save(w)
	codes := make([]savedCode, len(c.codes))
	numbers := map[*code]uint32{}
	for i, k := range c.codes {
		codes[i] = savedCode{uint32(k.method.Addr()), k.entry, k.frameSize, k.method.EntryStub}
		numbers[k] = uint32(i)
	}
	archive.WriteRecords(w, codes)
	var dependencies []savedDependency
	for _, list := range c.dependents {
		for _, d := range list {
			dependencies = append(dependencies, savedDependency{d.Assumption, numbers[d.code]})
			c.class(d.Class).Compiler = 0
		}
	}
	archive.WriteRecords(w, dependencies)
	for _, m := range c.methods[noRecord+1:] {
		m.Compiler = noRecord
		m.EntryStub = 0
	}
	return nil
}

// Restore installs what Save wrote, before anything else is compiled.
func (c *Compiler) Restore(r *archive.Reader) error {
	c.startPipeline()
	if err := c.restore(r, aheadCode); err != nil {
		return err
	}
	for _, k := range c.codes {
		k.method.reach(warm)
		k.method.code = k
		k.method.Entry = k.entry
	}
	c.stats.Ahead = len(c.codes)
	return nil
}

// restore makes the codes, but gives them to no method yet.
func (c *Compiler) restore(r *archive.Reader, kind codeKind) error {
	backend, ok := c.backend.(Archiver)
	if !ok {
		return errNoArchiver
	}
	if err := backend.Restore(r); err != nil {
		return err
	}
	c.sites.Restore(r)
	c.pipeline.stubs.Restore(r)
	for _, saved := range archive.ReadRecords[savedCode](r) {
		m := c.recordOf(c.method(saved.method))
		m.EntryStub = saved.stub
		c.codes = append(c.codes, &code{
			method: m, at: &m.entrance, kind: kind,
			entry: saved.entry, frameSize: saved.frameSize, reenterAt: tierUpTurns,
		})
	}
	for _, d := range archive.ReadRecords[savedDependency](r) {
		c.depend(c.codes[d.code], d.Assumption)
	}
	return nil
}
