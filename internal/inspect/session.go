// Package inspect answers the playground's questions about a program: its bytecode and dex files,
// what the compiler makes of it, and what happens when it runs.
//
// A session is a conversation in JSON, whose types site/src/protocol has too. It speaks first,
// and each of its messages is answered with the next query. It runs the program at most once, and
// goes on answering while that run is paused and after it has ended. The package is built into a
// wasm binary of its own, so that plain runs do not download it.
package inspect

import (
	"errors"
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/inspect/dexmap"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/vm"
)

// The calls that a session makes of its host.
var (
	// nextQuery carries a message, and returns a query.
	nextQuery = protocol.Call[message, query]{Name: "inspect.next"}
	// fetchMail asks, while a program is being debugged, for a query of opPause or opBreakpoints, if any.
	fetchMail = protocol.Call[protocol.None, *query]{Name: "inspect.mail"}
	// notify carries a message. It does not block.
	notify = protocol.Call[message, protocol.None]{Name: "notify"}
)

type session struct {
	*engine.Subject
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
func Serve(subject *engine.Subject) error {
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
		q, err := nextQuery.Make(s.Host, next)
		switch {
		case err != nil:
			return nil, err
		case q.Op == opClose:
			return nil, errClosed
		case q.Op == until:
			return &q, nil
		}
		answer, err := s.answer(&q)
		next = message{Answer: answer}
		if err != nil {
			next = message{Error: err.Error()}
		}
	}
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
