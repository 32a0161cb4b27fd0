package linker

import "github.com/dextab/dextab/runtime/core/mirror"

// Listener follows the loading of classes. A step that has to be tried again is told of again.
type Listener interface {
	// Asked says that a loader has been asked for a class, and what it knows by that name already.
	Asked(loader *mirror.Loader, descriptor string, known *mirror.Class)
	// Loading says that a loader has found a class's definition. Its supertypes come next.
	Loading(loader *mirror.Loader, descriptor string)
	// Advanced says that a class has a new Status.
	Advanced(c *mirror.Class)
}

// Asked tells any Listener that a loader has been asked for a class, and returns known.
func (l *Linker) Asked(loader *mirror.Loader, descriptor string, known *mirror.Class) *mirror.Class {
	if l.Listener != nil {
		l.Listener.Asked(loader, descriptor, known)
	}
	return known
}

func (l *Linker) advance(c *mirror.Class, status mirror.Status) {
	c.Status = status
	if l.Listener != nil {
		l.Listener.Advanced(c)
	}
}
