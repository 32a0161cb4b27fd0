//go:build linux && (amd64 || arm64)

package native

import (
	"fmt"
	"os"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/heap/vmem"
)

const (
	// stackSize has room for the last frame and its slow path. A guard lies below it.
	stackSize = stackBytes + 4*lower.MaxFrameSize*lower.HostStackRatio
	guardSize = 2 * lower.MaxFrameSize * lower.HostStackRatio
)

// backend runs code on a stack of its own. Go takes a signal there as it does in a C function,
// and can stop the goroutine at each slow path, of which the poll is one.
type backend struct {
	// control comes first, so that the stubs have the address of the backend too.
	control emit.Control
	*Compiler
	// memory is one mapping: the code space, the guard and the stack.
	memory  []byte
	cleanup runtime.Cleanup
	// stackTop is where the next Enter starts.
	stackTop uintptr
	space    mem.Ptr
	help     jit.Helper
}

// Available reports whether this machine can run the code.
func Available() bool { return hostIsCapable() }

// New returns a backend for one VM, or nil if none is Available. Its memory is freed by Close, or when
// nothing refers to it.
func New() jit.Backend {
	if !Available() {
		return nil
	}
	return &backend{Compiler: newCompiler(newHostEmitter())}
}

func (b *backend) Attach(space mem.Ptr, help jit.Helper) error {
	const size = codeSpaceSize + guardSize + stackSize
	if err := vmem.Require(size); err != nil {
		return refused("mmap", err)
	}
	memory, err := unix.Mmap(-1, 0, size, unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return refused("mmap", err)
	}
	b.memory = memory
	b.cleanup = runtime.AddCleanup(b, func(memory []byte) { _ = unix.Munmap(memory) }, memory)
	if err := unix.Mprotect(memory[codeSpaceSize+guardSize:], unix.PROT_READ|unix.PROT_WRITE); err != nil {
		return refused("mprotect", err)
	}
	b.space = space.At(0)
	b.help = help
	b.stackTop = b.address(0) + uintptr(len(memory))
	link := emit.Link{
		Base:                uint64(b.space),
		Control:             uint64(uintptr(unsafe.Pointer(b))),
		SegmentInstructions: hasSegmentInstructions(),
	}
	return b.write(b.emitter.Stubs(link), 0)
}

// Close frees the code, none of which may run again.
func (b *backend) Close() error {
	if b.memory == nil {
		return nil
	}
	b.cleanup.Stop()
	memory := b.memory
	b.memory = nil
	return unix.Munmap(memory)
}

func (b *backend) address(offset uint32) uintptr {
	return uintptr(unsafe.Pointer(&b.memory[offset]))
}

func (b *backend) Install() error { return b.write(b.Take()) }

func (b *backend) Restore(r *archive.Reader) error {
	code := r.Bytes()
	b.code.SlowPaths = archive.ReadRecords[emit.SlowPath](r)
	b.code.Places = archive.ReadRecords[emit.Place](r)
	b.taken += uint32(len(code))
	return b.write(code, emit.FirstEntry)
}

// write may make code that is on the stack unexecutable for a moment, which is safe because a VM has one thread.
func (b *backend) write(code []byte, offset uint32) error {
	if len(code) == 0 {
		return nil
	}
	// The pages hold code that may be running, so a refusal must come before they are changed.
	if err := b.tryExecutable(); err != nil {
		return refused("mprotect", err)
	}
	pages := b.memory[int(offset)&-os.Getpagesize() : int(offset)+len(code)]
	if err := unix.Mprotect(pages, unix.PROT_READ|unix.PROT_WRITE); err != nil {
		return refused("mprotect", err)
	}
	copy(b.memory[offset:], code)
	flushInstructions(b.address(offset), uintptr(len(code)))
	if err := unix.Mprotect(pages, unix.PROT_READ|unix.PROT_EXEC); err != nil {
		return refused("mprotect", err)
	}
	return nil
}

// tryExecutable makes the guard executable for a moment.
func (b *backend) tryExecutable() error {
	guard := b.memory[codeSpaceSize:][:guardSize]
	if err := unix.Mprotect(guard, unix.PROT_READ|unix.PROT_EXEC); err != nil {
		return err
	}
	return unix.Mprotect(guard, unix.PROT_NONE)
}

func refused(call string, cause error) error {
	return fmt.Errorf("%w (%s: %w)", jit.ErrNoCodeMemory, call, cause)
}

func (b *backend) Enter(entry uint32, frame mem.Addr) {
	enter(b, b.address(emit.EnterStub), b.address(entry), b.stackTop, frame)
	runtime.KeepAlive(b)
}

// enter calls the stub with the function, the stack and the frame in the registers that it expects.
func enter(b *backend, stub, function, stack uintptr, frame mem.Addr)

// callGo is entered from SlowStub as if enter had called it. It calls serve, and goes on to ResumeStub.
func callGo()
