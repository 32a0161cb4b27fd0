package vfs

import "bytes"

// pipeCapacity is how much a pipe holds before a writer must wait, as on Linux. One write may go past it.
const pipeCapacity = 64 << 10

// maxPiped bounds what all pipes hold together.
const maxPiped = 64 << 20

type pipe struct {
	fs                *FS
	buffer            bytes.Buffer
	isRead, isWritten bool // whether each end is still open
	// wait is the error of a read or a write that is to be tried again, once another thread has run.
	wait error
}

// Pipe returns the descriptors of the two ends of a new pipe. An end that cannot go on yet fails with wait.
func (f *FS) Pipe(wait error) (reading, writing int, err error) {
	p := &pipe{fs: f, isRead: true, isWritten: true, wait: wait}
	if reading, err = f.freeDescriptor(); err != nil {
		return 0, 0, err
	}
	available := func() (int, error) { return p.buffer.Len(), nil }
	f.Attach(reading, &Device{Read: p.read, Available: available, Closed: p.endReading})
	if writing, err = f.freeDescriptor(); err != nil {
		f.open[reading] = nil
		return 0, 0, err
	}
	f.Attach(writing, &Device{Write: p.write, Closed: func() { p.isWritten = false }})
	return reading, writing, nil
}

func (p *pipe) read(into []byte) (int, error) {
	switch {
	case p.buffer.Len() > 0:
		n, err := p.buffer.Read(into)
		p.fs.piped -= n
		if p.buffer.Len() == 0 {
			p.buffer = bytes.Buffer{}
		}
		return n, err
	case p.isWritten:
		return 0, p.wait
	}
	return 0, nil
}

func (p *pipe) endReading() {
	p.isRead = false
	p.fs.piped -= p.buffer.Len()
	p.buffer = bytes.Buffer{}
}

func (p *pipe) write(data []byte) error {
	switch {
	case !p.isRead:
		return EPIPE
	case p.buffer.Len() >= pipeCapacity:
		return p.wait
	case p.fs.piped+len(data) > maxPiped:
		return ENOSPC
	}
	p.fs.piped += len(data)
	_, err := p.buffer.Write(data)
	return err
}
