package protocol

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/dextab/dextab/runtime/core/host"
)

// Caller carries calls, which have been turned into bytes, to a host.
type Caller interface {
	// Call returns the answer. In a browser it blocks, as host.Host.Asset does.
	Call(name string, question []byte) ([]byte, error)
}

// Host is the VM's host, with one more way out for whatever is not the VM's own business.
type Host interface {
	host.Host
	Caller
}

// Call is a kind of call that an engine can make of its host, with the types of its question and answer.
type Call[Question, Answer any] struct{ Name string }

// None is the question or the answer of a call that has none.
type None struct{}

// Make makes the call.
func (c Call[Question, Answer]) Make(to Caller, question Question) (answer Answer, _ error) {
	message, err := encode(&question)
	if err != nil {
		return answer, err
	}
	message, err = to.Call(c.Name, message)
	if err != nil {
		return answer, err
	}
	err = decode(message, &answer)
	return answer, err
}

// Send makes a call whose answer is of no use.
func (c Call[Question, Answer]) Send(to Caller, question Question) error {
	_, err := c.Make(to, question)
	return err
}

// Handlers is the host's side of some calls.
type Handlers map[string]func(question []byte) ([]byte, error)

// Handle adds the function that answers the call.
func (c Call[Question, Answer]) Handle(handlers Handlers, respond func(Question) (Answer, error)) {
	handlers[c.Name] = func(message []byte) ([]byte, error) {
		var question Question
		if err := decode(message, &question); err != nil {
			return nil, err
		}
		answer, err := respond(question)
		if err != nil {
			return nil, err
		}
		return encode(&answer)
	}
}

// Receive is Handle for a call that has no answer.
func (c Call[Question, Answer]) Receive(handlers Handlers, take func(Question) error) {
	c.Handle(handlers, func(question Question) (none Answer, _ error) { return none, take(question) })
}

// Call implements Caller.
func (h Handlers) Call(name string, question []byte) ([]byte, error) {
	if respond := h[name]; respond != nil {
		return respond(question)
	}
	return nil, fmt.Errorf("the host offers no %s", name)
}

// A carrier is a message with bytes, which would be slow and large as JSON.
type carrier interface{ payload() *[]byte }

// encode turns a message into bytes. Bytes stay as they are, and a string is its UTF-8. Anything else
// is JSON, which for a carrier is followed by a NUL and its bytes. site/src/protocol/codec.ts does the same.
func encode(message any) ([]byte, error) {
	switch m := message.(type) {
	case *None:
		return nil, nil
	case *[]byte:
		return *m, nil
	case *string:
		return []byte(*m), nil
	case carrier:
		header, err := json.Marshal(m)
		return slices.Concat(header, []byte{0}, *m.payload()), err
	}
	return json.Marshal(message)
}

func decode(data []byte, message any) error {
	switch m := message.(type) {
	case *None:
	case *[]byte:
		*m = data
	case *string:
		*m = string(data)
	case carrier:
		header, payload, _ := bytes.Cut(data, []byte{0})
		*m.payload() = payload
		return json.Unmarshal(header, m)
	default:
		return json.Unmarshal(data, m)
	}
	return nil
}
