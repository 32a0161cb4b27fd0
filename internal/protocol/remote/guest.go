// Package remote carries the protocol across the edge of wasm. The guest is the engine inside, and
// Exchange is the host's end in Go. A page's end is site/src/worker/host.ts.
package remote

import (
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/core/host"
)

// Serve is the main function of a guest: it fetches a request, has it run, and reports the result.
func Serve(h protocol.Host, run func(protocol.Host, *protocol.Request) protocol.Result) error {
	request, err := protocol.FetchRequest.Make(h, protocol.None{})
	if err == nil {
		err = FetchFiles(h, request)
	}
	if err != nil {
		return protocol.Finish.Send(h, protocol.Result{Failure: protocol.FailureOf(err)})
	}
	return protocol.Finish.Send(h, run(h, request))
}

// FetchFiles fills in the files of a request that has come as JSON.
func FetchFiles(h protocol.Caller, request *protocol.Request) (err error) {
	for i := range request.Files {
		file := &request.Files[i]
		if file.Data, err = protocol.FetchFile.Make(h, protocol.None{}); err != nil {
			return err
		}
		if file.IsFolder {
			file.Folder = folder{host: h, file: i}
		}
	}
	return nil
}

// Guest supplies the methods of host.Host that a guest makes out of calls.
type Guest struct{ Caller protocol.Caller }

// Asset implements host.Host.
func (g Guest) Asset(name string) ([]byte, error) { return protocol.FetchAsset.Make(g.Caller, name) }

// Ask implements host.Host.
func (g Guest) Ask(topic host.Topic, question []byte) error {
	return protocol.Ask.Send(g.Caller, protocol.Question{Topic: topic, Data: question})
}

// NextEvent implements host.Host.
func (g Guest) NextEvent() (*host.Event, error) {
	event, err := protocol.NextEvent.Make(g.Caller, protocol.None{})
	if err != nil || event.Topic == "" {
		return nil, err
	}
	return (*host.Event)(&event), nil
}
