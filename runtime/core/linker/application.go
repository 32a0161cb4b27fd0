package linker

import (
	"maps"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// SaveApplication writes the Go side of the application's loader, for an app image. No Java may have run.
func (l *Linker) SaveApplication(w *archive.Writer) {
	state := l.stateOf(l.AppLoader())
	l.saveDexFiles(state.path)
	for _, open := range state.path {
		w.Number(uint32(mem.AddrOf(open.cache)))
	}
	w.Count(len(state.defined))
	for _, c := range state.defined {
		w.Number(uint32(c.Addr()))
		methods := c.Methods.All()
		for i := range methods {
			if undecided := l.Undecided(&methods[i]); undecided != nil {
				w.Count(len(undecided))
				for _, dexPC := range slices.Sorted(maps.Keys(undecided)) {
					w.Number(dexPC)
					writeThrow(w, undecided[dexPC])
				}
			}
		}
	}
	w.Count(len(state.missing))
	for _, descriptor := range slices.Sorted(maps.Keys(state.missing)) {
		w.Text(descriptor)
	}
	w.Count(len(l.hollow))
	for _, descriptor := range slices.Sorted(maps.Keys(l.hollow)) {
		w.Number(uint32(l.hollow[descriptor].Addr()))
	}
}

// RestoreApplication reads what SaveApplication wrote. The files must be the path that the loader had then.
func (l *Linker) RestoreApplication(r *archive.Reader, files []*dex.File) {
	state := l.stateOf(l.AppLoader())
	for _, file := range files {
		open := &openDex{file: file, cache: mem.View[mirror.DexCache](l.base.At(mem.Addr(r.Number())))}
		l.setFile(open)
		state.path = append(state.path, open)
	}
	for range r.Count() {
		c := l.classAt(mem.Addr(r.Number()))
		l.publish(c)
		methods := c.Methods.All()
		for i := range methods {
			if m := &methods[i]; m.Flags&mirror.MethodInterpretOnly != 0 {
				l.undecided[m] = map[uint32]*request.Throw{}
				for range r.Count() {
					dexPC := r.Number()
					l.undecided[m][dexPC] = readThrow(r)
				}
			}
		}
	}
	for range r.Count() {
		state.missing[r.Text()] = true
	}
	for range r.Count() {
		c := l.classAt(mem.Addr(r.Number()))
		l.hollow[c.Desc()] = c
	}
}

// writeThrow writes an exception and its causes, and then an empty name.
func writeThrow(w *archive.Writer, throw *request.Throw) {
	for ; throw != nil; throw = throw.Cause {
		w.Text(throw.Class)
		w.Text(throw.Message)
	}
	w.Text("")
}

func readThrow(r *archive.Reader) *request.Throw {
	class := r.Text()
	if class == "" {
		return nil
	}
	message := r.Text()
	return &request.Throw{Class: class, Message: message, Cause: readThrow(r)}
}
