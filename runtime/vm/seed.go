package vm

import (
	"encoding/binary"
	"math/rand/v2"
	"time"

	"github.com/dextab/dextab/runtime/core/host"
)

// With a seed, time passes only as the program works, looks at the clock, or sleeps.
const (
	seededStep  = 10 * time.Nanosecond // for each method call or loop iteration
	seededLook  = time.Microsecond
	seededEpoch = 1_700_000_000 // Unix time at the start of the run
)

// seededHost is a host whose clock and entropy follow from a seed.
type seededHost struct {
	host.Host
	// now is the time since the run began.
	now time.Duration
	// origin is what System.nanoTime gave then. java.util.Random seeds itself from that.
	origin  time.Duration
	entropy *rand.ChaCha8
}

func newSeededHost(h host.Host, seed uint64) *seededHost {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	entropy := rand.NewChaCha8(key)
	return &seededHost{Host: h, entropy: entropy, origin: time.Duration(entropy.Uint64() % uint64(time.Hour))}
}

func (h *seededHost) Monotonic() time.Duration {
	h.now += seededLook
	return h.origin + h.now
}

func (h *seededHost) Now() time.Time { return time.Unix(seededEpoch, 0).Add(h.Monotonic() - h.origin) }

func (h *seededHost) Entropy(p []byte) { _, _ = h.entropy.Read(p) }

// Wait skips the time instead of spending it, unless only an event can end the wait.
func (h *seededHost) Wait(d time.Duration) error {
	if d > host.Forever/2 {
		return h.Host.Wait(d)
	}
	h.now += d
	return h.Host.Wait(0)
}
