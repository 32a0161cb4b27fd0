package host

// Topic says what a question or an event is about.
type Topic string

// The topics.
const (
	// Input asks for more of the standard input. An empty answer is its end.
	Input Topic = "stdin"
	// NextCall gives the host the outcome of a session's call. The answer is the next call, or empty for none.
	NextCall Topic = "call.next"
	// Function asks the host to run the function that replaces a method.
	Function Topic = "call.function"
)

// Event is something that the host tells a VM: the answer to a question, or news that nobody asked for.
type Event struct {
	Topic Topic `json:"topic"`
	// Error says why there is no answer. It is empty if all went well.
	Error string `json:"error,omitempty"`
	Data  []byte `json:"-"`
}

// Inbox is a VM's end of the host's queue. It keeps each event until a native takes it by its topic.
//
// A native that needs an answer calls Answer. While there is none it blocks its thread with
// request.Block, and other threads run. When any event arrives, the scheduler wakes the threads
// that are blocked in that way, and each native is run again.
type Inbox struct {
	host   Host
	events map[Topic][]*Event
	// asked holds the topics whose question is open. Each has at most one.
	asked map[Topic]bool
	// news says that an event has arrived since HasNews was last called.
	news bool
}

// NewInbox returns an empty inbox for the events of a host.
func NewInbox(h Host) *Inbox {
	return &Inbox{host: h, events: map[Topic][]*Event{}, asked: map[Topic]bool{}}
}

// receive empties the host's queue.
func (b *Inbox) receive() error {
	for {
		event, err := b.host.NextEvent()
		if event == nil || err != nil {
			return err
		}
		b.events[event.Topic] = append(b.events[event.Topic], event)
		b.news = true
	}
}

// HasNews reports whether an event has arrived since it was last called.
func (b *Inbox) HasNews() (bool, error) {
	err := b.receive()
	news := b.news
	b.news = false
	return news, err
}

// Take returns the oldest event of a topic, or nil.
func (b *Inbox) Take(topic Topic) (*Event, error) {
	if err := b.receive(); err != nil {
		return nil, err
	}
	waiting := b.events[topic]
	if len(waiting) == 0 {
		return nil, nil
	}
	b.events[topic] = waiting[1:]
	delete(b.asked, topic)
	return waiting[0], nil
}

// Answer returns the answer to a question if it has come, and otherwise nil. It asks the host only
// the first time, so a native can call it each time that it is run.
func (b *Inbox) Answer(topic Topic, question []byte) (*Event, error) {
	if b.asked[topic] {
		return b.Take(topic)
	}
	b.asked[topic] = true
	return nil, b.host.Ask(topic, question)
}

// Await waits until an event of the topic can be taken. No thread runs meanwhile. Only the scheduler may call it.
func (b *Inbox) Await(topic Topic) error {
	for {
		if err := b.receive(); err != nil || len(b.events[topic]) > 0 {
			return err
		}
		if err := b.host.Wait(Forever); err != nil {
			return err
		}
	}
}

// Queue is the queue of a host that knows each answer as soon as it is asked. Its zero value is empty.
type Queue struct{ events []*Event }

// Post adds an event.
func (q *Queue) Post(event Event) { q.events = append(q.events, &event) }

// NextEvent implements that method of Host.
func (q *Queue) NextEvent() (*Event, error) {
	if len(q.events) == 0 {
		return nil, nil
	}
	oldest := q.events[0]
	q.events = q.events[1:]
	return oldest, nil
}

// IsEmpty reports whether Wait would have to wait.
func (q *Queue) IsEmpty() bool { return len(q.events) == 0 }
