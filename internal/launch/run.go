package launch

import (
	"errors"
	"fmt"

	"github.com/dextab/dextab/runtime/jit"
)

// Run serves a request. Without a backend, everything is interpreted.
func Run(h Host, backend jit.Backend, request *Request) (result Result) {
	defer func() {
		if fault := recover(); fault != nil {
			result = Result{Failure: Internal(fmt.Sprint(fault))}
		}
	}()
	if err := serve(h, backend, request, &result); err != nil {
		result.Failure = asFailure(err)
	}
	return result
}

func serve(Host, jit.Backend, *Request, *Result) error {
	return errors.New("this build has no VM")
}
