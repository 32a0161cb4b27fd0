package thread

// timers orders blocked threads by the time at which they wake.
type timers []*Thread

func (h timers) Len() int { return len(h) }

func (h timers) Less(i, j int) bool { return h[i].wakeAt < h[j].wakeAt }

func (h timers) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].timer = i + 1
	h[j].timer = j + 1
}

func (h *timers) Push(x any) {
	if t, ok := x.(*Thread); ok {
		*h = append(*h, t)
		t.timer = len(*h)
	}
}

func (h *timers) Pop() any {
	t := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	t.timer = 0
	return t
}
