package wazerohost

import (
	"bytes"
	"context"
	"errors"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/wasm/abi"
)

// instantiateImports provides the module "dextab", which wasm/wasip1 and backend-wasm declare.
func instantiateImports(ctx context.Context, r wazero.Runtime) error {
	const i32, i64 = api.ValueTypeI32, api.ValueTypeI64
	type types = []api.ValueType
	module := r.NewHostModuleBuilder("dextab")
	define := func(name string, params, results types, f func(ctx context.Context, s *session, args []uint64) int) {
		call := func(ctx context.Context, stack []uint64) {
			if result := f(ctx, ctx.Value(sessionKey{}).(*session), stack); len(results) > 0 {
				stack[0] = api.EncodeI32(int32(result))
			}
		}
		module.NewFunctionBuilder().WithGoFunction(api.GoFunc(call), params, results).Export(name)
	}
	define("call", types{i32, i32, i32, i32}, types{i32}, func(_ context.Context, s *session, args []uint64) int {
		var err error
		s.answer, err = s.host.Call(string(s.view(args[0], args[1])), bytes.Clone(s.view(args[2], args[3])))
		return s.result(err)
	})
	define("answer_size", nil, types{i32}, func(_ context.Context, s *session, _ []uint64) int {
		return len(s.answer)
	})
	define("take", types{i32}, nil, func(_ context.Context, s *session, args []uint64) int {
		return copy(s.view(args[0], uint64(len(s.answer))), s.answer)
	})
	define("write", types{i32, i32, i32}, types{i32}, func(_ context.Context, s *session, args []uint64) int {
		return s.result(s.host.Write(host.Stream(api.DecodeI32(args[0])), s.view(args[1], args[2])))
	})
	define("wait", types{i64}, types{i32}, func(_ context.Context, s *session, args []uint64) int {
		return s.result(s.host.Wait(time.Duration(args[0])))
	})
	define("poll", nil, types{i32}, func(_ context.Context, s *session, _ []uint64) int {
		return s.result(s.host.Poll())
	})
	define("entropy", types{i32, i32}, nil, func(_ context.Context, s *session, args []uint64) int {
		s.host.Entropy(s.view(args[0], args[1]))
		return 0
	})
	define("install", types{i32, i32}, types{i32}, func(ctx context.Context, s *session, args []uint64) int {
		_, err := s.instantiate(ctx, bytes.Clone(s.view(args[0], args[1])))
		return s.result(err)
	})
	define("can_reach", types{i64}, types{i32}, func(_ context.Context, s *session, args []uint64) int {
		size := uint64(s.guest.Memory().Size())
		return s.result(requireMemory(max(args[0], size) - size))
	})
	define("can_execute", nil, types{i32}, func(_ context.Context, s *session, _ []uint64) int {
		return s.result(tryExecutable())
	})
	_, err := module.Instantiate(ctx)
	return err
}

// view returns part of the guest's memory. wazero turns the panic into the guest's end.
func (s *session) view(pointer, size uint64) []byte {
	data, ok := s.guest.Memory().Read(uint32(pointer), uint32(size))
	if !ok {
		panic(errors.New("the runtime passed an address outside its memory"))
	}
	return data
}

func (s *session) result(err error) int {
	if err == nil {
		return abi.Done
	}
	s.answer = []byte(err.Error())
	return abi.Failed
}
