// Package engine serves one request, such as to run a program, in the same way natively and as wasm.
//
// Every operation of every interface comes this way. Files arrive as named bytes and are opened
// here, beside the VM. Nothing panics out of this package.
package engine

import (
	"errors"
	"runtime"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/host"
)

// Engine is what one request is served with.
type Engine struct {
	// Backend runs compiled code. Without one, everything is interpreted.
	Backend jit.Backend
	// Inspector serves the operation Inspect. Only a build that has one pays for its code.
	Inspector func(*Subject) error
	// Analyst serves Info, Search and Sites, and traces calls. The same holds for it.
	Analyst Analyst
}

// inPage says that this is the build that every page downloads. It is constant, so what it guards,
// such as the emitters of machine code, is left out there.
const inPage = runtime.GOOS == "js"

var errNotInPage = errors.New("the runtime for pages does not have this operation")

// job is a request being served.
type job struct {
	Engine
	*protocol.Request
	host   protocol.Host
	result *protocol.Result
	// compiled holds the class files of its Java sources, by path.
	compiled map[string][]byte
	cached   cacheEntry
	// source is its app, if that has come as a folder, and installation is nil until a VM needs the app.
	source       *sourceApp
	installation *installation //nolint:unused // The plain build installs no app.
	// makesCalls says that its VM serves calls of methods, and does not run a main method.
	makesCalls bool
	// image is the app image for its VM, if it has one.
	image []byte
}

// Run serves a request.
func (e Engine) Run(h protocol.Host, request *protocol.Request) (result protocol.Result) {
	defer func() {
		if fault := recover(); fault != nil {
			result = protocol.Result{Failure: protocol.Recovered(fault)}
		}
	}()
	j := &job{Engine: e, Request: request, host: h, result: &result}
	err := j.reportResources(j.reportSmali(j.serve()))
	if errors.Is(err, errSource) {
		result.ExitCode = 1
	} else if err != nil {
		result.Failure = protocol.FailureOf(err)
	}
	return result
}

func (j *job) serve() error {
	if len(j.Files) == 0 {
		return errors.New("there are no files to load")
	}
	if isPlain && j.SurelyNeedsFullEngine() {
		return errNeedsFull
	}
	if j.Operation.Javac != nil {
		return j.javac(j.Operation.Javac)
	}
	if err := j.findSourceApp(); err != nil {
		return err
	}
	switch op := j.Operation; {
	case op.Run != nil:
		return j.run(op.Run)
	case op.Session != nil:
		return j.session(op.Session)
	case op.Inspect != nil:
		return j.inspect(op.Inspect)
	case op.Dex != nil:
		return j.dex(op.Dex)
	case op.Dump != nil:
		return j.dump(op.Dump)
	case op.Classes != nil:
		return j.classes()
	case op.Verify != nil:
		return j.verify()
	case op.Info != nil, op.Search != nil, op.Sites != nil:
		return j.analyse()
	case op.Compile != nil:
		return j.compileMethods(op.Compile)
	case op.Precompile != nil:
		return j.precompile(op.Precompile)
	}
	return errors.New("the request has no operation")
}

func (j *job) warn(warning string) error {
	return j.host.Write(host.Stderr, []byte("dextab: warning: "+warning+"\n"))
}

// stdout is the host's, as a writer.
type stdout struct{ host host.Host }

func (s stdout) Write(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	return len(p), s.host.Write(host.Stdout, p)
}
