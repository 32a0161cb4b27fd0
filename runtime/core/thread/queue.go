package thread

// queue is a line of threads at a monitor. Any of them can leave it in constant time, as one does whose wait has
// timed out. The links are in the threads, so each stands in at most one queue.
type queue struct{ first, last *Thread }

func (q *queue) isEmpty() bool { return q.first == nil }

func (q *queue) add(t *Thread) {
	t.ahead = q.last
	if q.last == nil {
		q.first = t
	} else {
		q.last.behind = t
	}
	q.last = t
}

func (q *queue) remove(t *Thread) {
	if t.ahead == nil {
		q.first = t.behind
	} else {
		t.ahead.behind = t.behind
	}
	if t.behind == nil {
		q.last = t.ahead
	} else {
		t.behind.ahead = t.ahead
	}
	t.ahead = nil
	t.behind = nil
}
