//go:build !unix

package cache

// lock does nothing where there is no flock; the rename alone keeps entries whole.
func lock(string) (unlock func(), err error) { return func() {}, nil }
