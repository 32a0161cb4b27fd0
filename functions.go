package dextab

// Java asks a question for each call of a replacing function, and the answer is its result. A function that calls its
// original answers with that wish instead. Java's next question about the same call then has the original's outcome.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/runtime/core/host"
)

// functionCall is a call of a replacing function, which has a goroutine of its own.
type functionCall struct {
	answers  chan map[string]any
	outcomes chan outcome
	// turn is held during a call of the original. It guards isOver, which says that the function has returned.
	turn   sync.Mutex
	isOver bool
}

func (s *Session) offerFunctions(ctx context.Context, h *process.Host) {
	h.Topics[host.Function] = func(question []byte) ([]byte, error) { return s.runFunction(ctx, question) }
}

// runFunction answers the topic host.Function. It does not wait beyond its context for a function that blocks.
func (s *Session) runFunction(ctx context.Context, message []byte) ([]byte, error) {
	var question struct {
		Call, Rule int
		Args       any
		Outcome    *outcome
	}
	if err := json.Unmarshal(message, &question); err != nil {
		return nil, err
	}
	call := &functionCall{answers: make(chan map[string]any, 1), outcomes: make(chan outcome, 1)}
	args, hasArgs := s.fromJava(question.Args).([]any)
	isRule := question.Rule >= 0 && question.Rule < len(s.replacements)
	switch waiting, isWaiting := s.functions.LoadAndDelete(question.Call); {
	case isWaiting && question.Outcome != nil:
		call = waiting.(*functionCall)
		call.outcomes <- *question.Outcome
	case hasArgs && isRule && s.replacements[question.Rule].function != nil:
		go s.answer(ctx, s.replacements[question.Rule], args, call)
	default:
		return nil, errors.New("there is no such function")
	}
	select {
	case given := <-call.answers:
		if given["original"] != nil {
			s.functions.Store(question.Call, call)
		}
		return json.Marshal(given)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *Session) answer(ctx context.Context, r replacement, args []any, call *functionCall) {
	returned := false
	defer func() {
		if cause := recover(); cause != nil {
			s.cancel(fmt.Errorf("the function that replaces %s panicked: %v\n%s", r.method, cause, debug.Stack()))
		} else if !returned { // as after t.Fatal
			s.cancel(fmt.Errorf("the function that replaces %s ended its goroutine", r.method))
		}
	}()
	value, err := r.function(func(args ...any) (any, error) { return s.callOriginal(ctx, call, args) }, args)
	if err == nil {
		value, err = s.toJava(value)
	}
	returned = true
	call.turn.Lock()
	defer call.turn.Unlock()
	call.isOver = true
	answer := map[string]any{"value": value}
	if thrown, ok := errors.AsType[*Exception](err); ok && thrown.held != nil && thrown.session == s {
		answer = map[string]any{"rethrow": *thrown.held}
	} else if err != nil {
		answer = map[string]any{"error": err.Error()}
	}
	select {
	case call.answers <- answer:
	case <-ctx.Done():
	}
}

func (s *Session) callOriginal(ctx context.Context, call *functionCall, args []any) (any, error) {
	encoded, err := s.toJava(args)
	if err != nil {
		return nil, err
	}
	call.turn.Lock()
	defer call.turn.Unlock()
	if call.isOver {
		return nil, errors.New("the original cannot be called once its replacing function has returned")
	}
	select {
	case call.answers <- map[string]any{"original": encoded}:
	case <-ctx.Done():
	}
	select {
	case o := <-call.outcomes:
		returned, err := s.returned(o, nil)
		return returned.Value, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}
