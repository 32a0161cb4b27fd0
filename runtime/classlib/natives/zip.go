package natives

import (
	"hash/crc32"

	"github.com/dextab/dextab/runtime/classlib/zlib"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// These say how many times the work of copying a byte it is to inflate or deflate one.
const inflateCost, deflateCost = 16, 128

// A call can be given a gigabyte. These are how many bytes it works on before it asks whether the run has ended.
const inflateStep, deflateStep = 1 << 20, 32 << 10

func init() {
	updateCRC := func(sum uint32, p []byte) uint32 { return crc32.Update(sum, crc32.IEEETable, p) }
	Register("java/util/zip/CRC32", checksumNatives("0", updateCRC))
	Register("java/util/zip/Adler32", checksumNatives("", zlib.Adler32))
	Register("jdk/internal/dextab/Zlib", Methods{
		"inflaterSize": constant(mirror.Value(mem.SizeOf[zlib.Inflater]())),
		"deflaterSize": constant(mirror.Value(mem.SizeOf[zlib.Deflater]())),
		"resetInflater": func(c *interp.Call) (mirror.Value, error) {
			inflaterOf(c).Reset(c.Bool(1))
			c.Charge(int(c.Array(0).Length))
			return 0, nil
		},
		"resetDeflater": func(c *interp.Call) (mirror.Value, error) {
			deflaterOf(c).Reset(int(c.Int(1)), zlib.Strategy(c.Int(2)), c.Bool(3))
			c.Charge(int(c.Array(0).Length))
			return 0, nil
		},
		"inflaterAdler": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Int(int32(inflaterOf(c).Adler)), nil
		},
		"deflaterAdler": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Int(int32(deflaterOf(c).Adler)), nil
		},
		"setInflaterDictionary": func(c *interp.Call) (mirror.Value, error) {
			p, err := bufferAt(c, 1)
			c.Charge(len(p))
			return mirror.Bool(err == nil && inflaterOf(c).SetDictionary(p)), err
		},
		"setDeflaterDictionary": func(c *interp.Call) (mirror.Value, error) {
			p, err := bufferAt(c, 1)
			c.Charge(inflateCost * len(p))
			return mirror.Bool(err == nil && deflaterOf(c).SetDictionary(p)), err
		},
		"inflate": inflate,
		"deflate": deflate,
	})
}

// checksumNatives binds a class whose natives for buffers have names that end in suffix.
func checksumNatives(suffix string, update func(uint32, []byte) uint32) Methods {
	over := func(buffer func(c *interp.Call) ([]byte, error)) interp.Native {
		return func(c *interp.Call) (mirror.Value, error) {
			p, err := buffer(c)
			c.Charge(len(p))
			return mirror.Int(int32(update(uint32(c.Int(0)), p))), err
		}
	}
	return Methods{
		"update": over(func(c *interp.Call) ([]byte, error) { return []byte{byte(c.Int(1))}, nil }),
		"updateBytes" + suffix: over(func(c *interp.Call) ([]byte, error) {
			return arrayRange(c.Array(1), c.Int(2), c.Int(3))
		}),
		"updateByteBuffer" + suffix: over(func(c *interp.Call) ([]byte, error) {
			return nativeBytes(c, c.Long(1)+int64(c.Int(2)), int64(c.Int(3)))
		}),
	}
}

func inflaterOf(c *interp.Call) *zlib.Inflater { return mem.View[zlib.Inflater](c.Array(0).Data()) }
func deflaterOf(c *interp.Call) *zlib.Deflater { return mem.View[zlib.Deflater](c.Array(0).Data()) }

func zipBuffers(c *interp.Call) (in, out []byte, err error) {
	if in, err = bufferAt(c, 1); err == nil {
		out, err = bufferAt(c, 4)
	}
	return in, out, err
}

// zipResult packs a result as Inflater and Deflater unpack it.
func zipResult(read, written int, finished, unfulfilled bool) mirror.Value {
	return mirror.Value(read) | mirror.Value(written)<<31 | mirror.Bool(finished)<<62 | mirror.Bool(unfulfilled)<<63
}

func inflate(c *interp.Call) (mirror.Value, error) {
	in, out, err := zipBuffers(c)
	if err != nil {
		return 0, err
	}
	z := inflaterOf(c)
	for read, written := 0, 0; ; {
		inEnd := min(len(in), read+inflateStep)
		outEnd := min(len(out), written+inflateStep)
		r, w, bad := z.Inflate(out[written:outEnd], in[read:inEnd])
		c.Charge(inflateCost * (r + w))
		read = read + r
		written = written + w
		if bad != nil {
			c.Array(7).Set(0, c.Linker.NewString(bad.Error()))
		}
		if bad != nil || r+w == 0 || z.Finished() || z.NeedsDictionary() || inEnd == len(in) && outEnd == len(out) {
			return zipResult(read, written, z.Finished(), z.NeedsDictionary()), nil
		}
		if err := host.Interrupted(c.Host); err != nil {
			return 0, err
		}
	}
}

func deflate(c *interp.Call) (mirror.Value, error) {
	in, out, err := zipBuffers(c)
	if err != nil {
		return 0, err
	}
	z := deflaterOf(c)
	if params := c.Int(8); params&1 != 0 {
		read, written, done := z.Tune(out, in, int(params>>3), zlib.Strategy(params>>1&3))
		c.Charge(deflateCost * read)
		return zipResult(read, written, false, !done), nil
	}
	for read, written := 0, 0; ; {
		end := len(in)
		flush := zlib.Flush(c.Int(7))
		if end-read > deflateStep {
			end = read + deflateStep
			flush = zlib.NoFlush
		}
		r, w := z.Deflate(out[written:], in[read:end], flush)
		c.Charge(deflateCost * r)
		read = read + r
		written = written + w
		if end == len(in) || read < end || written == len(out) {
			return zipResult(read, written, z.Finished(), false), nil
		}
		if err := host.Interrupted(c.Host); err != nil {
			return 0, err
		}
	}
}
