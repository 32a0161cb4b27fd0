package interp

import (
	"iter"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
)

const (
	// maxTraceDepth is how many frames a stack trace keeps, as on HotSpot.
	maxTraceDepth = 1024
	// Making an exception cannot fail, so once the heap is traceOverdraft past its limit a trace keeps
	// only shortTraceDepth frames. A recursion that holds an exception in each frame then stays near the limit.
	shortTraceDepth = 4
	traceOverdraft  = 1 << 20
	// traceCost is the work of making a trace, beside that for its frames.
	traceCost = 8 * thread.FrameCost
)

// Place is a method's address and a dex pc in it: one frame of a backtrace.
type Place struct{ Method, DexPC uint32 }

func (in *Interpreter) methodAt(p Place) *mirror.Method {
	return mem.View[mirror.Method](in.base.At(mem.Addr(p.Method)))
}

// IsHidden reports whether a method's frames are left out of stack traces.
func IsHidden(m *mirror.Method) bool {
	return m.Flags&mirror.MethodHidden != 0 || m.Class().Flags&mirror.ClassHidesFrames != 0
}

// Frames yields the method and dex pc of each Java frame of a thread, innermost
// first: interpreted, compiled, inlined, native and hidden alike. No other stack may be read meanwhile.
func (in *Interpreter) Frames(t *thread.Thread) iter.Seq2[*mirror.Method, uint32] {
	return func(yield func(*mirror.Method, uint32) bool) {
		for f := t.Top; f != nil; f = f.Caller() {
			// Most callers want only the first few, so a run of quick frames is read in growing parts.
			for done, wanted := 0, 8; ; wanted *= 4 {
				in.trace = in.appendPlaces(in.trace[:0], f, wanted)
				in.Charge(len(in.trace) * thread.FrameCost)
				for _, place := range in.trace[done:] {
					if !yield(in.methodAt(place), place.DexPC) {
						return
					}
				}
				done = len(in.trace)
				if done < wanted {
					break
				}
			}
		}
	}
}

// appendPlaces appends the frames that f stands for. It may stop once there are enough in all.
func (in *Interpreter) appendPlaces(places []Place, f *thread.ShadowFrame, enough int) []Place {
	if f.Kind&thread.FrameQuick != 0 {
		return in.Compiler.AppendQuickFrames(places, f, enough)
	}
	return append(places, Place{uint32(f.Method), frameOf(f).instr().DexPC})
}

// visiblePlaces returns the frames of a thread that are not hidden, or of a deep stack enough for
// a backtrace. They are good until the next call.
func (in *Interpreter) visiblePlaces(t *thread.Thread) (places []Place, topIsHidden bool) {
	places = in.trace[:0]
	const enough, tooMany = 2 * maxTraceDepth, 8 * maxTraceDepth
	visited := 0
	for f := t.Top; f != nil && len(places) < enough; f = f.Caller() {
		kept := len(places)
		places = in.appendPlaces(places, f, tooMany)
		visited += len(places) - kept
		cut := len(places) >= tooMany
		for i, place := range places[kept:] {
			if !IsHidden(in.methodAt(place)) {
				places[kept] = place
				kept++
			} else if i == 0 && f == t.Top {
				topIsHidden = true
			}
		}
		places = places[:kept]
		if cut {
			break
		}
	}
	in.Charge(traceCost + visited*thread.FrameCost)
	in.trace = places
	return places, topIsHidden
}

func (in *Interpreter) newBacktrace(places []Place) *mirror.Array {
	depth := maxTraceDepth
	if in.Heap.Overdraft() > traceOverdraft {
		depth = shortTraceDepth
	}
	places = places[:min(len(places), depth)]
	trace := in.NewArray(in.Linker.Known.IntArray, 2*len(places))
	copy(mem.Slice[Place](trace.Data(), len(places)), places)
	return trace
}

// Backtrace returns an int[] with a Place for each frame of a thread that is not hidden, innermost
// first. Frames of the method skip, which may be nil, are left off its top.
func (in *Interpreter) Backtrace(t *thread.Thread, skip *mirror.Method) *mirror.Array {
	places, _ := in.visiblePlaces(t)
	for len(places) > 0 && in.methodAt(places[0]) == skip {
		places = places[1:]
	}
	return in.newBacktrace(places)
}

// BacktraceAt returns frame i of a Backtrace.
func BacktraceAt(trace *mirror.Array, i int) (m *mirror.Method, dexPC uint32) {
	words := mirror.Elements[uint32](trace)
	return mem.Follow[mirror.Method](trace.Ptr(), mem.Addr(words[2*i])), words[2*i+1]
}

// FillInStackTrace records the running thread's stack in an exception that is being constructed.
func (in *Interpreter) FillInStackTrace(exception *mirror.Object, native *mirror.Method) {
	places, _ := in.visiblePlaces(in.t)
	class := exception.Class()
	for ; len(places) > 0; places = places[1:] {
		m := in.methodAt(places[0])
		constructs := !m.IsStatic() && m.Name()[0] == '<'
		if !constructs && m.NameSym != native.NameSym || !class.IsSubtypeOf(m.Class()) {
			break
		}
	}
	in.setBacktrace(exception, places)
}

func (in *Interpreter) setBacktrace(exception *mirror.Object, places []Place) {
	trace := in.newBacktrace(places)
	exception.SetRef(in.throwable.backtrace, trace.AsObject())
	*mirror.FieldAt[int32](exception, in.throwable.depth) = trace.Length / 2
}
