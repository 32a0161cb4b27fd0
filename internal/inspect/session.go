// Package inspect answers the playground's questions about a program: its bytecode and dex files,
// what the compiler makes of it, and what happens when it runs.
//
// A session is a conversation in JSON, which site/src/inside/protocol mirrors. It speaks first,
// and each of its messages is answered with the next query. It runs the program at most once, and
// goes on answering while that run is paused and after it has ended. The package is built into a
// wasm binary of its own, so that plain runs do not download it.
package inspect

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/inspect/dexmap"
	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/runtime/vm"
)

// The calls that a session makes of its host.
const (
	// CallNext carries a message, and returns a query.
	CallNext = "inspect.next"
	// CallMail asks, while a program is being debugged, for a query of "pause" or "breakpoints", if any.
	CallMail = "inspect.mail"
	// CallNotify carries a message. It has no answer, and must not block.
	CallNotify = "notify"
)

type session struct {
	*launch.Subject
	// machine is the run's VM or, without a run, one that only links and compiles.
	machine *vm.VM
	// standInsFor is the class for whose sake it has been given missing supertypes, if any.
	standInsFor string
	run         *run
	// downloaded holds the dex files of Download dex, once they have been asked for.
	downloaded []*dex.File
	maps       map[*dex.File]*dexmap.Map
}

var errClosed = errors.New("the session is closed")

// Serve holds a session until it is closed.
func Serve(subject *launch.Subject) error {
	s := &session{Subject: subject, maps: map[*dex.File]*dexmap.Map{}}
	defer s.closeMachine()
	q, err := s.converse(message{}, opRun)
	if err == nil {
		err = s.runProgram(q)
	}
	if errors.Is(err, errClosed) {
		return nil
	}
	return err
}

// converse sends a message, and answers queries until one comes whose Op is until.
func (s *session) converse(first message, until queryOp) (*query, error) {
	for next := first; ; {
		q, err := s.call(CallNext, next)
		switch {
		case err != nil:
			return nil, err
		case q.Op == opClose:
			return nil, errClosed
		case q.Op == until:
			return q, nil
		}
		answer, err := s.answer(q)
		next = message{Answer: answer}
		if err != nil {
			next = message{Error: err.Error()}
		}
	}
}

func (s *session) call(name string, m message) (*query, error) {
	data, err := json.Marshal(m)
	if err == nil {
		data, err = s.Host.Call(name, data)
	}
	q := new(query)
	if err == nil && len(data) > 0 {
		err = json.Unmarshal(data, q)
	}
	return q, err
}

// answer serves a query that lets no program go on. A fault in one does not end the session.
func (s *session) answer(q *query) (answer any, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = &vm.Fault{Cause: fault}
		}
	}()
	switch q.Op {
	case opMethods:
		return s.methods(q.Search), nil
	case opFiles:
		return s.files(q.Download)
	case opPage:
		return s.page(q)
	case opFrame, opMembers:
		return s.run.look(q)
	}
	m, err := s.find(q.Method)
	if err != nil {
		return nil, err
	}
	switch q.Op {
	case opBytecode:
		return s.bytecode(m)
	case opSteps:
		return s.steps(m, q.Args)
	case opGraphs:
		return s.graphs(m)
	case opMachineCode:
		return s.machineCode(m, q.ISA)
	}
	return nil, fmt.Errorf("there is no query %q", q.Op)
}

func (s *session) closeMachine() {
	if s.machine != nil {
		s.machine.Close()
		s.machine = nil
		s.standInsFor = ""
	}
}
