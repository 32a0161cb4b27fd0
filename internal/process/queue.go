package process

import (
	"context"
	"sync"
	"time"

	"github.com/dextab/dextab/runtime/core/host"
)

// queue is a host.Queue to which any goroutine can post, and for which one can wait.
type queue struct {
	mu     sync.Mutex
	events host.Queue
	// posted gets a token when an event is posted, and loses it when the last is taken.
	posted chan struct{}
}

func newQueue() *queue { return &queue{posted: make(chan struct{}, 1)} }

func (q *queue) post(event host.Event) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.events.Post(event)
	select {
	case q.posted <- struct{}{}:
	default:
	}
}

func (q *queue) next() (*host.Event, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	event, err := q.events.NextEvent()
	if q.events.IsEmpty() {
		select {
		case <-q.posted:
		default:
		}
	}
	return event, err
}

func (q *queue) wait(ctx context.Context, d time.Duration) {
	select {
	case <-q.posted:
	case <-time.After(d):
	case <-ctx.Done():
	}
}
