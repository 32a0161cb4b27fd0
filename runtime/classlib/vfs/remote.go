package vfs

import (
	"encoding/json"
	"errors"
	"io/fs"
)

// question is a call of a Backend or File across the boundary of a wasm instance.
type question struct {
	Mount  int
	Method string
	Change // Name and Perm serve Open too
	File   int
	Flag   Flag
	Offset int64
	Size   int
	Data   []byte
}

type answer struct {
	Errno Errno
	Stat  Stat
	Names []string
	File  int
	Data  []byte
}

// transferSize bounds the data of one question or answer.
const transferSize = 1 << 20

// Remote returns the Backend of a Server's nth mount. The function carries a message to Serve.
func Remote(mount int, send func([]byte) ([]byte, error)) Backend { return &remote{mount, send} }

type remote struct {
	mount int
	send  func([]byte) ([]byte, error)
}

func (r *remote) ask(q question) (a answer, _ error) {
	q.Mount = r.mount
	message, err := json.Marshal(q)
	if err != nil {
		return a, EINVAL // a time beyond the year 9999
	}
	if message, err = r.send(message); err == nil {
		err = json.Unmarshal(message, &a)
	}
	if err == nil && a.Errno != 0 {
		err = a.Errno
	}
	return a, err
}

func (r *remote) Stat(name string) (Stat, error) {
	a, err := r.ask(question{Method: "stat", Change: Change{Name: name}})
	return a.Stat, err
}

func (r *remote) List(name string) ([]string, error) {
	a, err := r.ask(question{Method: "list", Change: Change{Name: name}})
	return a.Names, err
}

func (r *remote) Readlink(name string) (string, error) {
	a, err := r.ask(question{Method: "readlink", Change: Change{Name: name}})
	return string(a.Data), err
}

func (r *remote) Change(c Change) error {
	_, err := r.ask(question{Method: "change", Change: c})
	return err
}

func (r *remote) Open(name string, flag Flag, perm fs.FileMode) (File, error) {
	a, err := r.ask(question{Method: "open", Change: Change{Name: name, Perm: perm}, Flag: flag})
	return &remoteFile{r, a.File}, err
}

type remoteFile struct {
	*remote
	id int
}

func (f *remoteFile) do(method string, offset int64) error {
	_, err := f.ask(question{Method: method, File: f.id, Offset: offset})
	return err
}

func (f *remoteFile) Truncate(size int64) error { return f.do("truncate", size) }
func (f *remoteFile) Sync() error               { return f.do("sync", 0) }
func (f *remoteFile) Close() error              { return f.do("close", 0) }

func (f *remoteFile) Stat() (Stat, error) {
	a, err := f.ask(question{Method: "fstat", File: f.id})
	return a.Stat, err
}

func (f *remoteFile) ReadAt(p []byte, offset int64) (n int, _ error) {
	for n < len(p) {
		size := min(len(p)-n, transferSize)
		a, err := f.ask(question{Method: "read", File: f.id, Offset: offset + int64(n), Size: size})
		n += copy(p[n:], a.Data)
		if err != nil || len(a.Data) < size {
			return n, err
		}
	}
	return n, nil
}

func (f *remoteFile) WriteAt(p []byte, offset int64) (n int, _ error) {
	for n < len(p) {
		part := p[n:min(n+transferSize, len(p))]
		if _, err := f.ask(question{Method: "write", File: f.id, Offset: offset + int64(n), Data: part}); err != nil {
			return n, err
		}
		n += len(part)
	}
	return n, nil
}

// Server answers Remote backends. It trusts the other side with nothing: it checks ReadOnly and the bounds again.
type Server struct {
	Mounts []Mount
	files  map[int]File
	opened int
}

// Serve answers one message.
func (s *Server) Serve(message []byte) ([]byte, error) {
	var q question
	if err := json.Unmarshal(message, &q); err != nil {
		return nil, err
	}
	var a answer
	var err error
	if q.File == 0 {
		err = s.serveBackend(q, &a)
	} else {
		err = s.serveFile(q, &a)
	}
	if err != nil && !errors.As(err, &a.Errno) {
		return nil, err
	}
	return json.Marshal(a)
}

func (s *Server) serveBackend(q question, a *answer) (err error) {
	if q.Mount < 0 || q.Mount >= len(s.Mounts) || !fs.ValidPath(q.Name) || q.Perm != q.Perm.Perm() {
		return EINVAL
	}
	m := s.Mounts[q.Mount]
	if m.ReadOnly && (q.Method == "change" || q.Flag != 0) {
		return EROFS
	}
	switch q.Method {
	case "stat":
		a.Stat, err = m.Backend.Stat(q.Name)
	case "list":
		a.Names, err = m.Backend.List(q.Name)
	case "readlink":
		var target string
		target, err = m.Backend.Readlink(q.Name)
		a.Data = []byte(target)
	case "change":
		if (q.Op == Rename || q.Op == Link) && !fs.ValidPath(q.From) {
			return EINVAL
		}
		err = m.Backend.Change(q.Change)
	case "open":
		if len(s.files) >= 2*MaxOpenFiles { // descriptors and mappings
			return EMFILE
		}
		var file File
		if file, err = m.Backend.Open(q.Name, q.Flag, q.Perm); err == nil {
			s.opened++
			if s.files == nil {
				s.files = map[int]File{}
			}
			a.File = s.opened
			s.files[s.opened] = file
		}
	default:
		err = EINVAL
	}
	return err
}

func (s *Server) serveFile(q question, a *answer) (err error) {
	file := s.files[q.File]
	if file == nil || q.Size < 0 || q.Size > transferSize {
		return EBADF
	}
	switch q.Method {
	case "fstat":
		a.Stat, err = file.Stat()
	case "read":
		a.Data = make([]byte, q.Size)
		q.Size, err = file.ReadAt(a.Data, q.Offset)
		a.Data = a.Data[:q.Size]
	case "write":
		_, err = file.WriteAt(q.Data, q.Offset)
	case "truncate":
		err = file.Truncate(q.Offset)
	case "sync":
		err = file.Sync()
	case "close":
		delete(s.files, q.File)
		err = file.Close()
	default:
		err = EINVAL
	}
	return err
}

// Close closes the files that the other side left open.
func (s *Server) Close() (err error) {
	for id, file := range s.files {
		delete(s.files, id)
		err = errors.Join(err, file.Close())
	}
	return err
}
