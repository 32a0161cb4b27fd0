package engines

import (
	"context"
	_ "embed" // for the page
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dextab/dextab"
)

//go:embed page.html
var page []byte

// maxJobs leaves room among a browser's six connections to one host: each job holds one open.
const maxJobs = 3

// Browser is a headless browser whose one page asks our server for jobs.
type Browser struct {
	server  *httptest.Server
	process *exec.Cmd
	profile string
	exited  chan struct{}
	log     watcher

	slots   chan struct{}
	next    chan *ticket
	lastID  atomic.Int64
	tickets sync.Map // by ID
	fetched sync.Map // the paths of the site that were asked for
}

type ticket struct {
	ID     string `json:"id"`
	Job    Job    `json:"job"`
	Fresh  bool   `json:"fresh"`
	Script string `json:"script"`

	unwanted <-chan struct{}
	outcome  chan Outcome
}

// StartBrowser builds the site, and opens it in a browser with a new profile.
func StartBrowser(kind Kind) (*Browser, error) {
	site, err := dextab.Site(context.Background(), nil)
	if err != nil {
		return nil, err
	}
	b := &Browser{exited: make(chan struct{}), slots: make(chan struct{}, maxJobs), next: make(chan *ticket)}
	if b.profile, err = os.MkdirTemp("", "dextab-browser-"); err != nil {
		return nil, err
	}
	if b.process, err = kind(b.profile); err != nil {
		return nil, errors.Join(err, os.RemoveAll(b.profile))
	}
	b.server = httptest.NewServer(b.routes(site))
	b.process.Args = append(b.process.Args, b.server.URL)
	b.process.WaitDelay = time.Second
	b.process.Stderr = &b.log
	endWithParent(b.process)
	if err := b.process.Start(); err != nil {
		b.server.Close()
		return nil, errors.Join(err, os.RemoveAll(b.profile))
	}
	go func() {
		_ = b.process.Wait() // Run reports an early exit, with the log.
		close(b.exited)
	}()
	return b, nil
}

func (b *Browser) routes(site fs.FS) http.Handler {
	mux := http.NewServeMux()
	files := http.StripPrefix("/site/", http.FileServerFS(site))
	mux.HandleFunc("/site/", func(w http.ResponseWriter, r *http.Request) {
		b.fetched.Store(strings.TrimPrefix(r.URL.Path, "/site/"), true)
		files.ServeHTTP(w, r)
	})
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) })
	mux.HandleFunc("/next", func(w http.ResponseWriter, r *http.Request) {
		select {
		case t := <-b.next:
			_ = json.NewEncoder(w).Encode(t) // If the page is gone, the job's context ends the wait.
		case <-r.Context().Done():
		}
	})
	mux.HandleFunc("/wanted/{id}", func(_ http.ResponseWriter, r *http.Request) {
		if t, ok := b.tickets.Load(r.PathValue("id")); ok {
			<-t.(*ticket).unwanted
		}
	})
	mux.HandleFunc("/outcome/{id}", func(_ http.ResponseWriter, r *http.Request) {
		var outcome Outcome
		if err := json.NewDecoder(r.Body).Decode(&outcome); err != nil {
			outcome.Failure = err.Error()
		}
		if t, ok := b.tickets.Load(r.PathValue("id")); ok {
			t.(*ticket).outcome <- outcome
		}
	})
	return mux
}

// Run runs a job on the page's shared runtime.
func (b *Browser) Run(ctx context.Context, job Job) (Outcome, error) {
	return b.run(ctx, &ticket{Job: job})
}

// RunFresh runs a job on a runtime that is created for it.
func (b *Browser) RunFresh(ctx context.Context, job Job) (Outcome, error) {
	return b.run(ctx, &ticket{Job: job, Fresh: true})
}

// RunPlayground opens the playground in a frame, and gives that to the function "visit" of a module.
// What it returns is Stdout.
func (b *Browser) RunPlayground(ctx context.Context, module string) (Outcome, error) {
	return b.run(ctx, &ticket{Script: module})
}

// Fetched lists the files of the site that the page has asked for.
func (b *Browser) Fetched() (names []string) {
	for name := range b.fetched.Range {
		names = append(names, name.(string))
	}
	return names
}

func (b *Browser) run(ctx context.Context, t *ticket) (Outcome, error) {
	b.slots <- struct{}{}
	defer func() { <-b.slots }()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	t.ID = strconv.FormatInt(b.lastID.Add(1), 10)
	t.unwanted = ctx.Done()
	t.outcome = make(chan Outcome, 1)
	b.tickets.Store(t.ID, t)
	defer b.tickets.Delete(t.ID)
	for next := b.next; ; {
		select {
		case next <- t:
			next = nil
		case outcome := <-t.outcome:
			return outcome, nil
		case <-b.exited:
			return Outcome{}, fmt.Errorf("the browser has exited:\n%s", b.log.String())
		case <-ctx.Done():
			return Outcome{}, ctx.Err()
		}
	}
}

// Close ends the browser.
func (b *Browser) Close() error {
	_ = b.process.Process.Signal(os.Interrupt) // Fails only if it has exited.
	<-b.exited
	b.server.CloseClientConnections()
	b.server.Close()
	return os.RemoveAll(b.profile)
}
