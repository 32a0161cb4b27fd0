package natives

import (
	"github.com/dextab/dextab/runtime/classlib/vfs"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/request"
)

// stdin is the program's standard input. It asks the host for more only when the program wants some.
type stdin struct {
	inbox  *host.Inbox
	unread []byte
	// last is the event that ended the input, once that has come.
	last *host.Event
}

// fill takes the host's next answer, unless there is input left or no more to come.
func (s *stdin) fill() error {
	if len(s.unread) > 0 || s.last != nil {
		return nil
	}
	event, err := s.inbox.Answer(host.Input, nil)
	if event == nil {
		return err
	}
	s.unread = event.Data
	if len(event.Data) == 0 {
		s.last = event
	}
	return nil
}

func (s *stdin) read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	if err := s.fill(); err != nil {
		return 0, err
	}
	switch {
	case len(s.unread) > 0:
		n := copy(p, s.unread)
		s.unread = s.unread[n:]
		return n, nil
	case s.last == nil:
		return 0, &request.Block{Event: true}
	case s.last.Error != "":
		return 0, vfs.EIO
	}
	return 0, nil
}

func (s *stdin) available() (int, error) {
	err := s.fill()
	return len(s.unread), err
}
