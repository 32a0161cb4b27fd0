package main

import (
	"context"
	"sync"
	"time"
)

// A stopwatch ends a context once its time is used up. It stands still during first-time work, such as the build of
// Android's framework, which begins only when a program asks for it.
type stopwatch struct {
	mu       sync.Mutex
	timer    *time.Timer
	deadline time.Time
	// left is the time that remains while it stands still, and otherwise zero.
	left time.Duration
}

func (s *stopwatch) start(ctx context.Context, limit time.Duration, late error) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.deadline = time.Now().Add(limit)
	s.timer = time.AfterFunc(limit, func() { cancel(late) })
	return ctx, func() { cancel(nil) }
}

// hear takes the steps of Options.Progress.
func (s *stopwatch) hear(step string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case step != "" && s.timer != nil && s.timer.Stop():
		s.left = max(time.Until(s.deadline), 1)
	case step == "" && s.left > 0:
		s.deadline = time.Now().Add(s.left)
		s.timer.Reset(s.left)
		s.left = 0
	}
}
