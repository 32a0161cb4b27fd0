//go:build !unix

package wazerohost

// Where there is no mmap, wazero allocates the memory itself, and nothing is known of the system's limits.

import "context"

type guestMemory struct{}

func newMemory(uint64) (*guestMemory, error) { return &guestMemory{}, nil }

func (*guestMemory) offer(ctx context.Context) context.Context { return ctx }

func (*guestMemory) release() {}

func requireMemory(uint64) error { return nil }

func tryExecutable() error { return nil }
