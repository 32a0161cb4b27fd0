package remote

import (
	"errors"

	"github.com/dextab/dextab/internal/protocol"
)

// Exchange is the other end of Serve: a Host that answers a guest's own calls, and passes on all others.
type Exchange struct {
	protocol.Host
	// Result is nil until it has arrived.
	Result *protocol.Result

	own    protocol.Handlers
	unsent []protocol.File
}

// NewExchange returns the host for a guest that is to serve a request.
func NewExchange(h protocol.Host, request *protocol.Request) *Exchange {
	e := &Exchange{Host: h, own: protocol.Handlers{}, unsent: request.Files}
	protocol.FetchRequest.Handle(e.own, func(protocol.None) (*protocol.Request, error) { return request, nil })
	protocol.FetchFile.Handle(e.own, e.nextFile)
	protocol.ReadFolder.Handle(e.own, folders(request.Files).list)
	protocol.ReadFile.Handle(e.own, folders(request.Files).read)
	protocol.FetchAsset.Handle(e.own, h.Asset)
	protocol.Ask.Receive(e.own, func(q protocol.Question) error { return h.Ask(q.Topic, q.Data) })
	protocol.NextEvent.Handle(e.own, e.nextEvent)
	protocol.Finish.Receive(e.own, func(result protocol.Result) error {
		e.Result = &result
		return nil
	})
	return e
}

// Call implements protocol.Caller.
func (e *Exchange) Call(name string, question []byte) ([]byte, error) {
	if e.own[name] != nil {
		return e.own.Call(name, question)
	}
	return e.Host.Call(name, question)
}

func (e *Exchange) nextFile(protocol.None) ([]byte, error) {
	if len(e.unsent) == 0 {
		return nil, errors.New("there are no more files")
	}
	file := e.unsent[0]
	e.unsent = e.unsent[1:]
	return file.Data, nil
}

func (e *Exchange) nextEvent(protocol.None) (protocol.Event, error) {
	event, err := e.NextEvent()
	if event == nil {
		return protocol.Event{}, err
	}
	return protocol.Event(*event), err
}
