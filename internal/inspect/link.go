package inspect

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// openMachine makes a VM that has the program on its class path, after any other files.
func (s *session) openMachine(h *quietHost, first ...*dex.File) (err error) {
	if s.machine, err = s.NewVM(h, false); err != nil {
		return err
	}
	l := s.machine.Interpreter().Linker
	for _, file := range slices.Concat(first, s.Path.Dex) {
		l.AddToPath(l.AppLoader(), file)
	}
	return nil
}

// link returns the record of a method of the program. Its class has passed the verifier, unless it is to be trusted.
func (s *session) link(ref dex.MethodRef, trusted bool) (m *mirror.Method, err error) {
	if s.machine == nil {
		if err := s.openMachine(&quietHost{Host: s.Host}); err != nil {
			return nil, err
		}
	}
	l := s.machine.Interpreter().Linker
	err = s.machine.WithoutJava(func() error {
		class, err := l.FindClass(l.AppLoader(), ref.Class)
		if err != nil {
			return err
		}
		m = l.FindMethod(class, ref.Name, ref.Proto)
		if trusted {
			class.Status = max(class.Status, mirror.StatusVerified)
		}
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

// linkToCompile is link for code that will not run. So a class whose supertypes are missing, as
// Android's are, can be given empty ones once it has been verified without them.
func (s *session) linkToCompile(m method) (*mirror.Method, error) {
	if s.standInsFor != "" && s.standInsFor != m.ref().Class {
		s.closeMachine()
	}
	linked, err := s.link(m.ref(), false)
	if !linker.IsMissingClass(err) || s.run != nil {
		return linked, err
	}
	l := s.machine.Interpreter().Linker
	cache := l.OpenDex(l.AppLoader(), m.file)
	for sibling := range methodsOf(m.file, m.def) {
		if err := s.machine.Fetching(func() error { return l.Verify(cache, sibling.EncodedMethod) }); err != nil {
			return nil, fmt.Errorf("the verifier rejects %s: %w", sibling.label(), err)
		}
	}
	s.closeMachine()
	if err := s.openMachine(&quietHost{Host: s.Host}); err != nil {
		return nil, err
	}
	standIns, err := compile.StandIns(s.machine, s.Path.Dex)
	if err != nil {
		return nil, err
	}
	l = s.machine.Interpreter().Linker
	s.standInsFor = m.ref().Class
	for _, file := range standIns {
		l.AddToPath(l.AppLoader(), file)
	}
	return s.link(m.ref(), true)
}
