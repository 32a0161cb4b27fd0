package dextab

import (
	"bytes"
	"cmp"
	"context"

	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/screen/player"
)

// task is what one method of the API wants of an engine. The runtime adds its files and options.
type task struct {
	operation protocol.Operation
	streams   process.Streams
	// profile may be nil. It is brought up to date when the task ends.
	profile *Profile
	// native asks for the native engine, whatever the runtime's is. It is for work that runs none of the program.
	native bool
	// offer, if set, adds to what the host answers.
	offer func(context.Context, *process.Host)
}

// perform is the one way from the API to an engine.
func (r *Runtime) perform(ctx context.Context, t task) (protocol.Result, error) {
	profiling := t.profile.profiling()
	result, err := supervise(ctx, r, func(ctx context.Context, files []protocol.File) (protocol.Result, error) {
		return r.serve(ctx, t, &protocol.Request{
			Operation: t.operation,
			Files:     files,
			Settings:  r.options.settings(),
			Profiling: profiling,
			// What is cached is good for one library.
			Cache: !r.options.NoCache && r.library != "",
			Seals: true,
			Debug: debugging(),
		})
	})
	t.profile.update(result)
	if result.Stats != nil && r.options.OnStats != nil {
		r.options.OnStats(Stats(*result.Stats))
	}
	return result, err
}

// produce is perform for a task that runs no program, so that an error in source is its error.
func (r *Runtime) produce(ctx context.Context, t task) (protocol.Result, error) {
	result, err := r.perform(ctx, t)
	return result, cmp.Or(err, sourceErrorOf(result))
}

// serve gives a request a host, and runs it.
func (r *Runtime) serve(ctx context.Context, t task, request *protocol.Request) (_ protocol.Result, err error) {
	wanted, releaseData, err := r.options.mountsFor(ctx, t.operation)
	if err != nil {
		return protocol.Result{}, err
	}
	defer func() { err = cmp.Or(err, releaseData()) }()
	mounts, err := openAll(wanted)
	if err != nil {
		return protocol.Result{}, err
	}
	defer func() { err = cmp.Or(err, mounts.Close()) }()
	request.Settings.Mounts = mounts.mounts
	request.Settings.TimeZone, request.Settings.TimeZoneOffset = hostTimeZone()

	h := r.newHost(ctx, t.streams)
	protocol.UseMount.Handle(h.Handlers, mounts.server.Serve)
	files := request.Files
	protocol.CompileSources.Handle(h.Handlers, func(key string) (protocol.JavacResult, error) {
		return r.compileOnce(ctx, files, key)
	})
	r.offerCache(h.Handlers)
	if hear := r.options.OnDex; hear != nil {
		protocol.DexLoaded.Receive(h.Handlers, func(file protocol.NamedData) error {
			return hear(file.Name, bytes.Clone(file.Data)) // The VM goes on to use its own.
		})
	}
	drawings := player.New(ctx.Err)
	protocol.Draw.Handle(h.Handlers, func(buffer []byte) ([]byte, error) { return drawings.Play(buffer), nil })
	if t.offer != nil {
		t.offer(ctx, h)
	}
	chosen := r.engine
	if t.native {
		chosen = nativeEngine{}
	}
	result := chosen.Run(h, request)
	return result, errorOf(result.Failure)
}

// offerCache lets a request use the user's cache of programs, and the user's seal.
func (r *Runtime) offerCache(handlers protocol.Handlers) {
	isa := string(r.isa)
	protocol.CacheGet.Handle(handlers, func(key string) ([]byte, error) { return r.programs.Get(isa + key), nil })
	protocol.CachePut.Receive(handlers, func(entry protocol.NamedData) error {
		r.programs.Put(isa+entry.Name, entry.Data)
		return nil
	})
	protocol.Seal.Handle(handlers, func(image protocol.NamedData) ([]byte, error) {
		return r.programs.Seal(image.Name, image.Data)
	})
	protocol.Unseal.Handle(handlers, func(sealed []byte) ([]byte, error) { return r.programs.Unseal(isa, sealed), nil })
}
