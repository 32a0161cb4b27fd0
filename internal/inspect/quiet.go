package inspect

import (
	"errors"
	"time"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/core/host"
)

const (
	// maxSlices is how long a method may run for the sake of a listing, in time slices.
	maxSlices = 100
	// maxPrinted is how many bytes of its output are kept.
	maxPrinted = 10_000
)

var errTooLong = errors.New("was stopped, because it runs for too long")

// quietHost serves a VM that is not the program's run: it has no input, shows nothing and never waits.
type quietHost struct {
	protocol.Host
	answers host.Queue
	slices  int
	printed []byte
	taken   int
}

func (h *quietHost) Write(stream host.Stream, data []byte) error {
	if stream == host.Stdout {
		h.printed = append(h.printed, data[:min(len(data), maxPrinted-len(h.printed))]...)
	}
	return nil
}

// takePrinted returns the output since it was last asked.
func (h *quietHost) takePrinted() string {
	text := string(h.printed[h.taken:])
	h.taken = len(h.printed)
	return text
}

func (h *quietHost) Ask(topic host.Topic, _ []byte) error {
	h.answers.Post(host.Event{Topic: topic})
	return nil
}

func (h *quietHost) NextEvent() (*host.Event, error) { return h.answers.NextEvent() }

func (*quietHost) Wait(time.Duration) error { return errors.New("was stopped, because it waits") }

func (h *quietHost) Poll() error {
	h.slices++
	if h.slices > maxSlices {
		return errTooLong
	}
	return nil
}
