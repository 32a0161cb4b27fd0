package natives

import (
	"errors"
	"io/fs"
	"math"
	"strings"
	"time"

	"github.com/dextab/dextab/runtime/classlib/vfs"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// These are the work of a system call, which may reach the host's disk, as that of copying so many bytes.
const syscallCost, syncCost = 4 << 10, 8 << 20

func init() {
	Register("jdk/internal/dextab/Posix", Methods{
		"tryOpen": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			fd, err := f.Open(pathAt(c, 0), vfs.Flag(c.Int(1)), fs.FileMode(c.Int(2)))
			return int64(fd), err
		}),
		"close": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			fd := int(c.Int(0))
			if fd >= 0 && fd < standardStreams {
				f.Attach(fd, nullDevice) // so that no file takes its number
				return 0, nil
			}
			return 0, f.Close(fd)
		}),
		"read": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			p, err := bufferAt(c, 1)
			if err != nil {
				return 0, err
			}
			n, err := f.Read(int(c.Int(0)), p, c.Long(4))
			c.Charge(n)
			return int64(n), err
		}),
		"write": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			p, err := bufferAt(c, 1)
			if err != nil {
				return 0, err
			}
			c.Charge(len(p))
			return int64(len(p)), f.Write(int(c.Int(0)), p, c.Long(4))
		}),
		"seek": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			return f.Reposition(int(c.Int(0)), c.Long(1), int(c.Int(2)))
		}),
		"available": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) { return f.Available(int(c.Int(0))) }),
		"truncate": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			c.Charge(int(min(max(c.Long(1), 0), vfs.MaxMemoryBytes)))
			return 0, f.SetSize(int(c.Int(0)), c.Long(1))
		}),
		"sync": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			c.Charge(syncCost + f.MappedBytes())
			return 0, f.Sync(int(c.Int(0)))
		}),
		"stat":  statCall(func(c *interp.Call, f *vfs.FS) (vfs.Stat, error) { return f.Stat(pathAt(c, 0), c.Bool(1)) }),
		"fstat": statCall(func(c *interp.Call, f *vfs.FS) (vfs.Stat, error) { return f.Fstat(int(c.Int(0))) }),
		"access": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			return 0, f.Access(pathAt(c, 0), fs.FileMode(c.Int(1)))
		}),
		"change": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			return 0, f.Change(vfs.Change{
				Op:   vfs.Op(c.Int(0)),
				Name: pathAt(c, 1),
				From: pathAt(c, 2),
				Perm: fs.FileMode(c.Int(3)),
			})
		}),
		"setTimes": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			return 0, f.Change(vfs.Change{
				Op:       vfs.SetTimes,
				Name:     pathAt(c, 0),
				Accessed: fileTime(c.Long(1), c.Long(3)),
				Modified: fileTime(c.Long(2), c.Long(3)),
			})
		}),
		"space": syscall(func(c *interp.Call, f *vfs.FS) (_ int64, err error) {
			space := mirror.Elements[int64](c.Array(1))
			space[0], space[1], err = f.Space(pathAt(c, 0))
			return 0, err
		}),
		"realpath": textCall(func(c *interp.Call, f *vfs.FS) (string, error) { return f.RealPath(pathAt(c, 0)) }),
		"readlink": textCall(func(c *interp.Call, f *vfs.FS) (string, error) { return f.Readlink(pathAt(c, 0)) }),
		"pathOf":   textCall(func(c *interp.Call, f *vfs.FS) (string, error) { return f.PathOf(int(c.Int(0))) }),
		"list": textCall(func(c *interp.Call, f *vfs.FS) (string, error) {
			names, err := f.List(pathAt(c, 0))
			c.Charge(syscallCost * len(names))
			return strings.Join(append(names, ""), "/"), err
		}),
		"mount": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			if int(c.Int(0)) >= len(f.Mounts()) {
				return 0, vfs.ENOENT
			}
			m := f.Mounts()[c.Int(0)]
			giveText(c, m.Path)
			return int64(mirror.Bool(m.ReadOnly)), nil
		}),
		"tryMap": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			memory, err := nativeBytes(c, c.Long(1), int64(c.Int(2)))
			if err != nil {
				return 0, err
			}
			c.Charge(len(memory) + f.MappedBytes())
			return 0, f.Map(int(c.Int(0)), memory, c.Long(3), c.Bool(4))
		}),
		"unmap": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			memory, err := nativeBytes(c, c.Long(0), 1)
			if err != nil {
				return 0, err
			}
			c.Charge(f.MappedBytes())
			f.Unmap(memory)
			return 0, nil
		}),
		"writeBack": syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
			c.Charge(f.MappedBytes())
			return 0, f.WriteBack()
		}),
		"strerror": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(c.Linker.NewString(vfs.Errno(c.Int(0)).Error())), nil
		},
	})
}

// syscall makes a native whose result, an int or a long, is negative for an Errno.
func syscall(do func(*interp.Call, *vfs.FS) (int64, error)) interp.Native {
	return func(c *interp.Call) (mirror.Value, error) {
		c.Charge(syscallCost)
		files := interp.StateOf[Files](c.Interpreter)
		result, err := files.thenSave(c, func() (int64, error) { return do(c, FilesOf(c)) })
		if errno, ok := errors.AsType[vfs.Errno](err); ok {
			result = -int64(errno)
			err = nil
		}
		if c.Method.Shorty()[0] == 'I' {
			return mirror.Int(int32(result)), err
		}
		return mirror.Long(result), err
	}
}

// textCall makes a system call that answers in its last argument, a byte[][].
func textCall(do func(*interp.Call, *vfs.FS) (string, error)) interp.Native {
	return syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
		text, err := do(c, f)
		giveText(c, text)
		return 0, err
	})
}

func giveText(c *interp.Call, text string) {
	array := c.NewArray(c.Linker.Known.ByteArray, len(text))
	copy(mirror.Elements[byte](array), text)
	c.Array(len(c.Args)-1).Set(0, array.AsObject())
}

// statCall makes a system call that answers in its last argument, a long[].
func statCall(do func(*interp.Call, *vfs.FS) (vfs.Stat, error)) interp.Native {
	return syscall(func(c *interp.Call, f *vfs.FS) (int64, error) {
		s, err := do(c, f)
		if err == nil {
			copy(mirror.Elements[int64](c.Array(len(c.Args)-1)), []int64{
				unixMode(s.Mode), int64(s.Inode), int64(s.Device), int64(s.Links), s.Size,
				s.Accessed.Unix(), int64(s.Accessed.Nanosecond()), s.Modified.Unix(), int64(s.Modified.Nanosecond()),
			})
		}
		return 0, err
	})
}

func unixMode(mode fs.FileMode) int64 {
	kind := int64(0o020000) // any special file shows as a character device
	switch mode.Type() {
	case 0:
		kind = 0o100000
	case fs.ModeDir:
		kind = 0o040000
	case fs.ModeSymlink:
		kind = 0o120000
	}
	return kind | int64(mode.Perm())
}

func fileTime(count, nanosPerUnit int64) time.Time {
	if count == math.MinInt64 {
		return time.Time{}
	}
	perSecond := int64(time.Second) / nanosPerUnit
	return time.Unix(count/perSecond, count%perSecond*nanosPerUnit)
}

func pathAt(c *interp.Call, i int) string {
	if c.Array(i) == nil {
		return ""
	}
	return string(mirror.Elements[byte](c.Array(i)))
}

// bufferAt views the buffer that three arguments give: an array or null, an index or an address, and a length.
func bufferAt(c *interp.Call, i int) ([]byte, error) {
	if c.Array(i) == nil {
		return nativeBytes(c, c.Long(i+1), int64(c.Int(i+2)))
	}
	return arrayRange(c.Array(i), int32(c.Long(i+1)), c.Int(i+2))
}

func arrayRange(array *mirror.Array, offset, length int32) ([]byte, error) {
	if offset < 0 || length < 0 || length > array.Length-offset {
		return nil, interp.IndexError(offset, array.Length)
	}
	return mirror.Elements[byte](array)[offset:][:length], nil
}
