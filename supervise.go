package dextab

import (
	"cmp"
	"context"
	"time"

	"github.com/dextab/dextab/internal/protocol"
)

// stopGrace is how long cancelled work is waited for. If it is in the middle of a long step, or of
// a Write that blocks, it ends by itself later and starts no further Write.
const stopGrace = 50 * time.Millisecond

// supervise does work on the loaded files, under a context that Close also ends, and returns soon after
// that context has.
func supervise[T any](
	ctx context.Context, r *Runtime, work func(context.Context, []protocol.File) (T, error),
) (none T, _ error) {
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
		err := errorOf(protocol.Internal("a stream ended the goroutine that called it", ""))
		defer func() {
			if fault := recover(); fault != nil {
				err = errorOf(protocol.Recovered(fault))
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
