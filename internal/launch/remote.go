package launch

import (
	"encoding/json"
	"errors"

	"github.com/dextab/dextab/runtime/compiler/jit"
)

// The names of the calls that carry a request into wasm, and its result out.
const (
	callRequest = "request"
	callFile    = "file" // the next file's bytes
	callOutput  = "output"
	callResult  = "result"
	// CallAsset asks for the file of the library that its data names.
	CallAsset = "asset"
)

// Serve is the main function of the runtime as wasm: it fetches a request and reports the result.
// The inspector may be nil.
func Serve(h Host, backend jit.Backend, inspector Inspector) error {
	var result Result
	if request, err := fetchRequest(h); err != nil {
		result.Failure = asFailure(err)
	} else {
		request.Inspector = inspector
		result = Run(h, backend, request)
	}
	if _, err := h.Call(callOutput, result.Output); err != nil {
		return err
	}
	encoded, err := json.Marshal(result)
	if err != nil {
		return err
	}
	_, err = h.Call(callResult, encoded)
	return err
}

func fetchRequest(h Host) (*Request, error) {
	encoded, err := h.Call(callRequest, nil)
	if err != nil {
		return nil, err
	}
	return decodeRequest(h, encoded)
}

// decodeRequest fetches a request's files too.
func decodeRequest(h Host, encoded []byte) (request *Request, err error) {
	request = new(Request)
	if err := json.Unmarshal(encoded, request); err != nil {
		return nil, err
	}
	for i := range request.Files {
		if request.Files[i].Data, err = h.Call(callFile, nil); err != nil {
			return nil, err
		}
		if request.Files[i].IsFolder {
			request.Files[i].Folder = remoteFolder{h, i}
		}
	}
	return request, nil
}

// Exchange is the other end of Serve: a Host that answers its calls, and passes on all others.
type Exchange struct {
	Host
	Request *Request
	Result  *Result // nil until it has arrived

	filesSent int
	output    []byte
}

// Call implements Host.
func (e *Exchange) Call(name string, data []byte) ([]byte, error) {
	switch name {
	case callRequest:
		return json.Marshal(e.Request)
	case callFile:
		if e.filesSent == len(e.Request.Files) {
			return nil, errors.New("there are no more files")
		}
		e.filesSent++
		return e.Request.Files[e.filesSent-1].Data, nil
	case callOutput:
		e.output = data
		return nil, nil
	case callResult:
		e.Result = &Result{Output: e.output}
		return nil, json.Unmarshal(data, e.Result)
	case callReadDir, callReadFile:
		return serveFolder(e.Request.Files, name, data)
	case CallAsset:
		return e.Asset(string(data))
	}
	return e.Host.Call(name, data)
}
