package engine

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/session"
)

// OneCall is the host of a session that has a single call to make. It answers the session's
// questions itself, and leaves all else to the host beneath it.
type OneCall struct {
	protocol.Host
	answers host.Queue
	// unmade is the call, until the session has taken it.
	unmade  []byte
	outcome struct {
		Text      *string
		Error     string
		Exception *struct{ Stack, Advice string }
	}
}

// NewOneCall returns the host for a call of a method, with arguments as a session takes them.
func NewOneCall(h protocol.Host, method string, args []json.RawMessage) (*OneCall, error) {
	call, err := json.Marshal(map[string]any{"method": method, "args": args})
	return &OneCall{Host: h, unmade: call}, err
}

// Ask implements host.Host.
func (c *OneCall) Ask(topic host.Topic, question []byte) error {
	if topic != host.NextCall {
		return c.Host.Ask(topic, question)
	}
	err := json.Unmarshal(question, &c.outcome)
	if c.outcome.Error != "" || c.outcome.Exception != nil { // A replacement has been refused, or the call is over.
		c.unmade = nil
	}
	c.answers.Post(host.Event{Topic: topic, Data: c.unmade})
	c.unmade = nil
	return err
}

// NextEvent implements host.Host.
func (c *OneCall) NextEvent() (*host.Event, error) {
	if c.answers.IsEmpty() {
		return c.Host.NextEvent()
	}
	return c.answers.NextEvent()
}

// Call is Run for one method. It prints the result or the exception. The VM must have been made after
// SetMakesCalls(true), and with the call as its host.
func (s *Subject) Call(machine *vm.VM, call *OneCall) (status int, err error) {
	replacements := cmp.Or(s.program.Replace, session.NoReplacements)
	status, err = machine.Run(session.Attach(machine, s.Path.Dex, replacements))
	switch outcome := call.outcome; {
	case err != nil:
		return 0, err
	case outcome.Error != "":
		return 0, errors.New(outcome.Error)
	case outcome.Exception != nil:
		report := strings.TrimSpace(outcome.Exception.Stack + outcome.Exception.Advice)
		return 1, s.Host.Write(host.Stderr, []byte(report+"\n"))
	case outcome.Text != nil:
		return 0, s.Host.Write(host.Stdout, []byte(*outcome.Text+"\n"))
	}
	return status, nil
}

// SetMakesCalls says whether the VMs to come are for Call or for Run, which bears on their platform.
func (s *Subject) SetMakesCalls(makesCalls bool) { s.job.makesCalls = makesCalls }
