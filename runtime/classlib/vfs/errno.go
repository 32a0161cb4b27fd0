package vfs

import (
	"errors"
	"io/fs"
	"strconv"
	"syscall"
)

// Errno is a failure that the program sees. Its numbers and words are Linux's on every host.
type Errno int

// The failures.
const (
	EPERM        Errno = 1
	ENOENT       Errno = 2
	EIO          Errno = 5
	EBADF        Errno = 9
	EACCES       Errno = 13
	EBUSY        Errno = 16
	EEXIST       Errno = 17
	EXDEV        Errno = 18
	ENOTDIR      Errno = 20
	EISDIR       Errno = 21
	EINVAL       Errno = 22
	EMFILE       Errno = 24
	ENOSPC       Errno = 28
	ESPIPE       Errno = 29
	EROFS        Errno = 30
	EPIPE        Errno = 32
	ENAMETOOLONG Errno = 36
	ENOTEMPTY    Errno = 39
	ELOOP        Errno = 40
	ENOTSUP      Errno = 95
)

var errnos = [...]struct {
	errno Errno
	host  syscall.Errno
	text  string
}{
	{EPERM, syscall.EPERM, "Operation not permitted"},
	{ENOENT, syscall.ENOENT, "No such file or directory"},
	{EIO, syscall.EIO, "Input/output error"},
	{EBADF, syscall.EBADF, "Bad file descriptor"},
	{EACCES, syscall.EACCES, "Permission denied"},
	{EBUSY, syscall.EBUSY, "Device or resource busy"},
	{EEXIST, syscall.EEXIST, "File exists"},
	{EXDEV, syscall.EXDEV, "Invalid cross-device link"},
	{ENOTDIR, syscall.ENOTDIR, "Not a directory"},
	{EISDIR, syscall.EISDIR, "Is a directory"},
	{EINVAL, syscall.EINVAL, "Invalid argument"},
	{EMFILE, syscall.EMFILE, "Too many open files"},
	{ENOSPC, syscall.ENOSPC, "No space left on device"},
	{ESPIPE, syscall.ESPIPE, "Illegal seek"},
	{EROFS, syscall.EROFS, "Read-only file system"},
	{EPIPE, syscall.EPIPE, "Broken pipe"},
	{ENAMETOOLONG, syscall.ENAMETOOLONG, "File name too long"},
	{ENOTEMPTY, syscall.ENOTEMPTY, "Directory not empty"},
	{ELOOP, syscall.ELOOP, "Too many levels of symbolic links"},
	{ENOTSUP, syscall.ENOTSUP, "Operation not supported"},
}

func (e Errno) Error() string {
	for _, known := range errnos {
		if known.errno == e {
			return known.text
		}
	}
	return "Unknown error " + strconv.Itoa(int(e))
}

// toErrno turns the host's error into the program's, which also keeps the host's paths out of it.
func toErrno(err error) error {
	if err == nil {
		return nil
	}
	for _, known := range errnos {
		if errors.Is(err, known.host) || errors.Is(err, known.errno) {
			return known.errno
		}
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return ENOENT
	case errors.Is(err, fs.ErrPermission):
		return EACCES
	}
	return EIO
}
