package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/runtime/host"
	"github.com/dextab/dextab/runtime/mirror"
	"github.com/dextab/dextab/runtime/request"
)

// The compiler loads no classes, so what a method and its callees name is linked for it, this far.
const (
	maxLinkDepth   = 4
	maxLinkMethods = 400
)

// maxSlices is how long a method may run for the sake of a listing, in time slices.
const maxSlices = 100

var errTooLong = errors.New("was stopped, because it runs for too long")

// quietHost serves a VM that is not the program's run: it has no input, shows nothing and never waits.
type quietHost struct {
	launch.Host
	slices int
}

func (*quietHost) Write(host.Stream, []byte) error { return nil }

func (*quietHost) ReadStdin([]byte) (int, error) { return 0, io.EOF }

func (*quietHost) Wait(time.Duration, bool) error { return errors.New("was stopped, because it waits") }

func (h *quietHost) Poll() error {
	if h.slices++; h.slices > maxSlices {
		return errTooLong
	}
	return nil
}

// openMachine makes sure that there is a VM with the program on its class path.
func (s *session) openMachine() (err error) {
	if s.machine != nil {
		return nil
	}
	if s.machine, err = s.NewVM(&quietHost{Host: s.Host}, false); err != nil {
		return err
	}
	l := s.machine.Interpreter().Linker
	for _, file := range s.Path.Dex {
		l.AddToPath(l.AppLoader(), file)
	}
	return nil
}

// withoutJava takes a step of the linker as far as it goes with no code run. It returns what stopped it.
func (s *session) withoutJava(step func() error) (stopped error) {
	err := s.machine.Fetching(func() error {
		stopped = step()
		if _, ok := errors.AsType[*request.Asset](stopped); ok {
			return stopped
		}
		return nil
	})
	return cmp.Or(err, stopped)
}

// link returns the record of a method of the program, whose class has passed the verifier.
func (s *session) link(ref dex.MethodRef) (m *mirror.Method, err error) {
	if err := s.openMachine(); err != nil {
		return nil, err
	}
	l := s.machine.Interpreter().Linker
	err = s.withoutJava(func() error {
		class, err := l.FindClass(l.AppLoader(), ref.Class)
		if err != nil {
			return err
		}
		m = l.FindMethod(class, ref.Name, ref.Proto)
		return l.EnsureVerified(class)
	})
	if err == nil && m == nil {
		err = errors.New("the class of that name that is in use has no such method")
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be linked: %w", dex.PrettyType(dex.ToUTF8(ref.Class)), err)
	}
	return m, nil
}

// linkUses links what a method names, and what its callees do. Whatever fails stays unresolved.
func (s *session) linkUses(root *mirror.Method) {
	l := s.machine.Interpreter().Linker
	depths, queue := map[*mirror.Method]int{root: 0}, []*mirror.Method{root}
	prepare := func(c *mirror.Class) {
		if c.Dex != 0 {
			_ = s.withoutJava(func() error { return l.EnsureInitialized(c) })
		}
	}
	prepare(root.Class())
	for ; len(queue) > 0; queue = queue[1:] {
		m := queue[0]
		insns := l.CodeOf(m).Insns
		for pc := 0; pc < len(insns); pc += dex.Width(insns, pc) {
			if dex.IsPayload(insns[pc]) {
				continue
			}
			class, callee := s.resolve(m.Class(), dex.Decode(insns, pc))
			if class != nil {
				prepare(class)
			}
			if _, seen := depths[callee]; callee == nil || seen || callee.CodeOffset == 0 || class.Status == mirror.StatusLinked {
				continue
			}
			if depths[m] < maxLinkDepth && len(depths) < maxLinkMethods {
				depths[callee], queue = depths[m]+1, append(queue, callee)
			}
		}
	}
}

// resolve returns the class that an instruction uses, and the method that it calls, if any.
func (s *session) resolve(referrer *mirror.Class, in dex.Instruction) (class *mirror.Class, callee *mirror.Method) {
	l := s.machine.Interpreter().Linker
	_ = s.withoutJava(func() (err error) {
		switch info := in.Op.Info(); {
		case info.Index == dex.IndexType:
			class, err = l.ResolveType(referrer, in.Index)
		case info.Index == dex.IndexField:
			var field *mirror.Field
			if field, err = l.ResolveField(referrer, in.Index); err == nil {
				class = field.Class()
			}
		case info.Index == dex.IndexMethod && !info.Format.HasProto():
			var target *mirror.Method
			if target, err = l.ResolveInvoke(referrer, in.Op, in.Index); err == nil {
				class, callee = target.Class(), target
			}
		}
		return err
	})
	return class, callee
}
