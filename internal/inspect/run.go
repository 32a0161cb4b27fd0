package inspect

import (
	"errors"
	"slices"
	"time"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/tools/debug"
	"github.com/dextab/dextab/runtime/tools/trace"
)

// newsInterval is how often a run sends its trace and, under the debugger, looks for mail.
const newsInterval = 100 * time.Millisecond

// run is the program's run, and the host of its VM.
type run struct {
	protocol.Host
	session  *session
	recorder *trace.Recorder
	// debugger is nil in a run that is only recorded, and pause while the run is not paused.
	debugger *debug.Debugger
	pause    *debug.Pause
	lastNews time.Time
}

type end struct {
	ExitCode int             `json:"exitCode"`
	Profiles []trace.Profile `json:"profiles,omitempty"`
	// Written holds the files that the program has made or changed in its working folder.
	Written []writtenFile `json:"written,omitempty"`
}

type writtenFile struct {
	Name  string `json:"name"`
	Bytes []byte `json:"bytes"`
}

// runProgram runs main, or the method that the query names.
func (s *session) runProgram(q *query) (err error) {
	s.closeMachine()
	s.SetMakesCalls(q.Method != "")
	r := &run{Host: s.Host, session: s}
	var call *engine.OneCall
	if q.Method != "" {
		if call, err = engine.NewOneCall(s.Host, q.Method, q.Args); err != nil {
			return err
		}
		r.Host = call
	}
	if s.machine, err = s.NewVM(r, true); err != nil {
		return err
	}
	in := s.machine.Interpreter()
	s.run = r
	if q.Debug {
		r.debugger = debug.Attach(in, s.Sources, r.paused)
		r.debugger.PauseAtFaults()
		if len(q.Breakpoints) > 0 {
			if err := r.setBreakpoints(q.Breakpoints); err != nil {
				return err
			}
		} else if q.Method != "" {
			// This holds until the first resume brings the page's breakpoints.
			r.debugger.SetBreakpoints([]debug.Breakpoint{{Method: q.Method}})
		} else {
			r.debugger.Step(in.Threads.Current, debug.Into)
		}
	} else {
		r.recorder = trace.Attach(in, s.Sources)
	}
	var status int
	if call == nil {
		status, err = s.Run(s.machine)
	} else {
		status, err = s.Call(s.machine, call)
	}
	if err != nil {
		return err
	}
	last := message{End: &end{ExitCode: status}}
	for name, data := range interp.StateOf[natives.Files](in).Written() {
		last.End.Written = append(last.End.Written, writtenFile{name, append([]byte{}, data...)})
	}
	if r.recorder != nil {
		last.Trace = new(r.recorder.Take())
		last.End.Profiles = r.recorder.Profiles()
	}
	_, err = s.converse(last, opClose)
	return err
}

func (r *run) setBreakpoints(wanted []debug.Breakpoint) error {
	settled := r.session.settle(wanted)
	r.debugger.SetBreakpoints(settled)
	if slices.Equal(settled, wanted) {
		return nil
	}
	return notify.Send(r.Host, message{Breakpoints: settled})
}

func (r *run) paused(p *debug.Pause) error {
	r.pause = p
	q, err := r.session.converse(message{Pause: p}, opResume)
	r.pause = nil
	r.lastNews = time.Now()
	if err != nil {
		return err
	}
	if t := r.session.machine.Interpreter().Threads.ByID(q.Thread); t != nil {
		r.debugger.Step(t, q.Step)
	}
	return r.setBreakpoints(q.Breakpoints)
}

func (r *run) isNewsDue() bool {
	due := time.Since(r.lastNews) >= newsInterval && (r.recorder != nil || r.debugger != nil)
	if due {
		r.lastNews = time.Now()
	}
	return due
}

// Poll implements host.Host. It can be called under compiled code, where nothing may block.
func (r *run) Poll() error {
	switch err := r.Host.Poll(); {
	case err != nil || !r.isNewsDue():
		return err
	case r.debugger == nil:
		return r.sendTrace()
	}
	r.debugger.Leaving()
	return &request.Outside{Do: r.readMail}
}

// Wait implements host.Host. A program that waits can be paused too.
func (r *run) Wait(d time.Duration) error {
	if r.debugger == nil {
		if r.recorder != nil && (d >= newsInterval || r.isNewsDue()) {
			if err := r.sendTrace(); err != nil {
				return err
			}
		}
		return r.Host.Wait(d)
	}
	if err := r.Host.Wait(min(d, newsInterval)); err != nil || !r.isNewsDue() {
		return err
	}
	r.debugger.Leaving()
	return r.readMail()
}

func (r *run) sendTrace() error {
	return notify.Send(r.Host, message{Trace: new(r.recorder.Take())})
}

func (r *run) readMail() error {
	q, err := fetchMail.Make(r.Host, protocol.None{})
	switch {
	case err != nil || q == nil:
		return err
	case q.Op == opPause:
		return r.debugger.Pause(debug.Interrupted)
	case q.Op == opBreakpoints:
		return r.setBreakpoints(q.Breakpoints)
	}
	return nil
}

type frameDetail struct {
	Method  string       `json:"method"`
	VRegs   []debug.VReg `json:"vregs"`
	Statics debug.Value  `json:"statics"`
	Code    []row        `json:"code"`
}

// look answers a query about the pause.
func (r *run) look(q *query) (any, error) {
	if r == nil || r.pause == nil {
		return nil, errors.New("the program is not paused")
	}
	if q.Op == opMembers {
		return r.pause.Members(q.Object, q.From)
	}
	frame, err := r.pause.Frame(q.Thread, q.Frame)
	if err != nil {
		return nil, err
	}
	m := frame.Method()
	detail := frameDetail{Method: dex.ToUTF8(m.String()), Statics: r.pause.Statics(frame), Code: []row{}}
	if m.CodeOffset != 0 {
		file := r.debugger.Linker.FileOf(m.Class())
		detail.Code = listDex(method{EncodedMethod: m.Encoded(), file: file}, frame.File).Rows
	}
	detail.VRegs, err = r.pause.VRegs(frame)
	return detail, err
}
