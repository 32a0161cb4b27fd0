package java.util.zip;

import java.nio.ByteBuffer;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.dextab.Zlib;

@Patch("java.util.zip.Inflater")
final class InflaterPatch {

    /** In place of the address of a stream, the JDK's class keeps one of these. Zero means closed. */
    private static final long WRAPPED = 1,
        RAW = 2;

    @Shadow
    private Inflater.InflaterZStreamRef zsRef;

    @Shadow
    private boolean needDict;

    @Shadow
    private int inputConsumed, outputConsumed;

    private byte[] state;
    private String[] error;

    @Shadow
    private native void ensureOpen();

    private byte[] state() {
        ensureOpen();
        if (state == null) {
            error = new String[1];
            state = new byte[Zlib.inflaterSize()];
            Zlib.resetInflater(state, zsRef.address() == RAW);
        }
        return state;
    }

    @Replace
    private static long init(boolean raw) {
        return raw ? RAW : WRAPPED;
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
            Zlib.resetInflater(state(), zsRef.address() == RAW);
        }
    }

    @Replace
    public int getAdler() {
        synchronized (zsRef) {
            return Zlib.inflaterAdler(state());
        }
    }

    @Replace
    public void setDictionary(byte[] dictionary, int offset, int length) {
        if (offset < 0 || length < 0 || offset > dictionary.length - length) throw new ArrayIndexOutOfBoundsException();
        synchronized (zsRef) {
            if (!Zlib.setInflaterDictionary(state(), dictionary, offset, length)) throw new IllegalArgumentException();
            needDict = false;
        }
    }

    @Replace
    public void setDictionary(ByteBuffer dictionary) {
        byte[] bytes = new byte[dictionary.remaining()];
        dictionary.get(dictionary.position(), bytes);
        setDictionary(bytes, 0, bytes.length);
        dictionary.position(dictionary.limit());
    }

    private long inflate(byte[] in, long inAt, int inLength, byte[] out, long outAt, int outLength)
        throws DataFormatException {
        long result = Zlib.inflate(state(), in, inAt, inLength, out, outAt, outLength, error);
        if (error[0] == null) return result;
        inputConsumed = (int) result & Integer.MAX_VALUE;
        outputConsumed = (int) (result >>> 31) & Integer.MAX_VALUE;
        throw new DataFormatException(error[0]);
    }

    @Replace
    private long inflateBytesBytes(
        long address,
        byte[] in,
        int inAt,
        int inLength,
        byte[] out,
        int outAt,
        int outLength
    ) throws DataFormatException {
        return inflate(in, inAt, inLength, out, outAt, outLength);
    }

    @Replace
    private long inflateBytesBuffer(long address, byte[] in, int inAt, int inLength, long out, int outLength)
        throws DataFormatException {
        return inflate(in, inAt, inLength, null, out, outLength);
    }

    @Replace
    private long inflateBufferBytes(long address, long in, int inLength, byte[] out, int outAt, int outLength)
        throws DataFormatException {
        return inflate(null, in, inLength, out, outAt, outLength);
    }

    @Replace
    private long inflateBufferBuffer(long address, long in, int inLength, long out, int outLength)
        throws DataFormatException {
        return inflate(null, in, inLength, null, out, outLength);
    }
}
