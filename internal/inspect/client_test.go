//go:build !wasm

package inspect

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/android/build"
	native "github.com/dextab/dextab/backend-native"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// client is the page's end of a session, which runs on a goroutine of its own.
type client struct {
	*vmtest.Host
	t        *testing.T
	queries  chan query
	mail     chan query
	messages chan []byte
	// notices is the session's to write until its next message.
	notices []message
	// framework is the folder of its assets, once it has been built.
	framework string
}

func (c *client) Call(name string, data []byte) ([]byte, error) {
	switch name {
	case notify.Name:
		c.notices = append(c.notices, message{})
		return nil, json.Unmarshal(data, &c.notices[len(c.notices)-1])
	case fetchMail.Name:
		if len(c.mail) == 0 {
			return json.Marshal(nil)
		}
		return json.Marshal(<-c.mail)
	}
	c.messages <- data
	return json.Marshal(<-c.queries)
}

// Asset adds Android's framework to the library, for the tests that come to need it.
func (c *client) Asset(name string) ([]byte, error) {
	if !strings.HasPrefix(name, android.AssetPrefix) {
		return c.Host.Asset(name)
	}
	if c.framework == "" {
		c.framework = c.t.TempDir()
		if err := build.Framework(c.t.Context(), testenv.JDK(c.t), c.framework); err != nil {
			return nil, err
		}
	}
	return os.ReadFile(filepath.Join(c.framework, name))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, request protocol.Request, sources ...string) *client {
	t.Helper()
	c := &client{
		Host:     vmtest.NewHost(t),
		t:        t,
		queries:  make(chan query),
		mail:     make(chan query, 1),
		messages: make(chan []byte),
	}
	var backend jit.Backend
	if native.Available() {
		backend = native.New()
	}
	if request.Operation.Inspect == nil {
		request.Operation = protocol.Operation{Inspect: &protocol.Inspect{}}
	}
	inspector := func(s *engine.Subject) error {
		s.Sources = append(s.Sources, sources...)
		return Serve(s)
	}
	go func() {
		defer close(c.messages)
		result := engine.Engine{Backend: backend, Inspector: inspector}.Run(c, &request)
		if result.Failure != nil {
			t.Error(result.Failure.Message, result.Failure.Stack)
		}
	}()
	if <-c.messages == nil {
		t.FailNow()
	}
	t.Cleanup(func() {
		select {
		case c.queries <- query{Op: opClose}:
			<-c.messages
		case <-c.messages:
		}
	})
	return c
}

// openJava opens a folder of testdata, whose Main.java is taken to be in the editor.
func openJava(t *testing.T, name, tier string, args ...string) *client {
	t.Helper()
	classes := testenv.Javac(t, filepath.Join("testdata", name))
	return open(t, protocol.Request{
		Operation: protocol.Operation{Inspect: &protocol.Inspect{Args: args}},
		Files:     []protocol.File{{Name: name, Folder: os.DirFS(classes)}},
		Settings:  protocol.Settings{Tier: protocol.Tier(tier)},
	}, "Main.java")
}

// send returns the next message, whose Answer goes to answer.
func (c *client) send(q query, answer any) message {
	c.t.Helper()
	c.queries <- q
	m := message{Answer: answer}
	if err := json.Unmarshal(<-c.messages, &m); err != nil {
		c.t.Fatalf("after %s: %v", q.Op, err)
	}
	return m
}

func ask[T any](c *client, q query) (answer T) {
	c.t.Helper()
	if m := c.send(q, &answer); m.Error != "" {
		c.t.Fatalf("%s %s: %s", q.Op, q.Method, m.Error)
	}
	return answer
}

// id returns the full name of the first method of this name.
func (c *client) id(name string) string {
	c.t.Helper()
	for _, m := range ask[methodList](c, query{Op: opMethods, Search: "." + name}).Methods {
		if m.Name == name {
			return m.ID
		}
	}
	c.t.Fatalf("there is no method %s", name)
	return ""
}

// texts returns arguments as the page sends what was typed.
func texts(typed ...string) (args []json.RawMessage) {
	for _, text := range typed {
		args = append(args, must(json.Marshal(text)))
	}
	return args
}

func needCompiler(t *testing.T) {
	t.Helper()
	if !native.Available() {
		t.Skip("this machine has no native backend")
	}
}
