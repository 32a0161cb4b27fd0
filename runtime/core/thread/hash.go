package thread

import (
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// IdentityHash returns System.identityHashCode of an object that is not null.
func (l *List) IdentityHash(o *mirror.Object) int32 {
	if o.LockWord == 0 {
		o.LockWord = l.nextHash()<<layout.LockStateBits | layout.LockHashed
	}
	if o.LockWord&layout.LockStateMask == layout.LockHashed {
		return int32(o.LockWord >> layout.LockStateBits)
	}
	m := l.inflate(o)
	if m.hash == 0 {
		m.hash = l.nextHash()
	}
	return int32(m.hash)
}

// nextHash steps a xorshift generator until it gives a hash that is not zero. Compiled code has a stub
// that does the same.
func (l *List) nextHash() uint32 {
	state := &l.context.HashState
	for {
		*state ^= *state << layout.HashShift1
		*state ^= *state >> layout.HashShift2
		*state ^= *state << layout.HashShift3
		if hash := *state >> layout.LockStateBits; hash != 0 {
			return hash
		}
	}
}
