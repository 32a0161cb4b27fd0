package java.util.zip;

import java.nio.ByteBuffer;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.dextab.Zlib;

@Patch("java.util.zip.Deflater")
final class DeflaterPatch {

    /** In place of the address of a stream, the JDK's class keeps these bits, and the first level above them. */
    private static final long OPEN = 1,
        RAW = 2;

    @Shadow
    private Deflater.DeflaterZStreamRef zsRef;

    @Shadow
    private int level, strategy;

    private byte[] state;

    @Shadow
    private native void ensureOpen();

    private byte[] state() {
        ensureOpen();
        if (state == null) {
            state = new byte[Zlib.deflaterSize()];
            Zlib.resetDeflater(
                state,
                (int) (zsRef.address() >> 2),
                Deflater.DEFAULT_STRATEGY,
                (zsRef.address() & RAW) != 0
            );
        }
        return state;
    }

    @Replace
    private static long init(int level, int strategy, boolean raw) {
        if (level < Deflater.DEFAULT_COMPRESSION || level > Deflater.BEST_COMPRESSION) {
            throw new IllegalArgumentException();
        }
        return (level << 2) | OPEN | (raw ? RAW : 0);
    }

    @Replace
    private static void reset(long address) {}

    @Replace
    private static void end(long address) {}

    @Shadow
    private native void resetFields();

    @Replace(keepAs = "resetFields")
    public void reset() {
        synchronized (zsRef) {
            resetFields();
            Zlib.resetDeflater(state(), level, strategy, (zsRef.address() & RAW) != 0);
        }
    }

    @Replace
    public int getAdler() {
        synchronized (zsRef) {
            return Zlib.deflaterAdler(state());
        }
    }

    @Replace
    public void setDictionary(byte[] dictionary, int offset, int length) {
        if (offset < 0 || length < 0 || offset > dictionary.length - length) throw new ArrayIndexOutOfBoundsException();
        synchronized (zsRef) {
            if (!Zlib.setDeflaterDictionary(state(), dictionary, offset, length)) throw new IllegalArgumentException();
        }
    }

    @Replace
    public void setDictionary(ByteBuffer dictionary) {
        byte[] bytes = new byte[dictionary.remaining()];
        dictionary.get(bytes);
        setDictionary(bytes, 0, bytes.length);
    }

    @Replace
    private long deflateBytesBytes(
        long address,
        byte[] in,
        int inAt,
        int inLength,
        byte[] out,
        int outAt,
        int outLength,
        int flush,
        int params
    ) {
        return Zlib.deflate(state(), in, inAt, inLength, out, outAt, outLength, flush, params);
    }

    @Replace
    private long deflateBytesBuffer(
        long address,
        byte[] in,
        int inAt,
        int inLength,
        long out,
        int outLength,
        int flush,
        int params
    ) {
        return Zlib.deflate(state(), in, inAt, inLength, null, out, outLength, flush, params);
    }

    @Replace
    private long deflateBufferBytes(
        long address,
        long in,
        int inLength,
        byte[] out,
        int outAt,
        int outLength,
        int flush,
        int params
    ) {
        return Zlib.deflate(state(), null, in, inLength, out, outAt, outLength, flush, params);
    }

    @Replace
    private long deflateBufferBuffer(
        long address,
        long in,
        int inLength,
        long out,
        int outLength,
        int flush,
        int params
    ) {
        return Zlib.deflate(state(), null, in, inLength, null, out, outLength, flush, params);
    }
}
