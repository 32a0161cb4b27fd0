package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// tidyingTime is how long a command may take to stop its tools and remove what is half built.
const tidyingTime = time.Second

// untilSignal returns a context that Ctrl-C or SIGTERM ends, with an exitError as its cause. A
// command that is in the middle of one long step is not waited for, nor is any after a second signal.
func untilSignal() context.Context {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		number, _ := (<-signals).(syscall.Signal)
		status := statusSignal + int(number)
		cancel(exitError{status: status})
		select {
		case <-signals:
		case <-time.After(tidyingTime):
		}
		os.Exit(status)
	}()
	return ctx
}
