package dextab

import (
	"cmp"
	"context"
	"time"

	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/internal/process"
)

// stopGrace is how long cancelled work is waited for. If it is in the middle of a long step, or of
// a Write that blocks, it ends by itself later and starts no further Write.
const stopGrace = 50 * time.Millisecond

// supervise does work on the loaded files, under a context that Close also ends, and returns soon after that context has.
func supervise[T any](ctx context.Context, r *Runtime, work func(context.Context, []launch.File) (T, error)) (none T, _ error) {
	if err := context.Cause(ctx); err != nil {
		return none, err
	}
	files, err := r.begin()
	if err != nil {
		return none, err
	}
	defer r.working.Done()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(r.closed, func() { cancel(ErrClosed) })()

	var result T
	done := make(chan error, 1)
	go func() {
		err := errorOf(launch.Internal("a stream ended the goroutine that called it", ""))
		defer func() {
			if fault := recover(); fault != nil {
				err = errorOf(launch.Recovered(fault))
			}
			done <- err
		}()
		result, err = work(ctx, files)
	}()
	select {
	case err := <-done:
		if err == nil {
			return result, nil
		}
		return result, cmp.Or(context.Cause(ctx), err)
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return result, cmp.Or(context.Cause(ctx), err)
	case <-time.After(stopGrace):
		return none, context.Cause(ctx)
	}
}

// perform adds the runtime's files and options to a request, and serves it. Each of
// offers may add to what the host answers.
func (r *Runtime) perform(ctx context.Context, request *launch.Request, streams process.Streams, offers ...func(context.Context, *process.Host)) (launch.Result, error) {
	o := &r.options
	result, err := supervise(ctx, r, func(ctx context.Context, files []launch.File) (_ launch.Result, err error) {
		mounts, err := openAll(o.Mounts)
		if err != nil {
			return launch.Result{}, err
		}
		defer func() { err = cmp.Or(err, mounts.Close()) }()
		request.Mounts = mounts.mounts
		request.Files = files
		request.Tier = string(o.Tier)
		request.Properties = o.Properties
		request.HeapLimit = o.HeapLimit
		request.Fuel = o.Fuel
		request.OutputLimit = o.OutputLimit
		request.Seed = o.Seed
		request.Assertions = o.Assertions
		request.TimeZone, request.TimeZoneOffset = hostTimeZone()
		request.Debug = debugging()

		h := process.NewHost(ctx, r.library, streams)
		h.Calls[launch.CallMount] = mounts.server.Serve
		h.Calls[launch.CallJavac] = func(key []byte) ([]byte, error) { return r.compileOnce(ctx, files, string(key)) }
		r.offerCache(request, h)
		for _, offer := range offers {
			offer(ctx, h)
		}
		result := r.engine.Run(h, request)
		return result, errorOf(result.Failure)
	})
	if result.Stats != nil && o.OnStats != nil {
		o.OnStats(*result.Stats)
	}
	return result, err
}

// offerCache lets a request use the user's cache of programs, and images that bear the user's seal.
func (r *Runtime) offerCache(request *launch.Request, h *process.Host) {
	request.Cache = !r.options.NoCache
	request.Unseals = true
	h.Calls[launch.CallCacheGet] = func(key []byte) ([]byte, error) { return r.programs.Get(r.isa + string(key)), nil }
	h.Calls[launch.CallCachePut] = func(data []byte) ([]byte, error) {
		r.programs.Put(r.isa+string(data[:launch.CacheKeySize]), data[launch.CacheKeySize:])
		return nil, nil
	}
	h.Calls[launch.CallUnseal] = func(sealed []byte) ([]byte, error) { return r.programs.Unseal(r.isa, sealed), nil }
}
