// Package wazerohost runs the wasip1 build of the runtime under wazero.
//
// The runtime is compiled once, through a cache on disk, and instantiated for each request.
// Generated code must stay out of that cache and be freed with its VM, so each request has a
// second wazero runtime, with no cache, for the link module and everything that imports it.
// The guest gets no file, socket or environment variable through WASI.
package wazerohost

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/internal/protocol/remote"
)

// loadingBytes is about what wazero takes from Go's heap to compile the runtime.
const loadingBytes = 512 << 20

// Engine is the compiled runtime. It can serve several requests at once, and lives as long as the process.
type Engine struct {
	runtime wazero.Runtime
	guest   wazero.CompiledModule
	types   []byte
}

// New compiles the runtime, or finds it compiled in cacheDir.
func New(ctx context.Context, guest []byte, cacheDir string) (*Engine, error) {
	if err := requireMemory(loadingBytes); err != nil {
		return nil, fmt.Errorf("loading the wasm engine: %w", err)
	}
	cache, err := wazero.NewCompilationCacheWithDir(cacheDir)
	if err != nil {
		return nil, err
	}
	config := wazero.NewRuntimeConfig().WithCompilationCache(cache).WithDebugInfoEnabled(false)
	e := &Engine{runtime: wazero.NewRuntimeWithConfig(ctx, config)}
	if err := e.compile(ctx, guest); err != nil {
		return nil, errors.Join(err, e.runtime.Close(ctx), cache.Close(ctx))
	}
	return e, nil
}

func (e *Engine) compile(ctx context.Context, guest []byte) (err error) {
	// The guest comes first, so that it decides the numbers of the function types.
	inParallel := experimental.WithCompilationWorkers(ctx, runtime.GOMAXPROCS(0))
	if e.guest, err = e.runtime.CompileModule(inParallel, guest); err != nil {
		return err
	}
	e.types = typesOf(guest)
	if _, err := wasi_snapshot_preview1.Instantiate(ctx, e.runtime); err != nil {
		return err
	}
	return instantiateImports(ctx, e.runtime)
}

func (e *Engine) initialBytes() uint64 {
	const pageSize = 64 << 10
	return uint64(e.guest.ExportedMemories()["memory"].Min()) * pageSize
}

// Run serves a request in a new instance. An error from the host's Poll or Wait ends it.
func (e *Engine) Run(h protocol.Host, request *protocol.Request) protocol.Result {
	memory, err := newMemory(e.initialBytes())
	if err != nil {
		message := fmt.Sprint("reserving the wasm engine's memory: ", err)
		return protocol.Result{Failure: &protocol.Failure{Kind: protocol.BadInput, Message: message}}
	}
	defer memory.release()
	s := &session{host: remote.NewExchange(h, request), memory: memory}
	err = s.run(e)
	if s.host.Result != nil {
		return *s.host.Result
	}
	report := strings.TrimPrefix(strings.TrimPrefix(s.crash.String(), "panic: "), "fatal error: ")
	if report == "" {
		report = fmt.Sprint(err)
	}
	cause, _, _ := strings.Cut(report, "\n")
	return protocol.Result{Failure: protocol.Internal(cause, report)}
}

// session is one instance of the runtime, with its generated code.
type session struct {
	host        *remote.Exchange
	memory      *guestMemory
	generated   wazero.Runtime
	guest, link api.Module
	answer      []byte
	crash       strings.Builder // what Go prints inside the guest
}

type sessionKey struct{}

func (s *session) run(e *Engine) (err error) {
	ctx := context.WithValue(context.Background(), sessionKey{}, s)
	ctx = s.memory.offer(ctx)
	ctx = experimental.WithImportResolver(ctx, func(name string) api.Module {
		return map[string]api.Module{"go": s.guest, "dextab_link": s.link}[name]
	})
	s.generated = wazero.NewRuntime(ctx)
	defer func() { err = errors.Join(err, s.generated.Close(ctx)) }()
	if _, err := s.instantiate(ctx, e.types); err != nil {
		return err
	}
	if s.link, err = s.instantiate(ctx, backendwasm.LinkModule()); err != nil {
		return err
	}
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions().WithStderr(&s.crash).
		WithSysWalltime().WithSysNanotime().WithSysNanosleep().WithRandSource(rand.Reader)
	if s.guest, err = e.runtime.InstantiateModule(ctx, e.guest, config); err != nil {
		return err
	}
	_, err = s.guest.ExportedFunction("_start").Call(ctx)
	return errors.Join(err, s.guest.Close(ctx))
}

// instantiate adds a module to the generated code. Closing the runtime closes its compiled form.
func (s *session) instantiate(ctx context.Context, module []byte) (api.Module, error) {
	return s.generated.InstantiateWithConfig(ctx, module, wazero.NewModuleConfig().WithName("").WithStartFunctions())
}
