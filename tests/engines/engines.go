// Package engines runs one program in the same way on each place where dextab runs, for the tests
// and the benchmarks: natively, under wazero, and in headless Chromium through the JavaScript API.
package engines

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/dextab/dextab"
)

// The names of the engines.
const (
	Native   = "native"
	Wazero   = "wazero"
	Chromium = "chromium"
)

// All lists the engines.
var All = []string{Native, Wazero, Chromium}

// File is a named input.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Job is a program to run.
type Job struct {
	Files       []File            `json:"files"`
	MainClass   string            `json:"mainClass,omitempty"`
	Args        []string          `json:"args,omitempty"`
	Stdin       string            `json:"stdin"`
	Platform    dextab.Platform   `json:"platform,omitempty"`
	Tier        dextab.Tier       `json:"tier,omitempty"`
	HeapLimit   int64             `json:"heap,omitempty"`
	Fuel        int64             `json:"fuel,omitempty"`
	OutputLimit int64             `json:"maxOutput,omitempty"`
	Properties  map[string]string `json:"properties,omitempty"`
	// Cache lets a fresh runtime in Chromium use and keep what it has prepared for the program, and waits for that.
	Cache bool `json:"cache,omitempty"`
	// StopAfter, if not empty, stops the program once it has printed this.
	StopAfter string `json:"stopAfter,omitempty"`
}

// Outcome is how a job ended.
type Outcome struct {
	Stdout   string `json:"stdout"`
	Stderr   string `json:"stderr"`
	ExitCode int    `json:"exitCode"`
	// Took is how long the run itself took in Chromium.
	Took time.Duration `json:"took"`
	// Precompiled counts the methods that were compiled before it began there.
	Precompiled int `json:"precompiled"`
	// Failure is the API's error, if it gave one; Stopped for a job that StopAfter ended.
	Failure string `json:"failure"`
}

// Stopped is the failure of a job that was stopped.
const Stopped = "stopped"

// Set starts Chromium when a job first needs it. It is safe for concurrent use.
type Set struct {
	once     sync.Once
	browser  *Browser
	startErr error
	arm64    emulator
}

// Run runs a job. The error is for an engine that cannot start, and for the end of the context.
func (s *Set) Run(ctx context.Context, engine string, job Job) (Outcome, error) {
	switch engine {
	case Native:
		return runInProcess(ctx, dextab.Native, job)
	case ARM64:
		return s.arm64.run(ctx, job)
	case Wazero:
		return runInProcess(ctx, dextab.Wasm, job)
	}
	browser, err := s.Browser()
	if err != nil {
		return Outcome{}, err
	}
	return browser.Run(ctx, job)
}

// Prepare does an engine's first-time work, so that no job's time limit has to cover it.
func (s *Set) Prepare(engine string) error {
	if engine == Chromium {
		_, err := s.Browser()
		return err
	}
	if engine == ARM64 {
		if _, err := s.arm64.program(); err != nil {
			return err
		}
	}
	var options dextab.Options
	if engine == Wazero {
		options.Engine = dextab.Wasm
	}
	runtime, err := dextab.New(context.Background(), options)
	if err != nil {
		return err
	}
	return runtime.Close()
}

// Browser returns the set's Chromium.
func (s *Set) Browser() (*Browser, error) {
	s.once.Do(func() { s.browser, s.startErr = StartBrowser(HeadlessChromium) })
	return s.browser, s.startErr
}

// Close ends Chromium, and removes what was built.
func (s *Set) Close() error {
	if s.browser == nil {
		return s.arm64.close()
	}
	return errors.Join(s.browser.Close(), s.arm64.close())
}

// watcher collects output, and stops the job when it holds a text.
type watcher struct {
	mu     sync.Mutex
	text   strings.Builder
	wanted string
	stop   func()
}

func (w *watcher) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.text.Write(p)
	if w.wanted != "" && strings.Contains(w.text.String(), w.wanted) {
		w.stop()
	}
	return len(p), nil
}

func (w *watcher) String() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.text.String()
}

func runInProcess(ctx context.Context, engine dextab.Engine, job Job) (Outcome, error) {
	runtime, err := dextab.New(ctx, dextab.Options{
		Engine:      engine,
		Platform:    job.Platform,
		Tier:        job.Tier,
		HeapLimit:   job.HeapLimit,
		Fuel:        job.Fuel,
		OutputLimit: job.OutputLimit,
		Properties:  job.Properties,
	})
	if err != nil {
		return Outcome{}, err
	}
	for _, file := range job.Files {
		runtime.LoadBytes(file.Name, file.Data)
	}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stdout, stderr := &watcher{wanted: job.StopAfter, stop: func() { stop(errors.New(Stopped)) }}, &watcher{}
	program := dextab.Program{
		MainClass: job.MainClass,
		Args:      job.Args,
		Stdin:     strings.NewReader(job.Stdin),
		Stdout:    stdout,
		Stderr:    stderr,
	}
	result, err := runtime.Run(running, program)
	outcome := Outcome{Stdout: stdout.String(), Stderr: stderr.String(), ExitCode: result.ExitCode}
	if err != nil {
		outcome.Failure = err.Error()
	}
	return outcome, errors.Join(ctx.Err(), runtime.Close())
}
